using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace Befall
{
    /// <summary>Between .NET's values and those of befall.h. Unity has no JSON library that could do this.</summary>
    internal static class Marshalling
    {
        public static void Check(IntPtr error)
        {
            if (error == IntPtr.Zero) return;
            var thrown = new BefallException(TextAt(Native.befall_error_code(error)), TextAt(Native.befall_error_message(error)));
            Native.befall_free(error);
            throw thrown;
        }

        /// <summary>With a zero at the end. Null stays null.</summary>
        public static byte[] Utf8(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + '\0');

        public static IntPtr Allocate(string text)
        {
            if (text == null) return IntPtr.Zero;
            byte[] bytes = Utf8(text);
            IntPtr memory = Marshal.AllocHGlobal(bytes.Length);
            Marshal.Copy(bytes, 0, memory, bytes.Length);
            return memory;
        }

        public static string TextAt(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            byte[] bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        public static TResult WithIds<TResult>(string[] ids, Func<IntPtr[], UIntPtr, TResult> use)
        {
            IntPtr[] pointers = (ids ?? Array.Empty<string>()).Select(Allocate).ToArray();
            try
            {
                return use(pointers, (UIntPtr)pointers.Length);
            }
            finally
            {
                foreach (IntPtr pointer in pointers) Marshal.FreeHGlobal(pointer);
            }
        }

        /// <summary>Of a call that gave this error and this result, which it frees.</summary>
        public static object Take(IntPtr error, Handle data)
        {
            using (data)
            {
                Check(error);
                return ValueOf(data.DangerousGetHandle());
            }
        }

        public static string TakeJson(IntPtr error, Handle data)
        {
            using (data)
            {
                Check(error);
                return TextAt(Native.befall_json(data.DangerousGetHandle(), IntPtr.Zero));
            }
        }

        public static object ValueOf(IntPtr data)
        {
            int count = (int)Native.befall_count(data);
            switch (Native.befall_type(data))
            {
                case Native.DataType.Flag: return Native.befall_flag(data, IntPtr.Zero);
                case Native.DataType.Number: return Native.befall_number(data, IntPtr.Zero);
                case Native.DataType.Text: return TextAt(Native.befall_text(data, IntPtr.Zero));
                case Native.DataType.List:
                    var items = new List<object>(count);
                    for (int i = 0; i < count; i++) items.Add(ValueOf(Native.befall_item(data, (UIntPtr)i)));
                    return items;
                case Native.DataType.Object:
                    var members = new Dictionary<string, object>(count);
                    for (int i = 0; i < count; i++)
                        members[TextAt(Native.befall_key(data, (UIntPtr)i))] = ValueOf(Native.befall_item(data, (UIntPtr)i));
                    return members;
                default: return null;
            }
        }

        public static byte[] JsonUtf8(object value) => value == null ? null : Utf8(Json(value));

        public static string Json(object value)
        {
            if (value == null) return "null";
            if (value is bool) return (bool)value ? "true" : "false";
            if (value is string) return Quoted((string)value);
            if (value is Record) return Json(((Record)value).Fields);
            var members = value as IDictionary;
            if (members != null)
                return "{" + string.Join(",", members.Keys.Cast<object>().Select(key => Quoted(key.ToString()) + ":" + Json(members[key]))) + "}";
            if (value is IEnumerable) return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(Json)) + "]";
            if (value is char || !(value.GetType().IsPrimitive || value is decimal))
                throw new BefallException("bad-value", "No variable can hold a " + value.GetType().Name + ".");
            double number = Convert.ToDouble(value, CultureInfo.InvariantCulture);
            if (double.IsNaN(number) || double.IsInfinity(number)) throw new BefallException("bad-value", "That is no finite number.");
            return number.ToString("G17", CultureInfo.InvariantCulture);
        }

        private static string Quoted(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (char letter in text)
            {
                if (letter < ' ' || letter == '"' || letter == '\\') quoted.Append("\\u").Append(((int)letter).ToString("x4", CultureInfo.InvariantCulture));
                else quoted.Append(letter);
            }
            return quoted.Append('"').ToString();
        }
    }
}
