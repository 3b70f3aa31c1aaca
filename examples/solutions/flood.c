/* Flood. The water and the hedgehog share one queue, with the water in front, so in each minute the
 * water claims its cells first. Water need not enter the hedgehog's trail: whatever lies beyond the
 * trail, the hedgehog has reached sooner. */
#include <stdio.h>
#include <stdlib.h>

/* Reads each row whole into a flat array, inside a border of zeros that needs no bounds checks. */
static char *read_map(int rows, int columns) {
    size_t stride = (size_t)columns + 2;
    char *map = calloc((size_t)rows + 2, stride);
    for (size_t row = 1; map && row <= (size_t)rows; row++) {
        if (scanf(" ") == EOF || fread(map + row * stride + 1, (size_t)columns, 1, stdin) != 1) {
            free(map);
            return NULL;
        }
    }
    return map;
}

/* Returns -1 when the den cannot be reached. */
static int fewest_minutes(char *map, int stride, int size, int *queue) {
    const int steps[4] = {1, stride, -1, -stride};
    int start = 0;
    int head = 0;
    int tail = 0;
    for (int cell = 0; cell < size; cell++) {
        if (map[cell] == '*') {
            queue[tail++] = cell;
        } else if (map[cell] == 'S') {
            start = cell;
        }
    }
    queue[tail++] = start;

    /* The hedgehog is last in each minute's cells, unless it has nowhere left to stand. */
    for (int minute = 1; head < tail && map[queue[tail - 1]] == 'S'; minute++) {
        for (int end_of_minute = tail; head < end_of_minute; head++) {
            char mover = map[queue[head]];
            for (int side = 0; side < 4; side++) {
                int next = queue[head] + steps[side];
                if (map[next] == '.') {
                    map[next] = mover;
                    queue[tail++] = next;
                } else if (map[next] == 'D' && mover == 'S') {
                    return minute;
                }
            }
        }
    }
    return -1;
}

int main(void) {
    int rows, columns;
    if (scanf("%d %d", &rows, &columns) != 2) {
        return 1;
    }
    int size = (rows + 2) * (columns + 2);
    char *map = read_map(rows, columns);
    int *queue = malloc((size_t)size * sizeof *queue);
    int status = 1;
    if (map && queue) {
        int minutes = fewest_minutes(map, columns + 2, size, queue);
        if (minutes < 0) {
            puts("KAKTUS");
        } else {
            printf("%d\n", minutes);
        }
        status = 0;
    }
    free(map);
    free(queue);
    return status;
}
