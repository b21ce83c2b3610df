using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using static Befall.Marshalling;

namespace Befall
{
    /// <summary>Who answers in <see cref="World.AutoAnswer"/>.</summary>
    public enum AutoPlayer { First, Last, Random, Ignore }

    /// <summary>
    /// One playthrough, for one thread at a time. A value is a double, a bool, a string (a text, or the id of an enum's
    /// value or of an entity), a list (a set), a dictionary (values by key) or null (none).
    /// </summary>
    public sealed class World : IDisposable
    {
        private readonly Handle handle;

        internal World(IntPtr error, Handle made)
        {
            Check(error);
            handle = made;
        }

        public bool HasEnded => Native.befall_has_ended(handle);

        public int Turn => (int)Number("turn");

        /// <summary>Equal on all machines that had the same pack, seed and calls.</summary>
        public ulong Hash
        {
            get
            {
                Check(Native.befall_hash(handle, out ulong hash));
                return hash;
            }
        }

        /// <summary>A value by key is named as in "trust[tom]".</summary>
        public object this[string variable]
        {
            get => Get(variable);
            set => Set(variable, value);
        }

        /// <summary>Frees its memory now, which the garbage collector would do later.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>For <see cref="Pack.Resume"/>. It does not hold the log.</summary>
        public string Save() => TakeJson(Native.befall_save(handle, out Handle data), data);

        /// <summary>For a world of <see cref="Pack.WithRecorder"/>: the text of a file that the editor replays.</summary>
        public string Recording(params Note[] notes) => TakeJson(Native.befall_recording(handle, JsonUtf8(notes), out Handle data), data);

        public World Copy() => new World(Native.befall_copy(handle, out Handle made), made);

        /// <summary>Plays one turn. Throws "held-up" while a required offer waits.</summary>
        public void Step() => Check(Native.befall_step(handle));

        /// <summary>Runs one pool now, and lets no time pass. Its events get the given roles and parameters.</summary>
        public void RunPool(string pool, IDictionary given = null, string entity = null) =>
            Check(Native.befall_run_pool_with(handle, Utf8(pool), Utf8(entity), JsonUtf8(given)));

        /// <summary>Tries an event now, and tells whether it got past its gates.</summary>
        public bool Fire(string id, IDictionary given = null)
        {
            Check(Native.befall_fire_with(handle, Utf8(id), JsonUtf8(given), out byte fired));
            return fired != 0;
        }

        /// <summary>Lets the reactions that read an external formula look again now.</summary>
        public void Refresh() => Check(Native.befall_refresh(handle));

        /// <summary>Oldest first. A language that the pack lacks gives the nearest that it has.</summary>
        public IReadOnlyList<Offer> Offers(string language = null) =>
            Record.ListFrom<Offer>(Take(Native.befall_offers(handle, Utf8(language), out Handle data), data));

        /// <summary>Who can take the choice's next role, after those already picked.</summary>
        public IReadOnlyList<string> Targets(Offer offer, string choice, params string[] picked) =>
            ((List<object>)WithIds(picked, (ids, count) =>
                Take(Native.befall_targets(handle, offer.Id, Utf8(choice), ids, count, out Handle data), data))).Cast<string>().ToList();

        /// <summary>What the choice would do now. It changes nothing, and gives no roll away.</summary>
        public Preview Preview(Offer offer, string choice, params string[] targets) =>
            Record.From<Preview>(WithIds(targets, (ids, count) =>
                Take(Native.befall_preview(handle, offer.Id, Utf8(choice), ids, count, out Handle data), data)));

        /// <summary>Throws "stale-offer" if it has closed, and "unavailable" if the choice cannot be taken.</summary>
        public void Answer(Offer offer, string choice, params string[] targets) =>
            Check(WithIds(targets, (ids, count) => Native.befall_answer(handle, offer.Id, Utf8(choice), ids, count)));

        public void AutoAnswer(AutoPlayer player = AutoPlayer.Random, bool onlyRequired = false) =>
            Check(Native.befall_auto_answer(handle, Utf8(player.ToString().ToLowerInvariant()), onlyRequired));

        /// <summary>What has happened since the last drain. The log grows until it is drained.</summary>
        public News Drain(string language = null) =>
            Record.From<News>(Take(Native.befall_drain(handle, Utf8(language), out Handle data), data));

        /// <summary>As <see cref="Drain"/>, but it is all kept.</summary>
        public News Peek(string language = null) =>
            Record.From<News>(Take(Native.befall_peek(handle, Utf8(language), out Handle data), data));

        /// <summary>A variable, or an entity's field.</summary>
        public object Get(string variable, string entity = null) =>
            Take(Native.befall_get(handle, Utf8(entity), Utf8(variable), out Handle data), data);

        /// <summary>Of a number, or of a flag as 0 or 1.</summary>
        public double Number(string variable, string entity = null)
        {
            Check(Native.befall_get_number(handle, Utf8(entity), Utf8(variable), out double value));
            return value;
        }

        public void Set(string variable, object value, string entity = null)
        {
            var values = new Dictionary<string, object> { [variable] = value };
            if (entity == null) Write(values);
            else Write(entities: new[] { new Entity(entity, null, values) });
        }

        /// <summary>Makes all these changes or none, and only then lets reactions look. Entities that do not exist are added.</summary>
        public void Write(IDictionary values = null, IEnumerable<Entity> entities = null, IEnumerable<string> remove = null)
        {
            byte[] json = JsonUtf8(new Dictionary<string, object> { ["values"] = values, ["entities"] = entities, ["remove"] = remove });
            Check(Native.befall_write(handle, json, (UIntPtr)(json.Length - 1)));
        }

        /// <summary>Any formula, or the id of one with its arguments.</summary>
        public object Evaluate(string formula, IDictionary arguments = null) =>
            Take(Native.befall_evaluate(handle, Utf8(formula), JsonUtf8(arguments), out Handle data), data);

        public Snapshot Read() => Record.From<Snapshot>(Take(Native.befall_read(handle, out Handle data), data));

        public Entity ReadEntity(string id) => Record.From<Entity>(Take(Native.befall_read_entity(handle, Utf8(id), out Handle data), data));

        /// <summary>It also knows one that is gone, until the log that tells of it is drained.</summary>
        public EntityDescription DescribeEntity(string id, string language = null) =>
            Record.From<EntityDescription>(Take(Native.befall_describe_entity(handle, Utf8(id), Utf8(language), out Handle data), data));
    }
}
