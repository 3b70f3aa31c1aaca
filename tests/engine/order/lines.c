#include "engine/order/lines.h"

#include <stdlib.h>

#include "engine/integer.h"
#include "engine/wide.h"
#include "helpers/check.h"

static void swap(uint32_t *line, size_t first, size_t second) {
    uint32_t child = line[first];
    line[first] = line[second];
    line[second] = child;
}

/* Where the child at `place` is swapped to. `scale` is in 1..count. */
static size_t partner_of(struct random *random, enum line_kind kind, size_t place, size_t count,
                         size_t scale) {
    size_t later = place + random_below(random, count - place);
    switch (kind) {
    case LINE_SHUFFLED:
        return later;
    case LINE_FEW_SWAPS:
        return random_below(random, count) < scale ? later : place;
    case LINE_LOCAL_SWAPS:
        return place + (later - place) % scale;
    case LINE_SORTED_THEN_SHUFFLED:
        return place < scale ? place : later;
    default:
        return place;
    }
}

static void shuffle_runs(struct random *random, uint32_t *line, size_t count, size_t run) {
    for (size_t first = 0; first < count / run; first++) {
        size_t second = random_below(random, first + 1);
        for (size_t i = 0; i < run; i++) {
            swap(line, first * run + i, second * run + i);
        }
    }
}

static void riffle(uint32_t *line, size_t count, size_t hands) {
    uint32_t child = 0;
    for (size_t hand = 0; hand < hands; hand++) {
        for (size_t place = hand; place < count; place += hands) {
            line[place] = ++child;
        }
    }
}

uint32_t *make_line(struct random *random, enum line_kind kind, bool reversed, size_t count) {
    uint32_t *line = calloc(count, sizeof *line);
    assert_non_null(line);
    size_t scale = random_scale(random, count);
    riffle(line, count, kind == LINE_RIFFLED ? scale : 1);
    if (kind == LINE_SHUFFLED_RUNS) {
        shuffle_runs(random, line, count, scale);
    }
    for (size_t place = 0; place < count; place++) {
        swap(line, place, partner_of(random, kind, place, count, scale));
    }
    for (size_t place = 0; reversed && place < count / 2; place++) {
        swap(line, place, count - 1 - place);
    }
    return line;
}

static size_t by_definition(const uint64_t *values, size_t count, uint64_t *ending_at) {
    uint64_t longest = 0;
    for (size_t last = 0; last < count; last++) {
        ending_at[last] = 1;
        for (size_t before = 0; before < last; before++) {
            if (values[before] < values[last]) {
                ending_at[last] = max_u64(ending_at[last], ending_at[before] + 1);
            }
        }
        longest = max_u64(longest, ending_at[last]);
    }
    return longest;
}

static size_t by_bisection(const uint64_t *values, size_t count, uint64_t *tops) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        size_t low = 0;
        for (size_t high = length; low < high;) {
            size_t middle = (low + high) / 2;
            if (tops[middle] < values[i]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        tops[low] = values[i];
        length += low == length;
    }
    return length;
}

size_t naive_longest_rising(const uint64_t *values, size_t count) {
    uint64_t *scratch = calloc(count + 1, sizeof *scratch);
    assert_non_null(scratch);
    size_t length = (count <= 300 ? by_definition : by_bisection)(values, count, scratch);
    free(scratch);
    return length;
}
