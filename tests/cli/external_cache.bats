#!/usr/bin/env bats
# The cache of compiled helpers.
# shellcheck disable=SC2016,SC2154 # the scripts expand their own variables; bats sets output
load common
load external

# The reference prints the number in a header that another header includes.
prepare() {
    script counting-cc 'case "$*" in *-MF*) ;; *) echo built >>"$(dirname "$0")/builds"; esac' \
        'exec cc "$@"'
    export CC=$PWD/counting-cc
    mkdir lib
    printf '#include <stdio.h>\n#include <outer.h>\nint main(void) { printf("%%d", N); }\n' >ref.c
    echo '#include "inner.h"' >lib/outer.h
    echo '#define N 1' >lib/inner.h
    touch builds empty.in
}

# answers NUMBER BUILDS_SO_FAR
answers() {
    judged AC --reference ref.c --include lib --case empty.in -- echo "$1"
    [ "$(wc -l <builds)" -eq "$2" ]
}

@test "a helper is built again only when its source, includes, compiler or flags change" {
    prepare
    answers 1 1
    answers 1 1
    echo '#define N 2' >lib/inner.h
    answers 2 2
    echo '/* more */' >>ref.c
    answers 2 3
    echo '# another version' >>counting-cc
    answers 2 4
    CC="$CC -DMORE" answers 2 5
    answers 2 5
}

@test "an include behind a macro, with any name, is never served stale" {
    prepare
    printf '#define NAME "안 #1 $x.h"\n#include NAME\n' >lib/outer.h
    echo '#define N 1' >'lib/안 #1 $x.h'
    answers 1 1
    answers 1 1
    echo '#define N 2' >'lib/안 #1 $x.h'
    answers 2 2
}

@test "a damaged entry is replaced" {
    prepare
    answers 1 1
    builds=1
    for damage in rm 'truncate -s 0' 'truncate -s 5000' 'chmod -x' 'cp /bin/false'; do
        $damage "$XDG_CACHE_HOME"/monun/helpers/*/program
        answers 1 $((++builds))
        answers 1 "$builds"
    done
}

@test "it works with no usable cache" {
    prepare
    XDG_CACHE_HOME=$PWD/empty.in answers 1 1
    XDG_CACHE_HOME=$PWD/empty.in answers 1 2
}

@test "runs at once share one whole entry" {
    prepare
    pids=()
    for _ in 1 2 3 4; do
        monun judge --reference ref.c --include lib --case empty.in -- echo 1 >/dev/null &
        pids+=($!)
    done
    for pid in "${pids[@]}"; do
        wait "$pid"
    done
    [ "$(find "$XDG_CACHE_HOME/monun/helpers" -mindepth 1 -maxdepth 1 | wc -l)" -eq 1 ]
    answers 1 "$(wc -l <builds)"
}

@test "a missing testlib.h gets advice" {
    echo '#include "testlib.h"' >gen.c
    refused 2 "--include" monun judge --reference slow --generator gen.c fixed
}
