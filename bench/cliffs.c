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
