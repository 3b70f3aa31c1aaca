/* A grid of one byte a cell, for the oracles, and ways to draw one. */
#ifndef MONUN_TESTS_GRID_PLAN_H
#define MONUN_TESTS_GRID_PLAN_H

#include "helpers/check.h"

struct plan {
    uint32_t rows;
    uint32_t columns;
    size_t cells;
    uint8_t *open;
};

/* All closed. */
struct plan plan_create(uint32_t rows, uint32_t columns);
void plan_destroy(struct plan *plan);

/* Cell i is open when bit i of `bits` is set. */
struct plan plan_from_bits(uint32_t rows, uint32_t columns, uint64_t bits);

/* Rows of equal length, split by '/'. The cells that hold one of `symbols` are open. */
struct plan plan_from_text(const char *text, const char *symbols);

struct plan plan_noise(struct random *random, uint32_t rows, uint32_t columns,
                       unsigned percent_open);

/* One corridor that winds along the rows from the top left. */
struct plan plan_serpentine(uint32_t rows, uint32_t columns);

/* Noise, a maze, a corridor, rings or blocks, with sides around the tile and word edges. */
struct plan plan_any(struct random *random);

/* Opens a random cell and returns it. */
monun_cell plan_open_somewhere(struct plan *plan, struct random *random);

size_t plan_index(const struct plan *plan, monun_cell cell);
monun_cell plan_cell(const struct plan *plan, size_t index);

/* Gives the number of neighbours that `index` has inside the plan. */
size_t plan_neighbours(const struct plan *plan, size_t index, size_t neighbours[4]);

monun_grid *plan_to_grid(const monun_context *context, const struct plan *plan);

/* Asserts that `route` walks from `from` to `to` inside the plan, and gives its cells. */
const monun_cell *plan_check_route(const struct plan *plan, const monun_route *route,
                                   monun_cell from, monun_cell to, size_t *count);

/* Asserts that `field` holds `expected`, and destroys it. */
void plan_check_field(const struct plan *plan, monun_field *field, const uint32_t *expected);

#endif
