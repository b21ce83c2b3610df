// dart run test/hooks_test.dart PACK, with the pack of tests/fixtures/format-2.
import 'dart:io';

import 'package:befall/befall.dart';

import 'check.dart';

void main(List<String> arguments) {
  final pack = Befall.open().loadPack(File(arguments.single).readAsBytesSync());

  test('an offer has pictures, a deadline and previews', () {
    final world = pack.start(seed: 1);
    while (!world.fireWith('quarrel', {'first': 'ann', 'second': 'bob'})) {}
    final offer = world.offers().single;
    expect(
      [offer.roleImages, offer.lastTurn],
      [
        {'first': 'images/coin.svg'},
        2,
      ],
    );
    final pay = offer.choices[1];
    final preview = world.preview(offer, pay);
    expect(
      [pay.label, preview.changes],
      [
        'Pay ${preview.cost['credits']}',
        {'ann.opinion[bob]': 10},
      ],
    );
    expect(
      [
        for (final one in preview.outcomes) [one.id, one.percent, one.hasMore],
      ],
      [
        ['peace', 70, false],
        ['waste', 30, true],
      ],
    );
  });

  test('a hook gives values, and a formula is evaluated', () {
    final world = pack.start(seed: 1)..runPool('docked', given: {'load': 20});
    expect(
      [
        world['credits'],
        world.evaluate('tax', {'share': 0.1}),
      ],
      [180, 18],
    );
    expect(refusalOf(() => world.evaluate('credit')), 'bad-formula');
    expect(pack.describe().variable('credits'), (min: 0, max: 500, icon: 'images/coin.svg'));
  });

  test('a recording plays the same', () {
    final world =
        pack.withRecorder().start(seed: 1)
          ..step()
          ..['credits'] = 7;
    expect(
      pack
          .replay(
            world.recording(
              notes: [
                {'text': 'Odd'},
              ],
            ),
          )
          .stateHash,
      world.stateHash,
    );
    expect(world.describeEntity('ann').image, 'images/coin.svg');
  });

  test('the game answers an external formula', () {
    Object? Function(Object? range) danger = (_) => null;
    final world = pack.withCallback((formula, arguments) => danger(arguments['range'])).start(seed: 1);
    expect(world['alarms'], 0);
    danger = (range) => 2 * (range! as int);
    world.refresh();
    expect(world['alarms'], 1);
    danger = (_) => throw StateError('no map');
    world.refresh();
    expect(world.drain().faults.length, 1);
  });
}
