// dart run test/cases_test.dart FILE, with the playthroughs that the test SameLogs has written.
import 'dart:convert';
import 'dart:io';

import 'package:befall/befall.dart';

import 'check.dart';

/// As `befall play` does.
void play(World world, Player player, int turns) {
  const mostRounds = 100;
  if (!world.hasEnded) world.autoAnswer(player: player);
  for (var turn = 0; turn < turns && !world.hasEnded; turn++) {
    for (var round = 0; !world.hasEnded && refusalOf(world.step) == 'held-up'; round++) {
      if (round == mostRounds) return;
      world.autoAnswer(player: player, onlyRequired: true);
    }
    if (!world.hasEnded) world.autoAnswer(player: player);
  }
}

void main(List<String> arguments) {
  final cases = (jsonDecode(File(arguments.single).readAsStringSync()) as List<Object?>).cast<Map<String, Object?>>();
  test('there are cases', () => expect(cases.length > 150, true));
  for (final one in cases) {
    test(one['name'] as String, () {
      final world = Befall.open()
          .loadPack(utf8.encode(one['pack'] as String))
          .start(
            seed: int.parse(one['seed'] as String),
            scenario: one['scenario'] as String?,
            values: one['values'] as Map<String, Object?>,
          );
      play(world, Player.values.byName(one['player'] as String), one['turns'] as int);
      expect([for (final entry in world.drain(language: one['language'] as String?).log) entry.json], one['log']);
      expect(BigInt.from(world.stateHash).toUnsigned(64).toString(), one['hash']);
    });
  }
  print('${cases.length} playthroughs compared.');
}
