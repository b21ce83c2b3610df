import 'dart:convert';
import 'dart:ffi';
import 'dart:io';

import 'functions.dart';
import 'native.dart';
import 'records.dart';

/// The loaded libbefall. Whatever it refuses to do throws a [BefallException].
final class Befall {
  /// For a library that you open yourself, such as `DynamicLibrary.process()` where it is linked in.
  Befall(DynamicLibrary library) : _c = Functions(library);

  /// Without a [path], the environment variable `BEFALL_LIBRARY` names the file, or else the system looks for it.
  factory Befall.open([String? path]) {
    final name = switch (Platform.operatingSystem) {
      'windows' => 'befall.dll',
      'macos' || 'ios' => 'libbefall.dylib',
      _ => 'libbefall.so',
    };
    final file = path ?? Platform.environment['BEFALL_LIBRARY'] ?? name;
    try {
      return Befall(DynamicLibrary.open(file));
    } on ArgumentError catch (error) {
      throw BefallException('no-library', 'Pass the path of $name, or set BEFALL_LIBRARY. ${error.message}');
    }
  }

  final Functions _c;

  String get version => textAt(_c.version());

  Pack loadPack(List<int> bytes) =>
      Call.run(_c, (call) => Pack._(_c, call.handle((pack) => _c.packLoad(call.bytes(bytes), bytes.length, pack))));
}

abstract base class _Owner implements Finalizable {
  _Owner(this._c, this._handle) {
    _c.finalizer.attach(this, _handle, detach: this);
  }

  final Functions _c;
  Ref _handle;

  /// Frees its memory now, which the garbage collector would do later.
  void dispose() {
    _c.finalizer.detach(this);
    _c.free(_handle);
    _handle = nullptr;
  }

  T _call<T>(T Function(Call call) body) {
    if (_handle == nullptr) throw StateError('This $runtimeType has been disposed.');
    return Call.run(_c, body);
  }

  void _do(Ref Function(Call call) function) => _call((call) => call.check(function(call)));

  T _fetch<T>(Ref Function(Call call, Ref result) function) =>
      _call((call) => call.data((result) => function(call, result)) as T);
}

/// Answers a formula that is marked `external`. Null lets the formula's own value stand in; `'none'` is none.
typedef FormulaCallback = Object? Function(String formula, Map<String, Object?> arguments);

/// What the library calls back. It stays open for as long as the isolate lives, since any world may still use it.
final class _Answers {
  _Answers(this._c, this._callback);

  final Functions _c;
  final FormulaCallback _callback;
  Ref _answer = nullptr;

  late final NativeCallable<NativeCallback> callable = NativeCallable<NativeCallback>.isolateLocal(_call)
    ..keepIsolateAlive = false;

  Ref _call(Ref context, Ref formula, Ref arguments) {
    Object? value;
    try {
      value = _callback(textAt(formula), jsonDecode(textAt(_c.json(arguments, nullptr))) as JsonMap);
      if (value == null) return nullptr;
      return _keep(_encode(value));
    } on Object catch (error) {
      return _keep('$error'); // which is no JSON, and so becomes a fault
    }
  }

  Ref _keep(String text) {
    final bytes = [...utf8.encode(text), 0];
    _c.deallocate(_answer);
    _answer = _c.allocate(bytes.length);
    if (_answer != nullptr) _answer.cast<Uint8>().asTypedList(bytes.length).setAll(0, bytes);
    return _answer;
  }
}

/// Rules and texts. Its worlds go on after it is disposed.
final class Pack extends _Owner {
  Pack._(super._c, super._handle);

  Description describe({String? language}) =>
      Description(_fetch((call, result) => _c.packDescribe(_handle, call.text(language), result)));

  /// The same pack, whose worlds ask [callback] from their first moment on. It may read a world, but not change it.
  Pack withCallback(FormulaCallback callback) => _call((call) {
    final function = _Answers(_c, callback).callable.nativeFunction;
    return Pack._(_c, call.handle((pack) => _c.packWithCallback(_handle, function.cast(), nullptr, pack)));
  });

  /// The same pack, whose worlds can give a [World.recording].
  Pack withRecorder() => _call((call) => Pack._(_c, call.handle((pack) => _c.packWithRecorder(_handle, pack))));

  /// Plays a recording, and gives the world at its end. [onSkipped] gets each input that no longer applies.
  World replay(String recording, {void Function(Map<String, Object?> input)? onSkipped}) => _call((call) {
    final bytes = utf8.encode(recording);
    final report = call.room();
    final world = World._(
      _c,
      call.handle((world) => _c.replay(_handle, call.bytes(bytes), bytes.length, world, report)),
    );
    final skipped = (jsonDecode(call.takeJson(report.cast<Ref>().value)) as JsonMap)['skipped']! as List<Object?>;
    if (onSkipped != null) skipped.cast<JsonMap>().forEach(onSkipped);
    return world;
  });

  /// Without a [scenario], the first by id. [values] are set before its setup.
  World start({required int seed, String? scenario, Map<String, Object?> values = const {}}) => _call(
    (call) => World._(
      _c,
      call.handle((world) => _c.start(_handle, call.text(scenario), seed, call.text(_encode(values)), world)),
    ),
  );

  /// Goes on from a save of this pack, or of an earlier version of it.
  World resume(String save, {void Function(Dropped dropped)? onDropped}) => _call((call) {
    final bytes = utf8.encode(save);
    final dropped = call.room();
    final world = World._(
      _c,
      call.handle((world) => _c.load(_handle, call.bytes(bytes), bytes.length, world, dropped)),
    );
    for (final one in (jsonDecode(call.takeJson(dropped.cast<Ref>().value)) as List<Object?>).cast<JsonMap>()) {
      onDropped?.call((what: one['what'] as String, id: one['id'] as String, message: one['message'] as String));
    }
    return world;
  });
}

/// One playthrough. A `language` that the pack lacks gives the nearest that it has.
final class World extends _Owner {
  World._(super._c, super._handle);

  bool get hasEnded => _call((_) => _c.hasEnded(_handle));
  int get turn => this['turn'] as int;

  /// Equal on all machines that had the same pack, seed and calls.
  int get stateHash => _call((call) {
    final hash = call.room();
    call.check(_c.hash(_handle, hash));
    return hash.cast<Uint64>().value;
  });

  String save() => _call((call) => call.takeJson(call.handle((save) => _c.save(_handle, save))));

  /// For a world of [Pack.withRecorder]. A note has a `text`, and may have a `path`, a `turn` and an `author`.
  String recording({List<Map<String, Object?>> notes = const []}) =>
      _call((call) => call.takeJson(call.handle((made) => _c.recording(_handle, call.text(_encode(notes)), made))));

  World copy() => _call((call) => World._(_c, call.handle((copy) => _c.copy(_handle, copy))));

  /// Plays one turn. Throws `held-up` while a required offer waits.
  void step() => _do((_) => _c.step(_handle));

  /// Runs one pool now, with new rolls, and lets no time pass. Its events get the roles and parameters in [given].
  void runPool(String pool, {String? entity, Map<String, Object?> given = const {}}) =>
      _do((call) => _c.runPool(_handle, call.text(pool), call.text(entity), call.text(_encode(given))));

  /// As [fire], with roles and parameters by name.
  bool fireWith(String event, Map<String, Object?> given) => _call((call) {
    final fired = call.room();
    call.check(_c.fireWith(_handle, call.text(event), call.text(_encode(given)), fired));
    return fired.cast<Bool>().value;
  });

  /// Lets the reactions that read an external formula look again now.
  void refresh() => _do((_) => _c.refresh(_handle));

  /// Any formula, or the id of one with its [arguments].
  Object? evaluate(String formula, [Map<String, Object?> arguments = const {}]) =>
      _fetch((call, result) => _c.evaluate(_handle, call.text(formula), call.text(_encode(arguments)), result));

  /// Tries an event now, and tells whether it got past its gates. [cast] fills its first roles.
  bool fire(String event, {List<String?> cast = const []}) => _call((call) {
    final fired = call.room();
    call.check(_c.fire(_handle, call.text(event), call.texts(cast), cast.length, fired));
    return fired.cast<Bool>().value;
  });

  /// Oldest first.
  List<Offer> offers({String? language}) =>
      _fetch<List<Object?>>(
        (call, result) => _c.offers(_handle, call.text(language), result),
      ).cast<JsonMap>().map(Offer.new).toList();

  /// Who can take the choice's next role, after those already [picked].
  List<String> targets(Offer offer, Choice choice, {List<String> picked = const []}) =>
      _fetch<List<Object?>>(
        (call, result) =>
            _c.targets(_handle, offer.id, call.text(choice.id), call.texts(picked), picked.length, result),
      ).cast();

  /// What the choice would do now. It changes nothing, and gives no roll away.
  Preview preview(Offer offer, Choice choice, {List<String> targets = const []}) => Preview(
    _fetch(
      (call, result) =>
          _c.preview(_handle, offer.id, call.text(choice.id), call.texts(targets), targets.length, result),
    ),
  );

  /// Throws `stale-offer` if it has closed, and `unavailable` if the choice cannot be taken.
  void answer(Offer offer, Choice choice, {List<String> targets = const []}) =>
      _do((call) => _c.answer(_handle, offer.id, call.text(choice.id), call.texts(targets), targets.length));

  void autoAnswer({Player player = Player.random, bool onlyRequired = false}) =>
      _do((call) => _c.autoAnswer(_handle, call.text(player.name), onlyRequired));

  /// What has happened since the last drain. The log grows until it is drained.
  News drain({String? language}) => News(_fetch((call, result) => _c.drain(_handle, call.text(language), result)));

  /// As [drain], but it is all kept.
  News peek({String? language}) => News(_fetch((call, result) => _c.peek(_handle, call.text(language), result)));

  /// A variable, or an [entity]'s field. See [Entity] for the types.
  Object? get(String variable, {String? entity}) =>
      _fetch((call, result) => _c.get(_handle, call.text(entity), call.text(variable), result));

  num number(String variable, {String? entity}) => get(variable, entity: entity) as num;

  void set(String variable, Object? value, {String? entity}) =>
      entity == null
          ? write(values: {variable: value})
          : write(
            entities: [
              Entity(entity, values: {variable: value}),
            ],
          );

  Object? operator [](String variable) => get(variable);
  void operator []=(String variable, Object? value) => set(variable, value);

  Snapshot read() => Snapshot(_fetch((_, result) => _c.read(_handle, result)));

  Entity entity(String id) => Entity.fromJson(_fetch((call, result) => _c.readEntity(_handle, call.text(id), result)));

  ({String name, String? image}) describeEntity(String id, {String? language}) {
    final json = _fetch<JsonMap>(
      (call, result) => _c.describeEntity(_handle, call.text(id), call.text(language), result),
    );
    return (name: json['name']! as String, image: json['image'] as String?);
  }

  /// Makes all these changes or none, and only then lets reactions look. Entities that do not exist are added.
  void write({
    Map<String, Object?> values = const {},
    List<Entity> entities = const [],
    List<String> remove = const [],
  }) {
    final bytes = utf8.encode(_encode({'values': values, 'entities': entities, 'remove': remove}));
    _do((call) => _c.write(_handle, call.bytes(bytes), bytes.length));
  }
}

String _encode(Object json) => jsonEncode(
  json,
  toEncodable:
      (Object? value) => switch (value) {
        Entity() => value.toJson(),
        Iterable<Object?>() => value.toList(),
        Enum() => value.name,
        _ => throw ArgumentError.value(value, 'value', 'No variable can hold this'),
      },
);
