using System.Collections;
using System.Collections.Generic;

namespace Befall
{
    /// <summary>A question that waits for the player.</summary>
    public sealed class Offer : Record
    {
        public ulong Id => (ulong)(double)Field("id");
        public string Path => TextIn("path");
        public string Title => TextIn("title");
        public string Text => TextIn("text");
        public string Image => TextIn("image");
        public IReadOnlyList<Choice> Choices => ListFrom<Choice>(Field("choices"));
        public object Data => Field("data");

        /// <summary>The turn cannot end before it is answered.</summary>
        public bool IsRequired => Field("required") as bool? ?? false;

        /// <summary>The last in which it can be answered, if there is one.</summary>
        public int? LastTurn => (int?)(Field("last_turn") as double?);

        /// <summary>Entities' ids by role.</summary>
        public IReadOnlyDictionary<string, object> Roles => TableIn("roles");
        public IReadOnlyDictionary<string, object> RoleImages => TableIn("role_images");
    }

    public sealed class Choice : Record
    {
        public string Id => TextIn("id");
        public string Label => TextIn("label");
        public string Hint => TextIn("hint");
        public bool IsAvailable => Field("available") as bool? ?? false;
        public object Data => Field("data");

        /// <summary>Why it is not available.</summary>
        public string Reason => TextIn("reason");

        /// <summary>Those that the player fills.</summary>
        public IReadOnlyList<string> Roles => ListIn<string>("roles");

        /// <summary>Who can take the first role. For the next, ask <see cref="World.Targets"/>.</summary>
        public IReadOnlyList<string> Targets => ListIn<string>("targets");
    }

    /// <summary>What a choice, or one of its outcomes, would do. A number that a roll decides is a dictionary of min and max.</summary>
    public sealed class Preview : Record
    {
        public IReadOnlyDictionary<string, object> Cost => TableIn("cost");
        public IReadOnlyDictionary<string, object> Changes => TableIn("changes");
        public IReadOnlyList<Preview> Outcomes => ListFrom<Preview>(Field("outcomes"));

        /// <summary>Something follows that is not listed.</summary>
        public bool HasMore => Field("more") as bool? ?? false;

        /// <summary>These three are of an outcome.</summary>
        public string Id => TextIn("id");
        public double? Percent => Field("percent") as double?;
        public object Delay => Field("delay");
    }

    /// <summary>An event, a choice or an outcome that happened.</summary>
    public sealed class Entry : Record
    {
        public int Turn => (int)(Field("turn") as double? ?? 0);
        public int? Year => (int?)(Field("year") as double?);
        public string Season => TextIn("season");
        public string Path => TextIn("path");
        public string Label => TextIn("label");
        public string Title => TextIn("title");
        public string Text => TextIn("text");
        public string Image => TextIn("image");
        public IReadOnlyDictionary<string, object> Roles => TableIn("roles");
        public IReadOnlyList<string> Spawned => ListIn<string>("spawned");
        public IReadOnlyList<string> Removed => ListIn<string>("removed");
        public object Data => Field("data");

        /// <summary>"good", "bad" or empty.</summary>
        public string Tone => TextIn("tone");

        /// <summary>The player should not see it.</summary>
        public bool IsHidden => Field("hidden") as bool? ?? false;

        /// <summary>A number's net difference, else the new value. An entity's field is keyed like ines.hp.</summary>
        public IReadOnlyDictionary<string, object> Changes => TableIn("changes");
    }

    /// <summary>What an emit tells the game.</summary>
    public sealed class Signal : Record
    {
        public string Id => TextIn("id");
        public string Path => TextIn("path");
        public IReadOnlyList<object> Values => ListIn<object>("values");
    }

    /// <summary>A mistake in the events that came up in play.</summary>
    public sealed class Fault : Record
    {
        public int Turn => (int)(Field("turn") as double? ?? 0);
        public string Path => TextIn("path");
        public string Expression => TextIn("expression");
        public string Message => TextIn("message");
    }

    /// <summary>An event that did not get past a gate, such as cast or cooldown.</summary>
    public sealed class StoppedFire : Record
    {
        public string Path => TextIn("path");
        public string Gate => TextIn("gate");
    }

    public sealed class News : Record
    {
        public IReadOnlyList<Entry> Log => ListFrom<Entry>(Field("log"));
        public IReadOnlyList<Signal> Signals => ListFrom<Signal>(Field("signals"));
        public IReadOnlyList<StoppedFire> Stopped => ListFrom<StoppedFire>(Field("stopped"));
        public IReadOnlyList<Fault> Faults => ListFrom<Fault>(Field("faults"));
    }

    public sealed class Entity : Record
    {
        public Entity() { }

        /// <summary>For <see cref="World.Write"/>. To change one that exists, the kind may be null.</summary>
        public Entity(string id, string kind, IDictionary values = null)
        {
            Put("id", id);
            Put("kind", kind);
            Put("values", values);
        }

        public string Id => TextIn("id");
        public string Kind => TextIn("kind");
        public IReadOnlyDictionary<string, object> Values => TableIn("values");
    }

    public sealed class EntityDescription : Record
    {
        public string Name => TextIn("name");
        public string Image => TextIn("image");
    }

    /// <summary>All variables and entities at one moment.</summary>
    public sealed class Snapshot : Record
    {
        public IReadOnlyDictionary<string, object> Values => TableIn("values");
        public IReadOnlyList<Entity> Entities => ListFrom<Entity>(Field("entities"));
    }

    /// <summary>Something that a pack declares. Each has only the members that suit it.</summary>
    public sealed class Declared : Record
    {
        public string Id => TextIn("id");
        public string Label => TextIn("label");
        public string Image => TextIn("image");
        public string Icon => TextIn("icon");
        public string Type => TextIn("type");
        public double? Min => Field("min") as double?;
        public double? Max => Field("max") as double?;
        public IReadOnlyList<Declared> Variables => ListFrom<Declared>(Field("variables"));
        public IReadOnlyList<Declared> Values => ListFrom<Declared>(Field("values"));
        public IReadOnlyList<Declared> Params => ListFrom<Declared>(Field("params"));
        public IReadOnlyList<string> Roles => ListIn<string>("roles");
        public object Data => Field("data");
    }

    /// <summary>What a pack holds, with labels in one language.</summary>
    public sealed class Description : Record
    {
        public string Name => TextIn("name");
        public IReadOnlyList<Declared> Scenarios => ListFrom<Declared>(Field("scenarios"));
        public IReadOnlyList<Declared> Variables => ListFrom<Declared>(Field("variables"));
        public IReadOnlyList<Declared> Kinds => ListFrom<Declared>(Field("kinds"));
        public IReadOnlyList<Declared> Enums => ListFrom<Declared>(Field("enums"));
        public IReadOnlyList<Declared> Pools => ListFrom<Declared>(Field("pools"));
        public IReadOnlyList<Declared> Events => ListFrom<Declared>(Field("events"));
        public IReadOnlyList<Declared> Formulas => ListFrom<Declared>(Field("formulas"));
        public IReadOnlyList<Declared> Signals => ListFrom<Declared>(Field("signals"));

        /// <summary>The source language first.</summary>
        public IReadOnlyList<string> Languages => ListIn<string>("languages");
    }

    /// <summary>Something in a save or a recording that the pack no longer has a place for.</summary>
    public sealed class Dropped : Record
    {
        public string What => TextIn("what");
        public string Id => TextIn("id");
        public string Message => TextIn("message");
    }

    public sealed class ReplayReport : Record
    {
        public IReadOnlyList<Dropped> Dropped => ListFrom<Dropped>(Field("dropped"));

        /// <summary>The inputs that no longer apply.</summary>
        public IReadOnlyList<Record> Skipped => ListFrom<Record>(Field("skipped"));

        /// <summary>The variables that end otherwise than they did: id, recorded and now.</summary>
        public IReadOnlyList<Record> Differences => ListFrom<Record>(Field("differences"));
    }

    /// <summary>What a player wrote about the card at a path.</summary>
    public sealed class Note : Record
    {
        public Note(string text, string path = null, int? turn = null, string author = null)
        {
            Put("text", text);
            Put("path", path);
            Put("turn", turn);
            Put("author", author);
        }
    }
}
