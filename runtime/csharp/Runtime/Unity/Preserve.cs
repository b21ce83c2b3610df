// Handles and records are made by the marshaller and by generics, which Unity's code stripping cannot see.
[assembly: UnityEngine.Scripting.Preserve]
