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
    'explain:show the answer with a picture and a proof'
    'judge:find the smallest input that breaks a program'
    'gen:generate an input or a whole test suite'
    'validate:check an input against the original limits'
    'help:show the options of a command'
)
local -a common=(
    '(-h --help)'{-h,--help}'[show help]'
    '--lang=[the language of messages]:language:(ko en)'
)
local -a presentation=(
    '--json[print one JSON object]'
    '--color=[use colour]:when:(auto always never)'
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
explain)
    own=(
        $input $presentation
        '*'{-o+,--output=}'[save the picture]:file:_files -g "*.(svg|png|html)"'
        '--play[animate the steps in the terminal]'
        '--size=[the most room for the cells]:WxH: '
    )
    ;;
judge)
    # What follows -- is a command line of its own.
    local dashes=$words[(i)--]
    if ((dashes < CURRENT)); then
        shift $dashes words
        ((CURRENT -= dashes))
        _normal
        return
    fi
    own=(
        ":problem, folder or source: _alternative 'problems:$problem' files:file:_files"
        '::source:_files' $effort $presentation
        '--case=[judge this one input]:input:_files'
        '--time-limit=[CPU time for a case]:seconds: '
        '--memory-limit=[memory for a case]:megabytes: '
        '--pypy[run Python with PyPy]'
        '--shrink-time=[time for shrinking and diagnosis]:seconds: '
        '(-j --jobs)'{-j+,--jobs=}'[how many cases run at once]:count: '
        '--save=[keep the failing input and both outputs]:folder:_files -/'
        '--report=[save the verdict as a page]:page:_files -g "*.html"'
        '--reference=[a program that is known to be right]:program:_files'
        '*--generator=[a program that prints an input for a seed]:program:_files'
        '--validator=[a program that accepts only valid inputs]:program:_files'
        '--checker=[a testlib checker]:program:_files'
        '--tolerance=[let real numbers differ by this much]:error: '
        '*--include=[where testlib.h is]:folder:_files -/'
        '--helper-time=[time for each run of those programs]:seconds: '
    )
    ;;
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
