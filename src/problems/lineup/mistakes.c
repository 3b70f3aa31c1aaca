#include "problems/cases/mistakes.h"

enum fault {
    BEST_FROM_ZERO = 1,
    COUNTS_STAYERS,
    LAST_ONLY,
    ADJACENT_PLACES,
    ADJACENT_NUMBERS,
    FALLING,
    MISPLACED,
    INVERSIONS,
    SHORT_LENGTHS,
    NEAREST_SMALLER,
    GREEDY,
    FIRST_ONLY,
    SKIPS_A_CHILD
};

static bool may_follow(const int *line, int count, int earlier, int later, struct faults faults) {
    if ((has_fault(faults, ADJACENT_PLACES) && earlier + 1 != later) ||
        (has_fault(faults, SKIPS_A_CHILD) &&
         (variant_of(faults, SKIPS_A_CHILD) ? later == count - 1 : earlier == 0)) ||
        (has_fault(faults, ADJACENT_NUMBERS) && line[earlier] + 1 != line[later])) {
        return false;
    }
    return (line[earlier] < line[later]) == (!has_fault(faults, FALLING));
}

static int64_t count_stayers(const int *line, int count, struct faults faults) {
    int64_t ending_at[SPECIMEN_MOST_ELEMENTS] = {0};
    int64_t best = has_fault(faults, BEST_FROM_ZERO) ? 0 : 1;
    for (int later = 0; later < count; later++) {
        ending_at[later] = later == 0 || !has_fault(faults, FIRST_ONLY);
        for (int earlier = 0; earlier < later; earlier++) {
            if (ending_at[earlier] > 0 && may_follow(line, count, earlier, later, faults)) {
                int64_t so_far = has_fault(faults, NEAREST_SMALLER) ? 0 : ending_at[later];
                ending_at[later] = greater(so_far, ending_at[earlier] + 1);
            }
        }
        best = ending_at[later] > 1 ? greater(best, ending_at[later]) : best;
    }
    return has_fault(faults, LAST_ONLY) ? ending_at[count - 1] : best;
}

/* Starts from each of the first `starts` children, and keeps every taller one that comes. */
static int64_t count_greedily(const int *line, int count, int starts) {
    int64_t best = 0;
    for (int start = 0; start < starts; start++) {
        int64_t kept = 0;
        for (int at = start, tallest = 0; at < count; at++) {
            kept += line[at] > tallest;
            tallest = (int)greater(tallest, line[at]);
        }
        best = greater(best, kept);
    }
    return best;
}

static int64_t count_disorder(const int *line, int count, struct faults faults) {
    int64_t disorder = 0;
    for (int later = 0; later < count; later++) {
        disorder += has_fault(faults, MISPLACED) && line[later] != later + 1;
        for (int earlier = 0; has_fault(faults, INVERSIONS) && earlier < later; earlier++) {
            disorder += line[earlier] > line[later];
        }
    }
    return disorder;
}

static bool solve(const struct specimen *input, struct faults faults, struct text *out) {
    int count = (int)input->values[0];
    if (has_fault(faults, MISPLACED) || has_fault(faults, INVERSIONS)) {
        return answer_with(out, count_disorder(input->sequence, count, faults));
    }
    int64_t stayers =
        has_fault(faults, GREEDY)
            ? count_greedily(input->sequence, count, variant_of(faults, GREEDY) ? 1 : count)
            : count_stayers(input->sequence, count, faults);
    stayers -= has_fault(faults, SHORT_LENGTHS);
    return answer_with(out, has_fault(faults, COUNTS_STAYERS) ? stayers : count - stayers);
}

/* Every order of this many children is already too many to try. */
static bool is_beyond_brute_force(const struct specimen *input) {
    return input->values[0] >= 9;
}

static bool is_long_line(const struct specimen *input) {
    return 2 * input->values[0] >= specimen_most(input, 0);
}

#define BEST_BEFORE_HINT                                                                           \
    N_("For each child, take the best length over all the smaller children before it.")
#define STAYERS_HINT                                                                               \
    N_("The children who stay form a longest rising subsequence, and all the others move once.")

static const struct mistake mistakes[] = {
    {"best-from-zero", N_("Its best length stays 0 when no two children are in rising order."),
     N_("One child alone is a rising subsequence, so start the best length at 1."), "2\n2\n1\n",
     .fault = BEST_FROM_ZERO, .is_told_by_inputs = true},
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
    {"falling", N_("It keeps the children who stand in falling order, not in rising order."),
     STAYERS_HINT, "2\n1\n2\n", .fault = FALLING},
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
    {"short-lengths",
     N_("Its answer is 1 too large, as if a subsequence's first child did not count."),
     N_("One child alone is a rising subsequence, so start every length at 1."), "2\n1\n2\n",
     .fault = SHORT_LENGTHS},
    {"nearest-smaller",
     N_("It extends the subsequence of the nearest smaller child, not the longest."),
     BEST_BEFORE_HINT, "4\n2\n3\n1\n4\n", .fault = NEAREST_SMALLER},
    {"greedy", N_("It keeps every larger child that comes, though skipping one can let more stay."),
     BEST_BEFORE_HINT, "4\n1\n4\n2\n3\n", .fault = GREEDY, .variants = 2},
    {"first-only", N_("It looks only at subsequences that start with the first child."),
     N_("One child alone is a rising subsequence, so start every length at 1."), "3\n3\n1\n2\n",
     .fault = FIRST_ONLY},
    {"skips-a-child", N_("It never counts the child at one end of the line among those who stay."),
     N_("Check where each loop starts and ends, and whether the array counts from 0 or from 1."),
     "2\n1\n2\n", .fault = SKIPS_A_CHILD, .variants = 2},
};

const struct mistake_set lineup_mistakes = {solve, mistakes, COUNT_OF(mistakes),
                                            .seeded_count = 10};
