#include "problems/cases/cases.h"

#include "base/i18n.h"

static int length_of(const struct specimen *line) {
    return (int)line->values[0];
}

static void reverse(int *children, int count) {
    for (int low = 0, high = count - 1; low < high; low++, high--) {
        int moved = children[low];
        children[low] = children[high];
        children[high] = moved;
    }
}

static void rotate(int *children, int count, int by) {
    reverse(children, by);
    reverse(children + by, count - by);
    reverse(children, count);
}

static void make_random(struct specimen *line, struct random *random) {
    draw_shuffle(random, line->sequence, length_of(line));
}

static void make_sorted(struct specimen *line, struct random *random) {
    (void)line;
    (void)random;
}

static void make_reversed(struct specimen *line, struct random *random) {
    (void)random;
    reverse(line->sequence, length_of(line));
}

static void make_nearly(struct specimen *line, struct random *random) {
    int length = length_of(line);
    for (int64_t moves = draw_scaled(random, 1, length / 2); moves > 0; moves--) {
        int count = draw(random, 2, length);
        int *stretch = line->sequence + draw(random, 0, length - count);
        rotate(stretch, count, random_chance(random, 50) ? 1 : count - 1);
    }
    if (random_chance(random, 25)) {
        reverse(line->sequence, length);
    }
}

static void make_rotated(struct specimen *line, struct random *random) {
    int length = length_of(line);
    int by = (int)draw_scaled(random, 1, length - 1);
    rotate(line->sequence, length, random_chance(random, 50) ? by : length - by);
}

static void make_blocks(struct specimen *line, struct random *random) {
    int length = length_of(line);
    int64_t longest = draw_scaled(random, 2, length);
    for (int first = 0, count = 0; first < length; first += count) {
        count = draw(random, 1, lesser(longest, length - first));
        reverse(line->sequence + first, count);
    }
    if (random_chance(random, 50)) {
        reverse(line->sequence, length);
    }
}

static void make_riffled(struct specimen *line, struct random *random) {
    int length = length_of(line);
    int runs = draw(random, 2, 4);
    int run_of[SPECIMEN_MOST_ELEMENTS];
    for (int place = 0; place < length; place++) {
        run_of[place] = draw(random, 0, runs - 1);
    }
    for (int run = 0, child = 1; run < runs; run++) {
        for (int place = 0; place < length; place++) {
            if (run_of[place] == run) {
                line->sequence[place] = child++;
            }
        }
    }
}

/* The tallest children stand in the middle in falling order, so the best subsequence leaps them. */
static void make_leap(struct specimen *line, struct random *random) {
    int length = length_of(line);
    int around = (int)lesser(length, draw_scaled(random, 4, greater(4, length / 2)));
    int before = draw(random, 1, around - 1);
    reverse(line->sequence + around, length - around);
    rotate(line->sequence + before, length - before, around - before);
}

static const struct case_shape shapes[] = {
    {"random", N_("any order"), make_random, .count = 110, .largest = 10, .sizes.low = 6},
    {"sorted", N_("a line that is in order already"), make_sorted, .count = 6, .largest = 1},
    {"reversed", N_("a line in falling order"), make_reversed, .count = 6, .largest = 1},
    {"nearly", N_("a sorted or reversed line after a few moves"), make_nearly, .count = 50,
     .largest = 10, .sizes.low = 6},
    {"rotated", N_("a sorted line whose front has gone to the back"), make_rotated, .count = 15,
     .largest = 6, .sizes.low = 6},
    {"blocks", N_("falling blocks that rise, or rising blocks that fall"), make_blocks, .count = 35,
     .largest = 5, .sizes.low = 6},
    {"riffled", N_("a few rising runs, shuffled into each other"), make_riffled, .count = 35,
     .largest = 5, .sizes.low = 6},
    {"leap", N_("a rising run with a long falling one in its middle"), make_leap, .count = 12,
     .largest = 6, .sizes.low = 6},
    {0},
};

/* The small inputs are every line of up to five children. */
const struct case_set lineup_cases = {shapes, .small_count = 152, .usual_size = 24};
