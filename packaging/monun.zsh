#compdef monun

_monun_shapes() {
    if [[ -n $line[1] ]]; then
        compadd "$@" -- ${${(f)"$(monun gen "$line[1]" --list-shapes 2>/dev/null)"}%% *}
    else
        compadd "$@" -- random tiny small limits equal sorted reversed path star largest
    fi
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
    'grade:judge a whole class on the same cases'
    'gen:generate an input or a whole test suite'
    'validate:check an input against the original limits'
    'spec:print the spec of an input, or guess it from samples'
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
local -a spec=(
    '(--spec-file)--spec=[what the input looks like]:spec: '
    '(--spec)--spec-file=[a file that says what the input looks like]:spec:_files'
)
local -a samples=(
    '*--sample=[a sample input, tests or a .prob file, to guess the spec from]:sample:_files'
    '--statement=[the problem as text, Markdown or a saved page]:statement:_files'
)
local -a programs=(
    '--reference=[a program that is known to be right]:program:_files'
    '--validator=[a program that accepts only valid inputs]:program:_files'
    '*--include=[where testlib.h is]:folder:_files -/'
    '--helper-time=[time for each run of those programs]:seconds: '
)
local -a judging=(
    $effort $presentation $spec $samples $programs
    '--time-limit=[CPU time for a case]:seconds: '
    '--memory-limit=[memory for a case]:megabytes: '
    '--pypy[run Python with PyPy]'
    '--cold[start Python, Java and Node afresh for every case]'
    '--shrink-time=[time for shrinking and diagnosis]:seconds: '
    '(-j --jobs)'{-j+,--jobs=}'[how many cases run at once]:count: '
    '--report=[save the verdict as a page]:page:_files -g "*.html"'
    '*--second-opinion=[another right program]:program:_files'
    '*--generator=[a program that prints an input for a seed]:program:_files'
    '--checker=[a testlib checker]:program:_files'
    '--tolerance=[let real numbers differ by this much]:error: '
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
list) own=('--json[print the list as JSON]') ;;
show)
    own=(
        ":$problem"
        '(--example --solution --json)--hint=[print a hint]:hint:(1 2 3)'
        '(--hint --solution --json)--example[print the example input]'
        '(--hint --example --json)--solution[print a solution in C]'
        '(--hint --example --solution)--json[print all of it as JSON]'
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
        '::source:_files' $judging
        '--case=[judge this one input]:input:_files'
        '--suggest[search for a small edit that mends the program]'
        '--save=[keep the failing input and both outputs]:folder:_files -/'
    )
    ;;
grade)
    own=(
        ":problem, folder or programs: _alternative 'problems:$problem' files:file:_files"
        '*:programs:_files' $judging
        '--time-outs=[stop a program after this many cases past a limit]:count: '
        '--csv=[save the table for a spreadsheet]:table:_files -g "*.csv"'
    )
    ;;
gen)
    own=(
        ":problem or folder: _alternative 'problems:$problem' 'folders:folder:_files -/'"
        $effort $spec $programs
        '--seed=[choose among the inputs]:seed: '
        '--shape=[the kind of input]:shape:_monun_shapes'
        '--size=[the first number, or both sides of a grid]:size: '
        '--list-shapes[list the shapes]'
        '--suite=[write every case into a folder]:folder:_files -/'
        '--force[replace files that exist]'
    )
    ;;
validate)
    own=(
        ":problem, folder or input: _alternative 'problems:$problem' files:file:_files"
        '::input:_files' $spec
    )
    ;;
spec) own=("::$problem" $samples) ;;
esac
curcontext=${curcontext%:*:*}:monun-$words[1]:
_arguments -S $common $own
