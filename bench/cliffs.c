#include "cliffs.h"

#include <stdbool.h>
#include <stdlib.h>

void draw_lakes(struct canvas *canvas, uint32_t count) {
    int64_t height = (int64_t)(canvas->rows - 1) / 2;
    int64_t width = (int64_t)(canvas->columns - 1) / count / 2;
    for (size_t cell = 0; cell < canvas->rows * canvas->columns; cell++) {
        int64_t column = (int64_t)(cell % canvas->columns);
        int64_t down = llabs((int64_t)(cell / canvas->columns) - height);
        int64_t across = llabs(column % (2 * width) - width);
        canvas->open[cell] =
            column >= 2 * width * count || down * width + across * height > (height - 1) * width;
    }
}

void draw_lake_island(struct canvas *canvas, uint32_t bridges) {
    draw_lakes(canvas, 1);
    int64_t middle = (int64_t)(canvas->rows - 1) / 2;
    for (size_t cell = 0; cell < canvas->rows * canvas->columns; cell++) {
        int64_t down = (int64_t)(cell / canvas->columns) - middle;
        int64_t across = (int64_t)(cell % canvas->columns) - middle;
        bool bridge = down == 0 && bridges > (across < 0 ? 0U : 1U);
        canvas->open[cell] |= bridge || llabs(down) + llabs(across) < middle / 2;
    }
}

/* A stripe goes `rise` rows for each column, and mirrors about the column `fold`. */
static void draw_framed(struct canvas *canvas, size_t period, size_t rise, size_t fold) {
    for (size_t row = 0; row < canvas->rows; row++) {
        for (size_t column = 0; column < canvas->columns; column++) {
            size_t across = column > fold ? column - fold : fold - column;
            canvas->open[row * canvas->columns + column] =
                (row / rise + across) % period < period / 2 || row == 0 ||
                row == canvas->rows - 1 || column == 0 || column == canvas->columns - 1;
        }
    }
}

void draw_stripes(struct canvas *canvas, uint32_t period) {
    draw_framed(canvas, period, 1, 0);
}

void draw_steep_stripes(struct canvas *canvas, uint32_t period) {
    draw_framed(canvas, period, 3, 0);
}

void draw_chevrons(struct canvas *canvas, uint32_t period) {
    draw_framed(canvas, period, 1, canvas->columns / 2);
}

/* From a corner, with `along` between its cells. Teeth on its second half add `extra` steps. */
static void draw_street(uint8_t *corner, size_t along, size_t aside, size_t side, size_t extra) {
    for (size_t step = 0; step <= side; step++) {
        corner[step * along] = 1;
    }
    for (size_t step = side / 2 + 2; step + 4 < side && extra >= 2; step += 4) {
        size_t depth = extra / 2 < side / 2 - 2 ? extra / 2 : side / 2 - 2;
        uint8_t *tooth = corner + step * along;
        for (size_t down = 1; down <= depth; down++) {
            tooth[down * aside] = tooth[down * aside + 2 * along] = 1;
        }
        tooth[along] = 0;
        tooth[depth * aside + along] = 1;
        extra -= 2 * depth;
    }
}

/* As in a stereographic projection. The offsets from the middle run from -1 to 1. */
static size_t extra_steps(size_t side, double down, double across) {
    size_t most = (side / 2 - 3) / 4 * (side - 4);
    double bulge = 0.6 * (double)most / (double)side;
    size_t steps = (size_t)((double)(side + most) / (1 + bulge * (down * down + across * across)));
    return steps > side ? steps - side : 0;
}

void draw_globe(struct canvas *canvas, uint32_t side) {
    size_t blocks = (canvas->rows - side / 2) / side;
    for (size_t line = 0; line <= blocks; line++) {
        for (size_t block = 0; block < blocks; block++) {
            size_t extra = extra_steps(side, (double)(2 * line) / (double)blocks - 1,
                                       (double)(2 * block + 1) / (double)blocks - 1);
            size_t row = canvas->columns;
            draw_street(canvas->open + (line * row + block) * side, 1, row, side, extra);
            draw_street(canvas->open + (block * row + line) * side, row, 1, side, extra);
        }
    }
}
