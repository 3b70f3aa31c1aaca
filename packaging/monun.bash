# Completion of monun for bash. It does not need the bash-completion package.

# Prints the options of command $1. One that takes a value ends in '='.
_monun_options() {
    local input='--any-size --columns= --base= --from= --to= --source= --open= --threshold= --invert'
    echo --help --lang=
    case $1 in
    '') echo --version ;;
    show) echo --hint= --example --solution ;;
    solve) echo "$input" ;;
    gen) echo --seed= --shape= --size= --list-shapes --suite= --quick --thorough --force ;;
    esac
}

# These two add to COMPREPLY what starts with the caller's $current.
_monun_words() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$*" -- "$current")
}

_monun_paths() {
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -A "$1" -- "$current")
}

# Completes the value of option $1, for the problem $2.
_monun_value() {
    case $1 in
    --lang) _monun_words ko en ;;
    --hint) _monun_words 1 2 3 ;;
    --shape) _monun_words "$(monun gen "$2" --list-shapes 2>/dev/null | grep -o '^[a-z0-9-]\+')" ;;
    --suite) _monun_paths directory ;;
    esac
}

# Completes operand $2, from 0, of command $1.
_monun_operand() {
    local problems='diamond spiral triangle kth decreasing lineup walls flood cheese treasure'
    case $1:$2 in
    :0 | help:0) _monun_words list show solve gen validate help ;;
    show:0 | solve:0 | gen:0 | validate:0) _monun_words "$problems" ;;
    solve:1 | validate:1) _monun_paths file ;;
    esac
}

_monun() {
    local current=${COMP_WORDS[COMP_CWORD]} command='' operands=() awaiting='' dashes='' i word
    COMPREPLY=()
    for ((i = 1; i < COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        # bash splits --lang=ko and boj:1262 into three words each.
        if [[ $word == = && -n $awaiting ]]; then
            continue
        elif [[ $word == : && ${#operands[@]} -gt 0 ]]; then
            operands[-1]+=:${COMP_WORDS[++i]}
        elif [[ -n $awaiting ]]; then
            awaiting=
        elif [[ $word == -- ]]; then
            dashes=1
        elif [[ $word == -?* && -z $dashes ]]; then
            [[ $(_monun_options "$command") == *"${word/#-o/--output}="* ]] && awaiting=$word
        elif [[ -z $command ]]; then
            command=$word
        else
            operands+=("$word")
        fi
    done

    if [[ -n $awaiting ]]; then
        current=${current#=}
        _monun_value "$awaiting" "${operands[0]-}"
    elif [[ $current == -* && -z $dashes ]]; then
        _monun_words "$(_monun_options "$command" | tr -d =)"
    else
        _monun_operand "$command" "${#operands[@]}"
    fi
    return 0
}

complete -F _monun monun
