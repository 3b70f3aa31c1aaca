#!/usr/bin/env bats
# The newest gcc and clang, from conda-forge, which refuse or warn of more than Debian's do.
load ../cli/judge.bash

setup_file() {
    export COMPILERS=${MONUN_BUILD:-$ROOT/build}/new-compilers
    [ ! -x "$COMPILERS/bin/clang" ] || return 0
    command -v micromamba >/dev/null || skip "no micromamba to install them with"
    micromamba create --quiet --yes --prefix "$COMPILERS" --channel conda-forge 'gcc>=14' 'clang>=18'
}

@test "old-style C builds, as on the original judge" {
    cat >old.c <<'END'
#include <stdio.h>
compare(int *left, int *right) { return *left - *right; }
nothing() { return; }
void ignored(value) { return value; }
main() {
    int values[] = {9, 0}, *first = (long)values;
    scanf("%d", values + 1);
    qsort(values, 2, sizeof(int), compare);
    printf("%d\n", abs(*first));
}
END
    c_program broken.c 'undeclared_thing++;'
    for compiler in "$COMPILERS/bin/gcc" "$COMPILERS/bin/clang" gcc clang; do
        CC=$compiler judged_once AC old.c
        holds '.edition == "C99"'
        CC=$compiler judged_once CE broken.c
    done
}

@test "monun's own source draws no warning from either" {
    cmake -S "$ROOT" -B build -DMONUN_WERROR=ON -DMONUN_BUILD_BENCH=ON -DMONUN_BUILD_EXAMPLES=ON
    jq -r --arg root "$ROOT/" '.[] | select(.file | startswith($root)) | select(.file | test("/build/") | not)
        | select(.file | endswith(".c"))
        | .command | sub("^[^ ]+ "; "") | sub(" -o [^ ]+ -c"; "")' build/compile_commands.json >commands
    [ "$(wc -l <commands)" -gt 200 ]
    for compiler in gcc clang; do
        # The libraries' headers are this machine's.
        sed "s|^|'$COMPILERS/bin/$compiler' --sysroot=/ -isystem /usr/include/$(cc -dumpmachine) -fsyntax-only |" commands |
            xargs -d '\n' -n 1 -P "${JOBS:-2}" sh -c
    done
}
