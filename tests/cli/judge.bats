#!/usr/bin/env bats
# Verdicts, reports and options.
# shellcheck disable=SC2016 # the shell programs expand their own variables
load judge.bash

@test "a right program is accepted, with its problem, origin and limits named" {
    run -0 monun judge flood --quick "$ROOT/examples/solutions/flood.c"
    contains "$output" "AC: Accepted"
    contains "$output" "flood (탈출, BOJ 3055)"
    contains "$output" "s at worst (limit 1 s)"
    contains "$output" "MB at worst (limit 128 MB)"
}

@test "--quick runs fewer cases, and the JSON of an accepted program is complete" {
    cc -O2 -o right "$ROOT/examples/solutions/decreasing.c"
    judged AC decreasing right --quick
    quick=$(jq .cases <<<"$output")
    judged AC decreasing -- ./right
    holds ".cases > $quick and .problem == \"decreasing\" and .origin == \"BOJ 1038\""
    holds '.diagnosis == null and .counterexample == null and .flaky == false'
    holds '.time_limit_seconds == 1 and .memory_limit_bytes == 512 * 1048576'
}

@test "a wrong answer is shrunk, and the result is the same on any number of cores" {
    cc -O2 -o right "$ROOT/examples/solutions/decreasing.c"
    for jobs in 1 5; do
        judged WA decreasing --quick -j "$jobs" -- \
            sh -c 'read n; [ "$n" -lt 345 ] && echo "$n" | ./right || echo 42'
        holds '.counterexample | .input == "345\n" and .actual == "42\n" and .smallest'
        holds '.diagnosis == null'
        jq '[.cases, .counterexample]' <<<"$output" >"result-$jobs"
    done
    cmp result-1 result-5
}

@test "a known mistake is named, in Korean too" {
    sed 's/index < count ?/index < count - 1 ?/' "$ROOT/examples/solutions/decreasing.c" >short.c
    cc -o short short.c
    judged WA decreasing short --shrink-time 100
    holds '.diagnosis | .id == "short-list" and .certainty == "matched" and .hint != ""'
    run -1 monun judge decreasing short --shrink-time 100 --lang ko
    contains "$output" "WA: 틀렸습니다"
    contains "$output" "힌트: "
}

@test "spacing is made visible, and the first difference is marked" {
    run -1 monun judge spiral --case - -- echo ' 9  10' <<<'1 1 1 2'
    contains "$output" "PE: Presentation error"
    contains "$output" $'1 | ·9·10\n'
    contains "$output" $'1 | ·9··10\n    |    ^\n'
    contains "$output" "line 1, column 4"
    run -0 monun judge spiral --case - -- printf ' 9 10 ' <<<'1 1 1 2'
}

@test "a difference deep in a long output is shown with its surroundings" {
    echo '100 0 0 99 299' >wide.in
    monun solve diamond wide.in | sed '70s/./#/250' >wrong.out
    run -1 monun judge diamond --case wide.in -- cat wrong.out
    contains "$output" "line 70, column 250"
    [[ $output =~ 70\ \|\ …[a-z.]+#[a-z.]+… ]]
    [ "${#lines[@]}" -lt 120 ]
    run -1 monun judge diamond --case wide.in -- head -3 wrong.out
    contains "$output" "ends too soon"
}

@test "the counterexample is drawn with the right answer's witness" {
    run -1 monun judge treasure --report page.html -- echo 0
    contains "$output" "Why the expected output is right"
    contains "$output" "A > B"
    grep -q '<svg' page.html
}

@test "the command to run it again works as printed" {
    printf '#!/bin/sh\necho "$1"\n' >"it's 답"
    chmod +x "it's 답"
    run -1 monun judge triangle --time-limit 3 -- "./it's 답" 'INPUT  ERROR'
    run -1 bash -c "${lines[-1]}"
    contains "$output" "PE: "
    contains "$output" "limit 3 s"
    contains "$output" "case 1 (standard input)"
}

@test "a crash shows its signal and, for C, its line" {
    c_program crash.c $'static volatile int a[4];\nif (n > 2) a[n * 100000000L] = 1;\nprintf("%d", n + a[n & 1]);'
    run -1 monun judge decreasing --quick crash.c
    contains "$output" "RE: Runtime error"
    contains "$output" "SIG"
    contains "$output" $'Input:\n3\n'
    contains "$output" "crash.c:9: index 300000000 out of bounds"
    contains "$output" "a[n * 100000000L] = 1;"
}

@test "an exit status is a runtime error even after the right answer" {
    judged_once RE -- sh -c 'echo 7; seq 100000 >&2; echo the end >&2; exit 3'
    holds '.counterexample | .exit_status == 3 and (.stderr | endswith("the end\n"))'
    judged_once AC -- sh -c 'echo 7; echo debug >&2'
}

@test "a compile error gives the compiler's words" {
    c_program broken.c 'undeclared_thing++;'
    judged CE decreasing broken.c
    holds '(.compiler_messages | contains("undeclared_thing")) and .cases == 0'
    run -1 monun judge decreasing broken.c
    contains "$output" "broken.c:8"
}

@test "C is gnu99 with -O2, -lm, ONLINE_JUDGE and BOJ, from the compiler that CC names" {
    cat >flags.c <<'END'
#include <math.h>
#include <stdio.h>
#if defined ONLINE_JUDGE && defined BOJ && defined __OPTIMIZE__ && __STDC_VERSION__ == 199901L
int main(void) { typeof(1) n; scanf("%d", &n); printf("%.0f\n", cbrt(n * SQUARE)); }
#endif
END
    CC="cc -DSQUARE=49" judged_once AC flags.c
    CC=no-such-cc refused 2 "'no-such-cc', the compiler that CC names" monun judge kth flags.c
    touch a.rs
    refused 2 "PATH has no rustc" env PATH=/nowhere "$MONUN" judge kth a.rs
}

@test "another edition is tried before CE, and the report names it" {
    printf '#include <assert.h>\n#include <stdio.h>\nstatic_assert(1, "");\nint main(void) { puts("7"); }\n' >new.c
    judged_once AC new.c
    holds '.edition == "C11" and (.notes[0] | contains("built as C11"))'
    run -0 monun judge decreasing --case seven.in new.c
    contains "$output" "new.c (C11)"
    c_program old.c 'int restrict = 1; static volatile int a[4]; printf("%d", a[n * 100000000L] + restrict);'
    judged_once RE old.c
    holds '.edition == "C90" and .sanitizer.line == 8'
    c_program plain.c 'puts("7");'
    judged_once AC plain.c
    holds '.edition == "C99" and .notes == []'
}

@test "a case may be pasted with its title and fence" {
    printf '예제 입력 1 복사\n\n```text\n3\n7\n```\n' >pasted.md
    judged WA kth --case pasted.md -- cat
    holds '.counterexample.input == "3\n7\n"'
    judged WA --reference /bin/cat --case pasted.md -- true
    holds '.counterexample.input == "3\n7\n"'
    judged WA --reference /bin/cat --validator /bin/true --case - -- true <<<$'test case 1\n3'
    holds '.counterexample.input == "test case 1\n3\n"'
    judged WA --reference /bin/cat --case - -- true <<<$'input\n~~~\n...\n~~~'
    holds '.counterexample.input == "input\n~~~\n...\n~~~\n"'
}

@test "a program that fails only sometimes is reported as such" {
    judged WA decreasing --quick -j 1 -- \
        sh -c 'if rmdir turn; then exec "$0" solve decreasing; else mkdir turn; echo x; fi' "$MONUN"
    holds '.flaky and .diagnosis == null and (.counterexample.smallest | not)'
    holds '.notes[0] | contains("fails only sometimes")'
}

@test "what the program prints stays text in the terminal, the page and the JSON" {
    hostile='printf "\033[2J<script>alert(1)</script>\377\0\302\233" | tee /dev/stderr'
    run -1 monun judge decreasing --color never --report page.html -- sh -c "$hostile"
    contains "$output" '\x1b[2J<script>alert(1)</script>\xff\x00\u009b'
    [[ $output != *$'\033'* ]]
    contains "$(cat page.html)" '&lt;script&gt;alert(1)'
    run -1 grep -c '<script' page.html
    judged_once WA -- sh -c "$hostile"
    holds '.counterexample.actual == "\u001b[2J<script>alert(1)</script>\ufffd\u0000\u009b"'
}

@test "colour and the progress bar appear on a terminal only" {
    run --separate-stderr monun judge decreasing -- echo x
    [[ $output != *$'\033'* && -z $stderr ]]
    TERM=xterm run script -qec "monun judge triangle --quick -j 1 -- \
        sh -c 'mkdir slow && sleep 0.2; exec monun solve triangle'" /dev/null </dev/null
    contains "$output" "Judging: 1 passed"
    contains "$output" $'\033[1;32mAC'
}

@test "--save keeps the files, and --case judges them again" {
    run -1 monun judge decreasing --save '새 폴더/-x' -- sh -c 'cat'
    [ "$(cat 새*/-x/counterexample.{in,ans,actual})" = $'11\n20\n11' ]
    [ -s '새 폴더/-x/original.in' ]
    run -1 bash -c "${lines[-1]}"
    contains "$output" "case 1 (새 폴더/-x/counterexample.in)"
}

@test "--case takes input as people save it, and feeds LF only" {
    printf '\xef\xbb\xbf2 1 \r\nS\r\nD\r\n\r\n' >windows.in
    printf '2 1\nS\nD' >bare.in
    { printf '\xff\xfe' && printf '2 1\r\nS\r\nD\r\n' | iconv -t UTF-16LE; } >wide.in
    echo '２ 1 s d' >pasted.in
    for file in windows.in bare.in wide.in pasted.in; do
        judged WA flood --case "$file" -- cat
        holds '.counterexample | .actual == "2 1\nS\nD\n" and .expected == "1\n"'
    done
    for problem in $PROBLEMS; do
        tr '\n' '\t' <"$ROOT/examples/inputs/$problem.in" >one-line.in
        monun judge "$problem" --case one-line.in --json -- false | jq -j .counterexample.input |
            cmp - "$ROOT/examples/inputs/$problem.in"
    done
    refused 2 "1:8: expected an integer from 1 to 9 for k" monun judge kth --case - -- cat <<<'  3    10'
    echo 1000001 >large.in
    refused 2 "large.in is not a valid input" monun judge decreasing --case large.in -- cat
}

@test "paths may hold spaces, Hangul and a leading dash" {
    mkdir '임시 폴더'
    c_program '-내 풀이; $x.c' 'printf("%d\n", n);'
    TMPDIR='임시 폴더' judged_once AC -- '-내 풀이; $x.c'
    judged_once AC './-내 풀이; $x.c' --report '-결 과.html'
    grep -q Accepted './-결 과.html'
    rmdir '임시 폴더'
}

@test "a place that cannot be written is refused before judging, and costs no file" {
    c_program my.c ''
    mkdir folder folder.c
    refused 2 "Not a directory" monun judge kth my.c --save my.c
    refused 2 "Is a directory" monun judge kth my.c --report folder
    refused 2 "No such file" monun judge kth my.c --report nowhere/page.html
    refused 2 "is a source file" monun judge kth --report my.c my.c
    refused 2 "Is a directory" monun judge kth folder.c
    refused 2 "Is a directory" monun judge kth my.c --case folder
    TMPDIR=nowhere refused 2 "TMPDIR" monun judge kth my.c
    grep -q main my.c
    if [ "$(id -u)" -ne 0 ]; then
        chmod 500 folder
        refused 2 "Permission denied" monun judge kth my.c --save folder
    fi
}

@test "a full disk is status 3 and never a verdict, though a verdict reached is still printed" {
    run -3 --separate-stderr monun judge decreasing --report /dev/full -- echo x
    contains "$stderr" "No space left"
    contains "$output" "WA: "
    run -3 bash -c 'monun judge decreasing -- echo x >/dev/full'
    printf '#!/bin/sh\n/bin/echo x >/dev/full\n' >full-cc
    chmod +x full-cc
    c_program my.c ''
    CC=./full-cc refused 3 "No space left" monun judge kth my.c
}

@test "bad usage is status 2 and names the cause" {
    touch notes.txt my.c
    refused 2 "program to judge is missing" monun judge kth
    refused 2 "program to judge is missing" monun judge kth --
    refused 2 "unexpected argument 'my.py'" monun judge kth python3 my.py
    refused 2 "No such file" monun judge kth absent.py
    refused 2 ".c, .cpp, .py, .java, .js, .rs" monun judge kth notes.txt
    refused 2 "command 'no-such-command'" monun judge kth -- no-such-command
    refused 2 "--pypy needs" monun judge kth my.c --pypy
    refused 2 "one of --quick and --thorough" monun judge kth my.c --quick --thorough
    refused 2 "--memory-limit" monun judge kth my.c --memory-limit 0
    for seconds in 0 -1 nan 1s 0x1 ''; do
        refused 2 "--time-limit takes a number" monun judge kth my.c --time-limit "$seconds"
    done
}
