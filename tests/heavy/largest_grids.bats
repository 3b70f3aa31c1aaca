#!/usr/bin/env bats
load ../cli/common

@test "walls, flood and cheese are right on grids with the most cells allowed" {
    available=$(awk '/^MemAvailable:/ { print $2 }' /proc/meminfo)
    [ "$available" -gt 4000000 ] || skip "needs 4 GB of free memory"
    run -0 env MONUN_HEAVY_TESTS=1 "$MONUN_BUILD/tests/engine_grid_extremes"
    contains "$output" "OK ] the_most_cells_work"
}
