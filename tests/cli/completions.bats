#!/usr/bin/env bats
# The man page and both completions, held against --help.
load common

commands() {
    monun --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]\+\) .*/\1/p'
}

# flags_in_help [COMMAND]
flags_in_help() {
    monun "$@" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p' | sort
}

# bash_offers WORD...: the last word is the one being typed.
bash_offers() (
    # shellcheck source=../../packaging/monun.bash
    source "$ROOT/packaging/monun.bash"
    COMP_WORDS=(monun "$@")
    COMP_CWORD=$#
    set +e
    _monun
    printf '%s\n' "${COMPREPLY[@]}" | sort
)

# zsh_describes [COMMAND]: what the completion hands to zsh's own functions, one a line.
zsh_describes() {
    zsh -f -s "$ROOT/packaging/monun.zsh" "$@" <<'END'
        file=$1 words=($2) CURRENT=2
        _arguments() {
            if [[ $1 != -C || -z $words ]]; then print -rl -- "$@"; fi
            state=${${words:+arguments}:-command}
            return 1
        }
        _describe() { print -rl -- ${(P)2} }
        () { source $file }
        exit 0
END
}

# zsh_completes LINE...: types each into a real zsh, presses Tab, and prints what it has become.
zsh_completes() {
    cp "$ROOT/packaging/monun.zsh" _monun
    cat >.zshrc <<'END'
        fpath=($PWD $fpath)
        autoload compinit && compinit -u -D
        record() { print -r -- ${BUFFER% } >>completed; BUFFER=; zle accept-line }
        zle -N record && bindkey -e && bindkey '^T' record
        zle-line-init() { print READY }
        zle -N zle-line-init
END
    ZDOTDIR=$PWD TERM=xterm timeout 120 zsh -f -s "$@" <<'END'
        zmodload zsh/zpty && zpty shell zsh -d -i
        for line; do
            zpty -r shell screen '*READY*' && zpty -wn shell "$line"$'\t\C-T'
        done
        zpty -r shell screen '*READY*' && zpty -d shell
END
    cat completed
}

manual_section() {
    awk -v heading="$1" '/^#/ { inside = index($0 " ", heading " ") == 1 } inside' \
        "$ROOT/packaging/monun.1.scd"
}

# The flags that head a paragraph.
flags_in_manual() {
    grep '^\*-' | grep -oE -- '--[a-z-]+'
}

@test "--help is understood by this suite" {
    contains "$(commands)" solve
    [ "$(flags_in_help show | xargs)" = "--example --help --hint --json --lang --solution" ]
}

@test "the man page has exactly each command's flags, and every problem" {
    for command in $(commands); do
        section=$(manual_section "## monun $command")
        [ -n "$section" ]
        if [[ $section == *"options of *solve*"* ]]; then
            section+=$'\n'$(manual_section "## monun solve")
        fi
        if [[ $section == *"options of *judge*, but for *--case*, *--suggest* and *--save*"* ]]; then
            section+=$'\n'$(manual_section "## monun judge" | grep -vE '^\*--(case|suggest|save)\*')
        fi
        diff <(flags_in_help "$command") \
            <({ manual_section "# DESCRIPTION" && echo "$section"; } | flags_in_manual | sort -u)
    done
    for word in $(monun list | cut -d ' ' -f 1) --version; do
        contains "$(manual_section "# DESCRIPTION")" "$word*"
    done
}

@test "bash offers exactly the commands, their flags and the problems" {
    diff <({ commands && echo help; } | sort) <(bash_offers '')
    diff <(flags_in_help) <(bash_offers --)
    for command in $(commands); do
        diff <(flags_in_help "$command") <(bash_offers "$command" --)
    done
    diff <(monun list | cut -d ' ' -f 1 | sort) <(bash_offers solve '')
}

@test "bash knows values from operands" {
    touch 'my map.png'
    [ "$(bash_offers --lang ko sh)" = show ]
    [ "$(bash_offers show --lang k)" = ko ]
    [ "$(bash_offers show kth --hint = | xargs)" = "1 2 3" ]
    [ "$(bash_offers solve --base = 7 dec)" = decreasing ]
    [ "$(bash_offers solve --invert walls --from 1,1 my)" = 'my map.png' ]
    [ "$(bash_offers solve boj : 1261 my)" = 'my map.png' ]
    [ "$(bash_offers gen flood --shape ti | grep -x tie)" = tie ]
    [ "$(bash_offers explain -o my)" = 'my map.png' ]
    [ "$(bash_offers judge -j 2 kth my)" = 'my map.png' ]
    contains "$(bash_offers judge kth -- ech)" echo
    [ -z "$(bash_offers judge kth -- ruby --j)" ]
    [ -z "$(bash_offers show kth '')" ]
    [ "$(bash_offers spec flo)" = flood ]
    [ "$(bash_offers spec --statement my)" = 'my map.png' ]
    [ "$(bash_offers validate --spec N : 1..9 my)" = 'my map.png' ]
    [ -z "$(bash_offers judge --spec my)" ]
}

@test "both shells know every shape that a spec can have" {
    monun gen --spec 'N:2..9; A[N]:0..9; N-1 times: u:1..N v:1..N; where tree(u, v)' --list-shapes |
        cut -d ' ' -f 1 >shapes
    diff <(sort shapes) <(bash_offers gen --spec-file input.spec --shape '')
    grep -q -- "-- $(xargs <shapes)\$" "$ROOT/packaging/monun.zsh"
}

@test "zsh offers exactly the commands, their flags and the problems" {
    command -v zsh >/dev/null || skip "no zsh"
    diff <({ commands && echo help; } | sort) <(zsh_describes | grep -oE '^[a-z]+' | sort)
    for command in '' $(commands); do
        diff <(flags_in_help ${command:+"$command"}) \
            <(zsh_describes "$command" | grep -oP -- '--[a-z-]+(?==?\[)' | sort)
    done
    contains "$(zsh_describes solve)" "problem:($(monun list | cut -d ' ' -f 1 | xargs))"
}

@test "a real zsh completes commands, problems, values and files" {
    command -v zsh >/dev/null || skip "no zsh"
    touch mine.py
    run -0 zsh_completes 'monun --lang ko solve tre' 'monun judge flo' 'monun judge kth mi' \
        'monun gen flood --shape ti' 'monun explain --color n' 'monun judge kth -- cat mi' \
        'monun spec --sample mi' 'monun gen --spec-file f --shape rev' 'monun validate --spec-file f mi'
    [ "$output" = "monun --lang ko solve treasure
monun judge flood
monun judge kth mine.py
monun gen flood --shape tie
monun explain --color never
monun judge kth -- cat mine.py
monun spec --sample mine.py
monun gen --spec-file f --shape reversed
monun validate --spec-file f mine.py" ]
}
