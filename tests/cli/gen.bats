#!/usr/bin/env bats
load common

@test "every listed shape of every problem prints a valid input" {
    local problem shape
    for problem in $PROBLEMS; do
        monun gen "$problem" --list-shapes >shapes
        [ "$(wc -l <shapes)" -ge 7 ]
        while read -r shape _; do
            monun gen "$problem" --shape "$shape" --seed 5 >input
            monun validate "$problem" input
        done <shapes
    done
}

@test "a seed gives one input, another seed another, and the default is random with seed 1" {
    [ "$(monun gen lineup --size 50)" = "$(monun gen lineup --size 50 --shape random --seed 1)" ]
    [ "$(monun gen lineup --size 50)" != "$(monun gen lineup --size 50 --seed 2)" ]
    monun gen lineup --shape small --seed 18446744073709551615 | monun validate lineup
}

@test "the size is the length or both sides" {
    [ "$(monun gen lineup --shape reversed --size 3)" = $'3\n3\n2\n1' ]
    [ "$(monun gen walls --shape solid --size 3)" = $'3 3\n011\n111\n110' ]
}

@test "bad requests are refused" {
    refused 2 "Did you mean 'corridor'?" monun gen flood --shape coridor
    refused 2 "200" monun gen lineup --size 201
    refused 2 "--seed" monun gen lineup --seed -1
    refused 2 "takes no --size" monun gen lineup --shape small --size 4
    refused 2 "--suite cannot be combined with --size" monun gen lineup --suite out --size 4
    refused 2 "--force works only with --suite" monun gen lineup --force
    refused 2 "needs the name of a folder" monun gen lineup --suite ''
    [ ! -e out ]
}

@test "the shapes are listed in Korean, under the same names" {
    run -0 monun gen flood --list-shapes --lang ko
    contains "$output" "dry        물이 없음"
}

@test "a suite holds the judge's cases with their answers, and each name says how to make it again" {
    run -0 monun gen flood --suite out --quick
    local inputs=(out/*.in) answers=(out/*.ans) input shape seed size
    [ "$output" = "Wrote ${#inputs[@]} cases." ]
    [ "${#inputs[@]}" -eq "${#answers[@]}" ]
    [ "$(find out -type f | wc -l)" -eq $((2 * ${#inputs[@]})) ]
    for input in "${inputs[@]:0:3}" "${inputs[@]: -12}"; do
        monun solve flood "$input" | cmp - "${input%.in}.ans"
        IFS=- read -r _ shape seed size <<<"$(basename "$input" .in)"
        monun gen flood --shape "$shape" --seed "$seed" ${size:+--size "${size#size}"} | cmp - "$input"
    done
    run -0 monun judge flood --quick --json -- monun solve flood
    [ "$(jq .cases <<<"$output")" -eq "${#inputs[@]}" ]
}

@test "another seed gives a suite with other large cases" {
    monun gen lineup --suite one --quick
    monun gen lineup --suite two --quick --seed 2
    [ "$(cat one/*-random-*size200.in)" != "$(cat two/*-random-*size200.in)" ]
}

@test "one file in the way stops the suite before anything is written, unless forced" {
    monun gen kth --suite whole --quick
    local files=(whole/*.ans) last
    last=out/$(basename "${files[-1]}")
    mkdir out
    echo mine | tee "$last" >out/notes.txt
    refused 2 "$last exists already" monun gen kth --suite out/ --quick
    [ "$(find out -type f | wc -l)" -eq 2 ]
    [ "$(cat "$last")" = mine ]

    monun gen kth --suite out --quick --force
    [ "$(diff -r whole out)" = "Only in out: notes.txt" ]
}

@test "a link in the way is never followed" {
    monun gen lineup --suite out --quick
    ln -sf ../elsewhere out/*-small-1.in
    refused 2 "not a plain file" monun gen lineup --suite out --quick --force
    [ ! -e elsewhere ]
}

@test "odd paths work, and impossible ones are reported" {
    local folder=$'-새 폴더/%s $(x) \'\n/deep'
    monun gen triangle --quick "--suite=$folder"
    [ "$(cat "./$folder"/02-*.ans)" = A ]
    touch plain
    refused 2 "Not a directory" monun gen triangle --suite plain
    refused 2 "File name too long" monun gen triangle --suite "$(printf 'x%.0s' {1..300})"
}

@test "an unwritable folder is reported" {
    mkdir -m 555 locked
    local folder=locked
    if [ -w locked ]; then
        folder=/proc/self # Permissions do not bind root.
    fi
    run ! monun gen kth --suite "$folder" --quick
    contains "$output" "cannot write $folder/"
    contains "$output" "Cases written in full: 0 of"
}

@test "a write that fails halfway leaves whole cases only" {
    # A limit of 1024 bytes a file stands in for the full disk.
    refused 3 "Cases written in full:" bash -c 'ulimit -f 1; exec monun gen walls --suite out --quick'
    monun gen walls --suite whole --quick
    local inputs=(out/*.in)
    [ "${#inputs[@]}" -gt 20 ]
    [ "$(find out -type f | wc -l)" -eq $((2 * ${#inputs[@]})) ]
    [ "$(diff -r out whole | grep -cv '^Only in whole')" -eq 0 ]
}

@test "a full standard output is reported" {
    refused 3 "No space left" bash -c 'monun gen cheese --size 100 >/dev/full'
}
