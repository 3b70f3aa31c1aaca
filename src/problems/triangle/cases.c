#include "problems/cases/cases.h"

#include "base/i18n.h"
#include "problems/triangle/triangle.h"

static int64_t ceiling(void) {
    return (int64_t)triangle_ceiling(&(struct instance){0});
}

static void make_random(struct specimen *specimen, struct random *random) {
    specimen->values[0] = draw(random, -specimen->values[0] / 4, specimen->values[0]);
}

static void make_drawn(struct specimen *specimen, struct random *random) {
    (void)random;
    specimen->values[0] = (lesser(specimen->values[0], ceiling()) - 1) | 1;
}

static void make_ceiling(struct specimen *specimen, struct random *random) {
    specimen->values[0] = ceiling() + draw(random, -3, 3);
}

static void make_refused(struct specimen *specimen, struct random *random) {
    int64_t size = specimen->values[0];
    if (random_chance(random, 50)) {
        specimen->values[0] = -size;
    } else if (size <= ceiling()) {
        specimen->values[0] = size - size % 2;
    }
}

static const struct case_shape shapes[] = {
    {"random", N_("any integer up to the size"), make_random, .count = 30, .largest = 10},
    {"drawn", N_("an N that has a triangle"), make_drawn, .count = 50, .largest = 1},
    {"ceiling", N_("an N near the largest that has a triangle"), make_ceiling, .count = 30},
    {"refused", N_("an N that is even, too low or too high"), make_refused, .count = 60,
     .largest = 2},
    {0},
};

/* The small inputs reach past the ceiling, so they hold every triangle there is. */
const struct case_set triangle_cases = {shapes, .small_count = 211, .usual_size = 400};
