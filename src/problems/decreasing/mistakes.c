#include "problems/cases/mistakes.h"

enum fault {
    NARROW = 1,
    FROM_ONE,
    NO_ZERO,
    EQUAL_DIGITS,
    SHORT_LIST,
    LONG_LIST,
    NO_END,
    UNSORTED,
    GIVES_UP
};

enum { ENTRIES = 1023, CEILINGS = 3 };

/* In ascending order: each number in turn is followed by every digit that may come after it. */
static void list_by_length(int64_t *list, int room, struct faults faults) {
    int count = 0;
    for (; count <= 9; count++) {
        list[count] = count;
    }
    for (int head = 1; head < count; head++) {
        int64_t highest = list[head] % 10 - (has_fault(faults, EQUAL_DIGITS) ? 0 : 1);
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

static bool solve(const struct specimen *input, struct faults faults, struct text *out) {
    int64_t list[ENTRIES];
    if (has_fault(faults, UNSORTED)) {
        list_by_prefix(list, 0, 10);
    } else {
        list_by_length(list, ENTRIES, faults);
    }
    int64_t index = input->values[0] - has_fault(faults, FROM_ONE) + has_fault(faults, NO_ZERO);
    if (index < 0) {
        return answer_with(out, -variant_of(faults, FROM_ONE));
    }
    if (index >= (has_fault(faults, SHORT_LIST) ? ENTRIES - 1 : ENTRIES)) {
        bool reads_zero =
            has_fault(faults, NO_END) || (has_fault(faults, LONG_LIST) && index == ENTRIES);
        return !has_fault(faults, EQUAL_DIGITS) && answer_with(out, reads_zero ? 0 : -1);
    }
    static const int64_t ceilings[CEILINGS] = {1000000, 10000000, 100000000};
    if (has_fault(faults, GIVES_UP) && list[index] > ceilings[variant_of(faults, GIVES_UP)]) {
        return answer_with(out, -1);
    }
    if (has_fault(faults, NARROW)) {
        return answer_with(out, variant_of(faults, NARROW) ? lesser(list[index], INT32_MAX)
                                                           : wrap_to_32_bits(list[index]));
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

static bool is_first_entry(const struct specimen *input) {
    return input->values[0] == 0;
}

static bool is_last_entry(const struct specimen *input) {
    return input->values[0] == ENTRIES - 1;
}

#define END_HINT N_("The entries are numbered 0 to 1022. From 1023 on, print -1.")
#define START_HINT N_("Entry 0 is 0, and entry 1 is 1: the list holds 0 exactly once.")

static const struct mistake mistakes[] = {
    {"answer-overflow", N_("It keeps or prints the numbers in 32 bits."),
     N_("The last entry, 9876543210, needs a 64-bit integer, and a format to match."), "1022\n",
     .fault = NARROW, .variants = 2},
    {"from-one", N_("It prints the entry before the right one, as if they were counted from 1."),
     START_HINT, "1\n", .fault = FROM_ONE, .variants = 2},
    {"no-zero", N_("It prints the entry after the right one, as if 0 were not on the list."),
     START_HINT, "0\n", .fault = NO_ZERO},
    {"equal-digits", N_("It lets a digit equal the one before it."),
     N_("The digits must fall strictly, so 11 is not on the list."), "11\n", .fault = EQUAL_DIGITS},
    {"short-list", N_("It prints -1 for the last entry, 9876543210."), END_HINT, "1022\n",
     .fault = SHORT_LIST},
    {"long-list", N_("It takes the list to have an entry 1023, one past its end."), END_HINT,
     "1023\n", .fault = LONG_LIST, .is_told_by_inputs = true},
    {"no-end", N_("It prints 0 past the end of the list."), END_HINT, "1023\n", .fault = NO_END},
    {"unsorted",
     N_("It takes the numbers in dictionary order, as a recursion finds them or as text sorts."),
     N_("Sort the list by value before you look up entry N."), "2\n", .fault = UNSORTED},
    {"one-by-one", N_("It probably tests the integers one by one, up to 10 billion of them."),
     N_("There are only 1023 such numbers, one for each set of digits. Build them and sort them."),
     "1022\n", .verdicts = ON_TIME, .fits = is_late_entry},
    {"past-the-end", N_("It probably looks up an entry past the end of the list."), END_HINT,
     "1023\n", .verdicts = ON_CRASH, .fits = is_past_the_end},
    {"gives-up", N_("It prints -1 for the long entries, as if the list ended at a round number."),
     N_("The limit is on N, and not on the answer, which goes up to 9876543210."), "847\n",
     .fault = GIVES_UP, .variants = CEILINGS},
    {"first-entry", N_("It goes wrong on entry 0."), START_HINT,
     FAILS_JUST(is_first_entry, ON_ANY_FAILURE)},
    {"last-entry", N_("It goes wrong on the last entry, the only one with ten digits."),
     N_("The last entry, 9876543210, needs a 64-bit integer, and a format to match."),
     FAILS_JUST(is_last_entry, ON_OUTPUT | ON_CRASH)},
    {"misses-the-end", N_("It does not notice that the list has ended."), END_HINT,
     FAILS_JUST(is_past_the_end, ON_OUTPUT | ON_TIME | ON_MEMORY)},
};

const struct mistake_set decreasing_mistakes = {solve, mistakes, COUNT_OF(mistakes),
                                                .seeded_count = 10};
