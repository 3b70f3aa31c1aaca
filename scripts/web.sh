#!/usr/bin/env bash
# Builds the static site in build/web.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$PWD/build/wasm
mkdir -p "$work"
exec 8>"$work/lock"
flock 8

web/install.sh
scripts/web-libraries.sh "$work/sources"
cmake -S . -B "$work/core" --log-level=NOTICE --no-warn-unused-cli \
    --toolchain cmake/wasm_toolchain.cmake \
    -DCMAKE_BUILD_TYPE=MinSizeRel -DMONUN_INSTALL=OFF -DMONUN_LIBRARY_SOURCES="$work/sources"
cmake --build "$work/core" --parallel "${JOBS:-$(nproc)}" --target monun >"$work/log" || {
    cat "$work/log"
    exit 1
}
# Asyncify lets the core sleep while the page runs a program.
if [ "$work/core/monun" -nt "$work/monun.wasm" ]; then
    wasm-opt --enable-bulk-memory --enable-simd --asyncify --pass-arg=asyncify-imports@page.run \
        -O1 "$work/core/monun" -o "$work/monun.wasm"
fi
node web/tools/build.js "$work/monun.wasm" "$work/sources" build/web
echo "The site is in build/web."
