/* Walls. A room costs 0 and a wall 1, so two queues do the work of a priority queue: the cells at
 * the present cost, and those at one more. */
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

/* A cell is erased from the map when it joins a queue. */
static int fewest_walls(char *map, int stride, int goal, int *present, int *later) {
    const int steps[4] = {1, stride, -1, -stride};
    int present_count = 0;
    present[present_count++] = stride + 1;
    map[stride + 1] = 0;
    for (int cost = 0;; cost++) {
        int later_count = 0;
        for (int head = 0; head < present_count; head++) {
            if (present[head] == goal) {
                return cost;
            }
            for (int side = 0; side < 4; side++) {
                int next = present[head] + steps[side];
                if (map[next] == '0') {
                    present[present_count++] = next;
                } else if (map[next] == '1') {
                    later[later_count++] = next;
                }
                map[next] = 0;
            }
        }
        int *spent = present;
        present = later;
        later = spent;
        present_count = later_count;
    }
}

int main(void) {
    int columns, rows; /* the width comes first */
    if (scanf("%d %d", &columns, &rows) != 2) {
        return 1;
    }
    int stride = columns + 2;
    size_t cells = (size_t)rows * (size_t)columns;
    char *map = read_map(rows, columns);
    int *queues = malloc(2 * cells * sizeof *queues);
    int status = 1;
    if (map && queues) {
        printf("%d\n", fewest_walls(map, stride, rows * stride + columns, queues, queues + cells));
        status = 0;
    }
    free(map);
    free(queues);
    return status;
}
