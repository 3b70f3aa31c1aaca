#!/usr/bin/env bats
load ../cli/common
load variant

# clean_under_tsan TEST...
clean_under_tsan() {
    configure_variant threads -DMONUN_SANITIZE=thread -DCMAKE_BUILD_TYPE=None '-DCMAKE_C_FLAGS=-O1 -g1'
    build_variant --target "$@"
    # Older runtimes cannot start under the wide address randomisation of newer kernels.
    local test launcher=(setarch "$(uname -m)" --addr-no-randomize)
    "${launcher[@]}" true || launcher=()
    for test; do
        TSAN_OPTIONS=halt_on_error=1 "${launcher[@]}" "$VARIANT/tests/$test"
    done
}

@test "every engine is clean under ThreadSanitizer when threads share its inputs" {
    clean_under_tsan engine_threads
}

@test "the judge's search, shrinking and diagnosis are clean under ThreadSanitizer" {
    clean_under_tsan judge_parallel judge_search judge_shrink judge_shrink_timeout judge_diagnosis
}
