using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Befall
{
    /// <summary>
    /// Answers a formula that is marked external. Null lets the formula's own value stand in. It may read a world, but
    /// not change it. What it throws becomes a fault of the events.
    /// </summary>
    public delegate object FormulaCallback(string formula, IReadOnlyDictionary<string, object> arguments);

    /// <summary>IL2CPP can call back only a static method, so every callback goes through this one.</summary>
    internal static class Callbacks
    {
        public static readonly Native.Callback Entry = Answer;

        [ThreadStatic] private static IntPtr lastAnswer;

        /// <summary>Gives its context. It is kept for good, since any world may still use it.</summary>
        public static IntPtr Register(FormulaCallback callback) => GCHandle.ToIntPtr(GCHandle.Alloc(callback));

#if UNITY_5_3_OR_NEWER
        [AOT.MonoPInvokeCallback(typeof(Native.Callback))]
#endif
        private static IntPtr Answer(IntPtr context, IntPtr formula, IntPtr arguments)
        {
            string json;
            try
            {
                var callback = (FormulaCallback)GCHandle.FromIntPtr(context).Target;
                object value = callback(Marshalling.TextAt(formula), (Dictionary<string, object>)Marshalling.ValueOf(arguments));
                json = value == null ? null : Marshalling.Json(value);
            }
            catch (Exception error)
            {
                System.Diagnostics.Trace.TraceError(error.ToString());
                json = "threw " + error.Message; // which is no JSON; an exception must not cross native code
            }
            Marshal.FreeHGlobal(lastAnswer);
            lastAnswer = Marshalling.Allocate(json);
            return lastAnswer;
        }
    }
}
