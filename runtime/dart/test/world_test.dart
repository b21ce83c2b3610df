// dart run test/world_test.dart PACK, with the pack of tests/fixtures/format-1.
import 'dart:io';
import 'dart:isolate';

import 'package:befall/befall.dart';

import 'check.dart';

Pack packAt(String path) => Befall.open().loadPack(File(path).readAsBytesSync());

int hashAfterPlay(Pack pack) {
  final world = pack.start(seed: 5);
  for (var turn = 0; turn < 20; turn++) {
    world
      ..step()
      ..autoAnswer();
  }
  return world.stateHash;
}

Future<void> main(List<String> arguments) async {
  final path = arguments.single;
  final pack = packAt(path);

  test('a pack describes itself in any language', () {
    expect(pack.describe().languages, ['en', 'uk']);
    expect(pack.describe(language: 'uk-UA').variables['stock.gold'], 'Золото');
    expect(pack.describe(language: 'fi').valuesOf('season'), {'calm': 'Calm', 'storm': 'Storm'});
  });

  test('an offer has reasons and targets, and is answered once', () {
    final world = pack.start(seed: 1, values: {'stock.gold': 2});
    expect(world.fire('quarrel', cast: ['ines']), true);
    final offer = world.offers().single;
    final [bribe, duel, _] = offer.choices;
    expect(
      [offer.text, offer.roles, offer.isRequired],
      [
        'Ines draws a knife.',
        {'hothead': 'ines'},
        true,
      ],
    );
    expect(world.offers(language: 'uk').single.text, 'Ines хапається за ніж.');
    expect(
      [bribe.isAvailable, bribe.reason, duel.roles, duel.targets],
      [
        false,
        'Too poor',
        ['rival', 'second'],
        ['tom', 'ada'],
      ],
    );
    expect(world.targets(offer, duel, picked: ['tom']), ['ada']);
    expect(refusalOf(world.step), 'held-up');
    expect(refusalOf(() => world.answer(offer, bribe)), 'unavailable');
    world.answer(offer, duel, targets: ['ada', 'tom']);
    expect(refusalOf(() => world.answer(offer, duel)), 'stale-offer');
    final news = world.drain();
    expect(news.log.last.changes, {'ada.hp': -3});
    expect(news.log.last.tone, Tone.bad);
    expect(news.signals, [
      (id: 'blood', values: ['ada', 3], path: 'quarrel.duel'),
    ]);
    expect(world.drain().log, <Entry>[]);
    expect(world.fire('quarrel', cast: ['ines']), false);
    expect(world.drain().stopped, [(path: 'quarrel', gate: 'cooldown')]);
  });

  test('variables and entities are written, all or none', () {
    final world = pack.start(seed: 1);
    world['stock.gold'] = -5;
    world.write(
      values: {'captain': 'їжак'},
      entities: [
        const Entity(
          'їжак',
          kind: 'sailor',
          values: {
            'name': '🦔',
            'skills': {'cook'},
          },
        ),
      ],
      remove: ['tom'],
    );
    expect([world['stock.gold'], world['captain'], world.get('name', entity: 'їжак')], [0, 'їжак', '🦔']);
    expect(world.read().entities.map((one) => one.id).toList(), ['ines', 'ada', 'їжак']);
    expect(refusalOf(() => world.write(values: {'stock.gold': 9, 'captain': 'tom'})), 'unknown-name');
    expect(world['stock.gold'], 0);
    world.runPool('watch', entity: 'ada');
    expect(world.entity('ada').values['hp'], 11);
  });

  test('a save and a copy go on as the world does', () {
    final world = pack.start(seed: -1)..step();
    final others = [pack.resume(world.save()), world.copy()];
    for (final one in [world, ...others]) {
      one
        ..autoAnswer()
        ..step();
    }
    expect(others.map((one) => one.stateHash).toList(), [world.stateHash, world.stateHash]);
    final dropped = <String>[];
    pack.resume(world.save().replaceFirst('stock.gold', 'stock.tin'), onDropped: (one) => dropped.add(one.id));
    expect(dropped, ['stock.tin']);
  });

  test('bad input throws', () {
    expect(refusalOf(() => Befall.open('no such library')), 'no-library');
    expect(refusalOf(() => Befall.open().loadPack([])), 'invalid-json');
    expect(refusalOf(() => pack.resume('{"befall": "save", "format": 1}')), 'damaged-save');
    expect(
      refusalOf(
        (pack.start(seed: 1)
              ..dispose()
              ..dispose())
            .step,
      ),
      'StateError',
    );
  });

  final hashes = await Future.wait([for (var i = 0; i < 3; i++) _inIsolate(path)]);
  test('isolates play alike', () => expect(hashes, List.filled(3, hashAfterPlay(pack))));
}

Future<int> _inIsolate(String path) => Isolate.run(() => hashAfterPlay(packAt(path)));
