#!/usr/bin/env bats
load ../cli/common

@test "every fuzz target survives a fixed run, guided by the code under test" {
    FUZZ_WORK=$BATS_TEST_TMPDIR run -0 "$ROOT/scripts/fuzz.sh" 0 -seed=1 -runs=10000 -reload=0
    for target in "$ROOT"/tests/fuzz/fuzz_*.c; do
        name=$(basename "$target" .c)
        contains "$output" "${name#fuzz_}: #10000"
    done
    # libFuzzer lists only the functions that are instrumented.
    run -0 "$ROOT/build/fuzz/tests/fuzz/fuzz_netpbm" -runs=0 -print_coverage=1 \
        "$ROOT/tests/fuzz/seeds/netpbm"
    grep -q '^COVERED_FUNC.* read_netpbm ' <<<"$output"
    grep -q '^COVERED_FUNC.* monun_grid_append_bits ' <<<"$output"
}
