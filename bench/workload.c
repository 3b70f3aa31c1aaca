#include "workload.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "fail.h"

enum { SEED = 20240229 };

void workload_problem(const struct workload *workload, char problem[PROBLEM_NAME_SIZE]) {
    snprintf(problem, PROBLEM_NAME_SIZE, "%.*s", (int)strcspn(workload->name, "-"), workload->name);
}

bool workload_is(const struct workload *workload, const char *problem) {
    char own[PROBLEM_NAME_SIZE];
    workload_problem(workload, own);
    return strcmp(own, problem) == 0;
}

struct workload workload_tenth(const struct workload *workload) {
    struct workload tenth = *workload;
    tenth.rows = (uint32_t)lround(workload->rows / sqrt(10));
    tenth.columns = (uint32_t)lround(workload->columns / sqrt(10));
    tenth.children = workload->children / 10;
    return tenth;
}

struct workload workload_open(const struct workload *workload) {
    struct workload open = *workload;
    open.shape = draw_noise;
    open.amount = 0;
    return open;
}

static void swap(uint32_t *line, size_t first, size_t second) {
    uint32_t kept = line[first];
    line[first] = line[second];
    line[second] = kept;
}

static void write_line(const struct workload *workload, FILE *file) {
    enum { RUNS = 1000, DISTINCT = 100 };
    struct random random = {SEED};
    uint32_t count = workload->children;
    uint32_t *line = allocate(count, sizeof *line);
    for (uint32_t i = 0; i < count; i++) {
        line[i] = workload->order == REVERSED ? count - i : i + 1;
        if (workload->order == RISING_RUNS) {
            line[i] = i % (count / RUNS) * RUNS + i / (count / RUNS) + 1;
        } else if (workload->order == REPEATING) {
            line[i] = (uint32_t)random_between(&random, 1, DISTINCT);
        }
        if (workload->order == SHUFFLED ||
            (workload->order == NEARLY_SORTED && random_chance(&random, 1))) {
            swap(line, i, random_below(&random, i + 1));
        }
    }
    fprintf(file, "%u\n", count);
    for (uint32_t i = 0; i < count; i++) {
        fprintf(file, "%u\n", line[i]);
    }
    free(line);
}

static struct canvas blank_canvas(size_t rows, size_t columns) {
    return (struct canvas){allocate(rows, columns), rows, columns, rows * columns - 1, {SEED}};
}

/* `symbols` is indexed by a cell's value. */
static void write_cells(const struct canvas *canvas, const char *symbols, bool spaced, FILE *file) {
    size_t step = spaced ? 2 : 1;
    size_t length = spaced ? 2 * canvas->columns : canvas->columns + 1;
    char *line = allocate(length, 1);
    memset(line, ' ', length);
    line[length - 1] = '\n';
    for (size_t row = 0; row < canvas->rows; row++) {
        for (size_t column = 0; column < canvas->columns; column++) {
            line[column * step] = symbols[canvas->open[row * canvas->columns + column]];
        }
        fwrite(line, 1, length, file);
    }
    free(line);
}

/* Opens up to 16 by 16 cells at a corner, so that noise does not shut in what stands there. */
static void clear_corner(struct canvas *canvas, bool bottom, bool right) {
    size_t rows = canvas->rows < 16 ? canvas->rows : 16;
    size_t columns = canvas->columns < 16 ? canvas->columns : 16;
    size_t first = (bottom ? canvas->rows - rows : 0) * canvas->columns +
                   (right ? canvas->columns - columns : 0);
    for (size_t row = 0; row < rows; row++) {
        memset(canvas->open + first + row * canvas->columns, 1, columns);
    }
}

static void place_flood(const struct workload *workload, struct canvas *canvas) {
    enum { ROCK, EMPTY, WATER, HEDGEHOG, DEN };
    uint8_t *cells = canvas->open;
    for (unsigned corner = 0; corner < 4 && workload->shape == draw_noise; corner++) {
        clear_corner(canvas, corner & 1, corner & 2);
    }
    if (workload->far_water) {
        cells[0] = HEDGEHOG;
        cells[canvas->columns - 1] = WATER;
        cells[(canvas->rows - 1) * canvas->columns] = DEN;
        return;
    }
    /* The water's only way is through the start, so it is one step behind wherever they go. */
    bool across = cells[1] == EMPTY;
    cells[0] = WATER;
    cells[1] = across ? HEDGEHOG : ROCK;
    cells[canvas->columns] = across ? ROCK : HEDGEHOG;
    cells[canvas->goal] = DEN;
}

/* The edge must be air. A corridor also gets a rind with one hole, where the air has to enter. */
static struct canvas draw_cheese(const struct workload *workload) {
    size_t margin = workload->shape == draw_noise ? 1 : 2;
    struct canvas whole = blank_canvas(workload->rows, workload->columns);
    struct canvas inner = blank_canvas(whole.rows - 2 * margin, whole.columns - 2 * margin);
    workload->shape(&inner, workload->amount);
    memset(whole.open, 1, whole.rows * whole.columns);
    for (size_t row = 1; row + 1 < whole.rows; row++) {
        memset(whole.open + row * whole.columns + 1, 0, whole.columns - 2);
    }
    whole.open[whole.columns + 2] = 1;
    for (size_t row = 0; row < inner.rows; row++) {
        memcpy(whole.open + (row + margin) * whole.columns + margin,
               inner.open + row * inner.columns, inner.columns);
    }
    free(inner.open);
    return whole;
}

static struct canvas draw_plain(const struct workload *workload) {
    struct canvas canvas = blank_canvas(workload->rows, workload->columns);
    workload->shape(&canvas, workload->amount);
    return canvas;
}

static void write_grid(const struct workload *workload, FILE *file) {
    bool walls = workload_is(workload, "walls");
    bool cheese = workload_is(workload, "cheese");
    struct canvas canvas = cheese ? draw_cheese(workload) : draw_plain(workload);
    const char *symbols = walls || cheese ? "10" : "WL";
    if (walls) {
        canvas.open[0] = canvas.open[canvas.rows * canvas.columns - 1] = 1;
    } else if (workload_is(workload, "flood")) {
        place_flood(workload, &canvas);
        symbols = "X.*SD";
    }
    fprintf(file, "%zu %zu\n", walls ? canvas.columns : canvas.rows,
            walls ? canvas.rows : canvas.columns);
    write_cells(&canvas, symbols, cheese, file);
    free(canvas.open);
}

void workload_write(const struct workload *workload, FILE *file) {
    if (workload->text) {
        fprintf(file, "%s\n", workload->text);
    } else if (workload->shape) {
        write_grid(workload, file);
    } else if (workload->children) {
        write_line(workload, file);
    }
}
