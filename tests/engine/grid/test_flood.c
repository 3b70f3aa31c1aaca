#include <stdlib.h>
#include <string.h>

#include "engine/grid/naive.h"

struct scene {
    struct plan ground;
    struct plan sources;
    monun_cell start;
    monun_cell den;
};

/* Of the routes that tie, the one given comes from above, the left, the right or below. */
static size_t first_way_back(const struct plan *plan, const uint32_t *hedgehog, monun_cell cell) {
    const monun_cell ways[] = {{cell.row - 1, cell.column},
                               {cell.row, cell.column - 1},
                               {cell.row, cell.column + 1},
                               {cell.row + 1, cell.column}};
    uint32_t before = hedgehog[plan_index(plan, cell)] - 1;
    for (size_t way = 0; way < 4; way++) {
        if (ways[way].row < plan->rows && ways[way].column < plan->columns &&
            hedgehog[plan_index(plan, ways[way])] == before) {
            return plan_index(plan, ways[way]);
        }
    }
    return SIZE_MAX;
}

static void check_escape(const struct scene *scene, const monun_route *route, uint32_t minutes,
                         const uint32_t *hedgehog) {
    if (minutes == MONUN_NEVER) {
        assert_null(route);
        return;
    }
    size_t count = 0;
    const monun_cell *cells =
        plan_check_route(&scene->ground, route, scene->start, scene->den, &count);
    assert_int_equal(count, minutes + 1);
    for (size_t minute = 1; minute < count; minute++) {
        assert_int_equal(plan_index(&scene->ground, cells[minute - 1]),
                         first_way_back(&scene->ground, hedgehog, cells[minute]));
    }
}

/* Checks every call against the oracle, destroys the scene, and gives its minutes. */
static uint32_t check_flood(const monun_context *context, struct scene scene) {
    const struct plan *plan = &scene.ground;
    monun_grid *grid = plan_to_grid(context, plan);
    bool wet = memchr(scene.sources.open, 1, plan->cells);
    monun_grid *sources = wet ? plan_to_grid(context, &scene.sources) : NULL;
    uint32_t *water = naive_water_minutes(plan, &scene.sources, &scene.den);
    uint32_t *hedgehog = naive_hedgehog_minutes(plan, water, scene.start, scene.den);
    uint32_t expected = hedgehog[plan_index(plan, scene.den)];

    monun_field *field = NULL;
    assert_ok(monun_flood_water_minutes(context, grid, sources, &scene.den, &field));
    plan_check_field(plan, field, water);
    assert_ok(monun_flood_hedgehog_minutes(context, grid, sources, scene.start, scene.den, &field));
    plan_check_field(plan, field, hedgehog);

    uint32_t minutes = expected - 1;
    assert_ok(monun_flood(context, grid, sources, scene.start, scene.den, &minutes, NULL));
    assert_int_equal(minutes, expected);
    monun_route *route = (monun_route *)&scene;
    minutes = expected - 1;
    assert_ok(monun_flood(context, grid, sources, scene.start, scene.den, &minutes, &route));
    assert_int_equal(minutes, expected);
    check_escape(&scene, route, minutes, hedgehog);

    monun_route_destroy(route);
    free(hedgehog);
    free(water);
    monun_grid_destroy(sources);
    monun_grid_destroy(grid);
    plan_destroy(&scene.sources);
    plan_destroy(&scene.ground);
    return minutes;
}

static uint32_t check_text(const char *text) {
    struct scene scene = {plan_from_text(text, ".*SD"), plan_from_text(text, "*"), {0, 0}, {0, 0}};
    struct plan lined = {.columns = scene.ground.columns + 1};
    scene.start = plan_cell(&lined, strcspn(text, "S"));
    scene.den = plan_cell(&lined, strcspn(text, "D"));
    return check_flood(NULL, scene);
}

TEST(known_scenes) {
    assert_int_equal(check_text(".D./S*."), 2);
    assert_int_equal(check_text("S/D"), 1);
    assert_int_equal(check_text("S.*/XDX"), MONUN_NEVER);
    assert_int_equal(check_text("S...D*"), 4);
}

static void check_small_scenes_of(const monun_context *context, uint32_t rows, uint32_t columns) {
    uint32_t cells = rows * columns;
    for (uint32_t ends = 0; ends < cells * cells; ends++) {
        uint64_t dry = UINT64_C(1) << ends / cells | UINT64_C(1) << ends % cells;
        for (uint64_t open = dry; open >> cells == 0; open = (open + 1) | dry) {
            uint64_t rest = open & ~dry;
            uint64_t wet = 0;
            do {
                struct scene scene = {.ground = plan_from_bits(rows, columns, open),
                                      .sources = plan_from_bits(rows, columns, wet)};
                scene.start = plan_cell(&scene.ground, ends / cells);
                scene.den = plan_cell(&scene.ground, ends % cells);
                check_flood(context, scene);
                wet = (wet - rest) & rest;
            } while (wet != 0);
        }
    }
}

static void check_small_scenes(const monun_context *context) {
    for (uint32_t rows = 1; rows <= 6; rows++) {
        for (uint32_t columns = 1; rows * columns <= 6; columns++) {
            check_small_scenes_of(context, rows, columns);
        }
    }
}

TEST(every_small_scene_matches_the_oracle) {
    for_each_kernel(check_small_scenes);
    check_small_scenes_of(NULL, 2, 4);
}

/* Some sources fall on closed cells, where they must count for nothing. */
static struct scene random_scene(struct random *random, struct plan ground) {
    struct scene scene = {.ground = ground, .sources = plan_create(ground.rows, ground.columns)};
    scene.start = plan_open_somewhere(&scene.ground, random);
    scene.den = plan_open_somewhere(&scene.ground, random);
    uint64_t most = random_chance(random, 85) ? 4 : 40;
    for (uint64_t count = random_below(random, most); count > 0; count--) {
        plan_open_somewhere(&scene.sources, random);
    }
    size_t start = plan_index(&ground, scene.start);
    if (start >= 2 && random_chance(random, 30)) {
        scene.sources.open[start - 2] = 1;
    }
    scene.sources.open[start] = 0;
    scene.sources.open[plan_index(&ground, scene.den)] = 0;
    return scene;
}

static void check_random_scenes(const monun_context *context) {
    struct random random = {3055};
    int escapes = 0;
    for (int round = 0; round < 2000; round++) {
        escapes += check_flood(context, random_scene(&random, plan_any(&random))) != MONUN_NEVER;
    }
    assert_in_range(escapes, 400, 1600);
    for (unsigned percent_open = 60; percent_open <= 100; percent_open += 10) {
        check_flood(context, random_scene(&random, plan_noise(&random, 530, 490, percent_open)));
    }
}

TEST(random_scenes_match_the_oracle) {
    for_each_kernel(check_random_scenes);
}

static monun_cell open_near(struct plan *plan, struct random *random, monun_cell cell,
                            uint32_t reach) {
    monun_cell near;
    do {
        near.row = cell.row + (uint32_t)random_below(random, 2 * reach + 1) - reach;
        near.column = cell.column + (uint32_t)random_below(random, 2 * reach + 1) - reach;
    } while (near.row >= plan->rows || near.column >= plan->columns);
    plan->open[plan_index(plan, near)] = 1;
    return near;
}

/* The grids are long enough for the search to begin in a crop, and often to outgrow it. */
TEST(scenes_with_the_den_nearby_match_the_oracle) {
    static const uint32_t shapes[][2] = {{7, 3001}, {2999, 9}, {195, 203}};
    struct random random = {5};
    int escapes = 0;
    for (int round = 0; round < 120; round++) {
        const uint32_t *shape = shapes[round % 3];
        struct scene scene = {.ground = plan_noise(&random, shape[0], shape[1], 66),
                              .sources = plan_create(shape[0], shape[1])};
        scene.start = plan_open_somewhere(&scene.ground, &random);
        scene.den = open_near(&scene.ground, &random, scene.start, 3);
        for (uint64_t count = random_below(&random, 3); count > 0; count--) {
            monun_cell source = open_near(&scene.ground, &random, scene.start, 20);
            scene.sources.open[plan_index(&scene.ground, source)] = 1;
        }
        scene.sources.open[plan_index(&scene.ground, scene.start)] = 0;
        scene.sources.open[plan_index(&scene.ground, scene.den)] = 0;
        escapes += check_flood(NULL, scene) != MONUN_NEVER;
    }
    assert_in_range(escapes, 30, 110);
}

/*
 * The hedgehog must go `back` cells the wrong way, to a gap in a wall. The den is `ahead` of its
 * start, in a corridor two cells wide, and the water is `beyond` the den.
 */
static uint32_t check_detour(uint32_t back, uint32_t ahead, uint32_t beyond) {
    enum { COLUMNS = 4000, START = 1000 };
    struct scene scene = {
        plan_create(4, COLUMNS), plan_create(4, COLUMNS), {0, START}, {2, START + ahead}};
    memset(scene.ground.open, 1, scene.ground.cells);
    memset(scene.ground.open + COLUMNS, 0, COLUMNS);
    scene.ground.open[COLUMNS + START - back] = 1;
    scene.sources.open[3 * COLUMNS + START + ahead + beyond] = 1;
    return check_flood(NULL, scene);
}

TEST(detours_and_water_count_however_far_they_are) {
    for (uint32_t back = 1; back <= 60; back++) {
        for (uint32_t ahead = 1; ahead <= 40; ahead += 39) {
            uint32_t minutes = 2 * back + 2 + ahead;
            assert_int_equal(check_detour(back, ahead, minutes - 2), minutes);
            assert_int_equal(check_detour(back, ahead, minutes - 3), MONUN_NEVER);
        }
    }
}

/* The hedgehog has room to spread while the den is still far, so the chase turns scout. */
static struct scene far_scene(struct plan ground) {
    return (struct scene){ground, plan_create(ground.rows, ground.columns), {79, 84}, {80, 884}};
}

static struct scene open_far_scene(uint32_t columns) {
    struct scene scene = far_scene(plan_create(160, columns));
    memset(scene.ground.open, 1, scene.ground.cells);
    return scene;
}

static void set_cell(struct plan *plan, uint32_t row, uint32_t column, bool open) {
    plan->open[plan_index(plan, (monun_cell){row, column})] = open;
}

TEST(scenes_with_a_far_den_match_the_oracle) {
    struct random random = {6};
    int escapes = 0;
    for (unsigned round = 0; round < 16; round++) {
        struct scene scene = far_scene(plan_noise(&random, 160, 1000, 70 + 2 * round));
        scene.start = open_near(&scene.ground, &random, scene.start, 8);
        scene.den = open_near(&scene.ground, &random, scene.den, 70);
        for (unsigned count = round % 3; count > 0; count--) {
            monun_cell aside = {count == 1 ? 12 : 148, 100};
            monun_cell source = open_near(&scene.ground, &random, aside, 30);
            set_cell(&scene.sources, source.row, source.column, true);
        }
        escapes += check_flood(NULL, scene) != MONUN_NEVER;
    }
    assert_in_range(escapes, 6, 15);
}

/* A wall leaves a lane along the top, which the scout passes by. Baffles stand in its own way. */
static uint32_t check_lane(uint32_t overlap) {
    struct scene scene = open_far_scene(900);
    for (uint32_t column = 200; column < 700; column++) {
        set_cell(&scene.ground, 1, column, false);
    }
    for (uint32_t column = 300; column < 700; column += 40) {
        for (uint32_t row = 2; row < 80 + overlap; row++) {
            set_cell(&scene.ground, row, column, false);
            set_cell(&scene.ground, 161 - row, column + 20, false);
        }
    }
    return check_flood(NULL, scene);
}

TEST(the_best_way_is_found_when_the_scout_is_slow_or_trapped) {
    assert_int_equal(check_lane(10), 79 + 800 + 80);
    assert_int_equal(check_lane(80), 79 + 800 + 80);
}

/* The scout cuts the corner that the route goes round. */
TEST(the_route_does_not_depend_on_the_scout) {
    struct scene scene = open_far_scene(900);
    scene.den.row = 159;
    assert_int_equal(check_flood(NULL, scene), 880);
}

/*
 * The den opens only upwards, where water from the right comes at minute `water`. The hedgehog is
 * there at minute 800, and two later for each row that a wall reaches `aside` from its way.
 */
static uint32_t check_race(uint32_t aside, uint32_t water) {
    struct scene scene = open_far_scene(1750);
    set_cell(&scene.ground, 80, 883, false);
    set_cell(&scene.ground, 80, 885, false);
    set_cell(&scene.ground, 81, 884, false);
    for (uint32_t row = 80 - aside; row < 79 + aside; row++) {
        set_cell(&scene.ground, row, 870, false);
    }
    set_cell(&scene.sources, 79, 884 + water, true);
    return check_flood(NULL, scene);
}

TEST(water_still_counts_when_a_scout_goes_ahead) {
    assert_int_equal(check_race(0, 800), MONUN_NEVER);
    assert_int_equal(check_race(0, 801), 801);
    assert_int_equal(check_race(0, 850), 801);
    assert_int_equal(check_race(20, 840), MONUN_NEVER);
    assert_int_equal(check_race(20, 841), 841);
    assert_int_equal(check_race(10, 859), 821);
}

static bool is_little_work(void *user, const monun_progress *progress) {
    (void)user;
    return progress->done < 100000;
}

/* A whole sweep as far as the den would visit tiles some 400,000 times. */
TEST(a_route_across_open_ground_leaves_most_of_it_unvisited) {
    monun_context *context = NULL;
    monun_grid *grid = NULL;
    assert_ok(monun_context_create(NULL, &context));
    assert_ok(monun_context_set_progress(context, is_little_work, NULL));
    assert_ok(monun_grid_create(NULL, 2000, &grid));
    assert_ok(monun_grid_append_filled(grid, true, 2000));
    uint32_t minutes = 0;
    monun_route *route = NULL;
    assert_ok(monun_flood(context, grid, NULL, (monun_cell){1000, 100}, (monun_cell){1010, 1900},
                          &minutes, &route));
    assert_int_equal(minutes, 1810);
    monun_route_destroy(route);
    monun_grid_destroy(grid);
    monun_context_destroy(context);
}

static void check_plain_sweeps(const monun_context *context) {
    struct random random = {4};
    for (int round = 0; round < 500; round++) {
        struct scene scene = random_scene(&random, plan_any(&random));
        monun_grid *grid = plan_to_grid(context, &scene.ground);
        monun_grid *sources = plan_to_grid(context, &scene.sources);
        uint32_t *water = naive_water_minutes(&scene.ground, &scene.sources, NULL);
        uint32_t *distances = naive_distances(&scene.ground, scene.start);
        monun_field *field = NULL;
        assert_ok(monun_flood_water_minutes(context, grid, sources, NULL, &field));
        plan_check_field(&scene.ground, field, water);
        assert_ok(monun_grid_distances(context, grid, scene.start, &field));
        plan_check_field(&scene.ground, field, distances);
        free(distances);
        free(water);
        monun_grid_destroy(sources);
        monun_grid_destroy(grid);
        plan_destroy(&scene.sources);
        plan_destroy(&scene.ground);
    }
}

TEST(distances_and_water_with_no_den_match_the_oracle) {
    for_each_kernel(check_plain_sweeps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_scenes),
        cmocka_unit_test(every_small_scene_matches_the_oracle),
        cmocka_unit_test(random_scenes_match_the_oracle),
        cmocka_unit_test(scenes_with_the_den_nearby_match_the_oracle),
        cmocka_unit_test(detours_and_water_count_however_far_they_are),
        cmocka_unit_test(scenes_with_a_far_den_match_the_oracle),
        cmocka_unit_test(the_best_way_is_found_when_the_scout_is_slow_or_trapped),
        cmocka_unit_test(the_route_does_not_depend_on_the_scout),
        cmocka_unit_test(water_still_counts_when_a_scout_goes_ahead),
        cmocka_unit_test(a_route_across_open_ground_leaves_most_of_it_unvisited),
        cmocka_unit_test(distances_and_water_with_no_den_match_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
