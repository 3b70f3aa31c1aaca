# What an installed copy must do, however it got there. The suite sets PREFIX in setup_file.
# shellcheck disable=SC2154 # bats' run sets output

# Nothing may come from the checkout's own build.
setup() {
    export MONUN=$PREFIX/bin/monun
    common_setup
    LIBDIR=$(dirname "$(find "$PREFIX" -name libmonun.a)")
    export PKG_CONFIG_PATH=$LIBDIR/pkgconfig
}

check_commands() {
    [ "$(command -v monun)" = "$PREFIX/bin/monun" ]
    [ "$(echo 3 7 | monun solve kth)" = 6 ]
    monun show walls --example >walls.in
    monun explain walls walls.in -o walls.html
    grep -q '<script' walls.html

    monun show decreasing --solution >right.c
    run -0 monun judge decreasing right.c --quick --json
    [ "$(jq -r .verdict <<<"$output")" = AC ]
    echo 'print(int(input()))' >wrong.py
    run -1 monun judge decreasing wrong.py --quick --json
    [ "$(jq -r '.verdict + " " + .counterexample.input' <<<"$output")" = "WA 11" ]
}

check_korean() {
    contains "$(LANG=ko_KR.UTF-8 monun show flood)" "고슴도치"
    contains "$(monun --help --lang ko)" "사용법"
}

check_manual_and_completions() {
    contains "$(MANPATH=$PREFIX/share/man man monun)" "monun judge"
    cmp "$ROOT/packaging/monun.bash" "$PREFIX/share/bash-completion/completions/monun"
    cmp "$ROOT/packaging/monun.zsh" "$PREFIX"/share/zsh/*/_monun
}

check_examples_with_pkg_config() {
    # pkg-config quotes its flags for a shell, and xargs undoes that.
    for example in "$ROOT"/examples/*.c; do
        pkg-config --cflags --libs monun | xargs cc -std=c11 -Wall -Wextra -Werror "$example" -o shared
        pkg-config --cflags --libs --static monun | xargs cc -static "$example" -o static
        contains "$(readelf -d shared)" "[libmonun.so.1]"
        LD_LIBRARY_PATH=$LIBDIR ./shared </dev/null >shared.out
        [ -s shared.out ]
        ./static </dev/null | cmp - shared.out
    done
    [ "monun $(pkg-config --modversion monun)" = "$(monun --version)" ]
}

# check_consumer CMAKE_OPTION...: builds tests/heavy/consumer, in C and C++, shared and static.
check_consumer() {
    cmake -S "$ROOT/tests/heavy/consumer" -B consumer "$@"
    cmake --build consumer --parallel "${JOBS:-2}"
    for program in c_monun c_static cpp_monun cpp_static; do
        [ "$(consumer/$program)" = 204535821 ]
    done
    contains "$(readelf -d consumer/c_monun)" "[libmonun.so.1]"
    [[ $(readelf -d consumer/c_static) != *libmonun* ]]
}
