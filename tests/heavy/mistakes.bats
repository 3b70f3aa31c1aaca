#!/usr/bin/env bats
# Real programs through `monun judge`. tests/programs/bug.h tells how the wrong ones are listed.
load ../cli/common

# build PROBLEM BUG
build() {
    "${CC:-cc}" -O2 "-DBUG=$2" -o program "$ROOT/tests/programs/$1.c"
}

# verdict_and_diagnosis PROBLEM [OPTION...]: judges ./program.
verdict_and_diagnosis() {
    monun judge "$@" --json -- ./program | jq -r '"\(.verdict) \(.diagnosis.id)"'
}

# A bug that costs time or memory would use up all the shrinking time, and needs none to be named.
options_for() {
    case $1 in
    whole-tile | stores-the-spiral) echo --shrink-time 1 ;;
    walks-the-spiral) echo --shrink-time 1 --time-limit 0.25 ;;
    every-product | one-by-one | brute-force) echo --shrink-time 1 --time-limit 0.5 ;;
    *) echo ;;
    esac
}

check_bugs() {
    local bug mark id found options unknown=0
    monun judge "$1" "$ROOT/examples/solutions/$1.c"
    build "$1" NONE
    [ "$(verdict_and_diagnosis "$1")" = "AC null" ]

    while read -r bug _ mark id _; do
        if [ "$mark" != named ]; then
            id=null
            unknown=$((unknown + 1))
        fi
        build "$1" "${bug%,}"
        read -ra options < <(options_for "$id")
        found=$(verdict_and_diagnosis "$1" "${options[@]}")
        echo "$bug $found"
        [[ $found =~ ^(WA|PE|TLE|MLE|RE)\ $id$ ]]
    done < <(sed -n '/^    NONE,/,/^};/{/\/\*/p}' "$ROOT/tests/programs/$1.c")
    [ "$unknown" -ge 3 ]
}

@test "diamond: right programs pass, and wrong ones are caught and named only when known" {
    check_bugs diamond
}

@test "spiral: right programs pass, and wrong ones are caught and named only when known" {
    check_bugs spiral
}

@test "triangle: right programs pass, and wrong ones are caught and named only when known" {
    check_bugs triangle
}

@test "kth: right programs pass, and wrong ones are caught and named only when known" {
    check_bugs kth
}

@test "decreasing: right programs pass, and wrong ones are caught and named only when known" {
    check_bugs decreasing
}

@test "lineup: right programs pass, and wrong ones are caught and named only when known" {
    check_bugs lineup
}

@test "walls: right programs pass, and wrong ones are caught and named only when known" {
    check_bugs walls
}

@test "flood: right programs pass, and wrong ones are caught and named only when known" {
    check_bugs flood
}

@test "cheese: right programs pass, and wrong ones are caught and named only when known" {
    check_bugs cheese
}

@test "treasure: right programs pass, and wrong ones are caught and named only when known" {
    check_bugs treasure
}

@test "the judge names each faulty solver" {
    local solver=${MONUN_BUILD:-$(dirname "$MONUN")}/tests/problems_mistakes problem id found
    for problem in $PROBLEMS; do
        # A unit test holds the manual's table to the source.
        for id in $(grep "^| $problem |" "$ROOT/docs/generating.md" | cut -d'|' -f3 | tr -d '`,'); do
            found=$(monun judge "$problem" --json -- "$solver" "$problem" "$id" |
                jq -r '[.diagnosis | .id, .alternatives[].id] | join(" ")')
            echo "$problem $id: $found"
            [[ " $found " == *" $id "* ]]
        done
        [ -n "$found" ]
        found=
    done
}
