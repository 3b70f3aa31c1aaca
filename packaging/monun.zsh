#compdef monun

_monun_shapes() {
    compadd "$@" -- ${${(f)"$(monun gen "$line[1]" --list-shapes 2>/dev/null)"}%% *}
}

local curcontext=$curcontext state state_descr line
local -A opt_args

local problem='problem:(diamond spiral triangle kth decreasing lineup walls flood cheese treasure)'
local -a commands=(
    'list:list the problems'
    'show:read a statement, a hint or a solution'
    'solve:print the answer'
    'gen:generate an input or a whole test suite'
    'validate:check an input against the original limits'
    'help:show the options of a command'
)
local -a common=(
    '(-h --help)'{-h,--help}'[show help]'
    '--lang=[the language of messages]:language:(ko en)'
)
local -a effort=(
    '(--thorough)--quick[use the small suite]'
    '(--quick)--thorough[use the large suite]'
)
local -a input=(
    ":$problem" '::input:_files'
    '--any-size[triangle\: lift the ceiling on N]'
    '--columns=[kth\: make the table N by M]:columns: '
    '--base=[decreasing\: count in another base]:base: '
    '--from=[walls, flood\: the cell to start at]:row,column: '
    '--to=[walls, flood\: the cell to end at]:row,column: '
    '*--source=[flood\: put water on a cell]:row,column: '
    '--open=[read bare text where these symbols are open]:symbols: '
    '--threshold=[the darkest grey that is open]:grey (0 to 255): '
    '--invert[swap open and closed]'
)

_arguments -C $common '(- *)--version[show the version]' '(-): :->command' '(-)*:: :->arguments' &&
    return
if [[ $state == command || $words[1] == help ]]; then
    _describe command commands
    return
fi

local -a own
case $words[1] in
show)
    own=(
        ":$problem"
        '(--example --solution)--hint=[print a hint]:hint:(1 2 3)'
        '(--hint --solution)--example[print the example input]'
        '(--hint --example)--solution[print a solution in C]'
    )
    ;;
solve) own=($input) ;;
gen)
    own=(
        ":$problem" $effort
        '--seed=[choose among the inputs]:seed: '
        '--shape=[the kind of input]:shape:_monun_shapes'
        '--size=[the first number, or both sides of a grid]:size: '
        '--list-shapes[list the shapes]'
        '--suite=[write every case into a folder]:folder:_files -/'
        '--force[replace files that exist]'
    )
    ;;
validate) own=(":$problem" '::input:_files') ;;
esac
curcontext=${curcontext%:*:*}:monun-$words[1]:
_arguments -S $common $own
