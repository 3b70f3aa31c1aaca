#include "problems/cases/mistakes.h"

enum fault { NARROW = 1, FROM_ONE, NO_ZERO, EQUAL_DIGITS, SHORT_LIST, LONG_LIST, NO_END, UNSORTED };

enum { ENTRIES = 1023 };

/* In ascending order: each number in turn is followed by every digit that may come after it. */
static void list_by_length(int64_t *list, int room, int fault) {
    int count = 0;
    for (; count <= 9; count++) {
        list[count] = count;
    }
    for (int head = 1; head < count; head++) {
        int64_t highest = list[head] % 10 - (fault == EQUAL_DIGITS ? 0 : 1);
        for (int digit = 0; digit <= highest && count < room; digit++) {
            list[count++] = list[head] * 10 + digit;
        }
    }
}

/* In the order in which a recursion meets them. Returns the new end of the list. */
static int64_t *list_by_prefix(int64_t *end, int64_t prefix, int64_t digits) {
    for (int digit = 0; digit < digits; digit++) {
        *end = prefix * 10 + digit;
        end = list_by_prefix(end + 1, *end, digit);
    }
    return end;
}

static bool solve(const struct specimen *input, int fault, int variant, struct text *out) {
    int64_t list[ENTRIES];
    if (fault == UNSORTED) {
        list_by_prefix(list, 0, 10);
    } else {
        list_by_length(list, ENTRIES, fault);
    }
    int64_t index = input->values[0] - (fault == FROM_ONE) + (fault == NO_ZERO);
    if (index < 0) {
        return answer_with(out, -variant);
    }
    if (index >= (fault == SHORT_LIST ? ENTRIES - 1 : ENTRIES)) {
        bool reads_zero = fault == NO_END || (fault == LONG_LIST && index == ENTRIES);
        return fault != EQUAL_DIGITS && answer_with(out, reads_zero ? 0 : -1);
    }
    if (fault == NARROW) {
        return answer_with(out,
                           variant ? lesser(list[index], INT32_MAX) : wrap_to_32_bits(list[index]));
    }
    return answer_with(out, list[index]);
}

/* From here on the entries have six digits or more. */
static bool is_late_entry(const struct specimen *input) {
    return input->values[0] >= 637;
}

static bool is_past_the_end(const struct specimen *input) {
    return input->values[0] >= ENTRIES;
}

#define END_HINT N_("The entries are numbered 0 to 1022. From 1023 on, print -1.")
#define START_HINT N_("Entry 0 is 0, and entry 1 is 1: the list holds 0 exactly once.")

static const struct mistake mistakes[] = {
    {"answer-overflow", N_("It keeps the numbers in 32 bits."),
     N_("The last entry, 9876543210, needs a 64-bit integer."), "1022\n", .fault = NARROW,
     .variants = 2},
    {"from-one", N_("It prints the entry before the right one, as if they were counted from 1."),
     START_HINT, "1\n", .fault = FROM_ONE, .variants = 2},
    {"no-zero", N_("It leaves 0 out of the list."), START_HINT, "0\n", .fault = NO_ZERO},
    {"equal-digits", N_("It lets a digit equal the one before it."),
     N_("The digits must fall strictly, so 11 is not on the list."), "11\n", .fault = EQUAL_DIGITS},
    {"short-list", N_("It prints -1 for the last entry, 9876543210."), END_HINT, "1022\n",
     .fault = SHORT_LIST},
    {"long-list", N_("It reads one entry past the end of the list."), END_HINT, "1023\n",
     .fault = LONG_LIST},
    {"no-end", N_("It prints 0 past the end of the list."), END_HINT, "1023\n", .fault = NO_END},
    {"unsorted",
     N_("It takes the numbers in dictionary order, as a recursion finds them or as text sorts."),
     N_("Sort the list by value before you look up entry N."), "2\n", .fault = UNSORTED},
    {"one-by-one", N_("It probably tests the integers one by one, up to 10 billion of them."),
     N_("There are only 1023 such numbers, one for each set of digits. Build them and sort them."),
     "1022\n", .verdicts = ON_TIME, .fits = is_late_entry},
    {"past-the-end", N_("It probably looks up an entry past the end of the list."), END_HINT,
     "1023\n", .verdicts = ON_CRASH, .fits = is_past_the_end},
};

const struct mistake_set decreasing_mistakes = {solve, mistakes, COUNT_OF(mistakes)};
