#include "bug.h"

enum bug {
    NONE,
    ZERO_UNVISITED, /* named zero-is-unvisited */
    SWAPPED_LOOPS,  /* named rows-columns-swapped */
    TWO_SWEEPS,     /* named two-sweeps */
    FIVE_SWEEPS,    /* sweeps five times from the farthest cell */
    COAST_ONLY,     /* starts only where a cell has at most two neighbours */
    NOT_BETWEEN,    /* named not-between */
    LARGEST_ISLAND, /* named several-islands */
    TOP_HALF,       /* starts only in the top half, as if by symmetry */
    BYTE_DISTANCE,  /* keeps the distances in bytes */
    SNAKE_BOUND,    /* takes 1300 for infinity */
};
CHOOSE_BUG;

enum { MOST = 50 * 50 };

static int rows, columns;
static char map[MOST];
static bool swept[MOST];

struct sweep {
    int farthest, distance, land;
};

static int land_beside(int cell, int side) {
    int row = cell / columns + row_step[side];
    int column = cell % columns + column_step[side];
    bool inside = row >= 0 && row < rows && column >= 0 && column < columns;
    return inside && map[row * columns + column] == 'L' ? row * columns + column : -1;
}

static struct sweep sweep_from(int start) {
    static int distance[MOST], queue[MOST + 1];
    int unvisited = HAS(ZERO_UNVISITED) ? 0 : -1;
    for (int cell = 0; cell < rows * columns; cell++) {
        distance[cell] = cell == start ? 0 : unvisited;
    }
    int tail = 0;
    int longest = 0;
    queue[tail++] = start;
    for (int head = 0; head < tail; head++) {
        int here = distance[queue[head]];
        swept[queue[head]] = true;
        longest = (int)larger(longest, HAS(BYTE_DISTANCE) ? here & 255 : here);
        for (int side = 0; side < 4 && !(HAS(SNAKE_BOUND) && here == 1300); side++) {
            int next = land_beside(queue[head], side);
            if (next >= 0 && distance[next] == unvisited) {
                distance[next] = here + 1;
                queue[tail++] = next;
            }
        }
    }
    return (struct sweep){queue[tail - 1], longest, tail};
}

static bool is_start(int cell) {
    int upright = (land_beside(cell, 0) >= 0) + (land_beside(cell, 1) >= 0);
    int level = (land_beside(cell, 2) >= 0) + (land_beside(cell, 3) >= 0);
    switch (bug) {
    case SWAPPED_LOOPS:
        return cell / columns < columns && cell % columns < rows;
    case TWO_SWEEPS:
    case FIVE_SWEEPS:
        return !swept[cell];
    case COAST_ONLY:
        return upright + level <= 2;
    case NOT_BETWEEN:
        return upright < 2 && level < 2;
    case TOP_HALF:
        return cell / columns <= rows / 2;
    default:
        return true;
    }
}

int main(void) {
    rows = read_int();
    columns = read_int();
    for (int cell = 0; cell < rows * columns; cell++) {
        map[cell] = read_symbol();
    }
    struct sweep best = {0};
    for (int cell = 0; cell < rows * columns; cell++) {
        if (map[cell] != 'L' || !is_start(cell)) {
            continue;
        }
        struct sweep found = sweep_from(cell);
        for (int more = HAS(TWO_SWEEPS) ? 1 : HAS(FIVE_SWEEPS) ? 4 : 0; more > 0; more--) {
            found = sweep_from(found.farthest);
        }
        bool by_land = HAS(LARGEST_ISLAND) && found.land != best.land;
        if (by_land ? found.land > best.land : found.distance > best.distance) {
            best = found;
        }
    }
    printf("%d\n", best.distance);
    return 0;
}
