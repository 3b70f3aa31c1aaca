#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr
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

@test "a grid may come from a spreadsheet or a printed list" {
    while IFS= read -r text; do
        printf '%b' "$text" >grid.txt
        run -0 --separate-stderr monun solve walls grid.txt --open 0 --from 0,0 --to 2,3
        [ "$text: $output$stderr" = "$text: 1" ]
        [ "$(monun solve treasure grid.txt --open 1 --invert)" = 4 ]
    done <<'END'
0,1,0,0\n0,1,0,1\n0,1,0,0\n
\xef\xbb\xbf0;1;0;0\r\n0;1;0;1\r\n0;1;0;0
0, 1, 0, 0\n\n0, 1, 0, 1\n0, 1, 0, 0\n
0,1,0,0,,\n0,1,0,1,,\n0,1,0,0,,\n,,,,,\n
"0","1","0","0"\n"0","1","0","1"\n"0","1","0","0"\n
"0"\t"1"\t"0"\t"0"\n"0"\t"1"\t"0"\t"1"\n"0"\t"1"\t"0"\t"0"\n
[[0, 1, 0, 0], [0, 1, 0, 1], [0, 1, 0, 0]]\n
[0, 1, 0, 0]\n[0, 1, 0, 1]\n[0, 1, 0, 0]\n
[['0', '1', '0', '0'],\n ['0', '1',\n  '0', '1'],\n ['0', '1', '0', '0',],\n]
[[0 1 0 0]\n [0 1 0 1]\n [0 1 0 0]]\n
{{0,1,0,0},{0,1,0,1},{0,1,0,0}};\n
END
    [ "$(printf '#,,\n,#,\n,,\n' | monun solve treasure --open ' ')" = 6 ]
}

@test "a table that cannot be read as cells is refused with its cause" {
    while IFS='|' read -r text words; do
        printf '%b' "$text" >grid.txt
        refused 2 "$words" monun solve treasure grid.txt --open 0
        contains "$stderr" "ommas, semicolons"
    done <<'END'
0.0,1.0\n1.0,0.0\n|1:1: expected one symbol in each cell, found 3 symbols in one
0,100\n-1,0\n|1:3: expected one symbol in each cell
[[True, False], [False, True]]|1:3: expected one symbol in each cell
['010', '000']|1:2: expected one symbol in each cell
,0,1\n0,0,0\n1,0,1\n|1:1: expected a symbol in every cell, found an empty cell
2,3,\n0,0,0\n0,1,0\n|2:1: expected a row of 2 cells, found a row of 3 cells
[[0, 1], [0, 1, 0]]|1:11: expected a row of 2 cells, found a row of 3 cells
0,0,0\n0,1\n|2:4: expected a row of 5 cells
END
    for text in '2,2\n0,0\n0,0' '2 2\n0;0\n0;0' '2 2\n"0" "0"' '2 2\n[[0, 0], [0, 0]]'; do
        printf '%b' "$text" >grid.txt
        refused 2 "Judge input has no commas" monun solve walls grid.txt
    done
}

@test "a maze keeps its walls of commas, quotes or brackets" {
    while IFS='|' read -r text answer; do
        printf '%b' "$text" >maze.txt
        run -0 --separate-stderr monun solve treasure maze.txt --open .
        [ "$text: $output$stderr" = "$text: $answer" ]
    done <<'END'
,,,,,\n,...,\n,,,,,\n|2
.,.\n.,.\n...\n|6
..,#\n#,..\n|1
..,.\n.,..\n|2
""""\n".."\n""""\n|1
[][][]\n[]..[]\n[][][]\n|1
[...]\n[.#.]\n|4
END
    [ "$(printf '0,0\n1,0\n' | monun solve treasure --open ,1 --invert)" = 1 ]
}

@test "where commas may be either, the reading is said" {
    run -0 --separate-stderr monun solve treasure --open . <<<$'.,.\n.,.'
    [ "$output" = 1 ]
    contains "$stderr" "read as walls"
    run -0 --separate-stderr monun solve treasure --open 0 <<<$'0,0\n0,0'
    [ "$output" = 2 ]
    contains "$stderr" "read as separators"
    run -0 --separate-stderr monun solve treasure --open 0 <<<'grid=[[0,0],[0,0]]'
    contains "$stderr" "read as walls"
    run -0 --separate-stderr monun solve treasure --open 0,2 <<<$'0,2\n1,0'
    contains "$stderr" "--open lists a comma"
}

@test "variation selectors are no cells, in the map or in --open" {
    white='\xe2\xac\x9c' black='\xe2\xac\x9b' selector='\xef\xb8\x8f'
    printf '%b' "$white$selector$white$white$selector\n$black$selector$black\xf3\xa0\x84\x80$white$selector" >map.txt
    [ "$(monun solve treasure map.txt --open "$(printf '%b' "$white")")" = 3 ]
    [ "$(monun solve treasure map.txt --open "$(printf '%b' "$white$selector")")" = 3 ]
    [ "$(printf '1 2\n0%b0\n' "$selector\xe2\x83\xa3\n" | monun solve walls)" = 0 ]
}

@test "--open that matches nothing gets a warning" {
    run -0 --separate-stderr monun solve treasure "$MAPS/maze.txt" --open x
    [ "$output" = 0 ]
    contains "$stderr" "warning: --open matches no symbol of the map, so no cell is open"
    run -0 --separate-stderr monun solve treasure "$MAPS/yard.map" --open x --invert
    contains "$stderr" "every cell is open"
}

@test "a .map file's unknown symbol suggests --open, and an unknown type is named" {
    sed 's/T/#/' "$MAPS/yard.map" >other.map
    refused 2 "as in --open" monun solve treasure other.map
    sed 's/octile/octile-corner/' "$MAPS/yard.map" >corner.map
    refused 2 "does not read maps of the type 'octile-corner'" monun solve treasure corner.map
}

@test "text may follow a plain picture, but more pixels may not" {
    [ "$(printf 'P1\n2 1\n0 0\na note\n' | monun solve treasure)" = 1 ]
    [ "$(printf 'P1\n2 1\n0 0\n1st floor\n' | monun solve treasure)" = 1 ]
    refused 2 "more than the 2 by 1 pixels" monun solve treasure <<<$'P1\n2 1\n00\n01'
}
