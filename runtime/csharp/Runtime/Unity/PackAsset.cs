using UnityEngine;

namespace Befall
{
    /// <summary>What Unity makes of a .pack file. Drag it onto a field of this type.</summary>
    [PreferBinarySerialization]
    public sealed class PackAsset : ScriptableObject
    {
        [SerializeField, HideInInspector] private byte[] bytes;

        /// <summary>Throws a <see cref="BefallException"/> if these are no pack.</summary>
        public static PackAsset Of(byte[] bytes)
        {
            Pack.Load(bytes).Dispose();
            PackAsset asset = CreateInstance<PackAsset>();
            asset.bytes = bytes;
            return asset;
        }

        public Pack Load() => Pack.Load(bytes);
    }
}
