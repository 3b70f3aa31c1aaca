/* The pair search alone, on tables of distances that need far more pivots than it can keep. */
#include "helpers/check.h"

#include "engine/grid/treasure/pairs.h"

enum { MOST_POINTS = 150 };

struct metric {
    uint32_t count;
    uint32_t between[MOST_POINTS][MOST_POINTS];
};

/* No distance is twice another, so any such table obeys the triangle inequality. */
static uint32_t draw_metric(struct metric *metric, struct random *random, uint32_t least) {
    uint32_t diameter = 0;
    metric->count = 1 + (uint32_t)random_below(random, MOST_POINTS);
    for (uint32_t first = 0; first < metric->count; first++) {
        metric->between[first][first] = 0;
        for (uint32_t second = 0; second < first; second++) {
            uint32_t distance = least + (uint32_t)random_below(random, least);
            metric->between[first][second] = metric->between[second][first] = distance;
            diameter = distance > diameter ? distance : diameter;
        }
    }
    return diameter;
}

static void add_pivot(struct pairs *pairs, const struct metric *metric, uint32_t pivot,
                      struct record *record) {
    unsigned slot = 0;
    assert_ok(monun_pivots_add(&pairs->pivots, record->distance, &slot));
    for (uint32_t point = 0; point < metric->count; point++) {
        pairs->pivots.distances[slot][point] = metric->between[pivot][point];
        record->distance = (uint32_t)max_u64(record->distance, metric->between[pivot][point]);
    }
}

static void check_metric(struct random *random, uint32_t least) {
    static struct metric metric;
    uint32_t diameter = draw_metric(&metric, random, least);
    bool swept[MOST_POINTS] = {0};
    struct record record = {.island_bound = UINT64_MAX};
    struct pairs pairs;
    assert_ok(monun_pairs_init(&pairs, monun_context_allocator(NULL), metric.count, &record));
    for (struct doubts doubts = {0}; !record_is_safe(&record);) {
        uint32_t pivot = doubts.pairs[0][random_below(random, 2)];
        assert_false(swept[pivot]);
        swept[pivot] = true;
        add_pivot(&pairs, &metric, pivot, &record);
        assert_ok(monun_pairs_find(&pairs, &record, &doubts));
        assert_true(max_u64(record.island_bound, record.distance) >= diameter);
    }
    assert_int_equal(record.distance, diameter);
    monun_pairs_release(&pairs);
}

TEST(no_pair_is_missed_and_no_point_is_swept_twice) {
    struct random random = {4};
    for (unsigned round = 0; round < 60; round++) {
        check_metric(&random, round % 2 ? 3 : 100000);
    }
}

TEST(sums_of_distances_may_pass_32_bits) {
    struct random random = {5};
    for (unsigned round = 0; round < 20; round++) {
        check_metric(&random, INT32_MAX);
    }
}

enum { SIEVED = 40 };

static bool is_too_far(const struct sieve *sieve, uint32_t cell, uint32_t partner) {
    return sieve->first[cell] + sieve->first[partner] > sieve->record &&
           sieve->second[cell] + sieve->second[partner] > sieve->record;
}

static bool has_partner(const struct sieve *sieve, uint32_t cell, struct group partners) {
    bool found = false;
    for (uint32_t place = 0; place < partners.size; place++) {
        found |= is_too_far(sieve, cell, partners.members[place]);
    }
    return found;
}

/* With a step for each distance the sieve is exact. With fewer it may keep more, but no less. */
static void check_sieve(struct random *random, uint32_t record, size_t capacity) {
    uint32_t first[SIEVED];
    uint32_t second[SIEVED];
    uint32_t order[SIEVED];
    bool cleared[SIEVED] = {0};
    uint64_t steps[SIEVED];
    for (uint32_t cell = 0; cell < SIEVED; cell++) {
        first[cell] = (uint32_t)random_below(random, record + 1);
        second[cell] = (uint32_t)random_below(random, record - first[cell] / 2 + 1);
        order[cell] = cell;
    }
    struct sieve sieve = {steps, capacity, first, second, cleared, .record = record};
    struct group partners = {order, (uint32_t)random_between(random, 5, SIEVED - 1)};
    struct group group = {order + partners.size, SIEVED - partners.size};
    monun_sieve_load(&sieve, partners);
    monun_sieve_sift(&sieve, &group);
    for (uint32_t place = 0; place < SIEVED - partners.size; place++) {
        uint32_t cell = group.members[place];
        if (place >= group.size) {
            assert_false(has_partner(&sieve, cell, partners));
        } else if (record < capacity) {
            assert_true(is_too_far(&sieve, cell, monun_sieve_partner(&sieve, cell)));
        }
    }
}

TEST(the_sieve_keeps_the_cells_with_a_partner) {
    struct random random = {6};
    for (unsigned round = 0; round < 3000; round++) {
        uint32_t record = (uint32_t)random_below(&random, round % 3 ? SIEVED : 1000);
        check_sieve(&random, record, round % 2 ? SIEVED : 1 + round / 2 % SIEVED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pair_is_missed_and_no_point_is_swept_twice),
        cmocka_unit_test(the_sieve_keeps_the_cells_with_a_partner),
        cmocka_unit_test(sums_of_distances_may_pass_32_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
