/* Treasure island. Search breadth first from every land cell and keep the largest distance. Two
 * searches would do on a tree, but an island can have loops. */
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

/* The steps from `start` to the land farthest from it. Leaves the map as it was. */
static int farthest(char *map, int stride, int start, int *queue) {
    const int steps[4] = {1, stride, -1, -stride};
    int distance = -1;
    int head = 0;
    int tail = 0;
    queue[tail++] = start;
    map[start] = 'W';
    for (; head < tail; distance++) {
        for (int end_of_level = tail; head < end_of_level; head++) {
            for (int side = 0; side < 4; side++) {
                int next = queue[head] + steps[side];
                if (map[next] == 'L') {
                    map[next] = 'W';
                    queue[tail++] = next;
                }
            }
        }
    }
    for (int i = 0; i < tail; i++) {
        map[queue[i]] = 'L';
    }
    return distance;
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
        int longest = 0;
        for (int cell = 0; cell < size; cell++) {
            int distance = map[cell] == 'L' ? farthest(map, columns + 2, cell, queue) : 0;
            if (distance > longest) {
                longest = distance;
            }
        }
        printf("%d\n", longest);
        status = 0;
    }
    free(map);
    free(queue);
    return status;
}
