#!/usr/bin/env bats
# dpkg installs the .deb into a private root, so the machine stays as it was.
load ../cli/common
load installed

# private_dpkg ROOT ARGUMENT...: the package's scripts find an ldconfig that only leaves a mark.
private_dpkg() {
    mkdir -p "$1.bin"
    cat >"$1.bin/ldconfig" <<<$'#!/bin/sh\ntouch "$0.ran"'
    chmod +x "$1.bin/ldconfig"
    PATH=$1.bin:$PATH:/usr/sbin:/sbin dpkg --root="$1" --log="$1.log" --force-not-root \
        --force-script-chrootless "${@:2}"
}

# new_root ROOT: empty, though its database holds what standard input says is installed.
new_root() {
    mkdir -p "$1"/var/lib/dpkg/{info,updates}
    cat >"$1/var/lib/dpkg/status"
}

# Without their triggers and configuration files, which are not in the private root.
this_machines_packages() {
    # shellcheck disable=SC2016 # dpkg-query expands these
    dpkg-query --show --showformat='Package: ${Package}\nStatus: ${Status}\nMaintainer: -
Architecture: ${Architecture}\nMulti-Arch: ${Multi-Arch}\nVersion: ${Version}\nDescription: -\n\n' \
        'lib*' 'zlib*' | awk -v RS= -v ORS='\n\n' '/ok installed/'
}

setup_file() {
    command -v dpkg >/dev/null || skip "no dpkg"
    cd "$BATS_FILE_TMPDIR" || return
    "$ROOT/scripts/package.sh" packages
    DEB=$(echo "$PWD"/packages/monun_*.deb)
    this_machines_packages | new_root root
    private_dpkg "$PWD/root" --install "$DEB"
    export DEB PREFIX=$PWD/root/usr
}

@test "solve, explain and judge run from the package" {
    check_commands
}

@test "the packaged tool speaks Korean" {
    check_korean
}

@test "the man page and completions are where Debian looks" {
    check_manual_and_completions
    [ -f "$PREFIX/share/man/man1/monun.1.gz" ]
    [ -f "$PREFIX/share/zsh/vendor-completions/_monun" ]
}

@test "the examples and a CMake project build against the package" {
    [ -e "$BATS_FILE_TMPDIR/root.bin/ldconfig.ran" ]
    check_examples_with_pkg_config
    check_consumer -DCMAKE_PREFIX_PATH="$PREFIX"
}

@test "the package depends on each library that the tool loads" {
    depends=$(dpkg-deb --field "$DEB" Depends)
    for library in c gumbo jansson png yaml; do
        contains "$(readelf -d "$MONUN")" "[lib$library"
        contains "$depends" "lib$library"
    done
    contains "$depends" libzip
    new_root bare </dev/null
    run -1 private_dpkg "$PWD/bare" --install "$DEB"
    contains "$output" "monun depends on libpng"
}

@test "removing the package leaves no file" {
    cp -a "$BATS_FILE_TMPDIR/root" root
    private_dpkg "$PWD/root" --purge monun
    [ ! -e root/usr ]
}

@test "the site's zip holds the page, its languages and their licences" {
    unzip -q "$BATS_FILE_TMPDIR"/packages/monun-*-web.zip
    cd monun-*-web
    [ -s index.html ]
    [ -s "$(echo packs/pyodide.asm.wasm-*)" ]
    for carried in monun wasi-libc Gumbo jansson libyaml zlib pyodide @yowasp/clang @codemirror/view; do
        grep -q "^$carried\( [0-9].*\)\?$" licences.txt
    done
}

@test "the source archive has one top folder and no build products" {
    tar --list --file "$BATS_FILE_TMPDIR"/packages/monun-*.tar.gz >names
    version=$(monun --version)
    [ "$(cut -d / -f 1 names | sort -u)" = "${version/ /-}" ]
    grep -q '/LICENSE$' names
    run -1 grep -E '^[^/]*/(build|\.git)/' names
}
