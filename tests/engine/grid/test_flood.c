#include <stdlib.h>
#include <string.h>

#include "engine/grid/naive.h"

struct scene {
    struct plan ground;
    struct plan sources;
    monun_cell start;
    monun_cell den;
};

static void check_escape(const struct scene *scene, const monun_route *route, uint32_t minutes,
                         const uint32_t *water) {
    if (minutes == MONUN_NEVER) {
        assert_null(route);
        return;
    }
    size_t count = 0;
    const monun_cell *cells =
        plan_check_route(&scene->ground, route, scene->start, scene->den, &count);
    assert_int_equal(count, minutes + 1);
    for (size_t minute = 0; minute < count; minute++) {
        size_t index = plan_index(&scene->ground, cells[minute]);
        assert_true(scene->ground.open[index] && minute < water[index]);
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
    check_escape(&scene, route, minutes, water);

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
        cmocka_unit_test(distances_and_water_with_no_den_match_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
