#!/usr/bin/env bats
load common

save() {
    monun explain walls "$ROOT/examples/inputs/walls.in" "$@"
}

@test "every problem makes all three files, the same each time" {
    for problem in $PROBLEMS; do
        input=$ROOT/examples/inputs/$problem.in
        monun explain "$problem" "$input" --lang ko -o a.png -o a.svg -o a.html
        monun explain "$problem" "$input" --lang ko -o b.PNG -o b.SVG -o b.HTML
        cmp a.png b.PNG && cmp a.svg b.SVG && cmp a.html b.HTML || false
        [ "$(head -c 4 a.png | tail -c 3)" = PNG ]
        [ "$(tail -n 1 a.svg)" = "</svg>" ]
        [ "$(tail -n 1 a.html)" = "</html>" ]
    done
}

@test "with -o, standard output has the proof or the JSON" {
    run -0 save -o a.svg
    contains "$output" "breaks 3 walls"
    [[ $output != *"###"* ]]
    [ "$(save -o b.svg --json | jq -r .answer)" = 3 ]
    cmp a.svg b.svg
}

@test "names with spaces, Hangul or a leading dash" {
    mkdir "새 폴더"
    cp "$ROOT/examples/inputs/walls.in" "./-내 미로.txt"
    monun explain walls -o "새 폴더/그림 1.png" -o -dash.svg -- "-내 미로.txt"
    [ -s "새 폴더/그림 1.png" ]
    [ -s ./-dash.svg ]
}

@test "a folder in place of a file, or one that is missing" {
    mkdir a.png
    refused 2 "cannot write a.png: Is a directory" save -o a.png
    refused 2 "cannot write missing/a.png: No such file" save -o missing/a.png
    refused 2 "Is a directory" monun explain walls a.png
}

@test "a folder that cannot be written" {
    mkdir -m 555 locked
    as_user=()
    if [ -w locked ]; then
        as_user=(setpriv --bounding-set=-dac_override --inh-caps=-dac_override)
        "${as_user[@]}" test ! -w locked || skip "root cannot give up its right to write here"
    fi
    refused 2 "cannot write locked/a.svg: Permission denied" \
        "${as_user[@]}" monun explain kth -o locked/a.svg <<<'3 7'
}

@test "a full disk is status 3, and leaves the older file whole" {
    with_little_room() { (ulimit -f 2 && save "$@"); }
    mkdir out
    for ending in png svg html; do
        ln -s /dev/full "full.$ending"
        refused 3 "No space left" save -o "full.$ending"
        echo older >"out/a.$ending"
        refused 3 "cannot write out/a.$ending" with_little_room -o "out/a.$ending"
        [ "$(cat "out/a.$ending")" = older ]
    done
    [ "$(find out -type f | wc -l)" -eq 3 ]
    to_full_disk() { save "$@" >/dev/full; }
    refused 3 "No space left" to_full_disk --json
    refused 3 "No space left" to_full_disk --play
}

@test "bad input writes no file" {
    refused 2 "<stdin>:1:3" monun explain kth -o a.png <<<'3 x'
    [ ! -e a.png ]
}
