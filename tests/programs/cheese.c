#include "bug.h"

enum bug {
    NONE,
    AIR_ONCE,      /* named air-once */
    HOLES_ARE_AIR, /* named holes-are-air */
    LATE_HOLES,    /* named mishandles-holes */
    NEVER_UP,      /* the air spreads from the border, but never upwards */
    NEEDS_CORNER,  /* two opposite sides do not melt a cell */
    NEVER_FOUR,    /* tests for two or three sides, and stops when nothing melts */
    FEW_HOURS,     /* takes 90 hours to be more than any cheese lasts */
    SHORT_SCAN,    /* its scan stops at column 97 */
    SHORT_QUEUE,   /* has room for 9900 cells of air */
};
CHOOSE_BUG;

enum { SIDE = 100 };

static int rows, columns;
static bool cheese[SIDE][SIDE], outside[SIDE][SIDE];

static bool is_border(int row, int column) {
    return row == 0 || column == 0 || row == rows - 1 || column == columns - 1;
}

static void find_air(void) {
    static int queue[SIDE * SIDE];
    int tail = 0;
    for (int cell = 0; cell < rows * columns; cell++) {
        int row = cell / columns;
        int column = cell % columns;
        bool starts = HAS(NEVER_UP) ? is_border(row, column) : cell == 0 || HAS(HOLES_ARE_AIR);
        outside[row][column] = starts && !cheese[row][column];
        queue[tail] = cell;
        tail += outside[row][column];
    }
    for (int head = 0; head < tail; head++) {
        for (int side = HAS(NEVER_UP); side < 4; side++) {
            int row = queue[head] / columns + row_step[side];
            int column = queue[head] % columns + column_step[side];
            if (row >= 0 && row < rows && column >= 0 && column < columns && !cheese[row][column] &&
                !outside[row][column] && !(HAS(SHORT_QUEUE) && tail == 9900)) {
                outside[row][column] = true;
                queue[tail++] = row * columns + column;
            }
        }
    }
}

static bool melts(int row, int column) {
    int upright = outside[row - 1][column] + outside[row + 1][column];
    int level = outside[row][column - 1] + outside[row][column + 1];
    if (HAS(NEEDS_CORNER)) {
        return upright && level;
    }
    return upright + level >= 2 && !(HAS(NEVER_FOUR) && upright + level == 4);
}

static bool pass_hour(void) {
    static int melted[SIDE * SIDE];
    int count = 0;
    for (int row = 1; row < rows - 1; row++) {
        for (int column = 1; column < smaller(columns - 1, HAS(SHORT_SCAN) ? 98 : SIDE); column++) {
            if (cheese[row][column] && melts(row, column)) {
                melted[count++] = row * SIDE + column;
            }
        }
    }
    if (HAS(LATE_HOLES)) {
        find_air();
    }
    for (int i = 0; i < count; i++) {
        cheese[melted[i] / SIDE][melted[i] % SIDE] = false;
        outside[melted[i] / SIDE][melted[i] % SIDE] = true;
    }
    if (!HAS(AIR_ONCE) && !HAS(LATE_HOLES)) {
        find_air();
    }
    return count > 0;
}

int main(void) {
    rows = read_int();
    columns = read_int();
    for (int cell = 0; cell < rows * columns; cell++) {
        cheese[cell / columns][cell % columns] = read_int();
    }
    find_air();
    int hours = 0;
    while (!(HAS(FEW_HOURS) && hours == 90) && pass_hour()) {
        hours++;
    }
    printf("%d\n", hours);
    return 0;
}
