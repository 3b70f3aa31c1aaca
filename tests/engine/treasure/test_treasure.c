/* monun_treasure against a search from every cell. */
#include <stdlib.h>

#include "engine/treasure/families.h"
#include "engine/treasure/oracle.h"

/* MONUN_TEST_ROUNDS=100 makes the seeded tests a hundred times longer. */
static unsigned long rounds(unsigned long usual) {
    const char *factor = getenv("MONUN_TEST_ROUNDS");
    return usual * (factor ? strtoul(factor, NULL, 10) : 1);
}

static void check_and_destroy(struct plan plan) {
    check_treasure(NULL, &plan, all_pairs_diameter(&plan));
    plan_destroy(&plan);
}

TEST(every_map_of_up_to_14_cells) {
    for (uint32_t rows = 1; rows <= 14; rows++) {
        uint32_t columns = 14 / rows;
        for (uint64_t bits = 0; bits >> rows * columns == 0; bits++) {
            check_and_destroy(plan_from_bits(rows, columns, bits));
        }
    }
}

/* Each cell becomes a block, between two of the five edges given for each axis. */
static void check_every_4_by_4_map(const uint32_t *row_edges, const uint32_t *column_edges) {
    for (uint32_t bits = 0; bits < 1 << 16; bits++) {
        struct plan plan = plan_create(row_edges[4], column_edges[4]);
        for (uint32_t cell = 0; cell < 16; cell++) {
            paint(&plan, row_edges[cell / 4], column_edges[cell % 4], plan.rows, plan.columns,
                  bits >> cell & 1);
        }
        check_and_destroy(plan);
    }
}

TEST(every_4_by_4_map_stretched_past_an_islet) {
    static const uint32_t edges[5] = {0, 1, 5, 6, 9};
    check_every_4_by_4_map(edges, edges);
}

TEST(every_4_by_4_map_stretched_past_a_patch) {
    static const uint32_t row_edges[5] = {0, 1, 2, 3, 4};
    static const uint32_t column_edges[5] = {0, 1, 15, 17, 19};
    check_every_4_by_4_map(row_edges, column_edges);
}

/* Noise with sides of `least` to `most`, at each offset from the corner of a tile in turn. */
static void check_noise_at_every_offset(unsigned long count, uint32_t least, uint32_t most) {
    struct random random = {1};
    for (unsigned long round = 0; round < count; round++) {
        uint32_t top = (uint32_t)(round % 9);
        uint32_t left = (uint32_t)(round / 9 % 9);
        uint32_t rows = least + (uint32_t)random_below(&random, most - least + 1);
        uint32_t columns = least + (uint32_t)random_below(&random, most - least + 1);
        struct plan plan = plan_noise(&random, top + rows, left + columns, 75);
        paint(&plan, 0, 0, top, plan.columns, false);
        paint(&plan, 0, 0, plan.rows, left, false);
        check_and_destroy(plan);
    }
}

TEST(a_tiny_island_at_every_offset_in_a_tile) {
    check_noise_at_every_offset(rounds(20000), 1, 7);
}

TEST(an_island_near_the_size_of_a_patch_at_every_offset) {
    check_noise_at_every_offset(rounds(3000), 14, 17);
}

TEST(shapes_around_tile_and_word_edges) {
    struct random random = {2};
    for (unsigned long round = 0; round < rounds(150); round++) {
        check_against_all_pairs(plan_any(&random));
    }
}

static void check_family(struct plan (*draw)(struct random *random, uint32_t size),
                         unsigned long count) {
    struct random random = {3};
    for (unsigned long round = 0; round < rounds(count); round++) {
        check_against_all_pairs(draw(&random, round % 40 == 0 ? 80 : round % 2 ? 32 : 18));
    }
}

TEST(loops) {
    check_family(family_loop, 400);
}

TEST(round_bands) {
    check_family(family_band, 400);
}

TEST(theta_graphs) {
    check_family(family_theta, 400);
}

TEST(trees_on_loops) {
    check_family(family_trees_on_loop, 400);
}

TEST(rooms) {
    check_family(family_rooms, 400);
}

TEST(streets) {
    check_family(family_streets, 400);
}

TEST(islands) {
    check_family(family_islands, 400);
}

TEST(lakes) {
    check_family(family_lakes, 120);
}

TEST(stripes) {
    check_family(family_stripes, 120);
}

TEST(noise) {
    check_family(family_noise, 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_map_of_up_to_14_cells),
        cmocka_unit_test(every_4_by_4_map_stretched_past_an_islet),
        cmocka_unit_test(every_4_by_4_map_stretched_past_a_patch),
        cmocka_unit_test(a_tiny_island_at_every_offset_in_a_tile),
        cmocka_unit_test(an_island_near_the_size_of_a_patch_at_every_offset),
        cmocka_unit_test(shapes_around_tile_and_word_edges),
        cmocka_unit_test(loops),
        cmocka_unit_test(round_bands),
        cmocka_unit_test(theta_graphs),
        cmocka_unit_test(trees_on_loops),
        cmocka_unit_test(rooms),
        cmocka_unit_test(streets),
        cmocka_unit_test(islands),
        cmocka_unit_test(lakes),
        cmocka_unit_test(stripes),
        cmocka_unit_test(noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
