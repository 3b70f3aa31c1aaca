#include "readers.h"

#include <string.h>
#include <unistd.h>

/* Comparing more cells than this one by one would starve the search. */
enum { MOST_CELLS_COMPARED = 1 << 14, PIPE_HOLDS = 4096 };

enum map_kind kind_of(const uint8_t *data, size_t size) {
    struct source source;
    source_from_memory(&source, "input", data, size);
    return sniff_map(&source).kind;
}

const struct problem *problem_named(const char *name) {
    struct failure failure = {0};
    const struct problem *problem = problem_find(name, &failure);
    REQUIRE(problem);
    return problem;
}

static bool grids_match(const monun_grid *left, const monun_grid *right, bool inverted) {
    uint32_t columns = monun_grid_columns(left);
    uint64_t cells = (uint64_t)monun_grid_rows(left) * columns;
    uint64_t open = monun_grid_count_open(right);
    if (monun_grid_rows(left) != monun_grid_rows(right) || columns != monun_grid_columns(right) ||
        monun_grid_count_open(left) != (inverted ? cells - open : open)) {
        return false;
    }
    for (uint32_t i = 0; i < cells && i < MOST_CELLS_COMPARED; i++) {
        monun_cell cell = {i / columns, i % columns};
        if ((monun_grid_is_open(left, cell) != monun_grid_is_open(right, cell)) != inverted) {
            return false;
        }
    }
    return true;
}

bool same_instance(const struct instance *left, const struct instance *right) {
    return memcmp(left->values, right->values, sizeof left->values) == 0 &&
           left->length == right->length &&
           (left->length == 0 ||
            memcmp(left->sequence, right->sequence, left->length * sizeof *left->sequence) == 0) &&
           grids_match(left->grid, right->grid, false) &&
           grids_match(left->sources, right->sources, false) &&
           memcmp(&left->from, &right->from, sizeof left->from) == 0 &&
           memcmp(&left->to, &right->to, sizeof left->to) == 0;
}

struct reading {
    bool ok;
    struct instance instance;
    struct failure failure;
};

static void read_once(const struct problem *problem, struct source *source,
                      const struct input_options *options, monun_kernel kernel,
                      struct reading *reading) {
    monun_context *context = NULL;
    REQUIRE(monun_context_create(NULL, &context) == MONUN_OK);
    REQUIRE(monun_context_set_kernel(context, kernel) == MONUN_OK);
    *reading = (struct reading){0};
    reading->ok = instance_read(problem_format(problem), source, options, context,
                                &reading->instance, &reading->failure);
    REQUIRE(reading->ok || (reading->failure.status == STATUS_USAGE && *reading->failure.message));
    monun_context_destroy(context);
}

static void require_agreement(const struct problem *problem, struct source *source,
                              const struct input_options *options, monun_kernel kernel,
                              const struct reading *first) {
    struct reading again;
    read_once(problem, source, options, kernel, &again);
    REQUIRE(again.ok == first->ok);
    if (again.ok) {
        REQUIRE(same_instance(&first->instance, &again.instance));
        instance_free(&again.instance);
    } else {
        REQUIRE(strcmp(first->failure.message, again.failure.message) == 0);
    }
}

/* The first piece is as if already peeked, and the second waits in a pipe. The bytes themselves
 * choose the place, so that a failure can be repeated. */
static void open_in_two_pieces(struct source *source, const uint8_t *data, size_t size) {
    size_t split = 0;
    for (size_t i = 0; i < size; i++) {
        split = (split * 31 + data[i]) % size;
    }
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    REQUIRE(write(ends[1], data + split, size - split) == (ssize_t)(size - split));
    close(ends[1]);
    source_from_memory(source, "input", memcpy(source->head, data, split), split);
    source->descriptor = ends[0];
    source->ended = false;
}

bool read_every_way(const struct problem *problem, const void *data, size_t size,
                    struct input_options options, struct instance *instance) {
    struct source source;
    struct reading first;
    source_from_memory(&source, "input", data, size);
    read_once(problem, &source, &options, MONUN_KERNEL_PORTABLE, &first);
    for (monun_kernel kernel = MONUN_KERNEL_PORTABLE + 1; monun_kernel_name(kernel); kernel++) {
        if (monun_kernel_supported(kernel)) {
            source_from_memory(&source, "input", data, size);
            require_agreement(problem, &source, &options, kernel, &first);
        }
    }
    if (size <= PIPE_HOLDS) {
        open_in_two_pieces(&source, data, size);
        require_agreement(problem, &source, &options, MONUN_KERNEL_AUTO, &first);
        close(source.descriptor);
    }
    *instance = first.instance;
    return first.ok;
}

bool read_map_both_ways(const void *data, size_t size, struct map_options options,
                        struct instance *map) {
    const struct problem *treasure = problem_named("treasure");
    if (!read_every_way(treasure, data, size, (struct input_options){.map = options}, map)) {
        return false;
    }
    struct source source;
    struct reading inverted;
    options.invert = !options.invert;
    source_from_memory(&source, "input", data, size);
    read_once(treasure, &source, &(struct input_options){.map = options}, MONUN_KERNEL_AUTO,
              &inverted);
    REQUIRE(inverted.ok && grids_match(map->grid, inverted.instance.grid, true));
    instance_free(&inverted.instance);
    return true;
}
