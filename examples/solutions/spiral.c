/* Spiral. Ring k ends at (k, k) with the number (2k + 1)^2, so count back from there. */
#include <stdio.h>
#include <stdlib.h>

static long long larger(long long a, long long b) {
    return a > b ? a : b;
}

static long long number_at(int row, int column) {
    long long ring = larger(abs(row), abs(column));
    long long last = (2 * ring + 1) * (2 * ring + 1);
    if (row == ring) {
        return last - (ring - column);
    }
    if (column == -ring) {
        return last - 2 * ring - (ring - row);
    }
    if (row == -ring) {
        return last - 4 * ring - (ring + column);
    }
    return last - 6 * ring - (ring + row);
}

int main(void) {
    int top, left, bottom, right;
    if (scanf("%d %d %d %d", &top, &left, &bottom, &right) != 4) {
        return 1;
    }
    /* The largest number of a window is at one of its corners. */
    long long largest = larger(larger(number_at(top, left), number_at(top, right)),
                               larger(number_at(bottom, left), number_at(bottom, right)));
    int width = 0;
    for (; largest > 0; largest /= 10) {
        width++;
    }

    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            printf(column < right ? "%*lld " : "%*lld\n", width, number_at(row, column));
        }
    }
    return 0;
}
