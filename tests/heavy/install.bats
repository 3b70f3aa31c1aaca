#!/usr/bin/env bats
# From a git URL to a prefix that is chosen at install time, and then moved. It sees the last commit.
load ../cli/common
load installed

setup_file() {
    [ -e "$ROOT/.git" ] || skip "not a git checkout"
    cd "$BATS_FILE_TMPDIR" || return
    git clone --quiet "file://$ROOT" clone
    make -C clone
    cmake --install clone/build --prefix "$PWD/first"
    export PREFIX="$PWD/moved prefix"
    mv first "$PREFIX"
    rm -rf clone
}

@test "solve, explain and judge run with the clone gone" {
    check_commands
}

@test "the installed tool speaks Korean" {
    check_korean
}

@test "the man page and completions are in place" {
    check_manual_and_completions
}

@test "the examples build through pkg-config and run" {
    check_examples_with_pkg_config
}

@test "find_package gives both libraries, to C and C++" {
    check_consumer -DCMAKE_PREFIX_PATH="$PREFIX"
}

@test "FetchContent builds the library alone, which looks for nothing" {
    check_consumer -DMONUN_URL="file://$ROOT" -DMONUN_TAG="$(git -C "$ROOT" rev-parse HEAD)"
    run -1 grep -iE 'jansson|png|yaml|msgfmt|scdoc' consumer/CMakeCache.txt
    [ ! -e consumer/_deps/monun-build/monun ]
    [ "$(readelf -d consumer/_deps/monun-build/libmonun.so | grep NEEDED | grep -o '\[.*\]')" = "[libc.so.6]" ]
}

@test "inside a project with no build type the library is optimised, and nothing else is" {
    # flags_of FILE CMAKE_OPTION...
    flags_of() {
        rm -rf outer
        cmake -S "$ROOT/tests/heavy/consumer" -B outer -DMONUN_URL=unused -DMONUN_TAG=unused \
            -DFETCHCONTENT_SOURCE_DIR_MONUN="$ROOT" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:2}" >&2
        jq -r --arg file "$1" 'map(select(.file | endswith($file)))[0].command' outer/compile_commands.json
    }
    contains "$(flags_of /kth.c)" " -O3 "
    [[ $(flags_of /consumer.c) == *" -c "* && $(flags_of /consumer.c) != *" -O"* ]]
    [[ $(flags_of /kth.c -DCMAKE_BUILD_TYPE=Debug) != *" -O"* ]]
    [[ $(flags_of /kth.c -DCMAKE_C_FLAGS=-Og) != *" -O3"* ]]
}

@test "the library installs alone, into folders of the packager's choice" {
    cmake -S "$ROOT" -B build -DMONUN_BUILD_TOOL=OFF -DCMAKE_BUILD_TYPE=Debug \
        -DCMAKE_INSTALL_LIBDIR=lib/deep/er -DCMAKE_INSTALL_INCLUDEDIR=headers
    cmake --build build --parallel "${JOBS:-2}"
    DESTDIR=$PWD/stage cmake --install build --prefix /opt/x
    [ ! -e stage/opt/x/bin ]
    PKG_CONFIG_PATH=stage/opt/x/lib/deep/er/pkgconfig pkg-config --cflags --libs monun |
        xargs cc -static "$ROOT/tests/heavy/consumer/consumer.c"
    [ "$(./a.out)" = 204535821 ]
}
