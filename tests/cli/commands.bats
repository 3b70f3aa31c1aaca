#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats' run sets output and stderr
load common

# in_terminal COMMAND: runs it on a pseudo-terminal that gets our standard input.
in_terminal() {
    TERM=xterm SHELL=/bin/sh script --quiet --return --command "$1" /dev/null
}

@test "every command has help with an example, in both languages" {
    [[ $(monun --version) =~ ^monun\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
    for command in list show solve explain judge gen validate; do
        contains "$(monun --help)" "  $command "
        contains "$(monun "$command" --help | sed -n '/^Examples:/,$p')" "monun $command"
        [ "$(monun help "$command")" = "$(monun "$command" -h)" ]
        contains "$(monun "$command" --help --lang ko)" "사용법:"
    done
}

@test "list names every problem, in columns that line up" {
    [ "$(monun list | cut -d ' ' -f 1 | xargs)" = "$PROBLEMS" ]
    monun list | sed -E 's/  (a|the) .*/|/' >heads
    while IFS= read -r line; do wc -L <<<"$line"; done <heads | sort -u >widths
    [ "$(wc -l <widths)" -eq 1 ]
}

@test "bad usage is status 2, with a suggestion" {
    refused 2 "Commands:" monun
    refused 2 "Did you mean 'solve'?" monun sovle kth
    refused 2 "unknown option '--nope'" monun --nope
    refused 2 "Did you mean '--columns'?" monun solve kth --colums=3
    refused 2 "Did you mean '--columns'?" monun solve kth --col 3
    refused 2 "--base needs a value" monun solve decreasing --base
    refused 2 "--any-size takes no value" monun solve triangle --any-size=1
    refused 2 "monun solve [OPTION]... PROBLEM [FILE]" monun solve
    refused 2 "unexpected argument 'c'" monun solve kth b c
    refused 2 "--lang takes ko or en" monun list --lang fr
}

@test "awkward paths" {
    for name in 'two words.txt' '입력.txt' '-dash.txt'; do
        printf '3\n7\n' >"./$name"
        [ "$(monun solve kth -- "$name")" = 6 ]
        monun validate kth -- "$name"
    done
    refused 2 "write './-dash.txt'" monun solve kth -dash.txt
    mkdir folder
    for command in solve validate explain; do
        refused 2 "cannot read folder: Is a directory" monun "$command" walls folder
        refused 2 'cannot read a\x1bb: No such file' monun "$command" walls $'a\033b'
    done
}

@test "a full disk is status 3 in every command" {
    full() { monun "$@" >/dev/full; }
    refused 3 "No space left" full solve kth <<<'3 7'
    refused 3 "No space left" full solve diamond <<<'9 0 0 1000000000000 1000000000000'
    refused 3 "No space left" full explain kth <<<'3 7'
    refused 3 "No space left" full show kth
    refused 3 "No space left" full gen kth
    refused 3 "No space left" full list
    refused 3 "No space left" full --help
}

@test "a closed pipe ends it quietly" {
    for problem in 'diamond 9 0 0 999999999999 999999999999' 'spiral 0 0 0 999999999999999'; do
        { monun solve "${problem%% *}" <<<"${problem#* }" 2>errors; echo $? >status; } | head -c 9 >first
        [ "$(wc -c <first)" -eq 9 ]
        [ ! -s errors ]
        [ "$(cat status)" -eq 0 ]
    done
}

@test "Korean needs no generated locale, and never changes the answer" {
    refused 2 "알 수 없는 문제" env LANG=ko_KR.UTF-8 monun solve nope
    refused 2 "알 수 없는 문제" monun --lang ko solve nope
    refused 2 "알 수 없는 옵션" monun solve --nope --lang=ko
    refused 2 "unknown problem" env LANG=ko_KR.UTF-8 monun solve nope --lang en
    refused 2 "unknown problem" env LANG=ko_KR.UTF-8 LC_ALL=C monun solve nope
    refused 2 "알 수 없는 문제" env LANGUAGE=ja:ko_KR:en monun solve nope
    refused 2 "unknown problem" env LANGUAGE=ja:en_GB:ko monun solve nope
    refused 2 "필요한 것: 3칸짜리 행" monun solve treasure --lang ko <<<$'1 3\nLL'
    [ "$(LANG=ko_KR.UTF-8 monun solve triangle <<<2)" = "INPUT ERROR" ]
}

@test "on a terminal it says what it expects, and needs no Ctrl-D" {
    mkfifo keys
    exec 5<>keys
    printf '1 3\nLLL\n' >&5
    in_terminal 'monun solve treasure >answer' <keys >screen
    exec 5>&-
    contains "$(cat screen)" "waiting for the input of treasure: rows columns, then a line for each row"
    [ "$(cat answer)" = 2 ]
    monun solve treasure <<<'1 3 LLL' 2>errors
    [ ! -s errors ]
}

@test "long work shows progress, only on a terminal" {
    echo '0 0 999999999999 999999999999' >endless
    run in_terminal 'timeout 2 monun solve spiral endless >/dev/null' </dev/null
    contains "$output" "working"
    run in_terminal '{ echo 3; sleep 2; echo 7; } | monun solve kth' </dev/null
    contains "$output" "reading"
    run -124 timeout 1.5 sh -c 'exec monun solve spiral endless >/dev/null'
    [ -z "$output" ]
}
