#include "shapes.h"

#include <stdlib.h>
#include <string.h>

#include "fail.h"

void draw_noise(struct canvas *canvas, uint32_t percent) {
    for (size_t cell = 0; cell < canvas->rows * canvas->columns; cell++) {
        canvas->open[cell] = (random_next(&canvas->random) >> 32) * 100 >> 32 >= percent;
    }
}

/* Each has a full top row, and `percent` of its other cells. */
static void draw_blocks(struct canvas *canvas, uint32_t side, unsigned percent) {
    for (size_t row = 0; row < canvas->rows; row++) {
        for (size_t column = 0; column < canvas->columns; column++) {
            size_t down = row % (side + 1);
            size_t across = column % (side + 1);
            canvas->open[row * canvas->columns + column] =
                down < side && across < side &&
                (down == 0 || random_chance(&canvas->random, percent));
        }
    }
}

void draw_islands(struct canvas *canvas, uint32_t side) {
    draw_blocks(canvas, side, 75);
}

void draw_squares(struct canvas *canvas, uint32_t side) {
    draw_blocks(canvas, side, 100);
}

void draw_discs(struct canvas *canvas, uint32_t side) {
    for (size_t cell = 0; cell < canvas->rows * canvas->columns; cell++) {
        /* In half cells, since the centre of an even disc lies between cells. */
        int64_t down = 2 * (int64_t)(cell / canvas->columns % (side + 1)) + 1 - side;
        int64_t across = 2 * (int64_t)(cell % canvas->columns % (side + 1)) + 1 - side;
        canvas->open[cell] = down * down + across * across <= (int64_t)side * side;
    }
}

void draw_ring(struct canvas *canvas, uint32_t width) {
    int64_t outer = (int64_t)(canvas->rows < canvas->columns ? canvas->rows : canvas->columns) / 2;
    int64_t inner = outer - width;
    for (size_t cell = 0; cell < canvas->rows * canvas->columns; cell++) {
        int64_t down = (int64_t)(cell / canvas->columns) - outer;
        int64_t across = (int64_t)(cell % canvas->columns) - outer;
        int64_t squared = down * down + across * across;
        canvas->open[cell] = squared >= inner * inner && squared < outer * outer;
    }
}

/* Square rooms, `width` cells a side, that corridors are made from by removing walls. */
struct lattice {
    struct canvas *canvas;
    size_t width;
    size_t rows;
    size_t columns;
};

struct room {
    size_t row;
    size_t column;
};

static struct lattice lattice_on(struct canvas *canvas, size_t width) {
    return (struct lattice){canvas, width, (canvas->rows + 1) / (width + 1),
                            (canvas->columns + 1) / (width + 1)};
}

static size_t corner_of(const struct lattice *lattice, struct room room) {
    return (room.row * lattice->canvas->columns + room.column) * (lattice->width + 1);
}

/* Digs straight from the room `at` to another in its row or column, and moves `at` there. */
static void dig(const struct lattice *lattice, struct room *at, size_t row, size_t column) {
    size_t columns = lattice->canvas->columns;
    size_t from = corner_of(lattice, *at);
    *at = (struct room){row, column};
    size_t to = corner_of(lattice, *at);
    size_t first = from < to ? from : to;
    size_t span = from + to - 2 * first;
    for (size_t line = 0; line < span / columns + lattice->width; line++) {
        memset(lattice->canvas->open + first + line * columns, 1, span % columns + lattice->width);
    }
}

/* Back and forth along every row, between `left` and the last column. */
static struct room dig_rows(const struct lattice *lattice, size_t left) {
    struct room at = {0, 0};
    for (size_t row = 0; row < lattice->rows; row++) {
        dig(lattice, &at, row, at.column);
        dig(lattice, &at, row, row % 2 ? left : lattice->columns - 1);
    }
    return at;
}

void draw_corridor_across(struct canvas *canvas, uint32_t width) {
    struct lattice lattice = lattice_on(canvas, width);
    canvas->goal = corner_of(&lattice, dig_rows(&lattice, 0));
}

void draw_corridor_down(struct canvas *canvas, uint32_t width) {
    struct lattice lattice = lattice_on(canvas, width);
    struct room at = {0, 0};
    for (size_t column = 0; column < lattice.columns; column++) {
        dig(&lattice, &at, at.row, column);
        dig(&lattice, &at, column % 2 ? 0 : lattice.rows - 1, column);
    }
    canvas->goal = corner_of(&lattice, at);
}

/* It keeps clear of the bottom right corner, so that the way there never ends the search early. */
void draw_spiral(struct canvas *canvas, uint32_t width) {
    struct lattice lattice = lattice_on(canvas, width);
    struct room at = {0, 0};
    size_t bottom = lattice.rows - 2;
    size_t right = lattice.columns - 2;
    for (size_t turn = 0; turn + 1 < bottom && turn + 1 < right; turn++, bottom--, right--) {
        dig(&lattice, &at, turn, right);
        dig(&lattice, &at, bottom, right);
        dig(&lattice, &at, bottom, turn);
        dig(&lattice, &at, turn + 1, turn);
    }
    canvas->goal = corner_of(&lattice, at);
}

void draw_loop(struct canvas *canvas, uint32_t width) {
    struct lattice lattice = lattice_on(canvas, width);
    lattice.rows -= lattice.rows % 2;
    struct room at = dig_rows(&lattice, 1);
    dig(&lattice, &at, at.row, 0);
    dig(&lattice, &at, 0, 0);
}

static size_t unvisited_neighbours(const struct lattice *lattice, struct room at,
                                   struct room found[4]) {
    const struct room around[4] = {{at.row - 1, at.column},
                                   {at.row + 1, at.column},
                                   {at.row, at.column - 1},
                                   {at.row, at.column + 1}};
    size_t count = 0;
    for (size_t side = 0; side < 4; side++) {
        if (around[side].row < lattice->rows && around[side].column < lattice->columns &&
            !lattice->canvas->open[corner_of(lattice, around[side])]) {
            found[count++] = around[side];
        }
    }
    return count;
}

/* Depth first, which gives long corridors that turn at random. */
void draw_maze(struct canvas *canvas, uint32_t width) {
    struct lattice lattice = lattice_on(canvas, width);
    struct room *trail = allocate(lattice.rows * lattice.columns, sizeof *trail);
    for (size_t depth = 1; depth > 0;) {
        struct room at = trail[depth - 1];
        struct room choices[4];
        size_t count = unvisited_neighbours(&lattice, at, choices);
        if (count == 0) {
            depth--;
            continue;
        }
        struct room next = choices[random_below(&canvas->random, count)];
        dig(&lattice, &at, next.row, next.column);
        trail[depth++] = next;
    }
    free(trail);
    canvas->goal = corner_of(&lattice, (struct room){lattice.rows - 1, lattice.columns - 1});
}

void draw_maze_with_loops(struct canvas *canvas, uint32_t width) {
    draw_maze(canvas, width);
    struct lattice lattice = lattice_on(canvas, width);
    for (size_t doors = lattice.rows * lattice.columns / 1000; doors > 0; doors--) {
        struct room at;
        at.row = random_below(&canvas->random, lattice.rows);
        at.column = random_below(&canvas->random, lattice.columns - 1);
        dig(&lattice, &at, at.row, at.column + 1);
    }
}
