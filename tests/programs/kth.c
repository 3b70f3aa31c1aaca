#include "bug.h"

enum bug {
    NONE,
    INT_SQUARE,     /* named square-overflow */
    EVERY_PRODUCT,  /* named every-product */
    FLOAT_QUOTIENT, /* divides in single precision */
    MISSED_SQUARE,  /* counts half the table, and misses the diagonal when x is a square */
    OPEN_TOP,       /* named ends-too-soon */
    FEW_ROUNDS,     /* halves the range 28 times */
    SHORT_ROWS,     /* counts the rows in 16 bits, and so stops at 65535 */
    LAST_MIDDLE,    /* named last-middle */
    LOW_TOP,        /* takes 200 million to be past every answer */
};
CHOOSE_BUG;

static long long count_up_to(long long x, long long n) {
    long long count = 0;
    for (long long row = 1; HAS(MISSED_SQUARE) && row <= n && row * row < x; row++) {
        count += 2 * (smaller(n, x / row) - row) + 1;
    }
    long long rows = HAS(MISSED_SQUARE) ? 0 : HAS(SHORT_ROWS) ? smaller(n, 65535) : n;
    for (long long row = 1; row <= rows; row++) {
        count += smaller(n, HAS(FLOAT_QUOTIENT) ? (long long)((float)x / (float)row) : x / row);
    }
    return count;
}

static long long tally_products(long long n, long long k) {
    int *copies = allocate((size_t)k + 1, sizeof *copies);
    for (long long row = 1; row <= n; row++) {
        for (long long column = 1; column <= n; column++) {
            copies[row * column <= k ? row * column : 0]++;
        }
    }
    long long product = 0;
    for (long long seen = 0; seen < k; seen += copies[product]) {
        product++;
    }
    free(copies);
    return product;
}

int main(void) {
    long long n = read_int();
    long long k = read_int();
    if (HAS(EVERY_PRODUCT)) {
        printf("%lld\n", tally_products(n, k));
        return 0;
    }
    long long low = 1;
    long long high = HAS(INT_SQUARE) ? kept_in(32, n * n) : k - HAS(OPEN_TOP);
    high = HAS(LOW_TOP) ? smaller(high, 200000000) : high + HAS(MISSED_SQUARE);
    long long middle = 1;
    long long answer = 0;
    for (int round = 0; low <= high && round < (HAS(FEW_ROUNDS) ? 28 : 64); round++) {
        middle = (low + high) / 2;
        if (count_up_to(middle, n) >= k) {
            answer = middle;
            high = middle - 1;
        } else {
            low = middle + 1;
        }
    }
    printf("%lld\n", HAS(LAST_MIDDLE) ? middle : answer);
    return 0;
}
