/* Cheese. Let the outside air spread, and count for each cheese cell the sides that it has touched.
 * At two, the cell melts, and the air spreads on from there in the next hour. No cell is visited
 * twice, so the time is linear. */
#include <stdio.h>
#include <stdlib.h>

enum { DONE, AIR, CHEESE, TOUCHED_CHEESE };

/* Reads each row whole into a flat array, inside a border of DONE that needs no bounds checks. */
static char *read_map(int rows, int columns) {
    size_t stride = (size_t)columns + 2;
    size_t length = 2 * (size_t)columns - 1;
    char *line = malloc(length);
    char *map = line ? calloc((size_t)rows + 2, stride) : NULL;
    for (size_t row = 1; map && row <= (size_t)rows; row++) {
        if (scanf(" ") == EOF || fread(line, length, 1, stdin) != 1) {
            free(map);
            map = NULL;
            break;
        }
        for (size_t column = 0; column < (size_t)columns; column++) {
            map[row * stride + 1 + column] = (char)(AIR + (line[2 * column] - '0'));
        }
    }
    free(line);
    return map;
}

static int hours_to_melt(char *map, int stride, int *air, int *melting) {
    const int steps[4] = {1, stride, -1, -stride};
    int air_count = 0;
    air[air_count++] = stride + 1; /* the edge of the map holds no cheese */
    map[stride + 1] = DONE;
    for (int hours = 0;; hours++) {
        int melting_count = 0;
        for (int head = 0; head < air_count; head++) {
            for (int side = 0; side < 4; side++) {
                int next = air[head] + steps[side];
                if (map[next] == AIR) {
                    map[next] = DONE;
                    air[air_count++] = next;
                } else if (map[next] == CHEESE) {
                    map[next] = TOUCHED_CHEESE;
                } else if (map[next] == TOUCHED_CHEESE) {
                    map[next] = DONE;
                    melting[melting_count++] = next;
                }
            }
        }
        if (melting_count == 0) {
            return hours;
        }
        int *spent = air;
        air = melting;
        melting = spent;
        air_count = melting_count;
    }
}

int main(void) {
    int rows, columns;
    if (scanf("%d %d", &rows, &columns) != 2) {
        return 1;
    }
    size_t cells = (size_t)rows * (size_t)columns;
    char *map = read_map(rows, columns);
    int *queues = malloc(2 * cells * sizeof *queues);
    int status = 1;
    if (map && queues) {
        printf("%d\n", hours_to_melt(map, columns + 2, queues, queues + cells));
        status = 0;
    }
    free(map);
    free(queues);
    return status;
}
