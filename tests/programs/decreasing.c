#include "bug.h"

enum bug {
    NONE,
    INT_ANSWER,     /* named answer-overflow */
    ONE_BY_ONE,     /* named one-by-one */
    FROM_ONE,       /* named from-one */
    FLOAT_POWERS,   /* builds the numbers in single precision */
    SORTED_AS_TEXT, /* named unsorted */
    SHORT_INDEX,    /* reads N into 16 bits */
    LONG_SHORTCUT,  /* prints N itself up to 11 */
    THOUSAND,       /* takes the list to end at 1000 */
    SHORT_SORT,     /* sorts only the first 1000 numbers */
    CLAMPS_INDEX,   /* named long-list */
};
CHOOSE_BUG;

static int compare(const void *left, const void *right) {
    long long numbers[2] = {*(const long long *)left, *(const long long *)right};
    if (HAS(SORTED_AS_TEXT)) {
        char texts[2][24];
        snprintf(texts[0], sizeof texts[0], "%lld", numbers[0]);
        snprintf(texts[1], sizeof texts[1], "%lld", numbers[1]);
        return strcmp(texts[0], texts[1]);
    }
    return (numbers[0] > numbers[1]) - (numbers[0] < numbers[1]);
}

static long long count_up(int index) {
    for (long long number = 0; number <= 9876543210; number++) {
        long long rest = number;
        while (rest >= 10 && rest / 10 % 10 > rest % 10) {
            rest /= 10;
        }
        if (rest < 10 && index-- == 0) {
            return number;
        }
    }
    return -1;
}

static long long look_up(int index) {
    static long long numbers[1023];
    for (int digits = 1; digits <= 1023; digits++) {
        long long number = 0;
        for (int digit = 9; digit >= 0; digit--) {
            number = digits >> digit & 1 ? number * 10 + digit : number;
        }
        number = HAS(FLOAT_POWERS) ? (long long)(float)number : number;
        numbers[digits - 1] = HAS(INT_ANSWER) ? kept_in(32, number) : number;
    }
    qsort(numbers, HAS(SHORT_SORT) ? 1000 : 1023, sizeof *numbers, compare);
    if (HAS(CLAMPS_INDEX) && index == 1023) {
        index--;
    }
    return index < 0 || index > (HAS(THOUSAND) ? 1000 : 1022) ? -1 : numbers[index];
}

int main(void) {
    int index = read_int() - HAS(FROM_ONE);
    if (HAS(SHORT_INDEX)) {
        index &= 0xffff;
    }
    if (HAS(LONG_SHORTCUT) && index <= 11) {
        printf("%d\n", index);
    } else {
        printf("%lld\n", HAS(ONE_BY_ONE) ? count_up(index) : look_up(index));
    }
    return 0;
}
