/* Reads a treasure input or a Moving AI map, for the C baseline and the C++ peer alike. */
#ifndef MONUN_BENCH_LAND_H
#define MONUN_BENCH_LAND_H

#include <stdio.h>
#include <stdlib.h>

/* 1 for land, inside a border of zeros. */
struct land {
    char *cells;
    int stride;
    int size;
};

static inline struct land read_land(void) {
    int rows = 0;
    int columns = 0;
    if (scanf("type %*s height %d width %d map", &rows, &columns) != 2 &&
        scanf("%d %d", &rows, &columns) != 2) {
        exit(1);
    }
    struct land land = {NULL, columns + 2, (rows + 2) * (columns + 2)};
    land.cells = (char *)calloc((size_t)land.size, 1);
    if (!land.cells) {
        exit(1);
    }
    char is_land[256] = {0};
    is_land['L'] = is_land['.'] = is_land['G'] = is_land['S'] = 1;
    for (int first = land.stride + 1; first < land.size - land.stride; first += land.stride) {
        char *row = land.cells + first;
        if (scanf(" ") == EOF || fread(row, (size_t)columns, 1, stdin) != 1) {
            exit(1);
        }
        for (int column = 0; column < columns; column++) {
            row[column] = is_land[(unsigned char)row[column]];
        }
    }
    return land;
}

#endif
