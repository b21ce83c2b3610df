using System;

namespace Befall
{
    /// <summary>The runtime has refused something, and nothing has changed.</summary>
    public sealed class BefallException : Exception
    {
        public BefallException(string code, string message) : base(message) => Code = code;

        /// <summary>A word that stays the same in later versions, such as "stale-offer".</summary>
        public string Code { get; }
    }
}
