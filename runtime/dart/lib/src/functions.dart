import 'dart:ffi';

/// Any pointer of befall.h.
typedef Ref = Pointer<Void>;

typedef NativeCallback = Ref Function(Ref context, Ref formula, Ref arguments);

/// The functions of befall.h that this package calls.
final class Functions {
  Functions(this.library);

  final DynamicLibrary library;

  /// A finalizer that is collected frees nothing, so each is kept for as long as the isolate lives.
  static final Map<Pointer<NativeFinalizerFunction>, NativeFinalizer> _finalizers = {};

  late final Pointer<NativeFinalizerFunction> _free = library.lookup('befall_free');
  late final NativeFinalizer finalizer = _finalizers[_free] ??= NativeFinalizer(_free);

  late final Ref Function() version = library.lookupFunction<Ref Function(), Ref Function()>('befall_version');
  late final void Function(Ref) free = library.lookupFunction<Void Function(Ref), void Function(Ref)>('befall_free');
  late final Ref Function(Ref) errorCode = library.lookupFunction<Ref Function(Ref), Ref Function(Ref)>(
    'befall_error_code',
  );
  late final Ref Function(Ref) errorMessage = library.lookupFunction<Ref Function(Ref), Ref Function(Ref)>(
    'befall_error_message',
  );
  late final Ref Function(Ref, Ref) json = library.lookupFunction<Ref Function(Ref, Ref), Ref Function(Ref, Ref)>(
    'befall_json',
  );
  late final Ref Function(int) allocate = library.lookupFunction<Ref Function(Size), Ref Function(int)>(
    'befall_allocate',
  );
  late final void Function(Ref) deallocate = library.lookupFunction<Void Function(Ref), void Function(Ref)>(
    'befall_deallocate',
  );
  late final bool Function(Ref) hasEnded = library.lookupFunction<Bool Function(Ref), bool Function(Ref)>(
    'befall_has_ended',
  );
  late final Ref Function(Ref, int, Ref) packLoad = library
      .lookupFunction<Ref Function(Ref, Size, Ref), Ref Function(Ref, int, Ref)>('befall_pack_load');
  late final Ref Function(Ref, Ref, Ref) packDescribe = library
      .lookupFunction<Ref Function(Ref, Ref, Ref), Ref Function(Ref, Ref, Ref)>('befall_pack_describe');
  late final Ref Function(Ref, Ref, int, Ref, Ref) start = library
      .lookupFunction<Ref Function(Ref, Ref, Uint64, Ref, Ref), Ref Function(Ref, Ref, int, Ref, Ref)>('befall_start');
  late final Ref Function(Ref, Ref) save = library.lookupFunction<Ref Function(Ref, Ref), Ref Function(Ref, Ref)>(
    'befall_save',
  );
  late final Ref Function(Ref, Ref, int, Ref, Ref) load = library
      .lookupFunction<Ref Function(Ref, Ref, Size, Ref, Ref), Ref Function(Ref, Ref, int, Ref, Ref)>('befall_load');
  late final Ref Function(Ref, Ref) copy = library.lookupFunction<Ref Function(Ref, Ref), Ref Function(Ref, Ref)>(
    'befall_copy',
  );
  late final Ref Function(Ref, Ref) hash = library.lookupFunction<Ref Function(Ref, Ref), Ref Function(Ref, Ref)>(
    'befall_hash',
  );
  late final Ref Function(Ref) step = library.lookupFunction<Ref Function(Ref), Ref Function(Ref)>('befall_step');
  late final Ref Function(Ref, Ref, Ref, Ref) runPool = library
      .lookupFunction<Ref Function(Ref, Ref, Ref, Ref), Ref Function(Ref, Ref, Ref, Ref)>('befall_run_pool_with');
  late final Ref Function(Ref, Ref, Ref, int, Ref) fire = library
      .lookupFunction<Ref Function(Ref, Ref, Ref, Size, Ref), Ref Function(Ref, Ref, Ref, int, Ref)>('befall_fire');
  late final Ref Function(Ref, Ref, Ref, Ref) packWithCallback = library
      .lookupFunction<Ref Function(Ref, Ref, Ref, Ref), Ref Function(Ref, Ref, Ref, Ref)>('befall_pack_with_callback');
  late final Ref Function(Ref, Ref, Ref, Ref) fireWith = library
      .lookupFunction<Ref Function(Ref, Ref, Ref, Ref), Ref Function(Ref, Ref, Ref, Ref)>('befall_fire_with');
  late final Ref Function(Ref, Ref) packWithRecorder = library
      .lookupFunction<Ref Function(Ref, Ref), Ref Function(Ref, Ref)>('befall_pack_with_recorder');
  late final Ref Function(Ref, Ref, Ref) recording = library
      .lookupFunction<Ref Function(Ref, Ref, Ref), Ref Function(Ref, Ref, Ref)>('befall_recording');
  late final Ref Function(Ref, Ref, int, Ref, Ref) replay = library
      .lookupFunction<Ref Function(Ref, Ref, Size, Ref, Ref), Ref Function(Ref, Ref, int, Ref, Ref)>('befall_replay');
  late final Ref Function(Ref, Ref, Ref, Ref) describeEntity = library
      .lookupFunction<Ref Function(Ref, Ref, Ref, Ref), Ref Function(Ref, Ref, Ref, Ref)>('befall_describe_entity');
  late final Ref Function(Ref) refresh = library.lookupFunction<Ref Function(Ref), Ref Function(Ref)>('befall_refresh');
  late final Ref Function(Ref, Ref, Ref, Ref) evaluate = library
      .lookupFunction<Ref Function(Ref, Ref, Ref, Ref), Ref Function(Ref, Ref, Ref, Ref)>('befall_evaluate');
  late final Ref Function(Ref, int, Ref, Ref, int, Ref) preview = library
      .lookupFunction<Ref Function(Ref, Uint64, Ref, Ref, Size, Ref), Ref Function(Ref, int, Ref, Ref, int, Ref)>(
        'befall_preview',
      );
  late final Ref Function(Ref, Ref, Ref) offers = library
      .lookupFunction<Ref Function(Ref, Ref, Ref), Ref Function(Ref, Ref, Ref)>('befall_offers');
  late final Ref Function(Ref, int, Ref, Ref, int, Ref) targets = library
      .lookupFunction<Ref Function(Ref, Uint64, Ref, Ref, Size, Ref), Ref Function(Ref, int, Ref, Ref, int, Ref)>(
        'befall_targets',
      );
  late final Ref Function(Ref, int, Ref, Ref, int) answer = library
      .lookupFunction<Ref Function(Ref, Uint64, Ref, Ref, Size), Ref Function(Ref, int, Ref, Ref, int)>(
        'befall_answer',
      );
  late final Ref Function(Ref, Ref, bool) autoAnswer = library
      .lookupFunction<Ref Function(Ref, Ref, Bool), Ref Function(Ref, Ref, bool)>('befall_auto_answer');
  late final Ref Function(Ref, Ref, Ref) drain = library
      .lookupFunction<Ref Function(Ref, Ref, Ref), Ref Function(Ref, Ref, Ref)>('befall_drain');
  late final Ref Function(Ref, Ref, Ref) peek = library
      .lookupFunction<Ref Function(Ref, Ref, Ref), Ref Function(Ref, Ref, Ref)>('befall_peek');
  late final Ref Function(Ref, Ref, Ref, Ref) get = library
      .lookupFunction<Ref Function(Ref, Ref, Ref, Ref), Ref Function(Ref, Ref, Ref, Ref)>('befall_get');
  late final Ref Function(Ref, Ref) read = library.lookupFunction<Ref Function(Ref, Ref), Ref Function(Ref, Ref)>(
    'befall_read',
  );
  late final Ref Function(Ref, Ref, Ref) readEntity = library
      .lookupFunction<Ref Function(Ref, Ref, Ref), Ref Function(Ref, Ref, Ref)>('befall_read_entity');
  late final Ref Function(Ref, Ref, int) write = library
      .lookupFunction<Ref Function(Ref, Ref, Size), Ref Function(Ref, Ref, int)>('befall_write');
}
