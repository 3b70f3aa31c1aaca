#!/usr/bin/env bash
# demo.sh MONUN: solves each shipped example, showing the command and its answer.
set -euo pipefail
cd "$(dirname "$0")/.."

for problem in $("$1" list | cut -d ' ' -f 1); do
    printf '\n$ %s solve %s examples/inputs/%s.in\n' "$1" "$problem" "$problem"
    "$1" solve "$problem" "examples/inputs/$problem.in"
done
printf '\n$ %s explain walls examples/inputs/walls.in\n' "$1"
"$1" explain walls examples/inputs/walls.in
printf '\nNext: %s --help\n' "$1"
