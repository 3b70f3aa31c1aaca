#!/usr/bin/env bats
# monun grade, on ten tests that ask for twice a number.
# shellcheck disable=SC2154 # bats' run sets status, output and stderr
load common

# answer FILE EXPRESSION: a Python program that prints it for n.
answer() {
    mkdir -p "$(dirname "./$1")"
    printf '%s\n' 'n = int(input())' "print($2)" >"./$1"
}

setup() {
    PATH=/usr/bin:$PATH # a shim for python3 would take most of the time
    common_setup
    mkdir tests
    for n in {0..9}; do
        echo "$n" >"tests/$n.in"
        echo $((2 * n)) >"tests/$n.ans"
    done
}

# graded STATUS ARGUMENT...: leaves the JSON report in $output.
graded() {
    run "-$1" --separate-stderr monun grade --json --shrink-time 0 "${@:2}"
}

rows() {
    jq -r '.results[] | "\(.program) \(.verdict) \(.passed)/\(.total)"' <<<"$output"
}

@test "every case runs, so nine of ten is not none of ten" {
    answer class/all.py '2 * n'
    answer class/nine.py '2 * n or 1'
    answer class/none.py -1
    graded 1 ./tests class
    [ "$(rows)" = "class/all.py AC 10/10
class/nine.py WA 9/10
class/none.py WA 0/10" ]
    [ "$(jq -c '.results[1].counterexample | [.input, .actual]' <<<"$output")" = '["0\n","1\n"]' ]
    graded 0 ./tests class/all.py
}

@test "no broken hand-in stops the rest, and none passes in silence" {
    mkdir -p class/{a,b,c,d,e,f,g}
    answer class/a/main.py '(2 *'
    echo 'int main(void) { for (;;) {} }' >class/b/main.c
    echo report >class/c/report.hwp
    echo 'fun main() {}' >class/d/Main.kt
    mkfifo class/e/main.py
    echo damaged >class/f/main.zip
    echo 'int main() {}' >class/g/main.cpp
    answer class/h/main.py '2 * n'
    CXX=no-such-compiler graded 1 ./tests class --time-limit 0.2 --time-outs 2
    [ "$(rows)" = "class/a/main.py CE 0/10
class/b/main.c TLE 0/10
class/c null 0/10
class/d/Main.kt null 0/10
class/e/main.py null 0/10
class/f/main.zip null 0/10
class/g/main.cpp null 0/10
class/h/main.py AC 10/10" ]
    [ "$(jq .results[1].not_run <<<"$output")" -eq 8 ]
    contains "$(jq .results[6].error <<<"$output")" no-such-compiler
    [ "$(jq -c .unused <<<"$output")" = '["class/c/report.hwp"]' ]
}

@test "a student's modules, an editor's litter and the teacher's files are no programs" {
    mkdir -p class/kim/__pycache__
    printf '%s\n' 'from twice import twice' 'print(twice(int(input())))' >class/kim/main.py
    echo 'def twice(n): return 2 * n' | tee class/kim/twice.py >class/kim/__pycache__/old.py
    answer class/right.py '2 * n'
    mv tests class
    graded 0 class/tests class --reference class/right.py
    [ "$(rows)" = "class/kim/main.py AC 10/10" ]
}

@test "a student whose file has a library's name keeps a row" {
    answer class/math.py -1
    answer class/lee.py '2 * n'
    { echo 'import math' && cat class/lee.py; } >class/kim.py
    graded 1 ./tests class
    contains "$(rows)" "class/math.py WA"
}

@test "zips serve for the tests, the class and each student" {
    answer class/김철수/main.py '2 * n'
    answer main.py n
    python3 -m zipfile -c class/이영희.zip main.py
    python3 -m zipfile -c class.zip class
    python3 -m zipfile -c tests.zip tests
    python3 - <<'END'
import zipfile
link = zipfile.ZipInfo("class/김철수/venv/bin/python")
link.create_system, link.external_attr = 3, 0o120777 << 16
with zipfile.ZipFile("class.zip", "a") as archive:
    archive.writestr(link, "python3")
END
    mkdir private
    TMPDIR=$PWD/private graded 1 tests.zip class.zip
    [ "$(rows)" = "class.zip/class/김철수/main.py AC 10/10
class.zip/class/이영희.zip/main.py WA 1/10" ]
    [ -z "$(ls -A private)" ]
}

@test "with a spec, all get the same cases, and each failure is shrunk" {
    answer kim/main.py '2 * n if n < 700 else 0'
    mkdir lee
    printf '%s\n' '#include <stdio.h>' \
        'int main(void) { int n; scanf("%d", &n); printf("%d\n", n < 700 ? 2 * n : 0); }' >lee/main.c
    sed s/700/1000/ lee/main.c >right.c
    run -1 monun grade --reference right.c --spec N:0..999 --quick --json kim lee
    [ "$(jq -c '[.results[].counterexample.input]' <<<"$output")" = '["700\n","700\n"]' ]
    [ "$(jq '[.results[] | [.passed, .total]] | unique | length' <<<"$output")" -eq 1 ]
    run -0 monun grade --reference right.c --sample tests/7.in --quick right.c
    contains "$output" $'The guessed spec:\n'
}

@test "the table lines up with Hangul names, however they are stored" {
    answer class/김철수.py '2 * n'
    answer "class/$(printf '\u110b\u1175').py" '2 * n'
    answer class/$'lee\e[2J\n.py' '2 * n'
    for language in en ko; do
        run -0 monun grade ./tests class --lang "$language"
        contains "$output" $'\n이.py '
        [[ $output != *$'\e'* ]]
        widths=$(grep -E ' (AC|Verdict|결과) ' <<<"$output" | sed -E 's/(AC|Verdict|결과) .*//' |
            while IFS= read -r start; do wc -L <<<"$start"; done)
        [ "$(wc -l <<<"$widths")" -eq 4 ]
        [ "$(sort -u <<<"$widths" | wc -l)" -eq 1 ]
    done
}

@test "the spreadsheet is marked as UTF-8, and no cell of it is a formula" {
    for name in 김철수 '=1+1' +a -b @c ' =d' 'e;=f' 'g",=h' '＝i' $'\t=j'; do
        echo 'fun main() {}' >"$name.kt"
    done
    mkdir class && mv ./*.kt class
    answer class/z.py '2 * n or 1'
    run -1 monun grade ./tests class --csv marks.csv
    [ "$(head -c 3 marks.csv)" = $'\xef\xbb\xbf' ]
    python3 - <<'END'
import csv
for separator in ";,":
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter=separator))
    assert not [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@＝"))]
assert len(rows) == 12 and {len(row) for row in rows} == {8}
assert {"김철수.kt", "'=1+1.kt", 'g",=h.kt'} < {row[0] for row in rows}
assert ["z.py", "WA", "9", "10"] in [row[:4] for row in rows]
END
}

@test "the page has the table, the shared mistakes and each smallest input, all as text" {
    mkdir class
    cp "$ROOT/examples/solutions/lineup.c" class/right.c
    cp "$ROOT/examples/mistakes/lineup.c" class/kim.c
    cp class/kim.c 'class/<img src=x>.c'
    run -1 monun grade lineup class --quick --report class.html
    page=$(cat class.html)
    contains "$page" '<a href="#program-2"><span>kim.c</span>'
    contains "$page" ', in 2 programs</h3>
<p>&lt;img src=x&gt;.c, kim.c'
    [[ $page != *'<img'* ]]
    [ "$(grep -A 2 -F '<pre class="copy">' class.html | grep -cx '2')" -ge 2 ]
    [ "$(grep -c '<article' class.html)" -eq 2 ]
}

@test "programs that fail alike for no known cause are shown together" {
    answer class/a.py 'n * n'
    answer class/b.py 'n ** 2'
    answer class/c.py 'n * n + (n > 2)'
    run -1 monun grade ./tests class
    contains "$output" 'The same failures, in 2 programs:
a.py, b.py
They fail the same 8 cases'
}

@test "no output replaces what the command reads" {
    answer class/kim.py '2 * n'
    python3 -m zipfile -c class.zip class
    refused 2 'would replace class.zip' monun grade ./tests class.zip --csv class.zip
    refused 2 'would replace ./tests/1.ans' monun grade ./tests class --report tests/1.ans
    refused 2 'is a source file' monun grade ./tests --csv class/kim.py class
    refused 2 'the same file' monun grade ./tests class --csv out --report out
    refused 2 'cannot write' monun grade ./tests class --csv missing/marks.csv
    [ "$(cat tests/1.ans)" = 2 ]
}

@test "a mistyped command is refused before anything runs" {
    answer kim.py '2 * n'
    refused 2 'cannot read lee.py' monun grade ./tests kim.py lee.py
    refused 2 'the programs to grade are missing' monun grade flood
    refused 2 'the programs to grade are missing' monun grade ./tests
    refused 2 "Did you mean 'flood'" monun grade flod kim.py
    refused 2 --time-outs monun grade flood kim.py --time-outs 0
}

@test "a package's submissions must earn what their folders declare" {
    mkdir -p twice/data
    mv tests twice/data/secret
    printf '%s\n' 'problem_format_version: 2025-09' 'name: Twice' 'limits: {time_limit: 5}' \
        >twice/problem.yaml
    answer twice/submissions/accepted/a.py '2 * n'
    echo 'fun main() {}' >twice/submissions/accepted/b.kt
    answer twice/submissions/run_time_error/c.py '2 * n * n // n'
    answer twice/submissions/wrong_answer/d.py n
    graded 0 twice
    [ "$(jq -c '[.results[].earned]' <<<"$output")" = '[true,null,true,true]' ]

    answer twice/submissions/wrong_answer/unseen.py '2 * n if n < 10 else 0'
    run -1 monun grade twice
    [[ $output =~ wrong_answer/unseen.py\ +AC\ +no\ +10/10 ]]
    contains "$output" 'the declared verdict: 3 of 4.'
}
