#!/usr/bin/env bats
load common

MAPS=$ROOT/examples/maps
PNG=$ROOT/tests/fuzz/seeds/png/grey8-interlaced.png

@test "every real map has its recorded diameter" {
    need_shared
    count=0
    while read -r file _ diameter; do
        run -0 monun solve treasure "$SHARED/maps/$file"
        [ "$file $output" = "$file $diameter" ]
        count=$((count + 1))
    done < <(tail -n +2 "$SHARED/maps/diameters.tsv")
    [ "$count" -ge 10 ]
}

@test "one map gives the same answers in every format" {
    printf 'P1 4 3\n0100\n0101\n0100\n' >map.pbm
    printf 'P5 4 3 255\n\377\0\377\377\377\0\377\0\377\0\377\377' >map.pgm
    printf 'image: map.pgm\nfree_thresh: 0.25\n' >map.yaml
    printf 'type octile\nheight 3\nwidth 4\nmap\n.@..\n.T.W\nG@.S\n' >map.map
    printf '.#..\n.#.#\n.#..\n' >map.txt
    for map in map.pbm map.pgm map.yaml map.map 'map.txt --open .'; do
        read -ra words <<<"$map"
        [ "$(monun solve walls "${words[@]}")" = 1 ]
        [ "$(monun solve treasure "${words[@]}")" = 4 ]
        [ "$(monun solve cheese "${words[@]}")" = 1 ]
        [ "$(monun solve flood "${words[@]}" --from 0,3 --to 2,3)" = 4 ]
        [ "$(monun solve flood "${words[@]}" --from 0,3 --to 2,3 --source 2,2)" = KAKTUS ]
    done
}

@test "a picture is told by content, from a pipe or under any name" {
    cp "$PNG" ./-그림\ 1.txt
    [ "$(monun solve treasure --threshold 0 -- '-그림 1.txt')" = 12 ]
    [ "$(dd if="$PNG" bs=1 status=none | monun solve treasure --threshold 0)" = 12 ]
    printf '1 2\nLL\n' >text.png
    [ "$(monun solve treasure text.png)" = 1 ]
}

@test "--threshold and --invert reach pictures and ROS maps" {
    [ "$(monun solve treasure "$MAPS/room.pgm" --threshold 205)" = 8 ]
    [ "$(monun solve treasure "$MAPS/room.pgm" --threshold 206)" = 3 ]
    [ "$(monun solve treasure "$MAPS/room.pgm" --invert)" = 12 ]
    [ "$(monun solve treasure "$MAPS/room.yaml")" = 3 ]
    [ "$(monun solve treasure "$MAPS/room.yaml" --threshold 205)" = 8 ]
    [ "$(monun solve treasure "$MAPS/room.yaml" --invert)" = 12 ]
}

@test "a ROS map finds its image beside it, however it was saved" {
    mkdir '내 지도'
    cp "$MAPS/room.pgm" '내 지도/'
    printf '\357\273\277# 방\r\n' | cat - <(sed 's/$/\r/' "$MAPS/room.yaml") >'내 지도/room'
    [ "$(monun solve treasure '내 지도/room')" = 3 ]
    refused 2 "cannot read room.pgm" monun solve treasure <'내 지도/room'
}

@test "an unknown ROS mode is refused by name" {
    printf 'image: room.pgm\nmode: voxel\nfree_thresh: 0.2\n' >map.yaml
    refused 2 "voxel" monun solve treasure map.yaml
    refused 2 "지원하지 않는 mode" monun solve treasure map.yaml --lang ko
}

@test "a truncated or oversized picture is refused with its cause" {
    head -c 90 "$PNG" >cut.png
    refused 2 "cut.png: the picture is truncated" monun solve treasure cut.png
    refused 2 "truncated" monun solve treasure <<<'P5 65535 65535 255 abc'
    refused 2 "100000 by 100000 pixels, but the limits" monun solve walls <<<'P4 100000 100000'
}

@test "a header alone claims no memory" {
    [ -z "${MONUN_SANITIZE:-}" ] || skip "sanitizers need a large address space"
    ulimit -v 65536
    refused 2 "truncated" monun solve treasure <<<'P6 16777216 255 65535 abc'
    # A PNG's header for 2^24 by 255 pixels of 16-bit RGBA, and the start of its data.
    printf '%b' '\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\x01\0\0\0\0\0\0\xff\x10\x06\0\0\0' \
        '\x52\x49\xd2\x18\0\x10\0\0IDAT\x78\x9c' >wide.png
    refused 2 "truncated" monun solve treasure wide.png
}

@test "validate takes no maps" {
    refused 1 "room.pgm" monun validate treasure "$MAPS/room.pgm"
}
