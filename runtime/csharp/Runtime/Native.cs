using System;
using System.Runtime.InteropServices;

namespace Befall
{
    /// <summary>Any handle of befall.h.</summary>
    internal sealed class Handle : SafeHandle
    {
        public Handle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.befall_free(handle);
            return true;
        }
    }

    /// <summary>The functions of befall.h. Texts go as UTF-8 bytes, which every runtime marshals alike.</summary>
    internal static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "befall";
#endif

        public enum DataType { Null, Flag, Number, Text, List, Object }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate IntPtr Callback(IntPtr context, IntPtr formula, IntPtr arguments);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void befall_free(IntPtr handle);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_error_code(IntPtr error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_error_message(IntPtr error);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_pack_load(byte[] bytes, UIntPtr size, out Handle pack);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_pack_describe(Handle pack, byte[] language, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_pack_with_callback(Handle pack, Callback callback, IntPtr context, out Handle result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_pack_with_recorder(Handle pack, out Handle result);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_start(Handle pack, byte[] scenario, ulong seed, byte[] values, out Handle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_load(Handle pack, byte[] bytes, UIntPtr size, out Handle world, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_replay(Handle pack, byte[] bytes, UIntPtr size, out Handle world, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_save(Handle world, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_recording(Handle world, byte[] notes, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_copy(Handle world, out Handle copy);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_hash(Handle world, out ulong hash);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool befall_has_ended(Handle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_step(Handle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_run_pool_with(Handle world, byte[] pool, byte[] entity, byte[] with);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_fire_with(Handle world, byte[] id, byte[] with, out byte fired);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_refresh(Handle world);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_offers(Handle world, byte[] language, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_targets(Handle world, ulong offer, byte[] choice, IntPtr[] ids, UIntPtr count, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_preview(Handle world, ulong offer, byte[] choice, IntPtr[] ids, UIntPtr count, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_answer(Handle world, ulong offer, byte[] choice, IntPtr[] ids, UIntPtr count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_auto_answer(Handle world, byte[] player, [MarshalAs(UnmanagedType.I1)] bool onlyRequired);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_drain(Handle world, byte[] language, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_peek(Handle world, byte[] language, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_get_number(Handle world, byte[] entity, byte[] variable, out double value);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_get(Handle world, byte[] entity, byte[] variable, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_evaluate(Handle world, byte[] formula, byte[] arguments, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_read(Handle world, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_read_entity(Handle world, byte[] entity, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_describe_entity(Handle world, byte[] entity, byte[] language, out Handle data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_write(Handle world, byte[] bytes, UIntPtr size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern DataType befall_type(IntPtr data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern UIntPtr befall_count(IntPtr data);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_item(IntPtr data, UIntPtr index);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_key(IntPtr data, UIntPtr index);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_text(IntPtr data, IntPtr key);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern double befall_number(IntPtr data, IntPtr key);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        [return: MarshalAs(UnmanagedType.I1)]
        public static extern bool befall_flag(IntPtr data, IntPtr key);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr befall_json(IntPtr data, IntPtr size);
    }
}
