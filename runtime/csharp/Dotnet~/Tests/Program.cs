// Tests FIXTURES PLAYTHROUGHS: tries the interface, and then plays for same_play.py.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using Befall;
using Values = System.Collections.Generic.Dictionary<string, object>;

internal static class Program
{
    private static void Main(string[] arguments)
    {
        var commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        commas.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.CurrentCulture = commas;
        Console.OutputEncoding = new UTF8Encoding(false);
        Pack outpost = Pack.Load(File.ReadAllBytes(arguments[0] + "/format-2/pack.json"));
        AnOfferIsAnsweredWithTargets(Pack.Load(File.ReadAllBytes(arguments[0] + "/format-1/pack.json")));
        ValuesAndPreviewsComeOut(outpost);
        ACallbackAnswers(outpost);
        SavesCopiesAndRecordingsGoOnAlike(outpost);
        foreach (object one in (List<object>)new JsonReader(File.ReadAllText(arguments[1])).Read()) Play((Values)one);
    }

    private static void Expect(object got, object wanted)
    {
        if (!Equals(got, wanted)) throw new InvalidOperationException($"Got {got}, not {wanted}.");
    }

    private static string RefusalOf(Action action)
    {
        try
        {
            action();
            return "";
        }
        catch (BefallException error)
        {
            return error.Code;
        }
        catch (ObjectDisposedException)
        {
            return "disposed";
        }
    }

    private static void AnOfferIsAnsweredWithTargets(Pack harbour)
    {
        World world = harbour.Start(1, "maiden_voyage", new Dictionary<string, int> { ["coins"] = 2 });
        harbour.Dispose();
        Expect(world.Fire("quarrel", new Values { ["hothead"] = "ines" }), true);
        Offer offer = world.Offers().Single();
        Expect(offer.IsRequired && !offer.Choices[0].IsAvailable && offer.Choices[0].Reason == "Too poor", true);
        Expect(RefusalOf(world.Step), "held-up");
        Expect(world.Targets(offer, "duel", "tom").Single(), "ada");
        world.Answer(offer, "duel", "tom", null);
        Expect(RefusalOf(() => world.Answer(offer, "duel")), "stale-offer");
        Expect(world.Peek().ToString(), world.Drain().ToString());
        Expect(world.Drain().Log.Count, 0);
    }

    private static void ValuesAndPreviewsComeOut(Pack outpost)
    {
        World world = outpost.Start(1);
        world.RunPool("docked", new Values { ["load"] = 20 });
        Expect(world.Evaluate("tax", new Values { ["share"] = 0.1 }), 18.0);
        while (!world.Fire("quarrel", new Values { ["first"] = "ann", ["second"] = "bob" })) { }
        Offer offer = world.Offers().Single();
        Preview preview = world.Preview(offer, offer.Choices[1].Id);
        Expect(offer.Choices[1].Label, "Pay " + preview.Cost["credits"]);
        Expect(preview.Outcomes[1].Percent, 30.0);
        const string odd = "Яна \"😀\" \\";
        world.Write(entities: new[] { new Entity(odd, world.ReadEntity("ann").Kind) });
        world.Set("opinion[ann]", 4, odd);
        Expect(world.Number("opinion[ann]", odd), 4.0);
        Expect(world.Read().Entities[world.Read().Entities.Count - 1].Id, odd);
        Expect(world.DescribeEntity("ann").Image, "images/coin.svg");
        Expect(RefusalOf(() => world["credits"] = double.NaN), "bad-value");
        Expect(RefusalOf(() => Pack.Load(Array.Empty<byte>())), "invalid-json");
        Expect(outpost.Describe().Variables.Single(one => one.Id == "credits").Max, 500.0);
    }

    private static void ACallbackAnswers(Pack outpost)
    {
        Func<double, object> danger = range => null;
        World world = outpost.WithCallback((formula, arguments) => danger((double)arguments["range"])).Start(1);
        GC.Collect();
        GC.WaitForPendingFinalizers();
        danger = range => (2 * range) + world.Number("alarms");
        world.Refresh();
        Expect(world["alarms"], 1.0);
        danger = range => throw new InvalidOperationException("no map");
        world.Refresh();
        Expect(world.Drain().Faults.Count, 1);
    }

    private static void SavesCopiesAndRecordingsGoOnAlike(Pack outpost)
    {
        World world = outpost.WithRecorder().Start(ulong.MaxValue);
        world.Step();
        world.AutoAnswer(AutoPlayer.Last);
        Expect(world.Copy().Hash, world.Hash);
        Expect(outpost.Resume(world.Save(), out IReadOnlyList<Dropped> dropped).Hash, world.Hash);
        Expect(outpost.Replay(world.Recording(new Note("Odd", "quarrel", 1)), out ReplayReport report).Hash, world.Hash);
        Expect(dropped.Count + report.Skipped.Count, 0);
        world.Dispose();
        Expect(RefusalOf(world.Step), "disposed");
    }

    private static bool Step(World world, AutoPlayer player)
    {
        for (int round = 0; RefusalOf(world.Step) == "held-up"; round++)
        {
            if (round == 100) return false;
            world.AutoAnswer(player, true);
        }
        return true;
    }

    private static void Play(Values one)
    {
        var player = (AutoPlayer)Array.IndexOf("first last random ignore".Split(' '), one["player"]);
        using (Pack pack = Pack.Load(Encoding.UTF8.GetBytes((string)one["pack"])))
        using (World world = pack.Start(ulong.Parse((string)one["seed"], CultureInfo.InvariantCulture), (string)one["scenario"], (Values)one["values"]))
        {
            for (int turn = 0; turn <= (double)one["turns"] && (turn == 0 || Step(world, player)) && !world.HasEnded; turn++)
                world.AutoAnswer(player);
            Console.WriteLine($"played {{\"hash\": \"{world.Hash}\", \"log\": [{string.Join(",", world.Drain((string)one["language"]).Log)}]}}");
        }
    }
}
