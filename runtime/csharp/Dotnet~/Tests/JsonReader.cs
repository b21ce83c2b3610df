using System.Collections.Generic;
using System.Globalization;
using System.Text.RegularExpressions;

/// <summary>For the tests' own file, on Mono too, which has no System.Text.Json.</summary>
internal sealed class JsonReader
{
    private Match token;

    public JsonReader(string text) => token = Regex.Match(text, @"""(?>[^""\\]+|\\.)*""|[\[\]{}]|[^\s,:\[\]{}]+");

    public object Read()
    {
        string first = token.Value;
        token = token.NextMatch();
        if (first[0] == '"') return Regex.Unescape(first.Substring(1, first.Length - 2));
        if (first == "null") return null;
        if (first == "true" || first == "false") return first == "true";
        if (first != "[" && first != "{") return double.Parse(first, CultureInfo.InvariantCulture);
        var items = new List<object>();
        var members = new Dictionary<string, object>();
        while (token.Value != "]" && token.Value != "}")
        {
            if (first == "[") items.Add(Read());
            else members[(string)Read()] = Read();
        }
        token = token.NextMatch();
        return first == "[" ? (object)items : members;
    }
}
