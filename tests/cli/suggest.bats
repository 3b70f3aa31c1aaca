#!/usr/bin/env bats
# monun judge --suggest, in C. tests/heavy/suggest_languages.bats has the other languages.
load judge.bash

TASK=(--reference right.c --spec 'n:1..30')

# sum_program FILE BOUND
sum_program() {
    printf '%s\r\n' '#include <stdio.h>' '#include "first.h"' 'int main(void) {' \
        '    int n, sum = FIRST;' '    scanf("%d", &n);' \
        "	for (int i = 1; $2; i++) sum += i; /* <b> */" '    printf("%d\n", sum);' '}' >"$1"
    echo 'enum { FIRST };' >first.h
}

@test "the edit is told by whole lines, and the file stays as it was" {
    sum_program right.c 'i <= n'
    sum_program my.c 'i < n'
    cp my.c before.c
    run -1 monun judge "${TASK[@]}" my.c
    [[ $output == *"Add --suggest"* && $output != *"An edit that works"* ]]
    judged WA "${TASK[@]}" my.c
    holds 'has("suggestion") and .suggestion == null'
    judged WA "${TASK[@]}" my.c --suggest --report page.html
    holds '.suggestion == {line: 6, cases: 30,
        before: "\tfor (int i = 1; i < n; i++) sum += i; /* <b> */",
        after: "\tfor (int i = 1; i <= n; i++) sum += i; /* <b> */"}'
    grep -q '+   6 | .*i &lt;= n.*&lt;b&gt;' page.html
    run -1 monun judge "${TASK[@]}" my.c --suggest
    [[ $output == *"-   6 | "*"i < n"*"+   6 | "*"all 30 cases"*"no proof"*"Input:"* ]]
    [[ $output != *--suggest* ]]
    cmp my.c before.c
}

@test "a wider type brings its formats, and is checked on a fresh suite" {
    c_program right.c 'printf("%lld\n", 1LL * n * n);'
    printf '%s\n' '#include <stdio.h>' 'int main(void) {' 'int n;' 'scanf("%d", &n);' \
        'printf("%d\n", n * n);' '}' >my.c
    judged AC --reference right.c --spec 'n:1..1000000' right.c --suggest
    holds '.suggestion == null and (.notes | all(contains("edit") | not))'
    usual=$(jq .cases <<<"$output")
    judged WA --reference right.c --spec 'n:1..1000000' my.c --suggest
    holds '.suggestion.after == "long long n;\nscanf(\"%lld\", &n);\nprintf(\"%lld\\n\", n * n);"'
    holds ".suggestion.line == 3 and .suggestion.cases > $usual"
}

@test "many edits cost few compilations, and the report says when none works" {
    c_program right.c 'printf("%d\n", n * n * n % 17);'
    sum_program my.c 'i < n'
    printf '%s\n' '#define SIDE 300' 'int room[SIDE][SIDE];' >>my.c
    printf '#!/bin/sh\necho >>"%s/calls"\nexec %s "$@"\n' "$PWD" "${CC:-cc}" >counting-cc
    chmod +x counting-cc
    CC=$PWD/counting-cc judged WA "${TASK[@]}" my.c --suggest
    holds '.suggestion == null and (.notes | any(test("None of the small edits.*[0-9]{2} tried")))'
    [ "$(wc -l <calls)" -lt 12 ]
}

@test "a program that does not compile is mended only if it is then right" {
    sum_program right.c 'i <= n'
    sed 's/scanf/scanf_s/' right.c >my.c
    judged CE "${TASK[@]}" my.c --suggest
    holds '.suggestion.line == 5 and (.suggestion.after | contains(" scanf("))'
    sed -i 's/<= n/< n/' my.c
    judged CE "${TASK[@]}" my.c --suggest
    holds '.suggestion == null'
}

@test "it says why no edit is sought" {
    refused 2 '--suggest needs a source file' monun judge kth --suggest -- cat
    mkdir tests
    echo 3 >tests/1.in
    echo 6 >tests/1.out
    sum_program my.c 'i < n'
    judged WA tests my.c --suggest
    holds '.suggestion == null and (.notes | any(contains("fresh cases")))'
    run -1 monun judge tests my.c
    [[ $output != *--suggest* ]]
}

@test "a source that is too long for edits is told so" {
    sum_program right.c 'i <= n'
    sum_program my.c 'i < n'
    echo "int table[] = {$(seq -s , 6000)};" >>my.c
    judged WA "${TASK[@]}" my.c --suggest
    holds '.notes | any(contains("more than 12000 tokens")) and all(contains("0 tried") | not)'
}
