#!/usr/bin/env bats
# The benchmark harness, on its smallest workloads. No test here depends on a timing.
load ../cli/common

setup_file() {
    export BENCH_BUILD=$BATS_FILE_TMPDIR/build
    cmake -S "$ROOT" -B "$BENCH_BUILD" -DMONUN_BUILD_BENCH=ON -DMONUN_BUILD_TOOL=OFF \
        -DMONUN_INSTALL=OFF -DCMAKE_BUILD_TYPE=Debug
    cmake --build "$BENCH_BUILD" --target monun-bench --parallel 2
}

setup() {
    common_setup
    unset MAPS ONLY
    PATH=$BENCH_BUILD/bench:$PATH
}

@test "the baselines agree with monun on every start-up input" {
    for problem in $PROBLEMS; do
        monun-bench --input "$problem-start" >input
        monun validate "$problem" input
        "$BENCH_BUILD/bench/programs/$problem" <input >expected
        monun solve "$problem" input | cmp - expected
    done
}

@test "a map gets a row, a mean and a bar, and its name stays text" {
    mkdir maps
    printf 'type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n' >'maps/<a|b>.map'
    MAPS=maps ONLY='nothing,a|b' monun-bench --monun "$MONUN"
    grep -F '| treasure-&#60;a&#124;b&#62; | 2 × 3 |' "$BENCH_BUILD/bench/results.md"
    grep -F '| distances-&#60;a&#124;b&#62; | 2 × 3 |' "$BENCH_BUILD/bench/results.md"
    grep -F 'geometric mean' "$BENCH_BUILD/bench/results.md"
    grep -F '>treasure-&#60;a&#124;b&#62;<' "$BENCH_BUILD/bench/performance.svg"
}

@test "both sides of a library call give the answer and a time" {
    for call in library lower_bound; do
        "$BENCH_BUILD/bench/programs/rising_calls" "$call" <<<'7 3 7 5 2 6 1 4' >length 2>seconds
        [ "$(cat length)" = 3 ]
        grep '^[0-9]' seconds
    done
}

@test "a wrong answer ends the run" {
    printf '#!/bin/sh\necho 7\n' >wrong
    chmod +x wrong
    run -2 monun-bench --monun ./wrong treasure-loop-short-wide
    contains "$output" "the answers differ"
    run -2 monun-bench --monun ./wrong kth-largest-first
    contains "$output" "monun answers 7, not 1"
}

@test "an unknown workload, a folder without maps and a page without maps are refused" {
    refused 2 "no workload is called nothing" monun-bench --input nothing
    MAPS=. refused 2 "holds no .map file" monun-bench
    refused 2 "the page needs every row" monun-bench --docs . walls
}
