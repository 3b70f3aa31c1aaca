#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats' run sets output and stderr
load common

# answers PROBLEM INPUT OUTPUT [OPTION]...: a slash is a line break.
answers() {
    tr / '\n' <<<"$2" | monun solve "$1" "${@:4}" >actual
    tr / '\n' <<<"$3" | cmp - actual
}

@test "the published samples match byte for byte" {
    need_shared
    count=0
    for input in "$SHARED"/samples/*/*.in; do
        problem=$(basename "$(dirname "$input")")
        monun solve "$problem" "$input" | cmp - "${input%.in}.ans"
        monun validate "$problem" "$input"
        count=$((count + 1))
    done
    [ "$count" -eq 20 ]
}

@test "the shipped examples are valid, and every kernel agrees with the textbook programs" {
    for problem in $PROBLEMS; do
        input=$ROOT/examples/inputs/$problem.in
        monun validate "$problem" "$input"
        "${CC:-cc}" -std=gnu99 "$ROOT/examples/solutions/$problem.c" -o textbook -lm
        ./textbook <"$input" >expected
        for kernel in auto portable; do
            MONUN_KERNEL=$kernel monun solve "$problem" "$input" | cmp - expected
        done
    done
}

@test "the inputs that expose common mistakes" {
    answers diamond '27 0 26 0 26' a
    answers diamond '20000 0 0 0 0' .
    answers spiral '1 1 1 2' ' 9 10'
    answers spiral '5000 5000 5000 5000' 100020001
    answers triangle 101 'INPUT ERROR'
    answers triangle -1 'INPUT ERROR'
    answers kth 65536/2 2
    answers kth 100000/1000000000 204535821
    answers decreasing 1022 9876543210
    answers decreasing 1 1
    answers lineup 2/2/1 1
    answers walls '6 3/010101/101000/100010' 1
    answers flood '2 3/.D./S*.' 2
    answers flood '2 1/S/D' 1
    answers cheese '6 5/0 0 0 0 0/0 1 1 1 0/0 0 1 1 0/0 1 0 1 0/0 1 1 1 0/0 0 0 0 0' 2
    answers treasure '1 2/LL' 1
    answers treasure '1 3/WLL' 1
}

@test "past the original limits" {
    far=1000000000000000000
    answers diamond '2 -3 -3 -1 -1' '.b./bab/.b.'
    answers spiral "$far $far $far $far" 4000000000000000004000000000000000001
    answers triangle 99999999999999999999999999999999999999999999999999999999999999999 'INPUT ERROR'
    answers triangle 1000000000000000001 'INPUT ERROR' --any-size
    [ "$(echo 101 | monun solve triangle --any-size | wc -l)" -eq 101 ]
    answers kth 4294967295/18446744065119617025 18446744065119617025
    answers kth 2/9 8 --columns 5
    answers decreasing 18446744073709551615 -1
    answers decreasing 68719476734 zyxwvutsrqponmlkjihgfedcba9876543210 --base 36
    answers lineup 1/1 0
    answers cheese '2 3/1 1 1/1 1 1' 2
    answers cheese '1 1/0' 0
    answers treasure '1 1/W' 0
}

@test "a problem goes by its name, its title or its origin" {
    for name in kth KTH 'K번째 수' k번째수 boj:1300 BOJ:1300 1300; do
        answers "$name" '3 7' 6
    done
    answers jungol:1339 1 A
    refused 2 "jungol:1339" monun solve 1339
    contains "$stderr" "another problem"
    refused 2 "Did you mean 'treasure'?" monun solve tresure
    refused 2 "Did you mean 'spiral'?" monun solve 소용돌이
    refused 2 "Did you mean 'boj:1300' (kth)?" monun solve jungol:1300
}

@test "flags move the ends and add water" {
    answers walls '3 1/101' 0 --from 0,1 --to 0,1
    answers flood '1 4/S..D' 1 --from 0,2
    answers flood '1 4/....' 3 --from 0,0 --to '0, 3'
    answers flood '2 4/S..D/....' KAKTUS --source 1,1 --source 1,3
    refused 2 "0,0 cannot be both an end and water" monun solve flood --source 0,0 <<<'1 2 SD'
    refused 2 "--source 0,1 is blocked" monun solve flood --source 0,1 <<<'1 3 SXD'
    refused 2 "outside the map, whose last cell is 0,1" monun solve walls --to 5,5 <<<'2 1 00'
    refused 2 "--from takes ROW,COLUMN" monun solve walls --from 3
    refused 2 "--from takes ROW,COLUMN" monun solve walls --from -1,0
}

@test "Moving AI maps are told by their content" {
    printf 'type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n@.GT\r\nS.O.\r\n..W@' >city
    [ "$(monun solve treasure city)" = 4 ]
    [ "$(monun solve cheese city)" = 1 ]
    [ "$(monun solve walls city --from 2,0 --to 1,3)" = 1 ]
    [ "$(monun solve flood city --from 2,0 --to 0,2)" = 4 ]
    [ "$(monun solve treasure city --open .GSO)" = 4 ]
    [ "$(tr '\r\n' '  ' <city | monun solve treasure)" = 4 ]
    refused 2 "try --from 0,1" monun solve walls city
    refused 2 "--to ROW,COLUMN is needed" monun solve flood city --from 0,1
    contains "$stderr" "try --to 1,3"
    refused 2 "--to 0,3 is blocked" monun solve walls city --from 0,1 --to 0,3
    refused 2 "no open cell" monun solve walls <<<'type octile width 1 height 1 map @'
    refused 2 "look swapped" monun solve treasure <<<$'type octile\nheight 2\nwidth 1\nmap\n..'
    refused 2 "2:1: expected 'height', found 'size'" monun solve treasure <<<$'type octile\nsize 2'
    refused 2 "expected 'octile', found 'hex'" monun solve treasure <<<'type hex'
    refused 2 "rows × columns < 2^32" monun solve treasure <<<'type octile height 65536 width 65536'
    refused 1 "expected an integer" monun validate treasure city
}

@test "bare text needs its open symbols" {
    answers treasure '#..#/#.##/#...' 5 --open .
    answers treasure '  # . . #/  # . # #//  # . . .' 5 --open .
    answers treasure '█··█/█·██/█···' 5 --open ·
    answers treasure '#  #/# ##/#   ' 5 --open ' '
    answers treasure ' ## / #  / ###' 5 --open ' ' --invert
    refused 2 "as in --open '.'" monun solve treasure <<<'#..#'
    refused 2 "2:4: expected a row of 4 cells, found a row of 3" monun solve treasure --open . <<<$'#..#\n#..'
    refused 2 "between all cells or between none" monun solve treasure --open '#' <<<'## #'
    refused 2 "found the end of the input" monun solve treasure --open . </dev/null
    refused 2 "found the byte 0x01" monun solve treasure --open . <<<$'..\n.\001'
    refused 2 "--threshold is for pictures" monun solve treasure --threshold 9 <<<'1 1 L'
    refused 2 "--invert needs a picture" monun solve treasure --invert <<<'1 1 L'
    refused 2 "--open is for text" monun solve treasure --open . <<<$'P1\n1 1\n0'
    refused 2 "at least one symbol" monun solve treasure --open ''
}

@test "bare text stops at the largest side" {
    head -c 16777217 /dev/zero | tr '\0' . >wide
    refused 2 "at most 16777216 cells in a row" monun solve treasure --open . wide
    head -c 16777217 < <(yes . | tr -d '\n') | fold -w 1 >tall
    refused 2 "tall:16777217:1: expected at most 16777216 rows" monun solve treasure --open . tall
}

@test "a flag that does not apply is refused" {
    refused 2 "--base does not apply to kth" monun solve kth --base 3
    refused 2 "--source does not apply to walls" monun solve walls --source 0,0
    refused 2 "--open does not apply to lineup" monun solve lineup --open .
    refused 2 "from 2 to 36, not '37'" monun solve decreasing --base 37
    refused 2 "runs only: auto, portable" env MONUN_KERNEL=mmx monun solve kth
}
