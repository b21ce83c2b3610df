using System.Collections.Generic;
using System.Linq;

namespace Befall
{
    /// <summary>A result of the runtime. A text or a list that it lacks is empty.</summary>
    public class Record
    {
        private Dictionary<string, object> fields = new Dictionary<string, object>();

        /// <summary>All of it, by the names that befall.h gives.</summary>
        public IReadOnlyDictionary<string, object> Fields => fields;

        /// <summary>As JSON.</summary>
        public override string ToString() => Marshalling.Json(fields);

        internal static T From<T>(object value) where T : Record, new() => new T { fields = (Dictionary<string, object>)value };

        internal static IReadOnlyList<T> ListFrom<T>(object list) where T : Record, new() =>
            (list as List<object> ?? new List<object>()).Select(From<T>).ToList();

        internal object Field(string key) => fields.TryGetValue(key, out object value) ? value : null;

        internal void Put(string key, object value)
        {
            if (value != null) fields[key] = value;
        }

        internal string TextIn(string key) => Field(key) as string ?? "";

        internal IReadOnlyList<T> ListIn<T>(string key) => (Field(key) as List<object> ?? new List<object>()).Cast<T>().ToList();

        internal IReadOnlyDictionary<string, object> TableIn(string key) =>
            Field(key) as Dictionary<string, object> ?? new Dictionary<string, object>();
    }
}
