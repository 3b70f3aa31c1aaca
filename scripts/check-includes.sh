#!/usr/bin/env bash
# Fails unless includes point one way, and only the host's port knows the operating system.
set -euo pipefail
cd "$(dirname "$0")/.."

# A folder of src, then the others whose headers it may include. docs/architecture.md shows the same.
table='
engine
base
host       base
statement  base
spec       base statement
input      base host spec engine
picture    base host
code       base
judge      base host spec
languages  base host code judge
folders    base host statement spec input judge languages
report     base host judge
problems   base host spec input picture judge
cli        base host statement spec input picture judge languages folders report problems
'
# Of src/host, the judge and the reports may use only what involves no file and no process.
pure_host='clock|interrupt|run|terminal|threads'
portable='assert|ctype|errno|float|inttypes|limits|locale|math|setjmp|stdalign|stdarg|stdatomic|stdbool'
portable+='|stddef|stdint|stdio|stdlib|string|strings|wchar|getopt|iconv|immintrin|emmintrin|arm_neon|wasm_simd128|cpuid'
libraries='monun/[a-z]+|gumbo|jansson|png|yaml|zip|zlib'

status=0
# refuse MESSAGE: for the lines on standard input, if there are any.
refuse() {
    local found
    found=$(cat)
    [ -z "$found" ] || { printf '%s\n%s\n' "$1:" "$found" && status=1; }
}
# find_in PATTERN FOLDER...
find_in() {
    grep -rnE --include='*.[ch]' "$@" || true
}
without() {
    grep -vE "$1" || true
}

for path in src/*/; do
    folder=$(basename "$path")
    row=$(grep -E "^$folder( |$)" <<<"$table") || { echo "$path is not in the table" && exit 1; }
    refuse "$path may not include these" < <(find_in '#include "' "$path" |
        without "#include \"($(tr -s ' ' '|' <<<"$row"))/")
done
refuse "The judge and the reports know no file or process" < <(
    find_in '#include "host/' src/judge src/report | without "host/($pure_host)\.h")
refuse "The library does no I/O and never aborts" < <(find_in '#include <(stdio|assert)\.h>' src/engine)
refuse "Only a port may include these" < <(find_in '^#include (<|"host/(linux|wasm)/)' src |
    without "^src/host/(linux|wasm)/|<($portable|$libraries)\.h>")
refuse "Only a port may use these" < <(
    find_in '_GNU_SOURCE|fopencookie|"/(proc|dev)/|[^"]\bSIG[A-Z]{3,}\b[^"]' src |
        without '^src/host/(linux|wasm)/|^[^:]*:[0-9]+: *(/\*| \*)')
refuse "Only the host opens files, since a path may lead into a zip" < <(
    find_in '\bfopen\([a-z]' src | without '^src/host/')
exit "$status"
