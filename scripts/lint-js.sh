#!/usr/bin/env bash
# Lints all the JavaScript, and checks the types of what goes into the HTML pages.
set -euo pipefail
cd "$(dirname "$0")/.."
tests/browser/install.sh
tools=tests/browser/node_modules/.bin
mapfile -t sources < <(find src -name '*.js')

"$tools/eslint" --config tests/browser/eslint.config.js --max-warnings 0 "${sources[@]}" \
    tests/browser/*.js
"$tools/tsc" --noEmit --allowJs --checkJs --strict --target es2022 --module es2022 \
    --lib es2022,dom,dom.iterable "${sources[@]}"
