#include "problems/cases/mistakes.h"

enum fault {
    BEST_FROM_ZERO = 1,
    COUNTS_STAYERS,
    LAST_ONLY,
    ADJACENT_PLACES,
    ADJACENT_NUMBERS,
    FALLING,
    MISPLACED,
    INVERSIONS
};

static bool may_follow(const int *line, int earlier, int later, int fault) {
    if ((fault == ADJACENT_PLACES && earlier + 1 != later) ||
        (fault == ADJACENT_NUMBERS && line[earlier] + 1 != line[later])) {
        return false;
    }
    return (line[earlier] < line[later]) == (fault != FALLING);
}

static int64_t count_stayers(const int *line, int count, int fault) {
    int64_t ending_at[SPECIMEN_MOST_ELEMENTS] = {0};
    int64_t best = fault == BEST_FROM_ZERO ? 0 : 1;
    for (int later = 0; later < count; later++) {
        ending_at[later] = 1;
        for (int earlier = 0; earlier < later; earlier++) {
            if (may_follow(line, earlier, later, fault)) {
                ending_at[later] = greater(ending_at[later], ending_at[earlier] + 1);
                best = greater(best, ending_at[later]);
            }
        }
    }
    return fault == LAST_ONLY ? ending_at[count - 1] : best;
}

static int64_t count_disorder(const int *line, int count, int fault) {
    int64_t disorder = 0;
    for (int later = 0; later < count; later++) {
        disorder += fault == MISPLACED && line[later] != later + 1;
        for (int earlier = 0; fault == INVERSIONS && earlier < later; earlier++) {
            disorder += line[earlier] > line[later];
        }
    }
    return disorder;
}

static bool solve(const struct specimen *input, int fault, int variant, struct text *out) {
    (void)variant;
    int count = (int)input->values[0];
    if (fault == MISPLACED || fault == INVERSIONS) {
        return answer_with(out, count_disorder(input->sequence, count, fault));
    }
    int64_t stayers = count_stayers(input->sequence, count, fault);
    return answer_with(out, fault == COUNTS_STAYERS ? stayers : count - stayers);
}

/* Every order of this many children is already too many to try. */
static bool is_beyond_brute_force(const struct specimen *input) {
    return input->values[0] >= 9;
}

static bool is_long_line(const struct specimen *input) {
    return 2 * input->values[0] >= specimen_most(input, 0);
}

#define STAYERS_HINT                                                                               \
    N_("The children who stay form a longest rising subsequence, and all the others move once.")

static const struct mistake mistakes[] = {
    {"best-from-zero", N_("Its best length stays 0 when no two children are in rising order."),
     N_("One child alone is a rising subsequence, so start the best length at 1."), "2\n2\n1\n",
     .fault = BEST_FROM_ZERO},
    {"counts-stayers", N_("It prints how many children stay, not how many move."), STAYERS_HINT,
     "2\n1\n2\n", .fault = COUNTS_STAYERS},
    {"last-only", N_("It looks only at subsequences that end with the last child."),
     N_("The longest rising subsequence can end anywhere. Take the best over all places."),
     "3\n2\n3\n1\n", .fault = LAST_ONLY},
    {"adjacent-places", N_("It keeps only children who stand side by side."),
     N_("The children who stay can have others between them."), "4\n1\n3\n2\n4\n",
     .fault = ADJACENT_PLACES},
    {"adjacent-numbers", N_("It keeps only children whose numbers follow one another."),
     N_("A child can be put back anywhere, so those who stay need only be in rising order."),
     "4\n1\n3\n2\n4\n", .fault = ADJACENT_NUMBERS},
    {"falling", N_("It sorts the line in falling order."), STAYERS_HINT, "2\n1\n2\n",
     .fault = FALLING},
    {"misplaced", N_("It counts the children who are not in their own place."), STAYERS_HINT,
     "2\n2\n1\n", .fault = MISPLACED},
    {"inversions", N_("It counts swaps of neighbours, though one move can pass many children."),
     STAYERS_HINT, "3\n2\n3\n1\n", .fault = INVERSIONS},
    {"brute-force", N_("It probably tries every subsequence or every series of moves."),
     N_("For each child, keep the length of the longest rising subsequence that ends there."),
     .verdicts = ON_TIME | ON_MEMORY, .fits = is_beyond_brute_force},
    {"small-array", N_("Its array is probably too small for the longest lines."),
     N_("An array that is indexed from 1 needs N + 1 elements."), .verdicts = ON_CRASH,
     .fits = is_long_line},
};

const struct mistake_set lineup_mistakes = {solve, mistakes, COUNT_OF(mistakes)};
