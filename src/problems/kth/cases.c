#include "problems/cases/cases.h"

#include "base/i18n.h"
#include "problems/kth/kth.h"

/* A search costs time in proportion to N, so most cases stay below this. */
enum { QUICK_N = 10000 };

static int64_t last_k(const struct specimen *specimen) {
    return specimen_most(specimen, KTH_K);
}

/* Puts k on the first or the last copy of `product`, or on the entry after them. */
static void aim_at(struct specimen *specimen, struct random *random, int64_t product) {
    int64_t n = specimen->values[KTH_N];
    int place = draw(random, 0, 2);
    int64_t bound = place == 0 ? product - 1 : product;
    int64_t count = 0;
    for (int64_t row = 1; row <= n && row * row <= bound; row++) {
        count += 2 * (lesser(n, bound / row) - row) + 1;
    }
    specimen->values[KTH_K] = place == 1 ? count : count + 1;
}

/* A factor whose products seldom lie past the last k. */
static int64_t draw_factor(const struct specimen *specimen, struct random *random) {
    int64_t n = specimen->values[KTH_N];
    return draw(random, 1, n * n <= last_k(specimen) ? n : last_k(specimen) / n);
}

static void make_random(struct specimen *specimen, struct random *random) {
    specimen->values[KTH_K] = draw(random, 1, last_k(specimen));
}

static void make_first(struct specimen *specimen, struct random *random) {
    specimen->values[KTH_K] = draw_scaled(random, 1, last_k(specimen));
}

static void make_last(struct specimen *specimen, struct random *random) {
    specimen->values[KTH_K] = last_k(specimen) - draw_scaled(random, 0, specimen->values[KTH_N]);
}

static void make_repeats(struct specimen *specimen, struct random *random) {
    int64_t factor = draw_factor(specimen, random);
    aim_at(specimen, random, factor * draw_factor(specimen, random));
}

static void make_square(struct specimen *specimen, struct random *random) {
    int64_t factor = draw_factor(specimen, random);
    aim_at(specimen, random, factor * factor);
}

/* Just where N × N passes 2^30, 2^31, 2^32 or 2^33, so that what 32 bits keep of it is telling. */
static void make_overflow(struct specimen *specimen, struct random *random) {
    static const int64_t roots[] = {32768, 46341, 65536, 92682};
    int64_t root = roots[random_below(random, COUNT_OF(roots))];
    specimen->values[KTH_N] = root + draw(random, 0, 1);
    (random_chance(random, 50) ? make_random : make_first)(specimen, random);
}

static const struct case_shape shapes[] = {
    {"random", N_("any k"), make_random, .count = 70, .largest = 2},
    {"first", N_("a k early in the table"), make_first, .count = 25, .largest = 1,
     .sizes.high = QUICK_N},
    {"last", N_("a k among the last that are allowed"), make_last, .count = 40, .largest = 1,
     .sizes.high = QUICK_N},
    {"repeats", N_("a k at either end of a run of equal products"), make_repeats, .count = 60,
     .largest = 3, .sizes.high = QUICK_N},
    {"square", N_("a k at a square number"), make_square, .count = 30, .largest = 2,
     .sizes.high = QUICK_N},
    {"overflow", N_("an N whose square needs more than 30 bits, whatever the size"), make_overflow,
     .count = 8},
    {0},
};

const struct case_set kth_cases = {shapes, .small_count = 150, .usual_size = 200};
