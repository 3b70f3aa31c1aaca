#include "problems/cases/cases.h"

#include "base/i18n.h"

/* A decreasing number is a set of digits that is not empty. */
enum { DIGITS = 10, ENTRIES = (1 << DIGITS) - 1 };

static int64_t choose(int64_t from, int64_t count) {
    int64_t ways = 1;
    for (int64_t i = 0; i < count; i++) {
        ways = ways * (from - i) / (i + 1);
    }
    return ways;
}

static void make_random(struct specimen *specimen, struct random *random) {
    specimen->values[0] = draw(random, 0, lesser(specimen->values[0], ENTRIES + ENTRIES / 16));
}

static void make_carry(struct specimen *specimen, struct random *random) {
    int length = draw(random, 1, DIGITS);
    int64_t before = choose(draw(random, length, DIGITS), length);
    for (int shorter = 1; shorter < length; shorter++) {
        before += choose(DIGITS, shorter);
    }
    specimen->values[0] = before - draw(random, 0, 1);
}

static void make_end(struct specimen *specimen, struct random *random) {
    specimen->values[0] = ENTRIES + draw(random, -4, 3);
}

static void make_beyond(struct specimen *specimen, struct random *random) {
    specimen->values[0] = draw(random, ENTRIES, specimen->values[0]);
}

/* Looks like an entry of the list to a program that keeps too few bits of N. */
static void make_wrapped(struct specimen *specimen, struct random *random) {
    int64_t period = INT64_C(1) << draw(random, 15, 16);
    int64_t rounds = draw(random, 1, specimen->values[0] / period);
    specimen->values[0] = period * rounds + draw_scaled(random, 0, ENTRIES);
}

static const struct case_shape shapes[] = {
    {"random", N_("an entry of the list, or one a little past it"), make_random, .largest = 260,
     .sizes.low = ENTRIES},
    {"carry", N_("an entry where the first digit or the length changes"), make_carry, .count = 250},
    {"end", N_("one of the last entries, or of the first that do not exist"), make_end,
     .count = 40},
    {"beyond", N_("an entry that does not exist"), make_beyond, .count = 25, .sizes.low = ENTRIES},
    {"wrapped", N_("an entry that does not exist, whose low 16 bits name one that does"),
     make_wrapped, .largest = 8},
    {0},
};

/* In the thorough suite the small inputs hold the whole list. */
const struct case_set decreasing_cases = {shapes, .small_count = 130};
