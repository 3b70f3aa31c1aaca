/*
 * Grid searches: walls, flood, cheese and treasure. Rules: <monun/monun.h>.
 *
 * Cells are neighbours when they share a side. Every engine needs a grid of at least one row. A
 * cell outside the grid is MONUN_OUT_OF_RANGE, and an end on a closed cell MONUN_INVALID_ARGUMENT.
 *
 * Progress reports bound the number that a call gives, or else the largest value in its field.
 * The memory stated is for sides of 64 and more: a thinner grid is padded, and one that is a single
 * row or column takes about 6 bytes a cell.
 */
#ifndef MONUN_GRID_H
#define MONUN_GRID_H

#include <monun/core.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MONUN_GRID_MAX_SIDE UINT32_C(16777216)
#define MONUN_GRID_MAX_CELLS UINT64_C(4294967295)

/* In place of a time, cost or distance: it never happens, or there is no way. */
#define MONUN_NEVER UINT32_MAX

/* Counted from 0, from the top left. */
typedef struct monun_cell {
    uint32_t row;
    uint32_t column;
} monun_cell;

/*
 * One bit a cell: open (a room, empty ground, air, land) or closed (a wall, rock, cheese, water).
 * Limits: each side up to MONUN_GRID_MAX_SIDE, and at most MONUN_GRID_MAX_CELLS cells.
 */
typedef struct monun_grid monun_grid;

/* A grid with no rows yet. Its memory grows with the rows appended. */
MONUN_API monun_status monun_grid_create(const monun_context *context, uint32_t columns,
                                         monun_grid **grid);
MONUN_API void monun_grid_destroy(monun_grid *grid);

/*
 * Appends `rows` rows of one byte a cell, where any byte but 0 is open. Each row starts `stride`
 * bytes after the one before; with 0, one row repeats. Amortised O(cells appended).
 */
MONUN_API monun_status monun_grid_append_bytes(monun_grid *grid, const uint8_t *bytes,
                                               uint32_t rows, size_t stride);

/*
 * The same for packed rows of (columns + 7) / 8 bytes: column c is open when bit c % 8 of byte
 * c / 8 is set. Bits past the last column are ignored.
 */
MONUN_API monun_status monun_grid_append_bits(monun_grid *grid, const uint8_t *bits, uint32_t rows,
                                              size_t stride);

/* Appends `rows` rows that are all open or all closed. */
MONUN_API monun_status monun_grid_append_filled(monun_grid *grid, bool open, uint32_t rows);

/* O(1). A NULL grid has no rows or columns, and what lies outside a grid is not open. */
MONUN_API uint32_t monun_grid_rows(const monun_grid *grid);
MONUN_API uint32_t monun_grid_columns(const monun_grid *grid);
MONUN_API bool monun_grid_is_open(const monun_grid *grid, monun_cell cell);
MONUN_API monun_status monun_grid_set_open(monun_grid *grid, monun_cell cell, bool open);

/* The number of open cells. O(cells / 64). */
MONUN_API uint64_t monun_grid_count_open(const monun_grid *grid);

/*
 * The open cell fewest steps from `cell` as if nothing were in the way, the first in reading order
 * among equals. `cell` may lie outside the grid. MONUN_OUT_OF_RANGE when no cell is open.
 * O(cells) at most.
 */
MONUN_API monun_status monun_grid_nearest_open(const monun_grid *grid, monun_cell cell,
                                               monun_cell *nearest);

/* A walk from neighbour to neighbour, both ends included. */
typedef struct monun_route monun_route;

/* The route owns the array. A NULL route has no cells. */
MONUN_API const monun_cell *monun_route_cells(const monun_route *route, size_t *count);
MONUN_API void monun_route_destroy(monun_route *route);

/* A number for each cell of a grid. It takes four bytes a cell. */
typedef struct monun_field monun_field;

/* The value of (row, column) is at row * columns + column. The field owns the array. */
MONUN_API const uint32_t *monun_field_values(const monun_field *field);
MONUN_API void monun_field_destroy(monun_field *field);

/*
 * Walls: the fewest closed cells on a walk between two open cells, and optionally such a walk.
 * Time O(cells). Memory: a few bits a cell.
 */
MONUN_API monun_status monun_walls(const monun_context *context, const monun_grid *grid,
                                   monun_cell from, monun_cell to, uint32_t *broken,
                                   monun_route **route);

/* That cost from the open cell `from` to every cell, the cell itself counted. O(cells). */
MONUN_API monun_status monun_walls_costs(const monun_context *context, const monun_grid *grid,
                                         monun_cell from, monun_field **costs);

/*
 * Flood: each minute the water spreads to its open neighbours, but never into the den, and the
 * hedgehog steps to a neighbour that is not wet by the end of that minute.
 *
 * `sources` is optional: a grid of the same size whose open cells are wet at minute 0. Sources on
 * closed cells of `grid` are ignored. A source on the start or the den is MONUN_INVALID_ARGUMENT.
 */

/*
 * The fewest minutes from `start` to `den`, or MONUN_NEVER, and optionally the route, which is NULL
 * when there is none. With no sources, that is a shortest route. Time O(cells), and O(minutes^2)
 * however large the grid is. Memory: a few bits a cell.
 */
MONUN_API monun_status monun_flood(const monun_context *context, const monun_grid *grid,
                                   const monun_grid *sources, monun_cell start, monun_cell den,
                                   uint32_t *minutes, monun_route **route);

/* The minute each cell gets wet, or MONUN_NEVER. `den` is optional. O(cells). */
MONUN_API monun_status monun_flood_water_minutes(const monun_context *context,
                                                 const monun_grid *grid, const monun_grid *sources,
                                                 const monun_cell *den, monun_field **minutes);

/*
 * The first minute the hedgehog can stand on each cell, or MONUN_NEVER. It does not walk on from
 * the den. O(cells).
 */
MONUN_API monun_status monun_flood_hedgehog_minutes(const monun_context *context,
                                                    const monun_grid *grid,
                                                    const monun_grid *sources, monun_cell start,
                                                    monun_cell den, monun_field **minutes);

/*
 * Cheese: closed cells are cheese, and all that lies beyond the grid is outside air. Each hour,
 * the cheese with two or more sides on outside air vanishes. Gives the hours until none is left.
 *
 * `cell_hours` is optional: for cheese, the hour it melts, from 1; for air, the hour that joins it
 * to the outside, which is 0 unless it lies in a hole. Time O(cells). Memory: a few bits a cell.
 */
MONUN_API monun_status monun_cheese(const monun_context *context, const monun_grid *grid,
                                    uint32_t *hours, monun_field **cell_hours);

/*
 * Treasure: the largest shortest distance between two open cells that can reach each other, or 0.
 * `ends` and `route` are optional, and give such a pair and a shortest walk between them. With no
 * open cell, every coordinate in `ends` is MONUN_NEVER and the route is NULL.
 *
 * Exact. Takes a few sweeps of O(cells) on most maps, and O(cells) sweeps at worst; progress
 * reports carry the bounds. Memory O(cells).
 */
MONUN_API monun_status monun_treasure(const monun_context *context, const monun_grid *grid,
                                      uint32_t *distance, monun_cell ends[2], monun_route **route);

/* The fewest steps over open cells from the open cell `from`, or MONUN_NEVER. O(cells). */
MONUN_API monun_status monun_grid_distances(const monun_context *context, const monun_grid *grid,
                                            monun_cell from, monun_field **distances);

/*
 * Since 1.1. For many queries on one map: a copy of a grid, with the working memory to search it.
 * Later changes to the grid do not reach it, and it may outlive the grid.
 *
 * A query changes that memory, so each thread needs a search of its own. After a query that failed
 * or was cancelled, the search is as good as new.
 */
typedef struct monun_search monun_search;

/* Time O(cells / 64). Memory: about a byte a cell. */
MONUN_API monun_status monun_search_create(const monun_context *context, const monun_grid *grid,
                                           monun_search **search);
MONUN_API void monun_search_destroy(monun_search *search);

/*
 * The fewest steps between two open cells, or MONUN_NEVER, and optionally the route, which is NULL
 * when there is none. Time O(cells within that many steps of `from`). Allocates only the route.
 */
MONUN_API monun_status monun_search_route(const monun_context *context, monun_search *search,
                                          monun_cell from, monun_cell to, uint32_t *steps,
                                          monun_route **route);

/*
 * Fills the caller's field: distances[row * columns + column] becomes the fewest steps from the
 * nearest of the `count` open cells in `from`, or MONUN_NEVER. Cells may repeat.
 *
 * `capacity` is the number of values that `distances` holds; fewer than the grid's cells is
 * MONUN_OUT_OF_RANGE. MONUN_CANCELLED leaves the values unspecified, and any other failure leaves
 * them as they were. Time O(cells + count). Memory: a quarter of a bit a cell, plus up to 1.1 MB.
 */
MONUN_API monun_status monun_search_distances(const monun_context *context, monun_search *search,
                                              const monun_cell *from, size_t count,
                                              uint32_t *distances, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
