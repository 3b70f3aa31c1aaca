#!/usr/bin/env bats
# Tests as people have them: in many layouts, in zips, and in the files of CPH.
# shellcheck disable=SC2016,SC2154 # the scripts expand their own variables; bats sets output
load common
load external

# The tutorial's programs are not needed.
setup_file() {
    :
}

setup() {
    common_setup
    mkdir private
    export TMPDIR=$PWD/private
    script double 'read -r n; echo $((2 * n))'
}

teardown() {
    [ -z "$(ls -A private)" ]
}

# doubles INPUT_FILE ANSWER_FILE NUMBER
doubles() {
    mkdir -p "$(dirname "$2")"
    add_case "$1" "$3\n" "$2" "$((2 * $3))\n"
}

@test "pairs of any layout are judged, and the report says what was found and what was not" {
    doubles set/01 set/01.a 1
    doubles set/Input/2.txt set/Output/2.txt 22
    doubles set/I.3 set/O.3 333
    echo 4 >set/input-4.txt
    judged AC set double
    [ "$(field .cases)" = 3 ]
    contains "$(field .notes)" "3 tests were found, such as 'set/01' with 'set/01.a'."
    contains "$(field .notes)" "1 file was not used: 'set/input-4.txt'."
    judged WA set -- echo 2
    [ "$(field '.counterexample | .case + " " + .expected')" = "set/Input/2.txt 44" ]
    judged AC set --reference double double
    [ "$(field .cases)" = 4 ]
}

@test "a doubtful answer is refused, with both names" {
    doubles set/in1.txt set/out1.txt 1
    touch set/output1.txt
    refused 2 "the answer to 'set/in1.txt' may be 'set/out1.txt' or 'set/output1.txt'" \
        monun judge set double
    mv set/output1.txt set/input1.txt
    refused 2 "'set/out1.txt' may be the answer to 'set/in1.txt' or to 'set/input1.txt'" \
        monun judge set double
}

@test "NAME.in files keep a folder to themselves, unless --save wrote them" {
    doubles set/input1.txt set/output1.txt 1
    doubles set/failed/counterexample.in set/failed/counterexample.ans 5
    judged AC set double
    [ "$(field .cases)" = 2 ]
    rm -r set/failed
    doubles set/sample.in set/sample.out 5
    judged AC set double
    [ "$(field .cases)" = 1 ]
    contains "$(field .notes)" "1 test did not run: 'set/input1.txt' with 'set/output1.txt'."
}

@test "input.txt and output.txt are a test only where there is no other" {
    doubles kth/input.txt kth/output.txt 1
    judged AC ./kth double
    judged WA kth double
    echo stale >kth/output.txt
    doubles kth/2/input.txt kth/2/output.txt 2
    judged AC ./kth double
    contains "$(field .notes)" "2 files were not used: './kth/input.txt', './kth/output.txt'."
}

@test "--sample finds inputs and their answers by the same rules" {
    doubles set/in/1.txt set/out/1.txt 7
    doubles set/x.in.2 set/x.out.2 8
    zip -qr set.zip set
    for path in set set/in/1.txt set/x.in.2 set.zip set.zip/set/in/1.txt; do
        refused 2 "disagrees with a stored answer" \
            monun judge --reference /bin/cat --sample $path double
    done
    rm -r set/out set/x.*
    [ "$(monun spec --sample set)" = "$(monun spec --sample set/in/1.txt)" ]
}

@test "a zip is a folder, with or without one around its files" {
    doubles set/01.in set/01.ans 7
    echo 'N:1..9' >set/input.spec
    mkdir __MACOSX
    touch __MACOSX/01.in set/._01.in
    zip -qr wrapped.zip set __MACOSX
    zip -qj bare.ZIP set/*
    judged WA bare.ZIP -- echo 0
    [ "$(field .counterexample.case)" = bare.ZIP/01.in ]
    judged WA ./wrapped.zip --reference double --case wrapped.zip/set/01.in -- echo 0
    [ "$(field .counterexample.expected)" = 14 ]
    refused 1 "9" monun validate wrapped.zip - <<<10
    [ "$(monun gen wrapped.zip)" = "$(monun gen set)" ]
}

@test "programs in a zip are built and run, and are called by the zip's name" {
    doubles all/boj/7/testcase_1.in all/boj/7/testcase_1.out 7
    mkdir -p all/third_party/testlib
    echo '#include <stdio.h>' >all/third_party/testlib/testlib.h
    echo 'timeLimitMs: 1500' >all/boj/7/metadata.yaml
    printf '%s\n' '#include "testlib.h"' 'int main(void) { puts("14"); }' >all/boj/7/correct.c
    echo 'print(1 // 0)' >kim.py
    echo 'not C' >broken.h
    echo '#include "broken.h"' >lee.c
    sed 's,/bin/sh,/gone,' double >park
    chmod +x park
    zip -q all/class.zip kim.py lee.c broken.h double park
    zip -qr all.zip all
    class=all.zip/all/class.zip
    judged AC all.zip/all/boj/7 $class/double
    [ "$(field .time_limit_seconds)" = 1.5 ]
    run -1 monun judge all.zip/all/boj/7 $class/kim.py --shrink-time 0
    contains "$output" "File \"$class/kim.py\", line 1"
    [[ $output != *private* ]]
    run -1 monun judge all.zip/all/boj/7 $class/lee.c
    contains "$output" "$class/broken.h:1"
    [[ $output != *private* ]]
    refused 2 "cannot run $class/park" monun judge all.zip/all/boj/7 $class/park
}

@test "a package in a zip is judged by its own rules, whole or in part" {
    add_case p/data/secret/1.in '' p/data/secret/1.ans 'Yes\n'
    printf '%s\n' 'limits: {time_limit: 3}' 'validation: custom' >p/problem.yaml
    mkdir -p p/output_validators/any
    echo 'int accepted(void); int main(void) { return accepted(); }' >p/output_validators/any/main.c
    echo 'int accepted(void) { return 42; }' >p/output_validators/any/other.c
    zip -qr p.zip p
    for path in p.zip p.zip/p/data/secret; do
        judged AC $path -- echo No
        [ "$(field .time_limit_seconds)" = 3 ]
    done
}

@test "a zip is never written to, and a bad one is named" {
    doubles 1.in 1.out 7
    zip -q set.zip 1.in 1.out
    refused 2 "would replace set.zip" monun judge --sample set.zip double --report set.zip
    refused 2 "Not a directory" monun judge set.zip double --save set.zip/failed
    head -c 100 set.zip >cut.zip
    refused 2 "cannot unpack cut.zip: the zip is damaged" monun judge cut.zip double
    zip -q -P secret locked.zip 1.in
    refused 2 "locked.zip/1.in: it needs a password" monun judge locked.zip double
    refused 2 "'gone.zip': No such file" monun judge gone.zip double
}

@test "what was unpacked is removed after a signal" {
    doubles 1.in 1.out 7
    zip -q set.zip 1.in 1.out
    script waits "touch '$PWD/started'" 'sleep 5'
    monun judge set.zip waits 3>&- &
    until [ -e started ]; do sleep 0.02; done
    compgen -G 'private/*/1.in'
    kill -TERM $!
    wait $! || [ $? -eq 143 ]
}

# prob FILE [JQ_FILTER]: as CPH saves a problem from BOJ, with one test added and one left blank.
prob() {
    jq -c "${2:-.}" >"$1" <<'END'
{"name": "두 배", "group": "Baekjoon Online Judge", "url": "https://www.acmicpc.net/problem/1",
 "interactive": false, "memoryLimit": 128, "timeLimit": 500, "testType": "single",
 "input": {"type": "stdin"}, "output": {"type": "stdout"}, "srcPath": "c:\\ps\\a.py",
 "tests": [{"id": 1700000000000, "input": "", "output": ""},
           {"id": 1700000000001, "input": "21\r\n", "output": "42\r\n"},
           {"id": 1700000000002, "input": "5", "output": " "}]}
END
}

@test "a .prob file gives its tests and limits" {
    prob .a.py_0f.prob
    echo 'print(2 * int(input()))' >a.py
    limits='[.cases, .time_limit_seconds, .memory_limit_bytes / 1048576] | @csv'
    judged AC .a.py_0f.prob a.py
    [ "$(field "$limits")" = 1,3.5,288 ]
    contains "$(field .notes)" "1 test did not run, since it has no expected output."
    prob other.json '.url = "https://codeforces.com/1/A" | .memoryLimit = null'
    judged AC other.json a.py
    [ "$(field "$limits")" = 1,0.5,544 ]
    run -1 monun judge other.json -- echo 0
    contains "$output" "두 배"
    contains "$output" "sample 2 of other.json"
}

@test "with a reference, inputs are guessed from a .prob file, however it is named" {
    prob a.prob
    script knows_two 'read -r n; echo $((n == 21 || n == 5 ? 2 * n : -1))'
    for option in "" --sample --statement; do
        judged WA --reference double $option a.prob knows_two
        [ "$(field .time_limit_seconds)" = 0.5 ]
        contains "$(field .notes)" "from a guessed spec"
    done
    echo '{"n": 1}' >sample.json
    run -1 monun judge --reference /bin/cat --sample sample.json -- true
    contains "$output" "(sample.json)"
}

@test "a .prob file that cannot be judged says why" {
    while IFS='|' read -r change words; do
        prob a.prob "$change"
        refused 2 "$words" monun judge a.prob double
    done <<'END'
.interactive = true|interactive problems
.input = {type: "file", fileName: "a.in"}|read or write files
.output.type = "file"|read or write files
.customCheckerPath = "check.py"|--checker or --tolerance
.timeLimit = "1 s"|a.prob: timeLimit must be a number
.memoryLimit = -1|memoryLimit must be a number
.tests[1].input = 21|test 2 needs "input"
del(.tests[1])|no test in a.prob has an expected output
.tests = []|no sample input was found in a.prob
[.]|it has no "tests"
END
    echo '{"tests": [}' >a.prob
    refused 2 "a.prob:1:12: this is not JSON" monun judge --statement a.prob double
}

@test "a learner's numbered files do not take a built-in problem's name from it" {
    add_case kth/input1.txt '3 7\n' kth/output1.txt '0\n'
    echo 3 7 >one
    judged AC kth --case one -- echo 6
    judged WA ./kth -- echo 6
}
