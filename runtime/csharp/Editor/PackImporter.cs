using System.IO;
using UnityEditor.AssetImporters;

namespace Befall.Editor
{
    [ScriptedImporter(1, "pack")]
    internal sealed class PackImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            try
            {
                PackAsset asset = PackAsset.Of(File.ReadAllBytes(context.assetPath));
                context.AddObjectToAsset("pack", asset);
                context.SetMainObject(asset);
            }
            catch (BefallException error)
            {
                context.LogImportError(context.assetPath + ": " + error.Message);
            }
        }
    }
}
