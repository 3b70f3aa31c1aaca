/*
 * A spot's cover is the solid share of its block, counted exactly, since samples fall in step with
 * a maze's pattern. By share alone a thin wall would fade, so a long line through a clear area
 * takes the whole spot. The same goes for a thin passage through solid cells.
 */
#include "picture/blend.h"

#include <math.h>
#include <stdlib.h>

enum {
    SAMPLES_ACROSS = 3,
    SHORTEST_LINE = 16, /* scattered cells seldom line up for so long */
    DEEPEST_JOG = 8,
    CLEAR_SIDE = 3,        /* spots beside a line, so that a lattice of lines is blended instead */
    LEAST_CLEARING = 12,   /* cells in those, which scattered ones seldom leave empty */
    LEAST_EVEN_BLOCK = 64, /* in fewer cells, chance makes the share jump from spot to spot */
    LEAST_GRAIN = 7        /* mixed spots among nine */
};

struct block {
    uint64_t top;
    uint64_t left;
    uint64_t rows;
    uint64_t columns;
};

/* The scene's edge may cut it short. */
static struct block block_of(const struct view *view, size_t at) {
    uint64_t top = at / view->columns * view->row_stride;
    uint64_t left = at % view->columns * view->column_stride;
    return (struct block){top, left,
                          (uint64_t)least(view->row_stride, view->scene->rows.length - top),
                          (uint64_t)least(view->column_stride, view->scene->columns.length - left)};
}

/* Returns the solid share, and leaves the spot on a cell of each kind that there is. */
static float count_solid(const struct scene *scene, struct block block, struct spot *spot) {
    uint64_t count = 0;
    monun_cell last[2] = {{(uint32_t)spot->row, (uint32_t)spot->column}};
    for (uint64_t row = block.top; row < block.top + block.rows; row++) {
        for (uint64_t column = block.left; column < block.left + block.columns; column++) {
            bool is_solid = scene->is_solid(scene, row, column);
            last[is_solid] = (monun_cell){(uint32_t)row, (uint32_t)column};
            count += is_solid;
        }
    }
    spot->row = last[false].row;
    spot->column = last[false].column;
    spot->solid = last[true];
    return (float)count / (float)(block.rows * block.columns);
}

/* Of the cells that are not solid, the commonest sort is shown, so that a pocket makes no speck. */
static void choose_cell(const struct scene *scene, struct block block, struct spot *spot) {
    unsigned votes[SCENE_MOST_STYLES][CELL_MOST_CHANGES + 1] = {0};
    unsigned most_votes = 0;
    for (uint64_t i = 0; i < (uint64_t)SAMPLES_ACROSS * SAMPLES_ACROSS; i++) {
        uint64_t row = block.top + block.rows * (2 * (i / SAMPLES_ACROSS) + 1) / SAMPLES_ACROSS / 2;
        uint64_t column =
            block.left + block.columns * (2 * (i % SAMPLES_ACROSS) + 1) / SAMPLES_ACROSS / 2;
        if (scene->is_solid(scene, row, column)) {
            continue;
        }
        struct cell cell = scene_cell(scene, row, column);
        if (++votes[cell.style][cell.change_count] > most_votes) {
            most_votes++;
            spot->row = row;
            spot->column = column;
        }
    }
}

/* A search for a line of one kind of cell, more across than down or the reverse. */
struct trail {
    const struct scene *scene;
    bool solid;
    bool across;
};

static bool is_on(const struct trail *trail, uint64_t along, uint64_t aside) {
    const struct scene *scene = trail->scene;
    uint64_t row = trail->across ? aside : along;
    uint64_t column = trail->across ? along : aside;
    return row < scene->rows.length && column < scene->columns.length &&
           scene->is_solid(scene, row, column) == trail->solid;
}

/* Finds where the line enters `next`: straight ahead, or after a jog to either side. */
static bool advance(const struct trail *trail, uint64_t along, uint64_t next, uint64_t *aside) {
    if (is_on(trail, next, *aside)) {
        return true;
    }
    for (int side = -1; side <= 1; side += 2) {
        uint64_t at = *aside;
        for (int jog = 0; jog < DEEPEST_JOG && is_on(trail, along, at); jog++) {
            at += (uint64_t)side;
            if (is_on(trail, next, at)) {
                *aside = at;
                return true;
            }
        }
    }
    return false;
}

/* How many steps the line goes on for, in the direction 1 or -1. */
static uint64_t follow(const struct trail *trail, uint64_t along, uint64_t aside, int direction,
                       uint64_t most) {
    uint64_t steps = 0;
    for (; steps < most && advance(trail, along, along + (uint64_t)direction, &aside); steps++) {
        along += (uint64_t)direction;
    }
    return steps;
}

/* Only a line that meets the block's middle counts, which makes it one spot wide at any slope. */
static bool meets_middle(const struct trail *trail, struct block block) {
    uint64_t length = trail->across ? block.columns : block.rows;
    uint64_t middle = (trail->across ? block.left : block.top) + length / 2;
    uint64_t first = trail->across ? block.top : block.left;
    uint64_t end = first + (trail->across ? block.rows : block.columns);
    uint64_t wanted = (uint64_t)greatest(SHORTEST_LINE, length);
    for (uint64_t aside = first; aside < end; aside++) {
        if (!is_on(trail, middle, aside)) {
            continue;
        }
        uint64_t ahead = follow(trail, middle, aside, 1, wanted);
        if (ahead + follow(trail, middle, aside, -1, wanted - ahead) == wanted) {
            return true;
        }
    }
    return false;
}

/* The solid shares of a spot and of up to eight round it. */
struct surroundings {
    float own;
    float all[9];
    size_t count;
};

static struct surroundings surroundings_of(const struct view *view, const float *shares,
                                           size_t at) {
    struct surroundings around = {.own = shares[at]};
    size_t row = at / view->columns - 1;
    size_t column = at % view->columns - 1;
    for (size_t i = 0; i < COUNT_OF(around.all); i++) {
        if (row + i / 3 < view->rows && column + i % 3 < view->columns) {
            around.all[around.count++] = shares[(row + i / 3) * view->columns + column + i % 3];
        }
    }
    return around;
}

static bool is_mixed(float share) {
    return share > 0 && share < 1;
}

/* Whether the spot has far more of one kind than a side of it has, and is no mere fringe. */
static bool stands_out(const struct view *view, const struct surroundings *around, bool solid) {
    float own = solid ? around->own : 1 - around->own;
    uint64_t clear = 0;
    for (size_t i = 0; i < around->count; i++) {
        float other = solid ? around->all[i] : 1 - around->all[i];
        if (own < 0.5F && other > 0.75F) {
            return false;
        }
        clear += other * 4 < own;
    }
    bool at_edge = around->count < COUNT_OF(around->all);
    return (clear >= CLEAR_SIDE || at_edge) &&
           clear * view->row_stride * view->column_stride >= LEAST_CLEARING;
}

static bool holds_line(const struct view *view, const struct surroundings *around,
                       struct block block, bool solid) {
    return view->scene->is_map && is_mixed(around->own) && stands_out(view, around, solid) &&
           (meets_middle(&(struct trail){view->scene, solid, true}, block) ||
            meets_middle(&(struct trail){view->scene, solid, false}, block));
}

/* Small blocks of a fine grain are averaged with their neighbours, lest they look like static. */
static float even_share(const struct view *view, const struct surroundings *around) {
    float sum = 0;
    unsigned mixed = 0;
    for (size_t i = 0; i < around->count; i++) {
        sum += around->all[i];
        mixed += is_mixed(around->all[i]);
    }
    bool is_grain =
        mixed >= LEAST_GRAIN && view->row_stride * view->column_stride < LEAST_EVEN_BLOCK;
    return is_grain && is_mixed(around->own) ? sum / (float)around->count : around->own;
}

static void set_cover(struct view *view, const float *shares, size_t at) {
    struct spot *spot = &view->spots[at];
    struct block block = block_of(view, at);
    struct surroundings around = surroundings_of(view, shares, at);
    float share = holds_line(view, &around, block, true)    ? 1
                  : holds_line(view, &around, block, false) ? 0
                                                            : even_share(view, &around);
    spot->cover = (uint8_t)lroundf(share * (float)FULL_COVER);
    if (spot->cover == FULL_COVER) {
        spot->row = spot->solid.row;
        spot->column = spot->solid.column;
    } else {
        choose_cell(view->scene, block, spot);
    }
}

bool choose_spots(struct view *view) {
    size_t count = view->rows * view->columns;
    bool blends = view->scene->is_solid && view_is_scaled(view);
    float *shares = blends ? calloc(count, sizeof *shares) : NULL;
    if (blends && !shares) {
        return false;
    }
    for (size_t at = 0; at < count; at++) {
        struct block block = block_of(view, at);
        view->spots[at] = (struct spot){block.top + block.rows / 2, block.left + block.columns / 2,
                                        .route_step = MONUN_NEVER};
        if (blends) {
            shares[at] = count_solid(view->scene, block, &view->spots[at]);
        }
    }
    for (size_t at = 0; blends && at < count; at++) {
        set_cover(view, shares, at);
    }
    free(shares);
    return true;
}
