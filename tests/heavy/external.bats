#!/usr/bin/env bats
# Faults that only mutation finds, and helpers in every language.
# shellcheck disable=SC2016,SC2154 # the scripts expand their own variables; bats sets output
load ../cli/common
load ../cli/external

# caught CONDITION: the awk condition, on the list's line, marks the inputs that a program fails.
caught() {
    cat >faulty.awk <<END
NR == 2 {
    same = rising = 1
    for (i = 1; i <= NF; i++) {
        same = same && \$i == \$1; rising = rising && (i == 1 || \$i > \$(i - 1))
        best = taken > left ? taken : left; taken = left + \$i; left = best
    }
    print (taken > left ? taken : left) + ($1)
}
END
    run -1 monun judge --json --thorough --shrink-time 5 --reference fixed --generator generator \
        --validator "${2:-validator}" -- awk -f "$PWD/faulty.awk"
    contains "$(field .counterexample.case)" mutation-
    contains "$(field .notes)" "monun made this input itself"
    field .counterexample.input | head -n 2 | ./validator
}

@test "mutation finds the smallest size, equal runs and sorted runs" {
    caught 'NF == 1'
    caught 'NF > 5 && same'
    caught 'NF > 14 && rising'
}

@test "mutation goes to the limits that the validator names" {
    script telling 'input=$(cat)' \
        "printf '%s\n' \"\$input\" | '$PWD/validator' && exit 0" \
        'echo "FAIL Integer parameter violates the range [1, 1000]" >&2; exit 3'
    caught 'NF == 1000 && $1 == 1000' telling
}

@test "a reference that is too slow for large mutations does not spoil the search" {
    script telling "'$PWD/validator' && exit 0" 'echo "violates the range [1, 1000]" >&2; exit 3'
    run -0 monun judge --reference slow --generator generator --validator telling fixed
}

@test "helpers may be in any language, and are the same from the cache" {
    echo 'import sys; print(sys.argv[1])' >gen.py
    printf '%s' 'process.exit(/^\d+\n$/.test(require("fs").readFileSync(0, "utf8")) ? 0 : 3)' >valid.js
    echo 'class 두배 { public static void main(String[] a) {
        System.out.println(2 * new java.util.Scanner(System.in).nextLong()); } }' >Twice.java
    echo 'fn main() { let read = |n| std::fs::read_to_string(std::env::args().nth(n).unwrap()).unwrap();
        std::process::exit((read(2) != read(3)) as i32) }' >check.rs
    for tool in python3 node javac rustc; do
        command -v $tool >/dev/null || skip "no $tool"
    done
    for _ in cold warm; do
        judged WA --reference Twice.java --generator gen.py --validator valid.js --checker check.rs \
            -- awk '{ print $1 * $1 + $1 }'
        [ "$(field .counterexample.input)" = 2 ]
    done
    [ "$(find "$XDG_CACHE_HOME" -name monun.key | wc -l)" -eq 2 ]
}

@test "a Rust helper is built again when a file that it includes changes" {
    echo 'fn main() { print!("{}", include_str!("the answer.txt")); }' >ref.rs
    touch empty.in
    for answer in 1 2 2; do
        echo $answer >'the answer.txt'
        judged AC --reference ref.rs --case empty.in -- echo $answer
    done
    [ "$(find "$XDG_CACHE_HOME" -name monun.key | wc -l)" -eq 2 ]
    refused 2 "would replace" monun judge kth ref.rs --report 'the answer.txt'
}
