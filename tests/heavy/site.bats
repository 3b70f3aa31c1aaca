#!/usr/bin/env bats
# The built site in real browsers. Each file's head says what it covers.
load ../cli/common

setup_file() {
    "$ROOT/scripts/web.sh"
}

drive() {
    node --test-reporter=spec "$ROOT/web/tests/$1.test.js"
}

@test "the core's vector kernels match their oracles" {
    local wasm=$ROOT/build/wasm
    cmake -S "$ROOT/tests/heavy/wasm" -B "$wasm/tests" -DCMAKE_BUILD_TYPE=MinSizeRel \
        --toolchain "$ROOT/cmake/wasm_toolchain.cmake" -DMONUN_LIBRARY="$wasm/core/libmonun.a"
    cmake --build "$wasm/tests" --parallel "$(nproc)"
    ctest --test-dir "$wasm/tests" --parallel "$(nproc)" --output-on-failure --no-tests=error
}

@test "every screen does its job" {
    drive screens
}

@test "drafts, links and the site itself are kept" {
    drive keep
}

@test "no right program is called wrong, and none gets out" {
    drive trust
}

@test "causes and edits reach the page and the editor" {
    drive causes
}

@test "the site agrees with the command" {
    drive parity
}

@test "Firefox works, and the page outlives a frame" {
    drive browsers
}
