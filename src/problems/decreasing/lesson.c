#include "problems/lesson.h"

#include "base/i18n.h"

extern const char embedded_decreasing_in[], embedded_decreasing_c[];

const struct lesson decreasing_lesson = {
    .statement =
        N_("Call a non-negative integer decreasing if each of its digits is smaller than the digit "
           "to its left. So 7, 40 and 851 are decreasing, but 55 and 809 are not.\n\n"
           "List all the decreasing numbers from small to large, and number the entries from 0. "
           "Entry 0 is 0, entry 10 is 10, and entry 11 is 20. Find entry N."),
    .input = N_("One integer, N."),
    .output = N_("Entry N, or -1 if the list ends before it."),
    .hints[0] = N_("What is the largest decreasing number? Testing every integer up to it would "
                   "take too long, but how many would pass the test?"),
    .hints[1] = N_("Choose any digits, none of them twice. There is exactly one way to arrange "
                   "them as a decreasing number. So the list is short enough to build whole."),
    .hints[2] = N_("There are 2^10 - 1 = 1023 non-empty sets of digits, and so 1023 entries. Put 0 "
                   "to 9 in a queue. Take each number from the front, and for each digit below its "
                   "last, in rising order, add the number with that digit appended. They join the "
                   "queue already sorted. Print entry N, or -1 if N > 1022. The last entry, "
                   "9876543210, needs 64 bits. Time and memory are O(2^10), whatever N is."),
    .example = embedded_decreasing_in,
    .solution = embedded_decreasing_c,
};
