/* Asks one map for several routes, then for the steps from every cell to the nearer of two exits.
 */
#include <inttypes.h>
#include <monun/monun.h>
#include <stdio.h>

enum { ROWS = 3, COLUMNS = 7, CELLS = ROWS * COLUMNS };

static monun_status create_search(monun_search **search) {
    /* A byte for each row, with column 0 in its lowest bit. */
    static const uint8_t open[ROWS] = {0x77, 0x55, 0x5d};
    monun_grid *grid = NULL;
    monun_status status = monun_grid_create(NULL, COLUMNS, &grid);
    if (status == MONUN_OK) {
        status = monun_grid_append_bits(grid, open, ROWS, 1);
    }
    if (status == MONUN_OK) {
        status = monun_search_create(NULL, grid, search);
    }
    monun_grid_destroy(grid);
    return status;
}

static void print_field(const uint32_t *distances) {
    for (int cell = 0; cell < CELLS; cell++) {
        putchar(distances[cell] == MONUN_NEVER ? '#' : '0' + (int)(distances[cell] % 10));
        if (cell % COLUMNS == COLUMNS - 1) {
            putchar('\n');
        }
    }
}

int main(void) {
    const monun_cell exits[] = {{2, 0}, {2, 6}};
    const monun_cell robot = {0, 2};
    monun_search *search = NULL;
    monun_status status = create_search(&search);
    for (int i = 0; i < 2 && status == MONUN_OK; i++) {
        uint32_t steps;
        status = monun_search_route(NULL, search, robot, exits[i], &steps, NULL);
        if (status == MONUN_OK) {
            printf("%" PRIu32 " steps to exit %d\n", steps, i + 1);
        }
    }
    uint32_t distances[CELLS];
    if (status == MONUN_OK) {
        status = monun_search_distances(NULL, search, exits, 2, distances, CELLS);
    }
    monun_search_destroy(search);
    if (status != MONUN_OK) {
        fprintf(stderr, "%s\n", monun_status_message(status));
        return 1;
    }
    print_field(distances);
    return 0;
}
