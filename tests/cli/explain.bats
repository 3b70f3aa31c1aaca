#!/usr/bin/env bats
load common

FAR=1000000000000000000

example() {
    monun explain "$1" "$ROOT/examples/inputs/$1.in" "${@:2}"
}

# fits WIDTH: no line of $output is wider.
fits() {
    [ "$(wc -L <<<"$output")" -le "$1" ]
}

# A square of land, SIDE cells wide.
land() {
    echo "$1 $1"
    yes "$(printf "%$1s" "" | tr ' ' L)" | head -n "$1"
}

@test "kth draws its staircase, and counts on both sides of it" {
    run -0 monun explain kth <<<'3 7'
    [ "$output" = "kth: the answer is 6

   1  2   3
1  1  2   3
2  2  4  [6]
        +---
3  3 (6)| 9

(n) equal to the answer   -+| the staircase   [n] the answer's cell

Row i holds min(x / i, 3) products of at most x, rounded down, so they can be
counted without building the table.
Products of at most 5: 3 + 2 + 1 = 6, fewer than k = 7.
Products of at most 6: 3 + 3 + 2 = 8, at least k = 7.
So the k-th smallest is 6, which stands in the table as 2 × 3." ]
}

@test "each proof works through its input" {
    says() {
        run -0 monun explain "$1" --size 200 "${@:4}" <<<"$(printf '%b' "$2")"
        contains "$(tr -s ' \n' ' ' <<<"$output")" "$3"
    }
    says diamond '27 0 26 0 26' "|0 - 26| + |26 - 26| = 26"
    says diamond '27 0 26 0 26' "26 mod 26 = 0, counting 'a' as 0: 'a'"
    says diamond '3 -1 -1 -1 -1' "(4, 4) in its tile"
    says spiral '-2 1 -2 1' "2 × 4 + 3 = 11 before that end, so it holds 25 - 11 = 14"
    says spiral '1 1 1 2' "is 10, at (1, 2), so the width of every field is 2"
    says triangle 5 "j² + j + 1 = 7, so it shows 'G'"
    says triangle 4 "This N is even"
    says triangle -1 "This N is less than 1"
    says triangle 101 "--any-size lifts that ceiling"
    says triangle "9$FAR$FAR$FAR" "This N is too large"
    says decreasing 18 "Place 1 takes '4': the smaller digits skip C(4, 2) = 6, leaving 2"
    says decreasing 1023 "2^10 - 1 = 1023 entries"
    says kth '100 100' "no room for the cells' values" --size 80
    says kth '46341 9' " 6 6 12 18 24 30 36 (n)"
    says decreasing 16 "leaving 0. With nothing to skip, the smallest digits follow: 0."
    says walls '4 1\n0110' "reach only 2 of the 4 cells"
    says treasure '1 3\nLLL' "It passes all the land"
    says treasure '2 2\nLL\nLL' "no pair farther apart"
    says lineup '3\n2\n3\n1' "child 1 goes to the front"
    says walls '3 1\n010' "breaks 1 wall. Broken: (0, 1)."
    says flood '1 4\n*SXD' "Rock cuts the hedgehog off"
    says triangle 7 " 10:J "
    says decreasing 300 "(35)[56] 84"
    says decreasing 300 "첫째 자리는 '8'입니다" --lang ko
    says flood '1 6\nS...*D' "no farther than (0, 1), in minute 1"
    says cheese '3 3\n1 1 1\n1 0 1\n1 1 1' "hour by hour: 4 + 4 = 8"
    says cheese '1 1\n0' "no cheese"
    says treasure '1 3\nLWL' "no walk to measure"
}

@test "every problem fits 80 columns in both languages, with or without colour" {
    for problem in $PROBLEMS; do
        for language in en ko; do
            run -0 example "$problem" --lang "$language"
            fits 80
            [[ $output != *$'\e'* ]]
        done
        [[ $output != *" the "* ]]
        run -0 example "$problem" --color always
        contains "$output" $'\e[48;5;'
    done
}

@test "colour follows the terminal, NO_COLOR and COLORTERM" {
    on_terminal() { script -qec "$* monun explain kth '$ROOT/examples/inputs/kth.in'" /dev/null; }
    contains "$(on_terminal TERM=xterm COLORTERM=)" $'\e[48;5;'
    contains "$(on_terminal TERM=xterm COLORTERM=truecolor)" $'\e[48;2;'
    [[ $(on_terminal TERM=xterm NO_COLOR=1) != *$'\e'* ]]
}

@test "a large map is scaled to the terminal or to --size, and says so" {
    land 600 >land.txt
    run -0 monun explain treasure land.txt
    fits 80
    contains "$output" "Scaled down from 600 × 600 cells"
    contains "$output" "@@"
    COLUMNS=50 run -0 monun explain treasure land.txt
    fits 50
    run -0 monun explain treasure land.txt --size 60x10
    [ "$(grep -cE '^[ 0-9]{4}[.,:;=+@AB]+$' <<<"$output")" -eq 9 ]
    monun explain treasure land.txt --size 200 -o land.svg
    grep -q "each point stands for 3 × 3" land.svg
}

@test "flood with no water is one picture of the shortest route" {
    run -0 monun explain flood <<<$'2 3\nSXD\n...'
    contains "$output" "The shortest route from (0, 0) to (0, 2) takes 4 steps."
    [[ ! $output =~ Minute|water|dry|wet ]]
    run -0 monun explain flood <<<$'1 4\n.SXD'
    contains "$output" "No route leads from (0, 1) to (0, 3): the start is shut in an area of 2 cells."
    [[ ! $output =~ Minute|water|dry|wet ]]
}

@test "a map file has open and blocked cells" {
    plainly() {
        run -0 monun explain "$@" --open . <<<$'..#.\n..##'
        [[ $output == *" open"* && $output == *" blocked"* && ! $output =~ land|\ sea\ |[Rr]ock|room ]]
    }
    plainly treasure
    plainly walls --to 0,3
    plainly flood --from 0,0 --to 0,3
    plainly flood --from 0,0 --to 0,3 --source 1,1
}

@test "broken walls are marked until they would hide the route" {
    striped() { awk -v gap="$1" 'BEGIN { print 900, 1; for (i = 0; i < 900; i++) printf "%d", i % gap == 1 }'; }
    striped 200 | monun explain walls -o few.svg
    grep -q ">broken wall<" few.svg
    striped 2 | sed '2s/.$/0/' >many.txt
    monun explain walls many.txt -o many.svg
    [ "$(grep -c ">broken wall<" many.svg)" -eq 0 ]
    run -0 monun explain walls many.txt
    contains "$output" "S@@@@@@@@"
    contains "$(tr '\n' ' ' <<<"$output")" "The marks on the route are left out"
}

@test "a grid that is too large to draw is refused from its header" {
    for problem in walls flood cheese treasure; do
        refused 2 "at most 536870912 cells" monun explain "$problem" <<<'16384 32769'
    done
    printf 'P5 25900 25900 255 ' >large.pgm
    printf 'image: large.pgm\nfree_thresh: 0.2\n' >large.yaml
    refused 2 "'monun solve' gives its answer" monun explain treasure large.yaml --json -o a.png
    refused 2 "truncated" monun explain treasure large.pgm --json
    refused 2 "truncated" monun explain treasure <<<'P5 16384 32768 255 '
}

@test "the largest windows and tables still get a picture and their proof" {
    largest() {
        run -0 monun explain "$1" "${@:4}" <<<"$2"
        fits 80
        contains "$output" "$3"
        monun explain "$1" "${@:4}" --size 200 -o a.png -o a.svg -o a.html <<<"$2"
    }
    largest diamond "$FAR -$FAR -$FAR $FAR $FAR" 1,999,999,999,999,999,999
    largest diamond "2 -$FAR -$FAR $FAR $FAR" "top left of the window"
    largest spiral "-$FAR -$FAR $FAR $FAR" 4,000,000,000,000,000,004,000,000,000,000,000,001
    largest triangle 999999999999999999 250,000,000,000,000,000,000,000,000,000,000,000 --any-size
    largest kth "4294967295 18446744065119617025" "4,294,967,295 × 4,294,967,295"
    largest kth "4294967295 5" "top left of the 4,294,967,295 × 4,294,967,295 table"
    largest decreasing 68719476734 zyxwvutsrqponmlkjihgfedcba9876543210 --base 36
    largest decreasing 18446744073709551615 "18,446,744,073,709,551,615 is past"
    largest lineup "$(echo 5000 && seq 5000 -1 1)" "5000 - 1 = 4999"
}

@test "--json has the answer of solve, and does not change with the language" {
    for problem in $PROBLEMS; do
        example "$problem" --json >en.json
        example "$problem" --json --lang ko | cmp - en.json
        [ "$(jq -c keys_unsorted en.json)" = '["problem","answer","witness"]' ]
        [ "$(jq -r .answer en.json)" = "$(monun solve "$problem" "$ROOT/examples/inputs/$problem.in")" ]
    done
}

@test "--json keeps large values as strings" {
    run -0 monun explain kth --json <<<'4294967295 18446744065119617025'
    [ "$(jq -c .witness <<<"$output")" = '{"row":4294967295,"column":4294967295,"count_below":"18446744065119617024","count_at_most":"18446744065119617025"}' ]
}

@test "--json refuses a pattern of more than 16 MiB, at once" {
    [ "$(monun explain diamond --json <<<'5 1 1 4096 4095' | jq '.answer | length')" -eq 16777216 ]
    refused 2 "16 MiB" monun explain diamond --json <<<'5 1 1 4096 4096'
    refused 2 "16 MiB" monun explain spiral --json <<<"0 0 $FAR $FAR"
}

@test "the options of solve apply" {
    run -0 monun explain flood --open . --from 0,1 --to 0,3 --source 0,0 --json <<<'....'
    [ "$(jq -c .witness.path <<<"$output")" = '[[0,1],[0,2],[0,3]]' ]
    refused 2 "does not apply" monun explain kth --base 3 <<<'3 7'
    refused 2 "child 2 repeated" monun explain lineup <<<$'3\n2\n2\n1'
}

@test "bad options are refused before any input is read" {
    refused 2 ".svg, .png or .html; not 'a.gif'" monun explain kth missing.txt -o a.gif
    refused 2 "--play and --json" monun explain kth missing.txt --play --json
    for size in "" 7 4097 80x x80 80x24x1 -80; do
        refused 2 "--size takes" monun explain kth missing.txt --size="$size"
    done
}

@test "--play into a pipe prints each step, and then the explanation" {
    run -0 example walls --play
    [ "$(grep -c '^Cost up to' <<<"$output")" -eq 4 ]
    contains "$output" "walls: the answer is 3"
}

# play INPUT KEYS: plays on a terminal, and types KEYS once the first frame is there.
play() {
    printf '%b' "$1" >input.txt
    : >screen
    {
        for _ in $(seq 600); do
            grep -q "Distance up to 0" screen && break
            sleep 0.1
        done
        printf '%b' "$2"
    } | TERM=xterm env --default-signal=INT script -qefc "exec monun explain treasure input.txt --play" screen
}

@test "--play leaves the terminal as it was" {
    run -0 play '1 2\nLL' ''
    [[ $output == *$'\e[?1049h\e[?25l'*"Distance up to 1"*$'\e[?25h\e[?1049l'*"the answer is 1"* ]]
}

@test "--play restores the terminal after Ctrl-C" {
    run -130 play "$(land 20)" '\003'
    [[ $output == *$'\e[?1049h'*$'\e[0m\e[?7h\e[?25h\e[?1049l' ]]
}
