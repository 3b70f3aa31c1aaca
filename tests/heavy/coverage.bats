#!/usr/bin/env bats
load ../cli/common
load variant

# The engines are measured by their own tests alone. The readers and the judge are also reached through the tool.
setup_file() {
    configure_variant coverage -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=None \
        "-DCMAKE_C_FLAGS=-O1 --coverage -fprofile-abs-path" \
        "-DCMAKE_PROJECT_INCLUDE=$ROOT/tests/heavy/atomic_counters.cmake"
    build_variant
    export VARIANT
}

# check_coverage FOLDER CTEST_OPTION...: a kernel that this processor cannot run is left out.
check_coverage() {
    local unrunnable=()
    grep -qw avx2 /proc/cpuinfo || unrunnable+=(--exclude '.*avx2.*')
    grep -qw avx512_vbmi2 /proc/cpuinfo || unrunnable+=(--exclude '.*avx512.*')
    find "$VARIANT" -name '*.gcda' -delete
    test_variant "${@:2}"
    cd "$ROOT" || return
    run gcovr --filter "$1/" "${unrunnable[@]}" --fail-under-line 95 "$VARIANT/src"
    echo "$output"
    echo "# $1: $(grep '^TOTAL' <<<"$output" | awk '{print $4 " of " $2 " lines"}')" >&3
    [ "$status" -eq 0 ]
    grep -qE '^TOTAL +[1-9]' <<<"$output"
}

@test "the tests run at least 95% of the lines of src/engine" {
    check_coverage src/engine -L engine -E threads
}

@test "the tests run at least 95% of the lines of src/input" {
    check_coverage src/input -R '^(input_|cli_(input|solve|map))'
}

@test "the tests run at least 95% of the lines of src/judge" {
    check_coverage src/judge -R '^(judge_|cli_judge(_limits)?$)'
}
