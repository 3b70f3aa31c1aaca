#!/usr/bin/env bats
# Guards the catch rate and the shrunk sizes on problems whose format monun has to guess.
load ../cli/common

setup_file() {
    "${CC:-cc}" -O2 -o "$BATS_FILE_TMPDIR/problems" "$ROOT/tests/corpus/problems.c"
}

# judge_problem PROBLEM PROGRAM OPTION...: prints the JSON report.
judge_problem() {
    for role in generator validator right wrong; do
        cp "$BATS_FILE_TMPDIR/problems" "$1.$role"
    done
    monun judge --json --reference "./$1.right" --generator "./$1.generator" \
        --validator "./$1.validator" "${@:3}" "./$1.$2" || true
}

@test "every wrong program is caught, and shrunk to at most its known size" {
    while read -r problem bytes; do
        judge_problem "$problem" wrong >report
        jq -c --arg problem "$problem" '[$problem, .verdict, .cases, .counterexample.input]' report
        jq -e --argjson bytes "$bytes" \
            '.verdict == "WA" and (.counterexample.input | length) <= $bytes' report
    done <<'END'
total 32
stretch 5
rising 6
brackets 5
islands 10
components 16
height 178
queries 16
cases 10
snail 6
END
}

@test "one program meets the same cases, and ends on the same input, at any -j" {
    for problem in total components; do
        for jobs in 1 7; do
            judge_problem "$problem" wrong -j "$jobs" | jq -c '[.cases, .counterexample, .notes]' >"with-$jobs"
        done
        grep -q '"input"' with-1
        diff with-1 with-7
    done
    for jobs in 1 7; do
        judge_problem queries right --quick -j "$jobs" | jq -c '[.verdict, .cases, .cut_short]' >"with-$jobs"
    done
    grep -qE '"AC",[0-9]+,false' with-1
    diff with-1 with-7
}
