#include "bug.h"

enum bug {
    NONE,
    NO_PADDING,   /* named no-padding */
    SPIRAL_WIDTH, /* named spiral-width */
    WALKS,        /* named walks-the-spiral */
    STORES,       /* named stores-the-spiral */
    TWO_CORNERS,  /* named one-corner-width */
    ROUNDS_UP,    /* named wrong-padding */
    EIGHT_DIGITS, /* named wrong-padding */
    FLOAT_SQUARE, /* squares in single precision */
    LAST_CORNER,  /* takes a ring's last cell for part of its right side */
    FORTY_NINE,   /* has room for r2 - r1 rows */
    SEVEN_DIGITS, /* named wrong-padding */
};
CHOOSE_BUG;

static int number_at(int row, int column) {
    int ring = (int)larger(abs(row), abs(column));
    int side = 2 * ring + 1;
    int last = HAS(FLOAT_SQUARE) ? (int)((float)side * (float)side) : side * side;
    if (row == ring && !(HAS(LAST_CORNER) && column == ring && ring > 0)) {
        return last - (ring - column);
    }
    if (column == -ring) {
        return last - 3 * ring + row;
    }
    return row == -ring ? last - 5 * ring - column : last - 7 * ring - row;
}

/* Walks to the cell, and leaves each number in `spiral` if there is one. */
static int walk_to(int row, int column, volatile int *spiral) {
    static const int turns[4] = {3, 0, 2, 1};
    volatile int number = 1;
    int here_row = 0;
    int here_column = 0;
    for (int leg = 0;; leg++) {
        for (int step = 0; step <= leg / 2; step++) {
            if (here_row == row && here_column == column) {
                return number;
            }
            if (spiral) {
                spiral[number] = number;
            }
            number++;
            here_row += row_step[turns[leg % 4]];
            here_column += column_step[turns[leg % 4]];
        }
    }
}

static int value_at(int row, int column) {
    if (!HAS(WALKS) && !HAS(STORES)) {
        return number_at(row, column);
    }
    static int *spiral;
    if (HAS(STORES) && !spiral) {
        spiral = allocate((size_t)10001 * 10001, sizeof *spiral);
    }
    static int stored;
    if (HAS(STORES) && number_at(row, column) <= stored) {
        return number_at(row, column);
    }
    stored = walk_to(row, column, spiral);
    return stored;
}

static int digits_of(long long number) {
    if (HAS(SEVEN_DIGITS) && number > 9999990 && number <= 9999999) {
        return 8;
    }
    int digits = 0;
    for (number += HAS(ROUNDS_UP); number > 0; number /= 10) {
        digits++;
    }
    return HAS(EIGHT_DIGITS) ? (int)smaller(digits, 8) : digits;
}

int main(void) {
    int top = read_int();
    int left = read_int();
    int bottom = read_int();
    int right = read_int();
    long long largest = larger(number_at(top, left), number_at(bottom, right));
    if (!HAS(TWO_CORNERS)) {
        largest = larger(largest, larger(number_at(top, right), number_at(bottom, left)));
    }
    if (HAS(SPIRAL_WIDTH)) {
        long long ring = larger(larger(abs(top), abs(left)), larger(abs(bottom), abs(right)));
        largest = (2 * ring + 1) * (2 * ring + 1);
    }
    int width = HAS(NO_PADDING) ? 0 : digits_of(largest);
    for (int row = top; row <= bottom && !(HAS(FORTY_NINE) && row == top + 49); row++) {
        for (int column = left; column <= right; column++) {
            printf("%*d ", width, value_at(row, column));
        }
        putchar('\n');
    }
    return 0;
}
