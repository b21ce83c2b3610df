import 'dart:convert';
import 'dart:ffi';

import 'functions.dart';

/// What the runtime refused to do. Nothing has changed.
final class BefallException implements Exception {
  const BefallException(this.code, this.message);

  /// Stays the same in later versions, such as `stale-offer`.
  final String code;
  final String message;

  @override
  String toString() => 'BefallException($code): $message';
}

String textAt(Ref text) {
  final bytes = text.cast<Uint8>();
  var length = 0;
  while (bytes[length] != 0) {
    length++;
  }
  return utf8.decode(bytes.asTypedList(length), allowMalformed: true);
}

/// One call into the library, with the memory for its arguments and results.
final class Call {
  Call._(this._c);

  static T run<T>(Functions c, T Function(Call call) body) {
    final call = Call._(c);
    try {
      return body(call);
    } finally {
      call._memory.forEach(c.deallocate);
    }
  }

  final Functions _c;
  final List<Ref> _memory = [];

  /// Room for a result.
  Ref room([int size = 8]) {
    final memory = _c.allocate(size);
    if (memory == nullptr) throw const OutOfMemoryError();
    _memory.add(memory);
    return memory;
  }

  Ref bytes(List<int> bytes) {
    final memory = room(bytes.length + 1);
    memory.cast<Uint8>().asTypedList(bytes.length + 1)
      ..setAll(0, bytes)
      ..last = 0;
    return memory;
  }

  Ref text(String? text) => text == null ? nullptr : bytes(utf8.encode(text));

  Ref texts(List<String?> texts) {
    final list = room(sizeOf<Ref>() * (texts.length + 1));
    for (final (index, one) in texts.indexed) {
      list.cast<Ref>()[index] = text(one);
    }
    return list;
  }

  void check(Ref error) {
    if (error == nullptr) return;
    final exception = BefallException(textAt(_c.errorCode(error)), textAt(_c.errorMessage(error)));
    _c.free(error);
    throw exception;
  }

  /// What a function puts into its last argument.
  Ref handle(Ref Function(Ref result) function) {
    final result = room();
    check(function(result));
    return result.cast<Ref>().value;
  }

  /// Frees the data.
  String takeJson(Ref data) {
    final json = textAt(_c.json(data, nullptr));
    _c.free(data);
    return json;
  }

  Object? data(Ref Function(Ref result) function) => jsonDecode(takeJson(handle(function)));
}
