#!/usr/bin/env bats
# No output replaces a file that the same command reads or runs.
# shellcheck disable=SC2016,SC2154 # the scripts expand their own variables; bats sets output
load common
load external

# spared FILE COMMAND...: the command is refused, and the file is as it was.
spared() {
    cp "$1" .before
    refused 2 "which this command reads or runs" "${@:2}"
    cmp "$1" .before
}

@test "explain spares its map, under any spelling or link" {
    cp "$ROOT/tests/fuzz/seeds/png/grey8-interlaced.png" map.png
    mkdir folder
    ln -s ../map.png folder/soft.png
    ln map.png hard.png
    for name in map.png ./folder/../map.png "$PWD/map.png" folder/soft.png hard.png; do
        spared map.png monun explain treasure map.png -o first.svg -o "$name"
        spared map.png monun explain treasure "$name" -o map.png
    done
    [ ! -e first.svg ]
    spared map.png sh -c 'monun explain treasure -o map.png <map.png'
    printf 'image: ../map.png\nfree_thresh: 0.9\n' >folder/room.yaml
    spared map.png monun explain treasure folder/room.yaml -o map.png
    cp map.png other.png
    monun explain treasure map.png -o other.png
    run -1 cmp -s map.png other.png
}

@test "--report spares the case, the program and what a command names" {
    echo 7 >seven.in
    script mine 'echo 7'
    spared seven.in monun judge decreasing mine --case seven.in --report ./seven.in
    spared seven.in sh -c 'monun judge decreasing mine --case - --report seven.in <seven.in'
    spared mine monun judge decreasing mine --report mine
    spared mine monun judge decreasing --report mine -- sh mine
    spared mine monun judge decreasing --report mine -- sh -c 'true;sh "mine"'
    mkdir bin && script bin/tool 'echo 7'
    PATH=$PWD/bin:$PATH spared bin/tool monun judge decreasing --report bin/tool -- tool
    cp "$MONUN" copy
    spared copy ./copy judge decreasing mine --report copy
}

@test "--report spares headers, modules and the compiler" {
    echo '#include "outer.h"' >my.c
    echo '#include "inner.txt"' >outer.h
    echo 'int main(void) { return 0; }' >inner.txt
    script my-cc 'exec cc "$@"'
    spared inner.txt monun judge kth my.c --report inner.txt
    spared outer.h monun judge --reference my.c --generator generator fixed --report outer.h
    CC=./my-cc spared my-cc monun judge kth my.c --report my-cc
    touch module.py && ln -s module.py page.html
    refused 2 "is a source file" monun judge kth my.c --report page.html
}

@test "--report and --save spare a problem's files, before any of its programs runs" {
    add_case p/deep/1.in '1\n5\n' p/deep/1.ans '5\n'
    script gen 'touch "$(dirname "$0")/ran"; echo 1; echo 5'
    echo 'title: x' >p/metadata.yaml
    for file in p/deep/1.in p/deep/1.ans p/metadata.yaml gen; do
        spared "$file" monun judge p --reference slow --generator gen wrong --report "$file"
    done
    [ ! -e ran ]
    add_case set/original.in '1\n' set/original.ans '2\n'
    spared set/original.in monun judge set --save set -- cat
    mkdir saved && script saved/original.actual 'echo 0'
    spared saved/original.actual monun judge kth saved/original.actual --save saved
    echo 7 >saved/counterexample.ans
    spared saved/counterexample.ans monun judge decreasing --case saved/counterexample.ans --save saved -- cat
}

@test "a saved case can be judged again into its own folder, and stays as it is" {
    run -1 monun judge decreasing --save saved -- cat
    printf '12\r\n' | tee edited >saved/counterexample.in
    run -1 monun judge decreasing --case saved/counterexample.in --save ./saved/ -- cat
    cmp edited saved/counterexample.in
    [ "$(cat saved/counterexample.{ans,actual})" = $'21\n12' ]
    spared saved/counterexample.in monun judge decreasing --case saved/counterexample.in \
        --save saved --report saved/counterexample.in -- cat

    printf '500\n' >saved/original.in
    run -1 monun judge ./saved --save saved -- echo 21 again
    [ "$(cat saved/original.in saved/counterexample.ans)" = $'500\n21' ]
    [ "$(cat saved/*.actual | sort)" = $'12\n21 again' ]
    cmp edited saved/counterexample.in
}
