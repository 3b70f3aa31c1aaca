#!/usr/bin/env bats
# A name in packaging/libmonun.symbols is a promise: add to that file, but never take from it.
load common

setup() {
    common_setup
    [ -z "${MONUN_SANITIZE:-}" ] || skip "sanitizers add symbols of their own"
    BUILD=$(dirname "$MONUN")
    RECORD=$ROOT/packaging/libmonun.symbols
}

defined_names() {
    nm --defined-only --extern-only "$@" | awk 'NF == 3 { print $3 }' | LC_ALL=C sort -u
}

@test "the shared library exports exactly the recorded symbols, under its soname" {
    defined_names --dynamic "$BUILD/libmonun.so" | diff "$RECORD" -
    contains "$(readelf -d "$BUILD/libmonun.so")" "soname: [libmonun.so.1]"
}

@test "the headers declare exactly the recorded symbols" {
    cat "$ROOT"/include/monun/*.h | tr '\n' ' ' | grep -oP 'MONUN_API [^(;#]*?\Kmonun_\w+(?=\()' |
        LC_ALL=C sort | diff "$RECORD" -
}

@test "no name in the static library can clash with a program's own" {
    defined_names "$BUILD/libmonun.a" >names
    grep -qx monun_version names
    run -1 grep -v '^monun_' names
}
