#!/usr/bin/env bats
# Problems in folders: plain test files, and the layout of testcase-ac.
# shellcheck disable=SC2016,SC2154 # the scripts expand their own variables; bats sets output
load common
load external

@test "plain files are found in subfolders, and the smallest failure is shown" {
    add_case set/a.in '5\n90 1 1 90 1\n' set/a.out '180\n'
    add_case set/deep/b.in '4\r\n2 1 1 2\r\n' set/deep/b.ans '4\r\n'
    add_case set/deep/c.in '1\n7\n' set/deep/c.ans '7\n'
    echo stale >set/deep/c.out
    ln -s .. set/deep/loop
    judged AC set/ fixed
    [ "$(field .cases)" = 3 ]
    judged WA set wrong
    [ "$(field .counterexample.case)" = set/deep/b.in ]
    [ "$(field .counterexample.input)" = $'4\n2 1 1 2' ]
}

@test "a suite that monun wrote is judged as it is" {
    monun gen diamond --suite set
    judged AC set -- monun solve diamond
    judged WA set -- echo '*'
}

@test "--tolerance compares real numbers" {
    add_case set/1.in '' set/1.out '0.333333\n'
    judged WA set -- echo 0.3333333333
    judged AC set --tolerance 1e-6 -- echo 0.3333333333
    judged WA set --tolerance 1e-6 -- echo 0.3334
}

@test "a reference lets plain files be shrunk, and must agree with them" {
    add_case set/1.in '6\n90 10 10 90 10 10\n' set/1.out '190\n'
    judged WA set --reference slow wrong --shrink-time 0
    refused 2 "the reference 'wrong' disagrees with a stored answer" \
        monun judge set --reference wrong fixed
}

@test "a folder with nothing to judge by is refused" {
    mkdir set
    refused 2 "holds no test files" monun judge set fixed
    touch set/1.in
    refused 2 "'set/1.in' has no .out or .ans" monun judge set fixed
    refused 2 "cannot read the folder 'gone/'" monun judge gone/ fixed
}

@test "a name that is both a problem and a folder gets both spellings" {
    add_case kth/1.in '1\n' kth/1.out '1\n'
    refused 2 "Write boj:1300 for the problem, or ./kth for the folder." monun judge kth -- cat
    judged AC ./kth -- cat
    judged WA boj:1300 -- cat
}

@test "a folder that holds no tests leaves a problem's name to the problem" {
    mkdir decreasing
    script decreasing/mine 'exec monun solve decreasing'
    touch decreasing/input.in
    judged AC decreasing decreasing/mine
    judged WA decreasing --save decreasing -- cat
    judged AC decreasing decreasing/mine --case decreasing/counterexample.in
    for word in first second; do
        judged WA kth --save kth -- echo "$word"
        [ "$(cat kth/counterexample.actual)" = "$word" ]
    done
}

@test "test files are read however they were saved" {
    add_case set/mark.in '\xef\xbb\xbf1 가\r\n' set/mark.ans '\xef\xbb\xbf1 가\r\n'
    add_case set/little.IN '\xff\xfe2\0\r\0\n\0' set/little.OUT '\xfe\xff\x002\0\n'
    add_case set/mac.in '3\r4\r' set/mac.Ans '3\n4\n'
    judged AC set -- cat
    [ "$(field .cases)" = 3 ]
    judged WA set -- tr 4 5
}

@test "files that were not used are named, and so is what a search needs" {
    add_case set/1.in '1\n' set/1.out '1\n'
    touch set/{README.md,mine.py,1.actual}
    cp /bin/true set/a.out
    judged AC set -- cat
    [ "$(field '.notes[]')" = "No search ran: only the fixed cases were tried. For a search, add --reference and one of --sample, --spec and --generator." ]
    judged AC set --reference /bin/cat -- cat
    contains "$(field .notes)" "add --sample, --spec, --generator"
    add_case set/input/input01.txt '5\n' set/2.out '5\n'
    judged AC set -- cat
    contains "$(field .notes)" "2 files were not used: 'set/2.out', 'set/input/input01.txt'."
    rm set/1.in
    refused 2 "3 files were not used" monun judge set -- cat
}

@test "a correct program in a plain folder gives answers, and hides and changes nothing" {
    add_case set/sample.in '1\n' set/sample.ans '1\n'
    add_case set/secret/1.in '2 3\n' set/secret/1.out '2 3\n'
    echo 'print(input())' | tee set/correct.py >mine.py
    echo 4 >set/unanswered.in
    judged AC set mine.py
    [ "$(field '[.cases, .time_limit_seconds, .memory_limit_bytes / 1048576] | @csv')" = 3,8,544 ]
    judged PE set -- tr ' ' '\n'
    [ "$(field .counterexample.case)" = set/secret/1.in ]
}

@test "kinds of problem that need another rule are refused by name" {
    add_case p/1.in '1\n' p/1.ans '1\n'
    echo 'type: interactive' >p/problem.yaml
    refused 2 "interactive problems" monun judge p -- cat
    echo 'validator_flags: float_tolerance 1e-6' >p/problem.yaml
    refused 2 "--checker or --tolerance" monun judge p -- cat
    judged AC p --tolerance 1e-6 -- cat
    rm p/problem.yaml
    touch p/check.cpp
    refused 2 "'p/check.cpp' shows" monun judge p -- cat
    touch p/interactor.cpp
    refused 2 "interactive problems" monun judge p --checker slow -- cat
}

@test "a grader is refused only where programs are linked with it" {
    add_case p/1.in '1\n' p/1.ans '1\n'
    touch p/grader.{py,sh}
    judged AC p -- cat
    touch p/grader.cpp
    refused 2 "link the solution with a grader, and 'p/grader.cpp'" monun judge p -- cat
}

make_checkout() {
    problem=checkout/testcase/boj/7
    mkdir -p $problem checkout/third_party/testlib
    echo '#include <cstdio>' >checkout/third_party/testlib/testlib.h
    printf 'title: 항아리\ntimeLimitMs: 1500\nmemoryLimitMb: 64\n' >$problem/metadata.yaml
    cp "$ROOT/examples/tutorial/fixed.c" $problem/correct_a.c
    echo 'not even code' | tee $problem/correct_b.c $problem/rejected_a.c >$problem/correct.go
}

@test "a testcase-ac folder gives its limits, programs and cases, and is left alone" {
    make_checkout
    { echo '#include "testlib.h"' && cat "$ROOT/examples/tutorial/validator.c"; } >$problem/validator.cpp
    cp "$ROOT/examples/tutorial/generator.c" $problem/generator_random.c
    add_case $problem/testcase_1.in.txt '2\n5 6\n' $problem/testcase_1.out.txt '6\n'
    before=$(ls -lR --full-time checkout)
    run -0 monun judge $problem fixed --quick
    contains "$output" "항아리"
    contains "$output" "(limit 1.5 s)"
    contains "$output" "(limit 64 MB)"
    judged WA $problem -- echo 5
    [ "$(field .counterexample.case)" = $problem/testcase_1.in.txt ]
    judged WA $problem wrong
    contains "$(field .counterexample.case)" generator_random.c
    [ "$(ls -lR --full-time checkout)" = "$before" ]
}

# twice FILE STATEMENT: a C program that doubles a number, after the statement.
twice() {
    printf '%s\n' '#include <stdio.h>' \
        "int main(void) { int n = 0; scanf(\"%d\", &n); $2; printf(\"%d\\n\", 2 * n); }" >"$1"
}

# Its generator gives 100 to 199, and its validator takes 1 to 999.
make_doubling_folder() {
    mkdir p
    echo 'timeLimitMs: 200' >p/metadata.yaml
    script hundreds 'echo $((100 + $1 % 100))'
    script in_range 'read -r n; [ "$n" -ge 1 ] && [ "$n" -le 999 ]'
    script right 'read -r n; echo $((2 * n))'
    script wrong_below_100 'read -r n; echo $((2 * n + (n < 100)))'
    doubling=(p --generator hundreds --validator in_range)
}

@test "a mutation does not count where another accepted program fails it too" {
    make_doubling_folder
    twice p/correct_a.c 'n += n < 100'
    judged WA "${doubling[@]}" right
    twice p/correct_b.c ''
    judged AC "${doubling[@]}" right
    contains "$(field .notes)" "an accepted program such as 'p/correct_b.c' fails"
    judged WA "${doubling[@]}" --reference p/correct_a.c right

    twice p/correct_a.c ''
    judged WA "${doubling[@]}" wrong_below_100
    for fault in 'if (n < 100) return 1' 'while (n < 100) fflush(stdout)'; do
        twice p/correct_b.c "$fault"
        judged AC "${doubling[@]}" wrong_below_100
    done
}

@test "shrinking does not end on an input that the references dispute" {
    make_doubling_folder
    twice p/correct_a.c 'n += n < 100'
    twice p/correct_b.c ''
    script wrong_from_150 'read -r n; echo $((2 * n + (n >= 150)))'
    echo 170 >p/testcase_1.in
    judged WA p --validator in_range wrong_from_150 --shrink-time 60
    [ "$(field .counterexample.input)" = 150 ]
}

@test "references that disagree on the problem's own input are named, unless its answer is stored" {
    make_doubling_folder
    twice p/correct_a.c ''
    twice p/correct_b.c 'n++'
    refused 2 "the references 'p/correct_a.c' and 'p/correct_b.c' disagree" \
        monun judge "${doubling[@]}" -- echo 0
    contains "$stderr" "The input came from: hundreds"
    judged RE "${doubling[@]}" -- false
    add_case p/testcase_1.in '1\n' p/testcase_1.out '2\n'
    judged WA p -- echo 0
}

@test "a reference that cannot run here gives way to the next" {
    make_doubling_folder
    echo '#include <not/installed.h>' >p/correct_a.c
    echo 'import not_installed' >p/correct_b.py
    twice p/correct_c.c ''
    judged AC "${doubling[@]}" right
    contains "$(field .notes)" "The reference 'p/correct_a.c' cannot run here, so 'p/correct_c.c' gave"
    judged WA "${doubling[@]}" -- echo 0
    rm p/correct_c.c
    refused 2 "the reference 'p/correct_b.py' failed" monun judge "${doubling[@]}" right
    rm p/correct_b.py
    refused 2 "the reference 'p/correct_a.c' does not build" monun judge "${doubling[@]}" right
}

@test "a single generator runs once, and its stored answer is no input" {
    make_checkout
    printf '%s\n' 'import sys, sizes' 'assert len(sys.argv) == 1' 'print(sizes.N); print("1 " * sizes.N)' \
        >$problem/singlegen_big.py
    echo 'N = 1000' >$problem/sizes.py
    echo 500 >$problem/singlegen_big.py.out
    judged AC $problem -- echo 500
    [ "$(field .cases)" = 1 ]
    [ ! -e $problem/__pycache__ ]
}

@test "an output-only problem has one empty input, and a newline may stand for a space" {
    make_checkout
    echo 'outputOnly: true' >$problem/metadata.yaml
    printf '#include <stdio.h>\nint main(void) { puts("1 2"); }\n' >$problem/correct_a.c
    judged AC $problem -- seq 2
    [ "$(field .cases)" = 1 ]
    judged WA $problem -- seq 3
}

@test "a testcase-ac checker gets both outputs without trailing blanks, and any other as they are" {
    make_checkout
    echo 'outputOnly: true' >$problem/metadata.yaml
    printf '%s\n' '#include <stdio.h>' 'int main(void) { puts("1 \n\n 2 "); }' >$problem/correct_a.c
    printf '1\n\n 2' >trimmed
    script exact "cmp -s \"\$3\" '$PWD/trimmed' && cmp -s \"\$2\" \"\$3\""
    judged AC $problem --checker exact -- printf '1\t\r\n \n 2\n\n'
    judged WA $problem --checker exact -- printf '1\n\n2'
    add_case set/1.in '' set/1.out '1\n\n 2'
    judged AC set --checker exact -- cat trimmed
    judged WA set --checker exact -- printf '1\n\n 2\n'
}

@test "a missing solution is reported before the problem's programs are built" {
    make_checkout
    rm $problem/correct_a.c
    refused 2 "cannot read gone.py" monun judge $problem gone.py
    refused 2 "cannot read gone.py" monun judge --reference $problem/correct_b.c --generator generator gone.py
}

@test "a testcase-ac folder that cannot be judged says why" {
    make_checkout
    echo 'isSpecialJudge: true' >$problem/metadata.yaml
    refused 2 "special-judge problem with no checker.cpp" monun judge $problem fixed
    echo 'timeLimitMs: soon' >$problem/metadata.yaml
    refused 2 "$problem/metadata.yaml:1: timeLimitMs" monun judge $problem fixed
    : >$problem/metadata.yaml
    rm $problem/correct_*
    refused 2 "'correct.go' is in golang" monun judge $problem fixed
    rm $problem/correct.go
    refused 2 "has no reference" monun judge $problem fixed
}
