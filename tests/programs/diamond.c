#include "bug.h"

enum bug {
    NONE,
    NO_WRAP,         /* named no-wrap */
    WHOLE_TILE,      /* named whole-tile */
    WRAPS_ONCE,      /* subtracts 26 where it should divide */
    WRAPS_TOO_SOON,  /* compares the letter with N, not the distance */
    SECOND_TILE,     /* subtracts the side where it should divide */
    SHORT_DISTANCE,  /* keeps the distance in 16 bits */
    LATE_SEAM,       /* its running column starts again one step late */
    SHORT_LINE,      /* has room for columns 1 to 20000 */
    UNSIGNED_LETTER, /* narrows the distance to a byte before it wraps the alphabet */
};
CHOOSE_BUG;

static char symbol_at(int n, int row, int column) {
    int distance = abs(row - (n - 1)) + abs(column - (n - 1));
    if (HAS(SHORT_DISTANCE)) {
        distance = (int)kept_in(16, distance);
    }
    int letter = (HAS(UNSIGNED_LETTER) ? distance & 255 : distance) % 26;
    if (HAS(NO_WRAP) || HAS(WRAPS_ONCE)) {
        letter = HAS(WRAPS_ONCE) && distance >= 26 ? distance - 26 : distance;
    }
    return (char)((HAS(WRAPS_TOO_SOON) ? letter : distance) < n ? 'a' + letter : '.');
}

static int within_tile(int place, int side) {
    return HAS(SECOND_TILE) && place >= side ? place - side : place % side;
}

static char *build_tile(int n, int side) {
    char *tile = allocate((size_t)side, (size_t)side);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            tile[(size_t)row * (size_t)side + (size_t)column] = symbol_at(n, row, column);
        }
    }
    return tile;
}

int main(void) {
    int n = read_int();
    int top = read_int();
    int left = read_int();
    int bottom = read_int();
    int right = read_int();
    int side = 2 * n - 1;
    char *tile = HAS(WHOLE_TILE) ? build_tile(n, side) : NULL;
    if (HAS(SHORT_LINE)) {
        right = (int)smaller(right, left + 19999);
    }
    for (int row = top; row <= bottom; row++) {
        int down = within_tile(row, side);
        int across = within_tile(left, side);
        for (int column = left; column <= right; column++) {
            putchar(tile ? tile[(size_t)down * (size_t)side + (size_t)across]
                         : symbol_at(n, down, across));
            across = across + 1 < side + HAS(LATE_SEAM) ? across + 1 : 0;
        }
        putchar('\n');
    }
    free(tile);
    return 0;
}
