#!/usr/bin/env bash
# packages.sh GROUP...: on Debian and Ubuntu, installs what those groups lack. Elsewhere, names it.
set -euo pipefail

# Groups, the Debian package, and what shows that it is there: a command, a <header> or a /path.
# A tool that came another way, such as rustc from rustup, counts.
table='
build               gcc                    cc
build               libc6-dev              <stdio.h>
build               cmake                  cmake
build               gettext                msgfmt
build               scdoc                  scdoc
build               libgumbo-dev           <gumbo.h>
build               libjansson-dev         <jansson.h>
build               libpng-dev             <png.h>
build               zlib1g-dev             <zlib.h>
build               libyaml-dev            <yaml.h>
build               libzip-dev             <zip.h>
test                pkg-config             pkg-config
test                libcmocka-dev          <cmocka.h>
test                bats                   bats
test                jq                     jq
test                procps                 ps
test                bsdutils               script
heavy,lint,package  git                    git
test,bench          g++                    c++
test,web,bench      python3                python3
heavy               pypy3                  pypy3
heavy,bench,lint    default-jdk-headless   javac
heavy               rustc                  rustc
web,bench           nodejs                 node
web                 npm                    npm
web                 lld                    wasm-ld
web                 binaryen               wasm-opt
web                 wasi-libc              /usr/include/wasm32-wasi/stdio.h
web                 libclang-rt-dev-wasm32 /usr/lib/llvm-*/lib/clang/*/lib/wasi/libclang_rt.builtins-wasm32.a
heavy               chromium               chromium
heavy               firefox-esr            firefox-esr
test,package        zip                    zip
heavy               unzip                  unzip
test                zsh                    zsh
heavy               man-db                 man
heavy               gcovr                  gcovr
heavy               qemu-user              qemu-aarch64
heavy               gcc-aarch64-linux-gnu  aarch64-linux-gnu-gcc
heavy               libc6-dev-arm64-cross  /usr/aarch64-linux-gnu/include/stdio.h
web,package         dpkg-dev               dpkg-shlibdeps
heavy,package       file                   file
web,fuzz            clang                  clang
heavy,fuzz          libclang-rt-dev        /usr/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.fuzzer-*
web,heavy,fuzz      llvm                   /usr/bin/llvm-symbolizer*
lint                clang-format           clang-format
lint                clang-tidy             clang-tidy
lint                shellcheck             shellcheck
lint                flake8                 flake8
lint                mypy                   mypy
peers               liblemon-dev           /usr/include/lemon/core.h
'

is_present() {
    case $1 in
    \<*) printf '#include %s\n' "$1" | ${CC:-cc} -E - >/dev/null 2>&1 ;;
    /*) compgen -G "$1" >/dev/null ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

missing=()
while read -r groups package sign; do
    for wanted in "$@"; do
        if [[ ,$groups, == *,$wanted,* ]]; then
            is_present "$sign" || missing+=("$package")
            break
        fi
    done
done <<<"$table"
[ ${#missing[@]} -gt 0 ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Please install these, or your system's equivalents: ${missing[*]}" >&2
    exit 2
fi
as_root=(env DEBIAN_FRONTEND=noninteractive)
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "Please run as root: apt-get install ${missing[*]}" >&2
        exit 2
    fi
    as_root=(sudo "${as_root[@]}")
fi
echo "Installing the missing packages: ${missing[*]}"
"${as_root[@]}" apt-get update -qq || echo "Some package lists are stale; trying all the same." >&2
"${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${missing[@]}"
