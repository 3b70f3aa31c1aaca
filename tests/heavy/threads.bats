#!/usr/bin/env bats
load ../cli/common
load variant

@test "every engine is clean under ThreadSanitizer when threads share its inputs" {
    configure_variant threads -DMONUN_BUILD_TOOL=OFF -DMONUN_SANITIZE=thread \
        -DCMAKE_BUILD_TYPE=RelWithDebInfo
    build_variant --target engine_threads
    # Older runtimes cannot start under the wide address randomisation of newer kernels.
    local launcher=(setarch "$(uname -m)" --addr-no-randomize)
    "${launcher[@]}" true || launcher=()
    TSAN_OPTIONS=halt_on_error=1 "${launcher[@]}" "$VARIANT/tests/engine_threads"
}
