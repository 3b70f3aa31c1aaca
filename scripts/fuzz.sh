#!/usr/bin/env bash
# Builds the libFuzzer targets with ASan and UBSan, and runs each in turn.
# Usage: scripts/fuzz.sh [SECONDS] [NAME]... [-FLAG=VALUE]...
# SECONDS is for each target: 60 unless given, and 0 for no limit. Flags go to libFuzzer. New inputs
# collect in $FUZZ_WORK/corpus/NAME, and failing ones in $FUZZ_WORK/found; that is build/fuzz unless set.
set -euo pipefail
cd "$(dirname "$0")/.."
build=build/fuzz
work=${FUZZ_WORK:-$build}

seconds=60
names=()
flags=()
for argument; do
    if [[ $argument =~ ^[0-9]+$ ]]; then
        seconds=$argument
    elif [[ $argument == -* ]]; then
        flags+=("$argument")
    elif [ -f "tests/fuzz/fuzz_$argument.c" ]; then
        names+=("$argument")
    else
        echo "fuzz: there is no tests/fuzz/fuzz_$argument.c" >&2
        exit 2
    fi
done
if [ ${#names[@]} -eq 0 ]; then
    mapfile -t names < <(basename -s .c tests/fuzz/fuzz_*.c | sed 's/^fuzz_//')
fi

cmake -S . -B $build --log-level=WARNING -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_C_FLAGS='-O1 -g' -DMONUN_BUILD_FUZZERS=ON -DMONUN_SANITIZE=address,undefined \
    -DMONUN_INSTALL=OFF
cmake --build $build --parallel "${JOBS:-$(nproc)}" \
    --target "${names[@]/#/fuzz_}"

status=0
for name in "${names[@]}"; do
    mkdir -p "$work/corpus/$name" "$work/found"
    log=$work/$name.log
    # A header may claim any size, so one large allocation is a finding too.
    own=(-max_total_time="$seconds" -timeout=60 -malloc_limit_mb=128 -max_len=4096
        -artifact_prefix="$work/found/$name-")
    if [ -f "tests/fuzz/$name.dict" ]; then
        own+=(-dict="tests/fuzz/$name.dict")
    fi
    if "$build/tests/fuzz/fuzz_$name" "${own[@]}" "${flags[@]}" "$work/corpus/$name" \
        "tests/fuzz/seeds/$name" >"$log" 2>&1; then
        echo "$name: $(grep DONE "$log")"
    else
        grep -v '^#[0-9]' "$log" | tail -n 60
        echo "$name: FAILED; the whole log is $log"
        status=1
    fi
done
exit $status
