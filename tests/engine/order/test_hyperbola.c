#include "engine/integer.h"
#include "engine/order/hyperbola.h"
#include "engine/wide.h"
#include "helpers/check.h"

/* Adds up a hash of each point, so the order of the visits does not matter. */
static void hash_point(void *user, uint64_t x, uint64_t y) {
    *(uint64_t *)user += random_next(&(struct random){x << 32 ^ y});
}

static void check_stretch(uint64_t limit, uint64_t band, uint64_t after, uint64_t last) {
    uint64_t sum = 0;
    uint64_t points = 0;
    for (uint64_t x = after + 1; x <= last; x++) {
        sum += limit / x;
        for (uint64_t y = limit / x + 1; (wide)x * y <= limit + band; y++) {
            hash_point(&points, x, y);
        }
    }
    uint64_t visited = 0;
    struct hyperbola curve = {limit, band, hash_point, &visited};
    assert_int_equal(monun_hyperbola_walk(&curve, after, last), sum);
    assert_int_equal(visited, points);
    visited = 0;
    assert_int_equal(monun_hyperbola_divide(&curve, after, last), sum);
    assert_int_equal(visited, points);
}

static uint64_t above_cube_root(uint64_t limit) {
    return UINT64_C(2) << highest_bit(limit) / 3;
}

TEST(every_small_curve) {
    for (uint64_t limit = 256; limit < 20000; limit++) {
        check_stretch(limit, limit % 7 * (limit % 61), above_cube_root(limit), square_root(limit));
    }
}

/* The hull's longest edges lie where its slope is a simple fraction. */
TEST(random_stretches_near_simple_slopes) {
    struct random random = {1};
    for (int round = 0; round < 1500; round++) {
        uint64_t limit = 100000 + random_scale(&random, UINT64_MAX - (UINT64_C(1) << 34));
        uint64_t run = random_scale(&random, 20);
        uint64_t rise = run + random_scale(&random, 100) - 1;
        uint64_t lowest = max_u64(above_cube_root(limit), limit >> 32);
        uint64_t last = square_root(limit / rise * run) + random_scale(&random, 5000);
        last = min_u64(max_u64(last, lowest), square_root(limit));
        uint64_t after = last - min_u64(last - lowest, random_below(&random, 10000));
        check_stretch(limit, random_scale(&random, 3 * last) - 1, after, last);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_curve),
        cmocka_unit_test(random_stretches_near_simple_slopes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
