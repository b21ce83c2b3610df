// The sample city in a terminal. The game runs the economy, and Befall everything that befalls the city.
//   dotnet run -- sloboda.pack
using System;
using System.IO;
using System.Linq;
using Befall;

internal static class Program
{
    private static void Main(string[] arguments)
    {
        using (Pack pack = Pack.Load(File.ReadAllBytes(arguments[0])))
        using (World city = pack.Start(seed: 1))
        {
            while (city.Turn < 40 && !city.HasEnded)
            {
                city.Step();
                Console.WriteLine($"\n{city["season"]} {city["year"]}: food {city["stock.food"]}, money {city["stock.money"]}");
                Tell(city);
                // An answer may open or close others, so the list is fetched anew each time.
                for (Offer offer = Next(city, 0); offer != null; offer = Next(city, offer.Id)) Ask(city, offer);
                if (city.HasEnded) break;
                double harvest = Equals(city["season"], "autumn") ? 25 * city.Number("buildings.fields") : 0;
                city["stock.food"] = city.Number("stock.food") + harvest - (city.Number("props.citizens") / 4);
            }
            Console.WriteLine($"\nThe chronicle closes with {city["props.glory"]} glory.");
        }
    }

    private static Offer Next(World city, ulong after) => city.HasEnded ? null : city.Offers().FirstOrDefault(offer => offer.Id > after);

    private static void Tell(World city)
    {
        foreach (Entry entry in city.Drain().Log.Where(entry => !entry.IsHidden && entry.Text.Length > 0))
            Console.WriteLine("  " + entry.Text);
    }

    private static void Ask(World city, Offer offer)
    {
        Choice[] open = offer.Choices.Where(choice => choice.IsAvailable).ToArray();
        if (open.Length == 0) return;
        Console.WriteLine($"  {offer.Title}:");
        for (int i = 0; i < open.Length; i++)
            Console.WriteLine($"    {i + 1}. {open[i].Label} {string.Concat(city.Preview(offer, open[i].Id).Cost)}");
        bool isChosen = int.TryParse(Console.ReadLine(), out int number) && number >= 1 && number <= open.Length;
        city.Answer(offer, open[isChosen ? number - 1 : 0].Id);
        Tell(city);
    }
}
