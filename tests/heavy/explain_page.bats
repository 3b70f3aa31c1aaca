#!/usr/bin/env bats
load ../cli/common

@test "the HTML page works in Chromium" {
    "$ROOT/tests/browser/install.sh"
    node "$ROOT/tests/browser/page.test.js"
}
