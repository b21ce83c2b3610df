using System.Collections.Generic;
using System.Linq;
using Befall;
using UnityEngine;

/// <summary>The sample city. Put this on any object, and drag sloboda.pack onto its field.</summary>
public sealed class City : MonoBehaviour
{
    [SerializeField] private PackAsset pack;

    private World city;
    private IReadOnlyList<Offer> offers;
    private string news;

    private void Start()
    {
        using (Pack loaded = pack.Load()) city = loaded.Start(seed: 1);
        Look();
    }

    private void OnDestroy() => city?.Dispose();

    private void Look()
    {
        offers = city.Offers();
        news = string.Join("\n", city.Drain().Log.Where(entry => !entry.IsHidden).Select(entry => entry.Text));
    }

    private void OnGUI()
    {
        GUILayout.Label($"{city["season"]} {city["year"]}: food {city["stock.food"]}, money {city["stock.money"]}");
        GUILayout.Label(news);
        if (city.HasEnded) return;
        foreach (Offer offer in offers)
        {
            GUILayout.Label(offer.Title);
            foreach (Choice choice in offer.Choices.Where(choice => choice.IsAvailable))
            {
                if (!GUILayout.Button(choice.Label)) continue;
                city.Answer(offer, choice.Id);
                Look();
                return;
            }
        }
        if (offers.Any(offer => offer.IsRequired) || !GUILayout.Button("Next turn")) return;
        // The game runs the economy, and Befall everything that befalls the city.
        double harvest = Equals(city["season"], "autumn") ? 25 * city.Number("buildings.fields") : 0;
        city["stock.food"] = city.Number("stock.food") + harvest - (city.Number("props.citizens") / 4);
        if (!city.HasEnded) city.Step();
        Look();
    }
}
