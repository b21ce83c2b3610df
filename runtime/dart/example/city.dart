// The sample city as a terminal game. The game runs the economy, and Befall everything that befalls the city.
//   dart run example/city.dart sloboda.pack [SEED [LANGUAGE]]
import 'dart:io';

import 'package:befall/befall.dart';

const int lastTurn = 40;
const List<String> shown = [
  'stock.food',
  'stock.wood',
  'stock.money',
  'props.citizens',
  'props.cossacks',
  'props.glory',
];

void runEconomy(World city) {
  final citizens = city.number('props.citizens');
  final season = city['season'];
  var food = city.number('stock.food') - (citizens + city.number('props.cossacks')) / 2;
  if (season == 'autumn') food += 25 * city.number('buildings.fields') + citizens;
  final births = season == 'spring' ? 2 : 0;
  city.write(
    values: {
      'stock.food': food,
      'stock.wood': city.number('stock.wood') + 4 + citizens / 10,
      'stock.stone': city.number('stock.stone') + 3,
      'stock.money': city.number('stock.money') + citizens / 8,
      'props.citizens': food < 0 ? citizens * 0.9 : citizens + births,
    },
  );
}

/// An event that asks something is shown with its choices instead.
void tell(World city, String? language) {
  final asking = {for (final offer in city.offers()) offer.path};
  final news = city.drain(language: language);
  for (final entry in news.log) {
    if (entry.isHidden || entry.text.isEmpty || asking.contains(entry.path)) continue;
    print('  ${entry.text}');
  }
  for (final fault in news.faults) {
    stderr.writeln('${fault.path}: ${fault.message}');
  }
}

/// Null if the player leaves it open, or if there is no more input.
Choice? ask(World city, Offer offer, Map<String, String> labels) {
  print('\n  ${offer.title}: ${offer.text}');
  final open = <Choice>[];
  for (final choice in offer.choices) {
    if (choice.isAvailable) open.add(choice);
    final price = city.preview(offer, choice).cost.entries.map((part) => ' [${labels[part.key]} ${part.value}]').join();
    final reason = choice.reason.isEmpty ? '' : ' (${choice.reason})';
    print('    ${choice.isAvailable ? '${open.length}.' : '- '} ${choice.label}$price$reason');
  }
  stdout.write('  > ');
  final number = int.tryParse(stdin.readLineSync() ?? '') ?? 0;
  return number >= 1 && number <= open.length ? open[number - 1] : null;
}

void answerOffers(World city, Map<String, String> labels, String? language) {
  // An answer may open or close others, so the list is fetched anew each time.
  for (var last = 0; !city.hasEnded;) {
    final offer = city.offers(language: language).where((offer) => offer.id > last).firstOrNull;
    if (offer == null) return city.autoAnswer(player: Player.ignore, onlyRequired: true);
    last = offer.id;
    if (ask(city, offer, labels) case final choice?) city.answer(offer, choice);
    tell(city, language);
  }
}

void main(List<String> arguments) {
  if (arguments.isEmpty) {
    stderr.writeln('usage: city.dart PACK [SEED [LANGUAGE]]');
    exit(2);
  }
  final language = arguments.elementAtOrNull(2);
  final pack = Befall.open().loadPack(File(arguments[0]).readAsBytesSync());
  final labels = pack.describe(language: language);
  final city = pack.start(seed: int.parse(arguments.elementAtOrNull(1) ?? '1'));
  while (city.turn < lastTurn && !city.hasEnded) {
    city.step();
    print('\n${labels.valuesOf('season')[city['season']]} ${city['year']}');
    tell(city, language);
    answerOffers(city, labels.variables, language);
    if (!city.hasEnded) runEconomy(city);
    print(shown.map((id) => '  ${labels.variables[id]} ${city[id]}').join());
  }
  print('\nThe chronicle closes with ${city['props.glory']} glory.');
}
