#!/usr/bin/env bash
# pictures.sh MONUN: draws the pictures in docs/pictures, in English and Korean.
set -euo pipefail
monun=$(realpath "$1")
cd "$(dirname "$0")/.."
mkdir -p docs/pictures

# Islands from four layers of smoothed noise. awk's own rand() differs from one awk to the next.
islands() {
    awk -v rows=200 -v columns=420 -v state=57 '
        function random() { state = state * 16807 % 2147483647; return state / 2147483647 }
        function ease(t) { return t * t * (3 - 2 * t) }
        function noise(layer, y, x,    i, j, v, u, top, bottom) {
            i = int(y); j = int(x); v = ease(y - i); u = ease(x - j)
            top = lattice[layer, i, j] * (1 - u) + lattice[layer, i, j + 1] * u
            bottom = lattice[layer, i + 1, j] * (1 - u) + lattice[layer, i + 1, j + 1] * u
            return top * (1 - v) + bottom * v - 0.5
        }
        BEGIN {
            for (layer = 1; layer <= 8; layer *= 2)
                for (i = 0; i < 50; i++) for (j = 0; j < 100; j++) lattice[layer, i, j] = random()
            print rows, columns
            for (row = 0; row < rows; row++) {
                line = ""
                for (column = 0; column < columns; column++) {
                    height = 0.08 - (2 * row / rows - 1) ^ 10 - (2 * column / columns - 1) ^ 20
                    for (layer = 1; layer <= 8; layer *= 2)
                        height += noise(layer, row * layer / 36, column * layer / 36) / layer
                    line = line (height > 0 ? "L" : "W")
                }
                print line
            }
        }'
}

# draw PROBLEM SIZE, with the input on standard input.
draw() {
    local input
    input=$(cat)
    "$monun" explain "$1" --size "$2" --lang en -o "docs/pictures/$1.png" <<<"$input" >/dev/null
    "$monun" explain "$1" --size "$2" --lang ko -o "docs/pictures/$1.ko.png" <<<"$input" >/dev/null
}

islands | draw treasure 840
printf '%s\n' '5 7' '*..X..D' '.X...X.' '..X.X..' 'X.S....' '...X.X.' | draw flood 840x400
