#!/usr/bin/env bats
# The built site in real browsers. Each file's head says what it covers.
load ../cli/common

setup_file() {
    "$ROOT/scripts/web.sh"
}

drive() {
    node --test-reporter=spec "$ROOT/web/tests/$1.test.js"
}

@test "every screen does its job" {
    drive screens
}

@test "drafts, links and the site itself are kept" {
    drive keep
}

@test "no right program is called wrong, and none gets out" {
    drive trust
}

@test "causes and edits reach the page and the editor" {
    drive causes
}

@test "the site agrees with the command" {
    drive parity
}

@test "Firefox works, and the page outlives a frame" {
    drive browsers
}
