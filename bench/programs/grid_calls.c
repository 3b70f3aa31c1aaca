/*
 * grid_calls CALL: times one call of libmonun, or its rival. The answer goes to standard output,
 * and the CPU seconds of one call to standard error. Building the map is not timed.
 */
#include <inttypes.h>
#include <monun/grid.h>
#include <string.h>
#include <time.h>

#include "land.h"

struct map {
    struct land land;
    monun_grid *grid;
    uint32_t rows;
    uint32_t columns;
};

static void require(bool done) {
    if (!done) {
        fputs("a call failed\n", stderr);
        exit(1);
    }
}

static double now(void) {
    struct timespec time;
    require(clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time) == 0);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static uint64_t mix(uint64_t value) {
    value = (value + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return value ^ value >> 32;
}

static struct map read_map(void) {
    struct land land = read_land();
    struct map map = {land, NULL, (uint32_t)(land.size / land.stride - 2),
                      (uint32_t)(land.stride - 2)};
    require(monun_grid_create(NULL, map.columns, &map.grid) == MONUN_OK);
    require(monun_grid_append_bytes(map.grid, (const uint8_t *)land.cells + land.stride + 1,
                                    map.rows, (size_t)land.stride) == MONUN_OK);
    return map;
}

/* Returns the seconds that it took, which are left out of the call's. */
static double print_digest(const struct map *map, const uint32_t *values, size_t stride) {
    double start = now();
    uint64_t digest = 0;
    for (size_t row = 0; row < map->rows; row++) {
        for (size_t column = 0; column < map->columns; column++) {
            digest += mix((row * map->columns + column) << 32 | values[row * stride + column]);
        }
    }
    printf("%" PRIx64 "\n", digest);
    return now() - start;
}

/* Allocates, fills, prints and frees one field. Returns what print_digest does. */
typedef double field_call(const struct map *map, monun_cell from);

static double field_by_library(const struct map *map, monun_cell from) {
    monun_field *field = NULL;
    require(monun_grid_distances(NULL, map->grid, from, &field) == MONUN_OK);
    double untimed = print_digest(map, monun_field_values(field), map->columns);
    monun_field_destroy(field);
    return untimed;
}

/* The field keeps the map's border, so that no step needs a division or a test of the bounds. */
static double field_by_queue(const struct map *map, monun_cell from) {
    const char *open = map->land.cells;
    const int stride = map->land.stride;
    const int sides[4] = {-stride, -1, 1, stride};
    size_t size = (size_t)map->land.size;
    uint32_t *steps = malloc(size * sizeof *steps);
    int *queue = malloc(size * sizeof *queue);
    require(steps && queue);
    memset(steps, 0xFF, size * sizeof *steps);
    queue[0] = ((int)from.row + 1) * stride + (int)from.column + 1;
    steps[queue[0]] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        int cell = queue[head];
        uint32_t further = steps[cell] + 1;
#pragma GCC unroll 4
        for (int side = 0; side < 4; side++) {
            int next = cell + sides[side];
            if (open[next] && steps[next] == MONUN_NEVER) {
                steps[next] = further;
                queue[tail++] = next;
            }
        }
    }
    free(queue);
    double untimed = print_digest(map, steps + stride + 1, (size_t)stride);
    free(steps);
    return untimed;
}

/* The mean over open cells spread across the map on standard input: fewer on a larger map. */
static double time_fields(field_call *call) {
    enum { MOST_FIELDS = 8, ENOUGH_CELLS = 1 << 23 };
    struct map map = read_map();
    double seconds = 0;
    uint64_t fields = 0;
    for (; fields < MOST_FIELDS && fields * map.rows * map.columns < ENOUGH_CELLS; fields++) {
        monun_cell from = {(uint32_t)(mix(2 * fields) % map.rows),
                           (uint32_t)(mix(2 * fields + 1) % map.columns)};
        require(monun_grid_nearest_open(map.grid, from, &from) == MONUN_OK);
        double start = now();
        double untimed = call(&map, from);
        seconds += now() - start - untimed;
    }
    monun_grid_destroy(map.grid);
    free(map.land.cells);
    return seconds / (double)fields;
}

/* The mean over routes of five steps, each somewhere else on an open map. */
static double time_short_routes(uint32_t side) {
    enum { ROUTES = 32, DOWN = 2, ACROSS = 3 };
    monun_grid *grid = NULL;
    require(monun_grid_create(NULL, side, &grid) == MONUN_OK);
    require(monun_grid_append_filled(grid, true, side) == MONUN_OK);
    size_t cells = 0;
    double start = now();
    for (uint64_t i = 0; i < ROUTES; i++) {
        monun_cell from = {(uint32_t)(mix(2 * i) % (side - DOWN)),
                           (uint32_t)(mix(2 * i + 1) % (side - ACROSS))};
        monun_cell to = {from.row + DOWN, from.column + ACROSS};
        uint32_t steps = 0;
        monun_route *route = NULL;
        require(monun_flood(NULL, grid, NULL, from, to, &steps, &route) == MONUN_OK);
        monun_route_cells(route, &cells);
        require(steps == DOWN + ACROSS && cells == steps + 1);
        monun_route_destroy(route);
    }
    double seconds = now() - start;
    printf("%zu\n", cells - 1);
    monun_grid_destroy(grid);
    return seconds / (double)ROUTES;
}

int main(int count, char **arguments) {
    const char *call = count == 2 ? arguments[1] : "";
    double seconds = 0;
    if (strcmp(call, "distances") == 0) {
        seconds = time_fields(field_by_library);
    } else if (strcmp(call, "queue") == 0) {
        seconds = time_fields(field_by_queue);
    } else if (strcmp(call, "large-route") == 0) {
        seconds = time_short_routes(16384);
    } else if (strcmp(call, "small-route") == 0) {
        seconds = time_short_routes(1024);
    } else {
        fputs("Usage: grid_calls distances|queue|large-route|small-route\n", stderr);
        return 2;
    }
    fprintf(stderr, "%g\n", seconds);
    return 0;
}
