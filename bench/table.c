/* Every workload and its target. */
#include "cliffs.h"
#include "workload.h"

#define GRID(kind, height, width, value)                                                           \
    .shape = draw_##kind, .rows = (height), .columns = (width), .amount = (value)
#define LINE(kind, count) .order = (kind), .children = (count)
#define LARGEST_TABLE(k) .text = "4294967295\n" k

static const struct workload headline[] = {
    {"diamond-main", "32000² window, N = 1000", 30, .text = "1000 0 0 31999 31999"},
    {"spiral-main", "4001² window", 25, .text = "-2000 -2000 2000 2000"},
    {"triangle-main", "N = 40001", 15, .text = "40001"},
    {"kth-main", "N = 5·10⁷, k near N²/2", 300, .text = "50000000\n1250000012345678"},
    {"lineup-main", "10⁷, shuffled", 9, LINE(SHUFFLED, 10000000)},
    {"walls-main", "8192², 50% walls", 24, GRID(noise, 8192, 8192, 50)},
    {"flood-main", "8192², 25% rock, water close behind", 18, GRID(noise, 8192, 8192, 25)},
    {"cheese-main", "8192², 80% cheese", 14, GRID(noise, 8192, 8192, 80)},
    {0},
};

static const struct workload with_avx2[] = {
    {"lineup-avx2", "10⁷, shuffled", 9, LINE(SHUFFLED, 10000000)},
    {"walls-avx2", "8192², 50% walls", 24, GRID(noise, 8192, 8192, 50)},
    {"flood-avx2", "8192², 25% rock, water close behind", 18, GRID(noise, 8192, 8192, 25)},
    /* Past about 29% rock no long walk is without a detour, and the engine must search. */
    {"flood-detours-avx2", "8192², 33% rock, water close behind", 1, GRID(noise, 8192, 8192, 33)},
    {"cheese-avx2", "8192², 80% cheese", 14, GRID(noise, 8192, 8192, 80)},
    {0},
};

static const struct workload portable[] = {
    {"walls-portable", "8192², 50% walls", 1.6, GRID(noise, 8192, 8192, 50)},
    {"flood-portable", "8192², 25% rock, water close behind", 1.6, GRID(noise, 8192, 8192, 25)},
    {"flood-detours-portable", "8192², 33% rock, water close behind", 1.6,
     GRID(noise, 8192, 8192, 33)},
    {"cheese-portable", "8192², 80% cheese", 1.6, GRID(noise, 8192, 8192, 80)},
    {0},
};

static const struct workload distances[] = {
    {"distances-open", "8192², all open", 1, GRID(noise, 8192, 8192, 0)},
    {"distances-noise", "8192², 25% closed", 1, GRID(noise, 8192, 8192, 25)},
    {0},
};

static const struct workload short_routes[] = {
    {"route-five-steps", "16384², all open", 2, .answer = "5"},
    {0},
};

static const struct workload rising[] = {
    {"rising-sorted", "4·10⁶, sorted", 2, LINE(SORTED, 4000000)},
    {"rising-nearly-sorted", "4·10⁶, 1% swapped", 2, LINE(NEARLY_SORTED, 4000000)},
    {"rising-shuffled", "4·10⁶, shuffled", 1, LINE(SHUFFLED, 4000000)},
    {"rising-reversed", "4·10⁶, reversed", 1, LINE(REVERSED, 4000000)},
    {"rising-repeating", "4·10⁶, of 100 values", 1, LINE(REPEATING, 4000000)},
    {"rising-runs", "4·10⁶, in 1000 rising runs", 1, LINE(RISING_RUNS, 4000000)},
    {0},
};

static const struct workload lemon[] = {
    {"walls-lemon", "4096², 50% walls", 1, GRID(noise, 4096, 4096, 50)},
    {"walls-lemon-maze", "2049² maze", 1, GRID(maze, 2049, 2049, 1)},
    {0},
};

static const struct workload other_lines[] = {
    {"diamond-small-tile", "10000² window, N = 3", 1, .text = "3 0 0 9999 9999"},
    {"diamond-large-tile", "10000² window, N = 10⁸", 1,
     .text = "100000000 99995000 99995000 100004999 100004999"},
    {"diamond-row", "1 × 10⁸ window", 1, .text = "1000 500 0 500 99999999"},
    {"diamond-column", "10⁷ × 3 window", 1, .text = "1000 0 500 9999999 502"},
    {"spiral-far", "2000² window, 10⁹ from the centre", 1,
     .text = "999998000 -1000000000 999999999 -999998001"},
    {"spiral-side", "2000² window, right of the centre", 1, .text = "-1000 5000 999 6999"},
    {"spiral-row", "1 × 4·10⁶ window", 1, .text = "7 -2000000 7 1999999"},
    {"spiral-column", "4·10⁶ × 1 window", 1, .text = "-2000000 7 1999999 7"},
    {"kth-early", "N = 10⁷, k = 10⁹", 1, .text = "10000000\n1000000000"},
    {"kth-late", "N = 10⁷, k near N²", 1, .text = "10000000\n99999000000000"},
    {"lineup-sorted", "10⁷, sorted", 1, LINE(SORTED, 10000000)},
    {"lineup-reversed", "10⁷, reversed", 1, LINE(REVERSED, 10000000)},
    {"lineup-nearly-sorted", "10⁷, 1% swapped", 1, LINE(NEARLY_SORTED, 10000000)},
    {"lineup-runs", "10⁷, in 1000 rising runs", 1, LINE(RISING_RUNS, 10000000)},
    {0},
};

static const struct workload other_grids[] = {
    {"walls-open", "4096², no walls", 1, GRID(noise, 4096, 4096, 0)},
    {"walls-sparse", "4096², 20% walls", 1, GRID(noise, 4096, 4096, 20)},
    {"walls-critical", "4096², 41% walls", 1, GRID(noise, 4096, 4096, 41)},
    {"walls-dense", "4096², 90% walls", 1, GRID(noise, 4096, 4096, 90)},
    {"walls-odd", "3001 × 5003, 50% walls", 1, GRID(noise, 3001, 5003, 50)},
    {"walls-flat", "3 × 4·10⁶, 50% walls", 1, GRID(noise, 3, 4000000, 50)},
    {"walls-tall", "4·10⁶ × 3, 50% walls", 1, GRID(noise, 4000000, 3, 50)},
    {"walls-maze", "4097² maze", 1, GRID(maze, 4097, 4097, 1)},
    {"walls-spiral", "4097² spiral", 1, GRID(spiral, 4097, 4097, 1)},
    {"walls-corridor", "4097², winding across", 1, GRID(corridor_across, 4097, 4097, 1)},
    {"walls-corridor-down", "4097², winding down", 1, GRID(corridor_down, 4097, 4097, 1)},
    {"flood-open", "4096², no rock", 1, GRID(noise, 4096, 4096, 0)},
    {"flood-dense", "4096², 35% rock", 1, GRID(noise, 4096, 4096, 35)},
    {"flood-far-water", "4096², 25% rock, water from the side", 1, GRID(noise, 4096, 4096, 25),
     .far_water = true},
    {"flood-odd", "3001 × 5003, 25% rock", 1, GRID(noise, 3001, 5003, 25)},
    {"flood-flat", "3 × 4·10⁶, no rock", 1, GRID(noise, 3, 4000000, 0)},
    {"flood-tall", "4·10⁶ × 3, no rock", 1, GRID(noise, 4000000, 3, 0)},
    {"flood-maze", "4097² maze", 1, GRID(maze, 4097, 4097, 1)},
    {"flood-spiral", "4097² spiral", 1, GRID(spiral, 4097, 4097, 1)},
    {"flood-corridor", "4097², winding across", 1, GRID(corridor_across, 4097, 4097, 1)},
    {"flood-corridor-down", "4097², winding down", 1, GRID(corridor_down, 4097, 4097, 1)},
    {"cheese-sparse", "4096², 30% cheese", 1, GRID(noise, 4096, 4096, 30)},
    {"cheese-half", "4096², 50% cheese", 1, GRID(noise, 4096, 4096, 50)},
    {"cheese-solid", "4096², solid", 1, GRID(noise, 4096, 4096, 100)},
    {"cheese-odd", "3001 × 5003, 80% cheese", 1, GRID(noise, 3001, 5003, 80)},
    {"cheese-flat", "5 × 2·10⁶, solid", 1, GRID(noise, 5, 2000000, 100)},
    {"cheese-tall", "2·10⁶ × 5, solid", 1, GRID(noise, 2000000, 5, 100)},
    {"cheese-maze", "4101² maze", 1, GRID(maze, 4101, 4101, 1)},
    {"cheese-spiral", "4101² spiral", 1, GRID(spiral, 4101, 4101, 1)},
    {"cheese-corridor", "4101², winding across", 1, GRID(corridor_across, 4101, 4101, 1)},
    {"cheese-corridor-down", "4101², winding down", 1, GRID(corridor_down, 4101, 4101, 1)},
    {"treasure-open", "2048², all land", 1, GRID(noise, 2048, 2048, 0)},
    {"treasure-sparse", "2048², 20% water", 1, GRID(noise, 2048, 2048, 20)},
    {"treasure-critical", "2048², 40% water", 1, GRID(noise, 2048, 2048, 40)},
    {"treasure-dense", "2048², 55% water", 1, GRID(noise, 2048, 2048, 55)},
    {"treasure-flat", "3 × 10⁶, all land", 1, GRID(noise, 3, 1000000, 0)},
    {"treasure-tall", "10⁶ × 3, all land", 1, GRID(noise, 1000000, 3, 0)},
    {"treasure-maze", "2049² maze", 1, GRID(maze, 2049, 2049, 1)},
    {"treasure-maze-loops", "2049² maze with loops", 1, GRID(maze_with_loops, 2049, 2049, 1)},
    {"treasure-spiral", "2049² spiral", 1, GRID(spiral, 2049, 2049, 1)},
    {"treasure-corridor", "2049², winding across", 1, GRID(corridor_across, 2049, 2049, 1)},
    {"treasure-corridor-down", "2049², winding down", 1, GRID(corridor_down, 2049, 2049, 1)},
    {"treasure-islands", "10⁶ islands of up to 2 × 2", 1, GRID(islands, 3000, 3000, 2)},
    {"treasure-islands-larger", "250,000 islands of up to 5 × 5", 1, GRID(islands, 3000, 3000, 5)},
    {"treasure-islands-equal", "40,000 squares of 8 × 8", 1, GRID(squares, 1800, 1800, 8)},
    {"treasure-islands-round", "50,625 discs, 7 across", 1, GRID(discs, 1800, 1800, 7)},
    {"treasure-islands-round-larger", "8,100 discs, 19 across", 1, GRID(discs, 1800, 1800, 19)},
    {"treasure-loop-short", "one-cell loop of 20,000 cells", 1, GRID(loop, 199, 199, 1)},
    {"treasure-loop-short-wide", "200², loop 3 cells wide", 1, GRID(loop, 200, 200, 3)},
    {0},
};

static const struct workload beyond_baselines[] = {
    {"kth-largest-first", "N = 2³² − 1, k = 1", 1, "1", LARGEST_TABLE("1")},
    {"kth-largest-1e6", "k = 10⁶", 1, LARGEST_TABLE("1000000")},
    {"kth-largest-1e12", "k = 10¹²", 1, LARGEST_TABLE("1000000000000")},
    {"kth-largest-1e16", "k = 10¹⁶", 1, LARGEST_TABLE("10000000000000000")},
    {"kth-largest-1e18", "k = 10¹⁸", 1, LARGEST_TABLE("1000000000000000000")},
    {"kth-largest-quarter", "k = N²/4", 1, LARGEST_TABLE("4611686016279904256")},
    {"kth-largest-half", "k = N²/2", 1, LARGEST_TABLE("9223372032559808512")},
    {"kth-largest-late", "k = 0.9 N²", 1, LARGEST_TABLE("16602069658607655322")},
    {"kth-largest-near-end", "k = N² − 10¹²", 1, LARGEST_TABLE("18446743065119617025")},
    {"kth-largest-last", "k = N²", 1, "18446744065119617025",
     LARGEST_TABLE("18446744065119617025")},
    {"treasure-loop", "one-cell loop of 500,000 cells", 1, "250000", GRID(loop, 999, 999, 1)},
    {"treasure-loop-2", "1000², loop 2 cells wide", 1, GRID(loop, 1000, 1000, 2)},
    {"treasure-loop-5", "1000², loop 5 cells wide", 1, GRID(loop, 1000, 1000, 5)},
    {"treasure-loop-20", "1000², loop 20 cells wide", 1, GRID(loop, 1000, 1000, 20)},
    {"treasure-ring-4", "4096², round band 4 cells wide", 1, GRID(ring, 4096, 4096, 4)},
    {"treasure-ring-100", "2048², round band 100 cells wide", 1, GRID(ring, 2048, 2048, 100)},
    {0},
};

static const struct workload cliffs[] = {
    {"treasure-cliff-lake", "3201², a diamond lake", 25, "6400", GRID(lakes, 3201, 3201, 1)},
    {"treasure-cliff-lakes", "2401², two lakes", 25, GRID(lakes, 2401, 2401, 2)},
    {"treasure-cliff-island", "2401², an island in the lake", 25, GRID(lake_island, 2401, 2401, 0)},
    {"treasure-cliff-bridge", "the same with a bridge", 25, GRID(lake_island, 2401, 2401, 1)},
    {"treasure-cliff-stripes", "2401², diagonal stripes", 25, "4800", GRID(stripes, 2401, 2401, 4)},
    {"treasure-cliff-stripes-wide", "the same, 7 cells wide", 25, GRID(stripes, 2401, 2401, 14)},
    {"treasure-cliff-stripes-steep", "2401², slope 3", 25, GRID(steep_stripes, 2401, 2401, 6)},
    {"treasure-cliff-chevrons", "2401², chevrons", 25, GRID(chevrons, 2401, 2401, 4)},
    {"treasure-cliff-globe", "2064², streets as on a globe", 25, GRID(globe, 2064, 2064, 32)},
    {"treasure-cliff-ring", "2048², round band 100 cells wide", 25, GRID(ring, 2048, 2048, 100)},
    {0},
};

static const struct workload scaling[] = {
    {"lineup-scaling", "10⁷, shuffled", 15, LINE(SHUFFLED, 10000000)},
    {"walls-scaling", "12000², 50% walls", 15, GRID(noise, 12000, 12000, 50)},
    {"flood-scaling", "12000², 25% rock", 15, GRID(noise, 12000, 12000, 25)},
    {"cheese-scaling", "12000², 80% cheese", 15, GRID(noise, 12000, 12000, 80)},
    {"treasure-scaling", "6000², 20% water", 15, GRID(noise, 6000, 6000, 20)},
    {"treasure-scaling-loop", "one-cell loop of 5·10⁶ cells", 15, GRID(loop, 3163, 3163, 1)},
    {"treasure-scaling-wide-loop", "3163², loop 3 cells wide", 15, GRID(loop, 3163, 3163, 3)},
    {"treasure-scaling-islands", "10⁷ islands", 15, GRID(islands, 9487, 9487, 2)},
    {"treasure-scaling-lake", "3201², a diamond lake", 15, GRID(lakes, 3201, 3201, 1)},
    {"treasure-scaling-stripes", "2401², diagonal stripes", 15, GRID(stripes, 2401, 2401, 4)},
    {"treasure-scaling-chevrons", "2401², chevrons", 15, GRID(chevrons, 2401, 2401, 4)},
    {0},
};

static const struct workload start_up[] = {
    {"diamond-start", "200² window", 2, .text = "20000 9900 9900 10099 10099"},
    {"spiral-start", "50 × 5 window", 2, .text = "4951 4996 5000 5000"},
    {"triangle-start", "N = 99", 2, .text = "99"},
    {"kth-start", "N = 10⁵, k = 10⁹", 2, .text = "100000\n1000000000"},
    {"decreasing-start", "N = 1022", 2, .text = "1022"},
    {"lineup-start", "200, shuffled", 2, LINE(SHUFFLED, 200)},
    {"walls-start", "100², 50% walls", 2, GRID(noise, 100, 100, 50)},
    {"flood-start", "50², 25% rock", 2, GRID(noise, 50, 50, 25)},
    {"cheese-start", "100², 80% cheese", 2, GRID(noise, 100, 100, 80)},
    {"treasure-start", "50², 25% water", 2, GRID(noise, 50, 50, 25)},
    {0},
};

static const struct workload judging[] = {
    {"decreasing-judge", "default suite", .target = 1.5},
    {"kth-judge", "default suite", .target = 1.5},
    {"walls-judge", "default suite", .target = 1.5},
    {"flood-judge", "default suite", .target = 1.5},
    {0},
};

static const struct workload small_cases[] = {
    {"flood-warm-case-python", "up to 128 bytes", 8, .source = "right_flood.py"},
    {"flood-warm-case-java", "up to 128 bytes", 15, .source = "flood.java"},
    {"flood-warm-case-node", "up to 128 bytes", 5, .source = "flood.cjs"},
    {0},
};

static const struct workload judgements[] = {
    {"flood-warm-python", "default suite", 5, .source = "right_flood.py"},
    {"flood-warm-java", "default suite", 5, .source = "flood.java"},
    {"flood-warm-node", "default suite", 5, .source = "flood.cjs"},
    {0},
};

static const struct workload classes[] = {
    {"flood-grade", "30 Python programs, 9 of them wrong", 1, .source = "right_flood.py"},
    {0},
};

static const struct workload builds[] = {
    {"decreasing-warm-build", "20 lines with bits/stdc++.h", 2, .source = "decreasing.cpp"},
    {0},
};

const struct section sections[] = {
    {"Against the textbook programs", "Textbook", headline, RIVAL_BASELINE, .charted = true,
     .listed = true},
    {"With the AVX2 kernel", "Textbook", with_avx2, RIVAL_BASELINE, MONUN_KERNEL_AVX2,
     .rival_runs = 3, .listed = true},
    {"With the portable kernel", "AVX2", portable, RIVAL_AVX2, MONUN_KERNEL_PORTABLE,
     .rival_runs = 7, .listed = true},
    {"Real maps, against plain eccentricity bounds", "Bounds", NULL, RIVAL_BASELINE,
     .maps = "treasure", .mean_target = 4, .charted = true, .listed = true},
    {"Real maps, against NetworKit", "NetworKit", NULL, RIVAL_NETWORKIT, .maps = "treasure",
     .mean_target = 10, .charted = true},
    {"Walls, against LEMON", "LEMON", lemon, RIVAL_LEMON, .charted = true, .listed = true},
    {"`monun_grid_distances`", "Plain queue", distances, RIVAL_CALL,
     .calls = {"grid_calls", "distances", "queue"}, .maps = "distances", .mean_target = 2.5,
     .rival_runs = 3, .listed = true},
    {"A short route on a large map", "At 1024²", short_routes, RIVAL_SMALL_CALL,
     .calls = {"grid_calls", "large-route", "small-route"}, .listed = true},
    {"`monun_longest_rising_u64`", "`std::lower_bound`", rising, RIVAL_CALL,
     .calls = {"rising_calls", "library", "lower_bound"}, .rival_runs = 3, .listed = true},
    {"Other windows, tables and lines", "Textbook", other_lines, .rival = RIVAL_BASELINE},
    {"Other grids", "Baseline", other_grids, .rival = RIVAL_BASELINE},
    {"Where the baselines take too long", "Rival", beyond_baselines, .rival = RIVAL_NONE},
    {"Treasure's hard maps, over an open one", "Open map", cliffs, .rival = RIVAL_OPEN},
    {"Ten times the input", "A tenth", scaling, .rival = RIVAL_TENTH},
    {"At the original judge's sizes", "Empty program", start_up, .rival = RIVAL_EMPTY},
    {"One case of `monun judge`", "Bare spawn", judging, .rival = RIVAL_SPAWN},
    {"A small case in a warm runner", "Bare spawn", small_cases, RIVAL_BARE_RUN, .listed = true},
    {"A whole judgement with warm runners", "`--cold`", judgements, RIVAL_COLD, .listed = true},
    {"Grading a class", "One by one", classes, RIVAL_ONE_BY_ONE, .listed = true},
    {"Building C++ again", "`g++ -O2`", builds, RIVAL_PLAIN_BUILD, .listed = true},
    {0},
};
