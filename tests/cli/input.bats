#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats' run sets output and stderr
load common

# malformed PROBLEM BYTES MESSAGE: BYTES go through printf's escapes.
malformed() {
    printf '%b' "$2" >in.txt
    refused 2 "in.txt:$3" monun solve "$1" in.txt
    refused 1 "in.txt:" monun validate "$1" in.txt
}

# breach PROBLEM BYTES MESSAGE: solve takes it, and validate does not.
breach() {
    printf '%b' "$2" >in.txt
    monun solve "$1" in.txt >/dev/null
    refused 1 "in.txt:$3" monun validate "$1" in.txt
}

@test "each example gives its clean answer however it was saved" {
    for problem in $PROBLEMS; do
        clean=$ROOT/examples/inputs/$problem.in
        monun solve "$problem" "$clean" >expected
        sed 's/$/\r/' "$clean" >saved.crlf
        tr '\n' '\r' <"$clean" >saved.cr
        tr '\n' ' ' <"$clean" >saved.line
        tr '[:upper:] ' '[:lower:]\t' <"$clean" >saved.lower
        sed 's/^/\n  /; s/ /\xC2\xA0/g; s/-/−/g; s/1/１/g' "$clean" >saved.web
        { printf '\xEF\xBB\xBF' && head -c -1 "$clean"; } >saved.bom
        { printf '\xFF\xFE' && iconv -f UTF-8 -t UTF-16LE saved.crlf; } >saved.powershell
        for saved in saved.*; do
            monun solve "$problem" - <"$saved" | cmp - expected
        done
    done
}

@test "malformed numbers" {
    malformed kth '' '1:1: expected an integer from 1 to 4294967295 for N, found the end of the input'
    malformed kth '3\n10\n' "2:1: expected an integer from 1 to 9 for k (k ≤ N × N), found '10'"
    malformed kth '3\n7\n8\n' "3:1: expected the end of the input, found '8'"
    malformed kth '1,000\n7\n' "1:1: expected an integer from 1 to 4294967295 for N, found '1,000'"
    malformed decreasing '18446744073709551616\n' '1:1: expected an integer from 0 to 18446744073709551615'
    malformed decreasing '340282366920938463463374607431768211457\n' '1:1: expected an integer from 0'
    malformed spiral '2 0 1 0\n' '1:5: expected an integer from 2 to 1000000000000000000 for r2 (r1 ≤ r2)'
    malformed triangle '5.0\n' "1:1: expected an integer for N, found '5.0'"
    malformed triangle '\033[2J\n' "1:1: expected an integer for N, found '\\x1b[2J'"
    malformed triangle '\xFF\xFE\x3D\xD8\x00\xDE\x00\xDC5' "1:1: expected an integer for N, found '😀��'"
}

@test "a surrogate pair stays whole wherever a read ends" {
    for blanks in 2044 2045 2046 2047; do
        { printf '\xFF\xFE' && printf ' \0%.0s' $(seq "$blanks") && printf '\x3D\xD8\x3D\xD8\x00\xDE'; } >pair
        refused 2 "found '�😀'" monun solve triangle pair
    done
}

@test "malformed sequences" {
    malformed lineup '3\n1\n2\n1\n' '4:1: expected each child once, found child 1 repeated; the first is at line 2, column 1'
    malformed lineup '3\n1\n4\n2\n' "3:1: expected an integer from 1 to 3 for a child, found '4'"
    malformed lineup '3\n1\n2\n' '4:1: expected 3 numbers, found the end of the input after 2 numbers'
    malformed lineup '2\n1\n2\n3\n' "4:1: expected the end of the input, found '3'"
}

@test "malformed grids" {
    malformed treasure '2 3\nLLL\nLL\n' '3:3: expected a row of 3 cells, found a row of 2 cells'
    malformed treasure '2 3\nLLLLW\nL\n' '2:4: expected a row of 3 cells, found a row of 5 cells'
    malformed treasure '2 2\nLLLL\n' '2:3: expected a row of 2 cells, found a row of 4 cells'
    malformed treasure '3 2\nLL\nLL\n' '4:1: expected 3 rows, found the end of the input after 2 rows'
    malformed treasure '1 2\nLL\nLL\n' "3:1: expected the end of the input, found 'LL'"
    malformed treasure '1 2\nL한\n' "2:2: expected 'L' (land) or 'W' (sea), found '한' (U+D55C)"
    malformed treasure '1 2\nL\xC7\n' "2:2: expected 'L' (land) or 'W' (sea), found the byte 0xC7"
    malformed treasure '1 2\nLL;\n' "2:3: expected the end of the row, found ';'"
    malformed treasure '2 2 LL\nLL\n' "1:5: expected the end of the line after the sizes, found 'L'"
    malformed treasure '2 2 LL L L\n' '1:9: expected a row of 2 cells, found a row of 1 cell'
    malformed treasure '2 2 L L LL\n' "1:10: expected a space, as between the earlier cells"
    malformed treasure '2 2 L LL L\n' "1:8: expected a space, as between the earlier cells"
    malformed treasure '65536 65536\n' '1:7: expected an integer from 1 to 65535 for columns (rows × columns < 2^32)'
    malformed walls '2 2\n10\n00\n' "2:1: expected '0' (room) in this corner, found '1'"
    malformed walls '2 2\n00\n01\n' "3:2: expected '0' (room) in this corner, found '1'"
    malformed flood '1 3\nSDS\n' "2:3: expected exactly one 'S' (hedgehog), found a second one"
    malformed flood '1 3\nS..\n' "2:4: expected exactly one 'D' (den), found none"
}

@test "swapped sizes are named, and only when the rows fit" {
    malformed walls '2 3\n000\n000\n' '2:3: '
    contains "$stderr" "look swapped: this problem gives the width first, so these rows need '3 2'"
    refused 2 "gives the height first, so these rows need '2 3'" monun solve treasure <<<'3 2 LLL LLW'
    malformed walls '2 3\n000\n00\n' '2:3: '
    [[ $stderr != *swapped* ]]
}

@test "validate wants the exact layout" {
    breach kth '3\r\n7\r\n' '1:2: expected a line break (LF), found a carriage return (CR)'
    breach kth '3 7\n' '1:2: expected a line break (LF), found a space'
    breach kth '3\n7' '2:2: expected a line break (LF), found the end of the input'
    breach kth '3\n7\n\n' '3:1: expected the end of the input, found the end of the line'
    breach kth '\xEF\xBB\xBF3\n7\n' '1:1: expected an integer from 1 to 100000 for N, found a byte-order mark'
    breach triangle '\xFF\xFE5\x00' '1:1: expected ASCII text, found UTF-16'
    breach triangle '05\n' "1:1: expected an integer with no '+' or leading zero"
    breach triangle '-0\n' "1:1: expected an integer with no '+' or leading zero"
    breach spiral '0\t0 0 0\n' '1:2: expected a space, found a tab'
    breach treasure '1 2\nLL \n' '2:3: expected a line break (LF), found a space'
    breach treasure '1 2\nLl\n' "2:2: expected 'L' (land) or 'W' (sea), found 'l'"
    breach treasure '1 2\nL L\n' "2:2: expected 'L' (land) or 'W' (sea), found a space"
    breach cheese '5 5\n00000\n00000\n00100\n00000\n00000\n' "2:2: expected a space, found '0'"
}

@test "validate wants the original limits" {
    breach diamond '1 0 0 199 200\n' '1:11: expected an integer from 0 to 199 for C2'
    breach spiral '0 0 50 0\n' '1:5: expected an integer from 0 to 49 for r2'
    breach spiral '0 0 0 5\n' '1:7: expected an integer from 0 to 4 for c2'
    breach kth '100000\n1000000001\n' '2:1: expected an integer from 1 to 1000000000 for k'
    breach decreasing '1000001\n' '1:1: expected an integer from 0 to 1000000'
    breach lineup '1\n1\n' '1:1: expected an integer from 2 to 200'
    breach cheese "5 5\n$(printf '0 0 0 0 1\\n%.0s' 1 2 3 4 5)" "2:9: expected '0' (air) on the border"
    refused 1 '3:1: expected each child once' monun validate lineup <<<$'3\n1\n1\nx'
    monun validate diamond <<<'1 0 0 199 199'
    monun validate triangle <<<'123456789012345678901234567890123456789012'
}

@test "memory follows the bytes read, not the header" {
    [ -z "${MONUN_SANITIZE:-}" ] || skip "sanitizers need address space"
    limited() { (ulimit -v 50000 && monun "$@"); }
    refused 2 "after 2 numbers" limited solve lineup <<<'1000000000 1000000000 5'
    refused 2 "found a row of 2 cells" limited solve treasure <<<$'255 16777216\nLL'
    refused 2 "after 1 row" limited solve treasure <<<$'16777216 2\nLL'
    refused 3 "out of memory" limited solve lineup < <(echo 1000000000 && seq 20000000)
}

@test "endless junk is refused without waiting for its end" {
    refused 2 "/dev/zero:1:1: expected an integer" monun solve kth /dev/zero
}

# shellcheck disable=SC2016 # the backticks are Markdown
@test "input may be pasted with its title, or inside a fence" {
    for problem in $PROBLEMS; do
        example=$ROOT/examples/inputs/$problem.in
        while IFS='|' read -r before after; do
            { printf '%b' "$before" && cat "$example" && printf '%b' "$after"; } >pasted
            monun solve "$problem" pasted | cmp - <(monun solve "$problem" "$example")
        done <<'END'
예제 입력 1\n|
\xef\xbb\xbf예제 입력\xc2\xa012 복사\r\n\r\n|
### **Sample Input #2:**\n\n```text\n|```\n\n
입력예\n~~~\n|~~~
```\n|```
END
    done
}

@test "a line with data, or a title of something else, is never dropped" {
    for title in 'Input: 3' '예제 입력 1 3' '예제 입력 100' '예제 출력 1' 'N'; do
        refused 2 "<stdin>:1:1: expected an integer" monun solve decreasing <<<"$title"$'\n7'
    done
    refused 2 "3:1: expected the end of the input" monun solve decreasing <<<$'예제 입력 1\n7\n예제 입력 2\n8'
    refused 1 "1:1:" monun validate decreasing <<<$'예제 입력 1\n7'
}
