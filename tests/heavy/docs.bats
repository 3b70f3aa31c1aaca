#!/usr/bin/env bats
# In a console block, each "$ command" is run, and the lines after it are its output.
# A line of "..." stands for any number of lines.
load ../cli/common

# matches ACTUAL EXPECTED
matches() {
    local pattern
    pattern=$(sed -E 's/[][\\*?+@!()|]/\\&/g; s/$/\x01/; s/^\.\.\.\x01$/*/' "$2" | tr -d '\n')
    # shellcheck disable=SC2053 # the right side is a pattern on purpose
    [[ "$(tr '\n' '\001' <"$1")" == $pattern ]]
}

# check_page PAGE: its commands run in order, in a folder that looks like the checkout.
check_page() {
    local work command failed=0
    work=$(mktemp -d -p "$BATS_TEST_TMPDIR")
    mkdir "$work/checkout"
    cp -r "$ROOT/examples" "$ROOT/include" "$work/checkout"
    ln -s "$(dirname "$MONUN")" "$work/checkout/build"
    awk -v work="$work" '
        /^```/ { inside = $0 == "```console"; next }
        inside && /^\$ / {
            name = sprintf("%s/%03d", work, ++count)
            print substr($0, 3) >(name ".command")
            printf "" >(name ".expected")
            next
        }
        inside { print >(name ".expected") }' "$1"
    for command in "$work"/*.command; do
        [ -e "$command" ] || continue
        (cd "$work/checkout" && bash "$command") </dev/null >"$work/actual" 2>&1 || true
        if ! matches "$work/actual" "${command%.command}.expected"; then
            echo "$1: $(cat "$command")"
            diff "${command%.command}.expected" "$work/actual" || true
            failed=1
        fi
    done
    return "$failed"
}

@test "the check notices a page that is out of date" {
    fence='```'
    printf '%s\n' "${fence}console" '$ seq 3; echo "*[a]"' 1 ... '*[a]' "$fence" >true.md
    check_page true.md
    printf '%s\n' "${fence}console" '$ echo 3 7 | monun solve kth' '?' "$fence" >stale.md
    run ! check_page stale.md
}

@test "the commands in the docs print what the docs show" {
    stale=0
    for page in "$ROOT"/README*.md "$ROOT"/docs/*.md; do
        check_page "$page" || stale=1
    done
    [ "$stale" -eq 0 ]
}

@test "every link in the docs leads to a file" {
    for page in "$ROOT"/README*.md "$ROOT"/docs/*.md; do
        while IFS= read -r target; do
            [ -e "$(dirname "$page")/${target%%#*}" ] || echo "$page: $target"
        done < <(grep -oP '(\]\(|src=")\K(?!https?:)[^)" ]+' "$page")
    done >broken
    cat broken
    [ ! -s broken ]
}
