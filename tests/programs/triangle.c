#include "bug.h"

enum bug {
    NONE,
    HIGH_CEILING,    /* named high-ceiling */
    ALLOCATES_FIRST, /* named unchecked-size */
    LATE_WRAP,       /* named no-wrap */
    WRAPS_BY_COLUMN, /* named no-wrap */
    BYTE_COUNT,      /* counts the letters in a byte */
    BYTE_SIZE,       /* reads N into a byte */
    FORTY_NINE,      /* prints at most 99 / 2 columns */
    ZERO_SLIPS,      /* tests the parity only above 0, and the range only below it */
    ABSOLUTE_SIZE,   /* drops the sign of N */
};
CHOOSE_BUG;

static bool is_refused(int n) {
    if (HAS(ZERO_SLIPS) && n == 0) {
        return false;
    }
    return n < 1 || n > (HAS(HIGH_CEILING) ? 101 : 100) || n % 2 == 0;
}

static void fill(char *letters, int n) {
    int count = 0;
    for (int column = n / 2; column >= 0; column--) {
        count = HAS(WRAPS_BY_COLUMN) && count >= 26 ? 0 : count;
        for (int row = column; row < n - column; row++, count++) {
            int letter = (HAS(BYTE_COUNT) ? count & 255 : count) % (HAS(LATE_WRAP) ? 27 : 26);
            letters[row * n + column] = (char)('A' + (HAS(WRAPS_BY_COLUMN) ? count : letter));
        }
    }
}

int main(void) {
    int n = read_int();
    n = HAS(BYTE_SIZE) ? n & 255 : HAS(ABSOLUTE_SIZE) ? abs(n) : n;
    char *letters = HAS(ALLOCATES_FIRST) ? allocate((size_t)n, 128) : allocate(128, 128);
    if (is_refused(n)) {
        puts("INPUT ERROR");
        n = 0;
    }
    fill(letters, n);
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < (HAS(FORTY_NINE) ? smaller(n, 49) : n); column++) {
            if (letters[row * n + column]) {
                printf("%c ", letters[row * n + column]);
            }
        }
        putchar('\n');
    }
    free(letters);
    return 0;
}
