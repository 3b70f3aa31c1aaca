#!/bin/sh
# Builds the peers into BUILD/programs. NetworKit is installed under BUILD from conda-forge.
set -eu

build=${1:?usage: build.sh BUILD}
source=$(dirname "$0")
prefix=$build/networkit
compiler=${CXX:-c++}

need() {
    echo "The peers need $1." >&2
    exit 2
}

command -v "$compiler" >/dev/null || need "a C++ compiler (Debian: g++)"
echo '#include <lemon/config.h>' | "$compiler" -E -x c++ - >/dev/null 2>&1 ||
    need "LEMON (Debian: liblemon-dev)"
if [ ! -d "$prefix/conda-meta" ]; then
    command -v micromamba >/dev/null || need "micromamba, to install NetworKit from conda-forge"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
        networkit=11.2
fi
package=$(dirname "$(find "$prefix/lib" -name libnetworkit.so | head -n 1)")

"$compiler" -std=c++17 -O3 -DNDEBUG "$source/lemon.cpp" -o "$build/programs/lemon" -llemon
"$compiler" -std=c++20 -O3 -DNDEBUG -fopenmp -isystem "$package/include" "$source/networkit.cpp" \
    -o "$build/programs/networkit" -L"$package" -L"$prefix/lib" -lnetworkit \
    -Wl,-rpath,"$package:$prefix/lib"
