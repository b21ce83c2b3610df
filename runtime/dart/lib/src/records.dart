typedef JsonMap = Map<String, Object?>;

extension on JsonMap {
  String text(String key) => this[key] as String? ?? '';
  List<T> list<T>(String key) => (this[key] as List<Object?>? ?? const []).cast<T>();
  List<T> records<T>(String key, T Function(JsonMap json) read) => list<JsonMap>(key).map(read).toList();
  Map<String, T> table<T>(String key) => (this[key] as JsonMap? ?? const {}).cast<String, T>();
}

enum Tone { neutral, good, bad }

/// Who answers in `World.autoAnswer`.
enum Player { first, last, random, ignore }

/// A question that waits for the player. A text that it lacks is empty.
final class Offer {
  const Offer(this.json);

  final Map<String, Object?> json;

  int get id => json['id'] as int;
  String get path => json.text('path');
  String get title => json.text('title');
  String get text => json.text('text');
  String? get image => json['image'] as String?;

  /// The turn cannot end before it is answered.
  bool get isRequired => json['required'] == true;

  /// Entities' ids by role.
  Map<String, String?> get roles => json.table('roles');

  /// The last turn in which it can be answered, if there is one.
  int? get lastTurn => json['last_turn'] as int?;

  /// The pictures of those in its roles, by role.
  Map<String, String> get roleImages => json.table('role_images');
  List<Choice> get choices => json.records('choices', Choice.new);
  Object? get data => json['data'];
}

final class Choice {
  const Choice(this.json);

  final Map<String, Object?> json;

  String get id => json.text('id');
  String get label => json.text('label');
  String get hint => json.text('hint');
  bool get isAvailable => json['available'] == true;

  /// Why it is not available.
  String get reason => json.text('reason');

  /// Those that the player fills.
  List<String> get roles => json.list('roles');

  /// The entities that can take the first role; for the next, ask `World.targets`.
  List<String> get targets => json.list('targets');
  Object? get data => json['data'];
}

/// What a choice, or one of its outcomes, would do.
final class Preview {
  const Preview(this.json);

  final Map<String, Object?> json;

  /// Of an outcome.
  String get id => json.text('id');
  num get percent => json['percent'] as num? ?? 100;

  /// In turns. As any number that a roll decides, it may be a map of `min` and `max`.
  Object get delay => json['delay'] ?? 0;
  Map<String, num> get cost => json.table('cost');

  /// Keyed as in [Entry.changes].
  Map<String, Object?> get changes => json.table('changes');
  List<Preview> get outcomes => json.records('outcomes', Preview.new);

  /// Something follows that is not listed.
  bool get hasMore => json['more'] == true;
}

/// An event, choice or outcome that happened.
final class Entry {
  const Entry(this.json);

  final Map<String, Object?> json;

  int get turn => json['turn'] as int;
  int? get year => json['year'] as int?;
  String? get season => json['season'] as String?;
  String get path => json.text('path');
  String get label => json.text('label');
  String get title => json.text('title');
  String get text => json.text('text');
  String? get image => json['image'] as String?;
  Tone get tone => Tone.values.asNameMap()[json['tone']] ?? Tone.neutral;

  /// The player should not see it.
  bool get isHidden => json['hidden'] == true;
  Map<String, String?> get roles => json.table('roles');

  /// A number's net difference, else the new value. An entity's field is keyed like `ines.hp`.
  Map<String, Object?> get changes => json.table('changes');
  List<String> get spawned => json.list('spawned');
  List<String> get removed => json.list('removed');
  Object? get data => json['data'];
}

/// What an `emit` tells the game.
typedef Signal = ({String id, List<Object?> values, String path});

/// A mistake in the events that came up in play.
typedef Fault = ({int turn, String path, String expression, String message});

/// Something in a save that the pack no longer has a place for.
typedef Dropped = ({String what, String id, String message});

final class News {
  const News(this.json);

  final Map<String, Object?> json;

  List<Entry> get log => json.records('log', Entry.new);
  List<Signal> get signals => json.records(
    'signals',
    (one) => (id: one.text('id'), values: one.list<Object?>('values'), path: one.text('path')),
  );

  /// Each `fire` that did not get past a gate, such as `cast` or `cooldown`.
  List<({String path, String gate})> get stopped =>
      json.records('stopped', (one) => (path: one.text('path'), gate: one.text('gate')));
  List<Fault> get faults => json.records(
    'faults',
    (one) => (
      turn: one['turn'] as int,
      path: one.text('path'),
      expression: one.text('expression'),
      message: one.text('message'),
    ),
  );
}

/// Values are `num`, `bool`, `String` (a text, an enum's value or an entity's id), `List` (a set) or null (`none`).
final class Entity {
  /// To change one that exists, `kind` may be left out.
  const Entity(this.id, {this.kind, this.values = const {}});
  Entity.fromJson(Map<String, Object?> json)
    : this(json.text('id'), kind: json.text('kind'), values: json.table('values'));

  final String id;
  final String? kind;
  final Map<String, Object?> values;

  Map<String, Object?> toJson() => {'id': id, if (kind != null) 'kind': kind, 'values': values};
}

/// All variables and entities at one moment.
final class Snapshot {
  const Snapshot(this.json);

  final Map<String, Object?> json;

  Map<String, Object?> get values => json.table('values');
  List<Entity> get entities => json.records('entities', Entity.fromJson);
}

/// What a pack holds, with labels in one language.
final class Description {
  const Description(this.json);

  final Map<String, Object?> json;

  String get name => json.text('name');

  /// The source language first.
  List<String> get languages => json.list('languages');
  Map<String, String> get scenarios => _labels(json, 'scenarios');
  Map<String, String> get variables => _labels(json, 'variables');

  /// What is declared of a variable, or null if there is none of this id.
  ({num? min, num? max, String? icon})? variable(String id) {
    final one = json.list<JsonMap>('variables').where((one) => one['id'] == id).firstOrNull;
    return one == null ? null : (min: one['min'] as num?, max: one['max'] as num?, icon: one['icon'] as String?);
  }

  /// The labels of an enum's values, such as those of `season`.
  Map<String, String> valuesOf(String enumId) =>
      _labels(json.list<JsonMap>('enums').firstWhere((one) => one['id'] == enumId, orElse: () => {}), 'values');

  static Map<String, String> _labels(JsonMap json, String key) => {
    for (final one in json.list<JsonMap>(key)) one.text('id'): one.text('label'),
  };
}
