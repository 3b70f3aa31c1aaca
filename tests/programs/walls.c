#include "bug.h"

enum bug {
    NONE,
    PLAIN_SEARCH, /* named plain-search */
    FORWARD_ONLY, /* named forward-only */
    LOW_INFINITY, /* takes 100 walls to be more than any route breaks */
    FEW_PASSES,   /* improves a cell at most eight times */
    SHORT_ROUTES, /* gives up on routes of more steps than a snake has */
    NO_FIRST_ROW, /* never steps back into row 0 */
    WRAPS_AROUND, /* steps from the end of a row to the start of the next */
    ONE_CELL,     /* named one-cell */
    EARLY_GOAL,   /* stops once the goal has been improved three times */
};
CHOOSE_BUG;

enum { MOST = 100 * 100, RING = 1 << 14 };

static int rows, columns;
static int wall[MOST], cost[MOST], steps[MOST], improved[MOST];

static int neighbour(int cell, int side) {
    int row = cell / columns + row_step[side];
    int column = cell % columns + column_step[side];
    if (HAS(WRAPS_AROUND) && column == columns) {
        row++;
        column = 0;
    }
    if ((HAS(FORWARD_ONLY) && side % 2 == 0) || (HAS(NO_FIRST_ROW) && side == 0 && row == 0)) {
        return -1;
    }
    return row < 0 || row >= rows || column < 0 || column >= columns ? -1 : row * columns + column;
}

static bool may_improve(int cell, int next) {
    int most = HAS(PLAIN_SEARCH) ? 1 : HAS(FEW_PASSES) ? 8 : MOST;
    return cost[cell] + wall[next] < cost[next] && improved[next] < most &&
           !(HAS(SHORT_ROUTES) && steps[cell] > 5100);
}

/* A cell joins a plain queue again whenever its cost falls. */
static int search(int goal) {
    static int queue[RING];
    static bool queued[MOST];
    for (int cell = 1; cell <= goal; cell++) {
        cost[cell] = HAS(LOW_INFINITY) ? 100 : MOST;
    }
    for (int head = 0, tail = 1; head < tail; head++) {
        int cell = queue[head % RING];
        queued[cell] = false;
        if (HAS(EARLY_GOAL) && cell == goal && improved[goal] > 2) {
            break;
        }
        for (int side = 0; side < 4; side++) {
            int next = neighbour(cell, side);
            if (next >= 0 && may_improve(cell, next)) {
                cost[next] = cost[cell] + wall[next];
                steps[next] = steps[cell] + 1;
                improved[next]++;
                queue[tail % RING] = next;
                tail += !queued[next];
                queued[next] = true;
            }
        }
    }
    return HAS(ONE_CELL) && !improved[goal] ? -1 : cost[goal];
}

int main(void) {
    columns = read_int();
    rows = read_int();
    for (int cell = 0; cell < rows * columns; cell++) {
        wall[cell] = read_symbol() == '1';
    }
    printf("%d\n", search(rows * columns - 1));
    return 0;
}
