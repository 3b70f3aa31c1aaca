# Completion of monun for bash. It does not need the bash-completion package.

# Prints the options of command $1. One that takes a value ends in '='.
_monun_options() {
    local input='--any-size --columns= --base= --from= --to= --source= --open= --threshold= --invert'
    local spec='--spec= --spec-file=' samples='--sample= --statement='
    local programs='--reference= --validator= --include= --helper-time='
    local judging="--quick --thorough --time-limit= --memory-limit= --pypy --cold --shrink-time= --jobs="
    judging+=" --report= --json --color= --second-opinion= --generator= --checker= --tolerance="
    judging+=" $spec $samples $programs"
    echo --help --lang=
    case $1 in
    '') echo --version ;;
    list) echo --json ;;
    show) echo --hint= --example --solution --json ;;
    solve) echo "$input" ;;
    explain) echo "$input" --output= --play --json --size= --color= ;;
    judge) echo "$judging" --case= --suggest --save= ;;
    grade) echo "$judging" --time-outs= --csv= ;;
    gen)
        echo --seed= --shape= --size= --list-shapes --suite= --quick --thorough --force
        echo "$spec" "$programs"
        ;;
    validate) echo "$spec" ;;
    spec) echo "$samples" ;;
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

# Prints the shapes of the problem or folder $1. With none, prints all that a spec can have.
_monun_shapes() {
    if [[ -n $1 ]]; then
        monun gen "$1" --list-shapes 2>/dev/null | grep -o '^[a-z0-9-]\+'
    else
        echo random tiny small limits equal sorted reversed path star largest
    fi
}

# Completes the value of option $1, for the problem $2.
_monun_value() {
    case $1 in
    --lang) _monun_words ko en ;;
    --hint) _monun_words 1 2 3 ;;
    --shape) _monun_words "$(_monun_shapes "$2")" ;;
    --color) _monun_words auto always never ;;
    --suite | --save | --include) _monun_paths directory ;;
    --output | --case | --csv | --report | --reference | --generator | --validator | --checker)
        _monun_paths file
        ;;
    --spec-file | --sample | --statement | --second-opinion) _monun_paths file ;;
    esac
}

# Completes operand $2, from 0, of command $1.
_monun_operand() {
    local problems='diamond spiral triangle kth decreasing lineup walls flood cheese treasure'
    case $1:$2 in
    :0 | help:0) _monun_words list show solve explain judge grade gen validate spec help ;;
    show:0 | solve:0 | explain:0 | spec:0) _monun_words "$problems" ;;
    gen:0) _monun_words "$problems" && _monun_paths directory ;;
    judge:0 | grade:0 | validate:0) _monun_words "$problems" && _monun_paths file ;;
    solve:1 | explain:1 | judge:1 | grade:* | validate:1) _monun_paths file ;;
    esac
}

_monun() {
    local current=${COMP_WORDS[COMP_CWORD]} command='' operands=() awaiting='' dashes='' i word
    COMPREPLY=()
    for ((i = 1; i < COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        # bash splits --lang=ko, boj:1262 and N:1..9 into three words each.
        if [[ $word == = && -n $awaiting ]]; then
            continue
        elif [[ $word == : ]]; then
            ((++i))
            [[ ${COMP_WORDS[i - 2]} == "${operands[*]: -1}" ]] && operands[-1]+=:${COMP_WORDS[i]-}
        elif [[ -n $awaiting ]]; then
            awaiting=
        elif [[ $word == -- ]]; then
            dashes=$i
        elif [[ $word == -?* && -z $dashes ]]; then
            word=${word/#-o/--output}
            word=${word/#-j/--jobs}
            [[ $(_monun_options "$command") == *"$word="* ]] && awaiting=$word
        elif [[ -z $command ]]; then
            command=$word
        else
            operands+=("$word")
        fi
    done

    if [[ -n $awaiting ]]; then
        current=${current#=}
        _monun_value "$awaiting" "${operands[0]-}"
    elif [[ $command == judge && -n $dashes ]]; then
        ((COMP_CWORD == dashes + 1)) && _monun_paths command
        _monun_paths file
    elif [[ $current == -* && -z $dashes ]]; then
        _monun_words "$(_monun_options "$command" | tr -d =)"
    else
        _monun_operand "$command" "${#operands[@]}"
    fi
    return 0
}

complete -F _monun monun
