#include <string.h>

#include "helpers/check.h"
#include "input/grid/cell_scan.h"

enum { MOST_CELLS = 700, TEXT_BYTES = 2 * MOST_CELLS + 64, PLANE_BYTES = MOST_CELLS / 8 + 9 };

static const char *const having[TRAIT_COUNT] = {
    [TRAIT_PLAIN] = ".oXx*", [TRAIT_OPEN] = ".o*", [TRAIT_SOURCE] = "*", [TRAIT_GAP] = " \t"};

static bool has(uint8_t byte, enum cell_trait trait) {
    return byte != 0 && strchr(having[trait], byte);
}

/* Two symbols, which may be the same, and a few strays. */
static void write_text(struct random *random, bool spaced, uint8_t *text) {
    static const uint8_t strays[] = ".oXx* \t\nS\xae";
    const uint8_t pair[] = {strays[random_below(random, 5)], strays[random_below(random, 5)]};
    for (size_t at = 0; at < TEXT_BYTES; at++) {
        text[at] = spaced && at % 2 ? ' ' : pair[random_below(random, 2)];
    }
    for (uint64_t left = random_below(random, 5); left > 0; left--) {
        text[random_below(random, TEXT_BYTES)] = strays[random_below(random, sizeof strays)];
    }
}

static size_t naive_run(const uint8_t *text, size_t most, bool spaced) {
    size_t cells = 0;
    while (cells < most && has(text[cells << spaced], TRAIT_PLAIN) &&
           (!spaced || cells == 0 || has(text[2 * cells - 1], TRAIT_GAP))) {
        cells++;
    }
    return cells;
}

static void check_run(cell_scan_fn scan, const struct cell_table *table, struct random *random) {
    bool spaced = random_chance(random, 50);
    uint8_t text[TEXT_BYTES];
    write_text(random, spaced, text);
    uint8_t open[PLANE_BYTES];
    uint8_t source[PLANE_BYTES];
    memset(open, 0xff, sizeof open);
    memset(source, 0xff, sizeof source);
    size_t most = (size_t)random_between(random, 1, MOST_CELLS);
    size_t cells = scan(table, text, most, spaced, (struct cell_planes){open, source});
    assert_int_equal(cells, naive_run(text, most, spaced));
    for (size_t cell = 0; cell < (cells + 7) / 8 * 8; cell++) {
        uint8_t byte = cell < cells ? text[cell << spaced] : 0;
        assert_int_equal(open[cell / 8] >> cell % 8 & 1, has(byte, TRAIT_OPEN));
        assert_int_equal(source[cell / 8] >> cell % 8 & 1, has(byte, TRAIT_SOURCE));
    }
}

static void check_runs(const monun_context *context) {
    struct cell_table table = {0};
    for (enum cell_trait trait = 0; trait < TRAIT_COUNT; trait++) {
        for (const char *symbol = having[trait]; *symbol; symbol++) {
            cell_table_add(&table, (uint8_t)*symbol, trait);
        }
    }
    struct random random = {64};
    for (int round = 0; round < 3000; round++) {
        check_run(cell_scan_for(monun_context_kernel(context)), &table, &random);
    }
}

TEST(a_run_has_the_bits_of_its_cells_and_ends_at_the_first_stray) {
    for_each_kernel(check_runs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_has_the_bits_of_its_cells_and_ends_at_the_first_stray),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
