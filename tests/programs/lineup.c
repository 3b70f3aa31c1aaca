#include "bug.h"

enum bug {
    NONE,
    BEST_FROM_ZERO,  /* named best-from-zero */
    EVERY_SUBSET,    /* named brute-force */
    NEAREST_SMALLER, /* named nearest-smaller */
    GREEDY,          /* named greedy */
    SKIPS_FIRST,     /* named skips-a-child */
    BYTE_CHILDREN,   /* keeps the numbers in signed bytes */
    BYTE_LENGTHS,    /* keeps the lengths in signed bytes */
    SHORT_SIGHT,     /* looks back over 100 children only */
    DROPS_LAST,      /* has room for 199 children */
};
CHOOSE_BUG;

static int line[200];
static int count;

static long long best_subset(int place, int tallest) {
    if (place == count) {
        return 0;
    }
    long long without = best_subset(place + 1, tallest);
    return line[place] < tallest ? without
                                 : larger(without, 1 + best_subset(place + 1, line[place]));
}

static long long best_greedy(void) {
    long long best = 1;
    for (int first = 0; first < count; first++) {
        int length = 0;
        for (int place = first, tallest = 0; place < count; place++) {
            length += line[place] > tallest;
            tallest = (int)larger(tallest, line[place]);
        }
        best = larger(best, length);
    }
    return best;
}

static long long best_by_table(void) {
    long long lengths[200];
    long long best = HAS(BEST_FROM_ZERO) ? 0 : 1;
    for (int place = 0; place < (HAS(DROPS_LAST) ? smaller(count, 199) : count); place++) {
        lengths[place] = 1;
        long long first = HAS(SHORT_SIGHT) ? larger(0, place - 100) : HAS(SKIPS_FIRST);
        for (int earlier = place - 1; earlier >= first; earlier--) {
            if (line[earlier] > line[place] || (HAS(NEAREST_SMALLER) && lengths[place] > 1)) {
                continue;
            }
            lengths[place] = larger(lengths[place], lengths[earlier] + 1);
            best = larger(best, kept_in(HAS(BYTE_LENGTHS) ? 8 : 32, lengths[place]));
        }
    }
    return best;
}

int main(void) {
    count = read_int();
    for (int place = 0; place < count; place++) {
        line[place] = (int)kept_in(HAS(BYTE_CHILDREN) ? 8 : 32, read_int());
    }
    long long stay = HAS(EVERY_SUBSET) ? best_subset(0, 0)
                     : HAS(GREEDY)     ? best_greedy()
                                       : best_by_table();
    printf("%lld\n", count - stay);
    return 0;
}
