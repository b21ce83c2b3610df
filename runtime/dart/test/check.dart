// The little of a test library that these tests need, so that the package depends on nothing.
import 'dart:convert';
import 'dart:io';

import 'package:befall/befall.dart';

void test(String name, void Function() body) {
  try {
    body();
  } catch (error, stack) {
    stderr.writeln('FAILED: $name\n$error\n$stack');
    exitCode = 1;
  }
}

/// Lists and maps are compared by content.
void expect(Object? got, Object? wanted) {
  String spelled(Object? value) => jsonEncode(value, toEncodable: (Object? other) => '$other');
  if (spelled(got) != spelled(wanted)) throw StateError('Got ${spelled(got)}, wanted ${spelled(wanted)}');
}

/// The code of what the action throws, or the type if it is no [BefallException].
String? refusalOf(void Function() action) {
  try {
    action();
    return null;
  } on BefallException catch (error) {
    return error.code;
  } on Error catch (error) {
    return '${error.runtimeType}';
  }
}
