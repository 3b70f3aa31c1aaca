#!/usr/bin/env bats
# ICPC and Polygon packages.
# shellcheck disable=SC2016,SC2154 # the scripts expand their own variables; bats sets output
load common
load external

setup_file() { :; }
setup() { common_setup; }

# put FILE LINE...
put() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

# The test NAME in p/data, with its input and its answer.
add_test() {
    add_case "p/data/$1.in" "$2" "p/data/$1.ans" "$3"
}

# doubler FILE STATEMENT: a C program that doubles a number, after the statement.
doubler() {
    put "$1" '#include <stdio.h>' \
        "int main(void) { int n = 0; scanf(\"%d\", &n); $2; printf(\"%d\\n\", 2 * n); }"
}

make_doubling() {
    put p/problem.yaml 'limits: {time_limit: 1}' "$@"
    add_test secret/1 '1\n' '2\n'
    add_test secret/2 '9\n' '18\n'
    doubler p/submissions/accepted/a.c ''
    script wrong 'read -r n; echo $((2 * n + (n >= 5)))'
}

@test "the default validator has its flags from every level" {
    put p/problem.yaml 'name: {de: Drittel, en: Third}'
    add_test secret/g/1 '' 'Yes 0.333333\n'
    judged AC p -- printf 'YES\n\n0.333333'
    judged WA p -- echo Yes 0.3333
    put p/data/testdata.yaml 'output_validator_flags: float_tolerance 1e-3'
    put p/data/secret/testdata.yaml 'input_validator_flags: any'
    judged AC p -- echo yes 0.3333
    judged AC p/data/secret/g -- echo yes 0.3333
    judged WA p --tolerance 1e-9 -- echo Yes 0.3333
    put p/problem.yaml 'validator_flags: case_sensitive'
    judged WA p -- echo yes 0.3333
    judged AC p -- echo Yes 0.3333

    put p/problem.yaml 'problem_format_version: 2025-09' 'constants: {e: {value: 0.1}}'
    put p/data/secret/g/test_group.yaml 'output_validator_args: [float_tolerance, {{e}}]'
    judged AC p -- echo yes 0.3
    put p/data/secret/g/1.yaml 'output_validator_args: []'
    judged WA p -- echo yes 0.3333
    put p/data/secret/g/1.yaml '' 'output_validator_args: [exact]'
    refused 2 "p/data/secret/g/1.yaml:2: the default output validator has no argument 'exact'" \
        monun judge p -- cat
}

@test "only the sample and secret folders hold tests" {
    put p/problem.yaml ''
    add_test sample/1 '1\n' '1\n'
    for name in invalid_output/1 valid_output/1 secret/-old drafts/1; do
        add_test $name '1\n' '2\n'
    done
    put p/data/invalid_input/1.in -1
    put p/generators/manual.in 1
    judged AC p -- cat
    [ "$(field .cases)" = 1 ]
    contains "$(field .notes)" "1 file was not used: 'p/data/drafts/1.in'"
    judged AC p/data -- cat
    judged WA p/data/drafts -- cat
    mv p/data p/submissions
    mkdir p/submissions/accepted
    refused 2 "cannot read the folder 'p/data/'" monun judge p -- cat
}

limits_of() {
    judged AC p "$@" twice.py
    field '[.time_limit_seconds, .memory_limit_bytes / 1048576] | @csv'
}

@test "limits are the package's, in every language" {
    add_test secret/1 '1\n' '2\n'
    put twice.py 'print(2 * int(input()))'
    put p/domjudge-problem.ini "name='x'" "timelimit='4'"
    [ "$(limits_of)" = 4,2048 ]
    put p/.timelimit 2.5
    put p/problem.yaml 'limits: {memory: 300, output: 1}'
    [ "$(limits_of)" = 2.5,300 ]
    run -1 monun judge p -- sh -c 'yes "" | head -c 1048577'
    contains "$output" "It wrote more than 1 MB."
    put p/problem.yaml 'limits:' '  time_limit: soon'
    refused 2 "p/problem.yaml:2: time_limit must be a number" monun judge p twice.py
}

@test "a time limit that is not stated follows from the submissions" {
    add_test secret/1 '1\n' '2\n'
    put twice.py 'print(2 * int(input()))'
    doubler p/submissions/accepted/a.c ''
    put p/submissions/wrong_answer/slow.c '#include <time.h>' \
        'int main(void) { while (clock() < CLOCKS_PER_SEC / 10) {} }'
    put p/problem.yaml ''
    [ "$(limits_of)" = 1,2048 ]
    put p/problem.yaml 'problem_format_version: 2025-09' \
        'limits: {time_resolution: 9, time_multipliers: {ac_to_time_limit: 100}}'
    judged AC p twice.py
    [ "$(field '.time_limit_seconds | . >= 18 and . % 9 == 0')" = true ]
    contains "$(field .notes)" "100 times the 0."
    [ "$(limits_of --time-limit 3)" = 3,2048 ]
}

@test "output validators answer 42 or 43, with their arguments and their feedback" {
    put p/problem.yaml 'validation: custom' 'validator_flags: first'
    put p/data/secret/testdata.yaml 'output_validator_flags: second'
    add_test secret/1 '3\n' 'at least\n'
    put p/output_validators/a.sh 'read -r n; [ "$n" -ge "$(cat "$1")" ] && exit 42' \
        'echo "$(cat "$2") $4 $5" >"$3"judgemessage.txt; exit 43'
    put p/output_validators/b/main.c 'int most(void); int scanf(const char *, ...);' \
        'int main(void) { int n = 0; scanf("%d", &n); return n == 99 ? 0 : n > most() ? 43 : 42; }'
    put p/output_validators/b/most.c 'int most(void) { return 9; }'
    judged AC p -- echo 9
    judged WA p -- echo 10
    judged WA p -- echo 2
    [ "$(field .counterexample.checker_message)" = "at least first second" ]
    refused 2 "must exit with status 42 or 43" monun judge p -- echo 99
    judged AC p --checker p/output_validators/a.sh -- echo 10
    judged AC p --checker /bin/true -- echo 2
    put p/output_validators/c.hs ''
    refused 2 "the checker 'p/output_validators/c.hs' does not build" monun judge p -- echo 9
    put p/problem.yaml 'validation: default'
    rm p/data/secret/testdata.yaml
    judged AC p -- echo at least
}

@test "a validator is built by its script, in a copy with the constants filled in" {
    put p/problem.yaml 'problem_format_version: 2025-09' 'constants: {n: 7}'
    add_test secret/1 '' ''
    put p/output_validator/build '#!/bin/sh' 'cp parts/check run'
    put p/output_validator/parts/check '#!/bin/sh' '[ "$(cat)" = {{n}} ] && exit 42; exit 43'
    judged AC p -- echo 7
    judged WA p -- echo 8
    [ ! -e p/output_validator/run ]
}

@test "a failure is shrunk within the arguments of its group" {
    make_doubling
    mkdir p/data/secret/high
    mv p/data/secret/2.* p/data/secret/high
    add_test secret/z '2\n' '4\n'
    put p/data/secret/high/testdata.yaml 'input_validator_flags: {name: least, flags: 7}'
    put p/input_validators/least.sh 'read -r n; [ "$n" -ge "${1:-1}" ] && exit 42'
    put p/input_validators/plain.sh '[ $# = 0 ] && exit 42'
    judged WA p wrong --shrink-time 60
    [ "$(field '.counterexample | [.input, .expected, .validated] | @json')" = '["7\n","14\n",true]' ]

    rm p/input_validators/*
    put p/input_validators/strict.ctd 'INT(8, 9) NEWLINE'
    judged WA p wrong --shrink-time 60
    [ "$(field .counterexample.validated)" = false ]
    contains "$(field .notes)" "The validator 'p/input_validators/strict.ctd' has not checked"
}

@test "the verdict is that of the tests, whatever the package's programs do" {
    make_doubling
    put p/input_validators/any.sh 'exit 42'
    script right_on_tests 'read -r n; echo $((n == 1 ? 2 : 18))'
    judged AC p right_on_tests
    [ "$(field .cases)" = 2 ]

    doubler p/submissions/accepted/a.c 'n++'
    put p/input_validators/any.sh 'exit 43'
    judged AC p right_on_tests
    judged WA p wrong --shrink-time 60
    [ "$(field .counterexample.input)" = 9 ]
    doubler p/submissions/accepted/b.c ''
    judged WA p wrong --shrink-time 60
    [ "$(field .counterexample.input)" = 5 ]
}

@test "nothing is shrunk where the answer files are no outputs" {
    make_doubling 'validation: custom'
    add_test secret/1 '1\n' 'half 1\n'
    add_test secret/2 '9\n' 'half 9\n'
    put p/output_validators/half.sh 'read -r _ n <"$2"; [ "$(cat)" = $((2 * n)) ] && exit 42; exit 43'
    judged WA p wrong --shrink-time 60
    [ "$(field .counterexample.input)" = 9 ]
}

@test "a validator that fails on a smaller input does not cost the verdict" {
    make_doubling 'validation: custom'
    put p/output_validators/known.sh 'read -r n <"$1"; [ "$n" = 1 ] || [ "$n" = 9 ] || exit 1' \
        'cmp -s "$2" && exit 42; exit 43'
    judged WA p wrong --shrink-time 60
    [ "$(field .counterexample.input)" = 9 ]
}

@test "packages that would be judged by a wrong rule are refused by name" {
    while IFS='|' read -r file line words; do
        rm -rf p
        put p/problem.yaml ''
        add_test secret/1 '1\n' '1\n'
        put "p/$file" "$line"
        refused 2 "$words" monun judge p -- cat
        refused 2 "$words" monun judge p/data/secret -- cat
    done <<'END'
problem.yaml|validation: custom interactive|interactive problems
problem.yaml|type: [pass-fail, multi-pass]|run the solution more than once
problem.yaml|type: scoring|partial scores
problem.yaml|type: submit-answer|take answer files
problem.yaml|problem_format_version: 2031-01|and not '2031-01'
problem.yaml|validation: custom|compares outputs in its own way
domjudge-problem.ini|special_compare='float'|compares outputs in its own way
include/cpp/main.cpp||add files to the solution
static_validator/a.py||inspect the source
data/secret/1.files/a.txt||read or write files
data/secret/1.yaml|args: [-v]|pass arguments to the solution
data/testdata.yaml|grader_flags: always_accept|partial scores
END
}

make_polygon() {
    add_case p/tests/01 '1\r\n' p/tests/01.a '2\r\n'
    add_case p/tests/02 '9\r\n' p/tests/02.a '18\r\n'
    put p/files/testlib.h '#include <cstdio>'
    put p/check.cpp '#include "testlib.h"' \
        'int read(char *path) { int n = 0; fscanf(fopen(path, "r"), "%d", &n); return n; }' \
        'int main(int, char **paths) { return read(paths[2]) != read(paths[3]); }'
    script wrong 'read -r n; echo $((2 * n + (n >= 5))) and more'
}

# polygon_xml JUDGING-ATTRIBUTES TESTS ASSETS
polygon_xml() {
    put p/problem.xml '<?xml version="1.0" encoding="utf-8"?>' '<problem>' \
        '<names><name language="english" value="A &amp; A"/></names>' \
        "<judging $1><testset name=\"pretests\"/><testset name=\"tests\">" \
        '<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>' \
        '<input-path-pattern>tests/%02d</input-path-pattern>' \
        "<tests><test sample=\"true\" points=\"0.0\"/>$2</tests></testset></judging>" \
        "<assets>$3</assets></problem>"
}

@test "a Polygon package gives its tests, limits and programs" {
    make_polygon
    judged WA p wrong
    [ "$(field .counterexample.case)" = p/tests/02 ]

    doubler p/solutions/a.c ''
    put p/files/v.c 'int scanf(const char *, ...);' 'int main(void) { int n = 0; scanf("%d", &n); return n < 1 || n == 5 || n > 9; }'
    polygon_xml 'input-file=""' '<test/>' '<validators><validator><source path="files/v.c"/>
        </validator></validators><solutions><solution tag="main"><source path="solutions/a.c"/>
        </solution></solutions>'
    rm p/tests/02.a
    run -1 monun judge p wrong --shrink-time 0
    contains "$output" "A & A"
    judged WA p wrong --shrink-time 60
    [ "$(field '[.time_limit_seconds, .memory_limit_bytes / 1048576, .counterexample.validated] | @csv')" = 1.5,64,true ]
    [ "$(field .counterexample.input)" = 6 ]
}

@test "a Polygon package that cannot be judged says why" {
    make_polygon
    while IFS='|' read -r judging tests assets words; do
        polygon_xml "$judging" "$tests" "$assets"
        refused 2 "$words" monun judge p wrong
    done <<'END'
||<interactor/>|interactive problems
run-count="2"|||more than once
input-file="input.txt"|||read or write files
|<test points="40.0"/>||partial scores
|<test/><test/>||lacks its test 'p/tests/03'
END
}

@test "a folder around a package is refused, and not judged as plain tests" {
    make_doubling
    mkdir contest && mv p contest && touch contest/README.md
    refused 2 "'contest/p' is a package" monun judge contest/ wrong
    judged WA contest/p wrong
}
