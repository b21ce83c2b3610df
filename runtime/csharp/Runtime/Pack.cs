using System;
using System.Collections;
using System.Collections.Generic;
using System.Text;
using static Befall.Marshalling;

namespace Befall
{
    /// <summary>Rules and texts. Any number of threads may use one. Its worlds go on after it is disposed.</summary>
    public sealed class Pack : IDisposable
    {
        private readonly Handle handle;

        private Pack(IntPtr error, Handle made)
        {
            Check(error);
            handle = made;
        }

        public static string RuntimeVersion => TextAt(Native.befall_version());

        public static Pack Load(byte[] bytes)
        {
            return new Pack(Native.befall_pack_load(bytes, (UIntPtr)(bytes?.Length ?? 0), out Handle made), made);
        }

        /// <summary>Frees its memory now, which the garbage collector would do later.</summary>
        public void Dispose() => handle.Dispose();

        public Description Describe(string language = null) =>
            Record.From<Description>(Take(Native.befall_pack_describe(handle, Utf8(language), out Handle data), data));

        /// <summary>The same pack, whose worlds ask the callback from their first moment on.</summary>
        public Pack WithCallback(FormulaCallback callback) =>
            new Pack(Native.befall_pack_with_callback(handle, Callbacks.Entry, Callbacks.Register(callback), out Handle made), made);

        /// <summary>The same pack, whose worlds can give a <see cref="World.Recording"/>.</summary>
        public Pack WithRecorder() => new Pack(Native.befall_pack_with_recorder(handle, out Handle made), made);

        /// <summary>Without a scenario, the first by id. The values are set before its setup.</summary>
        public World Start(ulong seed, string scenario = null, IDictionary values = null) =>
            new World(Native.befall_start(handle, Utf8(scenario), seed, JsonUtf8(values), out Handle made), made);

        /// <summary>Goes on from a save of this pack, or of an earlier version of it.</summary>
        public World Resume(string save, out IReadOnlyList<Dropped> dropped)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(save);
            var world = new World(Native.befall_load(handle, bytes, (UIntPtr)bytes.Length, out Handle made, out Handle data), made);
            dropped = Record.ListFrom<Dropped>(Take(IntPtr.Zero, data));
            return world;
        }

        /// <summary>Plays a recording, and gives the world at its end.</summary>
        public World Replay(string recording, out ReplayReport report)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(recording);
            var world = new World(Native.befall_replay(handle, bytes, (UIntPtr)bytes.Length, out Handle made, out Handle data), made);
            report = Record.From<ReplayReport>(Take(IntPtr.Zero, data));
            return world;
        }
    }
}
