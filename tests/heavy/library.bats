#!/usr/bin/env bats
load ../cli/common

# Splits the page's fenced blocks into files named NUMBER.EXAMPLE.LANGUAGE, after the last example
# that the page linked to.
split_page() {
    awk '/^```/ { file = file ? "" : ++blocks "." example "." substr($0, 4); next }
         file { print > file; next }
         match($0, /examples\/[a-z_]+\.c/) { example = substr($0, RSTART + 9, RLENGTH - 11) }' \
        "$ROOT/docs/library.md"
}

@test "the library page quotes each example, and shows what it prints" {
    split_page
    for source in "$ROOT"/examples/*.c; do
        name=$(basename "$source" .c)
        for block in *."$name".c; do
            [ -s "$block" ]
            contains "$(<"$source")" "$(<"$block")"
        done
        cc -std=c11 ${MONUN_SANITIZE:+"-fsanitize=$MONUN_SANITIZE"} -I"$ROOT/include" "$source" \
            "$(dirname "$MONUN")/libmonun.a" -o example
        ./example >printed
        diff printed ./*."$name".text
    done
}

@test "the library page names only what the headers declare" {
    grep -oE '\b(monun|MONUN)_[A-Za-z0-9_]+' "$ROOT/docs/library.md" | sort -u >named
    grep -ohE '\b(monun|MONUN)_[A-Za-z0-9_]+' "$ROOT"/include/monun/*.h | sort -u >declared
    [ -s named ]
    run comm -23 named declared
    [ -z "$output" ]
}

@test "the library has no variables, and asks libc only for memory" {
    nm "$(dirname "$MONUN")/libmonun.a" >symbols
    contains "$(<symbols)" " T monun_version"
    # Names with a leading underscore are the compiler's own helpers.
    awk '$1 == "U" && $2 !~ /^(monun_|_)/ { print $2 }' symbols | sort -u >needed
    run -1 grep -vxE 'malloc|calloc|realloc|free|mem[a-z]+|bcmp|qsort' needed
    size -A "$(dirname "$MONUN")/libmonun.a" >sections
    run -1 grep -E '^\.t?(data|bss)(\.rel|\.rel\.local)? +[1-9]' sections
}
