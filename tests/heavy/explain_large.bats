#!/usr/bin/env bats
load ../cli/common

# One corridor that winds through a square of SIDE cells, for an odd SIDE.
corridor() {
    awk -v side="$1" 'BEGIN {
        for (i = 1; i < side; i++) { land = land "L"; sea = sea "W" }
        print side, side
        for (row = 0; row < side; row++) print (row % 2 == 0 ? land "L" : row % 4 == 1 ? sea "L" : "L" sea)
    }'
}

@test "a path of eight million cells is written and drawn in little memory" {
    [ -z "${MONUN_SANITIZE:-}" ] || skip "sanitizers cannot run under a memory limit"
    corridor 4001 >corridor.txt
    ulimit -v 700000
    [ "$(monun explain treasure corridor.txt --json | tr -cd '[' | wc -c)" -eq $((1 + 2001 * 4001 + 2000)) ]
    monun explain treasure corridor.txt -o a.png -o a.svg -o a.html
    [ -z "$(find . -name 'a.*' -size +1024k)" ]
}

@test "a city of a million cells makes small files" {
    need_shared
    monun explain treasure "$SHARED/maps/Berlin_0_1024.map" -o a.png -o a.svg -o a.html
    [ -z "$(find . -name 'a.*' -size +300k)" ]
}
