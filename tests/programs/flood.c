#include "bug.h"

enum bug {
    NONE,
    LIVE_SIZE,       /* named live-queue-size */
    LINE_BREAKS,     /* named line-breaks */
    HEDGEHOG_FIRST,  /* named wins-ties */
    HEAD_START,      /* named head-start */
    ENDS_WITH_WATER, /* named ends-with-water */
    SNAKE_BOUND,     /* gives up after more minutes than a snake takes */
    FEW_SOURCES,     /* has room for ten sources */
    DRY_FIRST_ROW,   /* the water never rises into row 0 */
    DIAGONAL_WATER,  /* the water spreads to eight neighbours */
    SHORT_QUEUE,     /* has room for 2400 cells of the hedgehog */
};
CHOOSE_BUG;

enum { MOST = 50 * 50 };

struct queue {
    int cells[MOST];
    int head, tail;
};

static int rows, columns;
static char map[MOST];
static bool trodden[MOST];
static struct queue water, hedgehog;

static int neighbour(int cell, int side) {
    int row = cell / columns + row_step[side];
    int column = cell % columns + column_step[side];
    return row < 0 || row >= rows || column < 0 || column >= columns ? -1 : row * columns + column;
}

static int size_of(const struct queue *queue) {
    return queue->tail - queue->head;
}

static void spread(void) {
    for (int i = 0, size = size_of(&water); i < (HAS(LIVE_SIZE) ? size_of(&water) : size); i++) {
        int cell = water.cells[water.head++];
        for (int side = 0; side < (HAS(DIAGONAL_WATER) ? 8 : 4); side++) {
            int next = neighbour(cell, side);
            bool skipped = HAS(DRY_FIRST_ROW) && side == 0 && next < columns;
            if (next >= 0 && !strchr("*XD", map[next]) && !skipped) {
                map[next] = '*';
                water.cells[water.tail++] = next;
            }
        }
    }
}

static bool run(void) {
    for (int size = size_of(&hedgehog); size > 0; size--) {
        int cell = hedgehog.cells[hedgehog.head++];
        for (int side = 0; side < 4; side++) {
            int next = neighbour(cell, side);
            if (next < 0 || trodden[next] || strchr("*X", map[next]) ||
                (HAS(SHORT_QUEUE) && hedgehog.tail == 2400)) {
                continue;
            }
            if (map[next] == 'D') {
                return true;
            }
            trodden[next] = true;
            hedgehog.cells[hedgehog.tail++] = next;
        }
    }
    return false;
}

static void read_map(void) {
    rows = read_int();
    columns = read_int();
    for (int cell = 0; cell < rows * columns; cell++) {
        map[cell] = (char)(HAS(LINE_BREAKS) ? getchar() : read_symbol());
        if (map[cell] == '*' && !(HAS(FEW_SOURCES) && water.tail == 10)) {
            water.cells[water.tail++] = cell;
        } else if (map[cell] == 'S') {
            trodden[cell] = true;
            hedgehog.cells[hedgehog.tail++] = cell;
        }
    }
}

int main(void) {
    read_map();
    bool has_water = water.tail > 0;
    if (HAS(HEAD_START)) {
        spread();
    }
    for (int minute = 1; size_of(&hedgehog) > 0 && !(HAS(SNAKE_BOUND) && minute > 1300); minute++) {
        if (HAS(ENDS_WITH_WATER) && has_water && size_of(&water) == 0) {
            break;
        }
        if (!HAS(HEDGEHOG_FIRST) || minute > 1) {
            spread();
        }
        if (run()) {
            printf("%d\n", minute);
            return 0;
        }
    }
    puts("KAKTUS");
    return 0;
}
