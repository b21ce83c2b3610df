/// Plays Befall packs: the random and choice events of turn-based games.
///
/// ```dart
/// final pack = Befall.open().loadPack(bytes);
/// final world = pack.start(seed: 7)..step();
/// for (final offer in world.offers()) {
///   world.answer(offer, offer.choices.first);
/// }
/// ```
library;

export 'src/native.dart' show BefallException;
export 'src/records.dart' hide JsonMap;
export 'src/world.dart';
