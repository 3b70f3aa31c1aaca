/* Builds a grid row by row, and draws the longest of all its shortest walks. */
#include <inttypes.h>
#include <monun/monun.h>
#include <stdio.h>

enum { ROWS = 4, COLUMNS = 9 };

static monun_status build_grid(char map[ROWS][COLUMNS + 1], monun_grid **grid) {
    monun_status status = monun_grid_create(NULL, COLUMNS, grid);
    for (int row = 0; row < ROWS && status == MONUN_OK; row++) {
        uint8_t open[COLUMNS];
        for (int column = 0; column < COLUMNS; column++) {
            open[column] = map[row][column] == '.';
        }
        status = monun_grid_append_bytes(*grid, open, 1, COLUMNS);
    }
    return status;
}

int main(void) {
    char map[ROWS][COLUMNS + 1] = {".#.....#.", ".#.###.#.", "...#.#...", "#.##.###."};
    monun_grid *grid = NULL;
    monun_route *route = NULL;
    uint32_t steps = 0;
    monun_status status = build_grid(map, &grid);
    if (status == MONUN_OK) {
        status = monun_treasure(NULL, grid, &steps, NULL, &route);
    }
    monun_grid_destroy(grid);
    if (status != MONUN_OK) {
        fprintf(stderr, "%s\n", monun_status_message(status));
        return 1;
    }

    size_t count;
    const monun_cell *cells = monun_route_cells(route, &count);
    for (size_t i = 0; i < count; i++) {
        map[cells[i].row][cells[i].column] = 'o';
    }
    monun_route_destroy(route);
    printf("%" PRIu32 " steps\n", steps);
    for (int row = 0; row < ROWS; row++) {
        puts(map[row]);
    }
    return 0;
}
