#include "input/map/map_checks.h"

#include <string.h>

#include "helpers/faults.h"

void assert_source_reads(struct source *source, struct map_options options, const char *expected) {
    struct failure failure = {0};
    monun_grid *grid = NULL;
    assert_true(is_image_map(source));
    bool ok = read_image_map(source, &options, NULL, &grid, &failure);
    assert_string_equal(failure.message, "");
    assert_true(ok);
    struct text drawn = {0};
    for (uint32_t row = 0; row < monun_grid_rows(grid); row++) {
        text_append_string(&drawn, row > 0 ? "/" : "");
        for (uint32_t column = 0; column < monun_grid_columns(grid); column++) {
            text_append_char(&drawn,
                             monun_grid_is_open(grid, (monun_cell){row, column}) ? '.' : '#');
        }
    }
    assert_string_equal(text_string(&drawn), expected);
    text_free(&drawn);
    monun_grid_destroy(grid);
}

void assert_map_reads(const void *bytes, size_t length, struct map_options options,
                      const char *expected) {
    struct source source;
    source_from_memory(&source, "map", bytes, length);
    assert_source_reads(&source, options, expected);
}

void assert_source_refused(struct source *source, const char *cause) {
    struct failure failure = {0};
    monun_grid *grid = NULL;
    assert_false(read_image_map(source, &(struct map_options){0}, NULL, &grid, &failure));
    assert_null(grid);
    assert_int_equal(failure.status, STATUS_USAGE);
    if (!strstr(failure.message, cause)) {
        assert_string_equal(failure.message, cause);
    }
}

void assert_map_refused(const void *bytes, size_t length, const char *cause) {
    struct source source;
    source_from_memory(&source, "map", bytes, length);
    assert_source_refused(&source, cause);
}

static monun_status attempt_read(const monun_context *context, void *unread_source) {
    struct source source = *(struct source *)unread_source;
    struct failure failure = {0};
    monun_grid *grid = NULL;
    if (read_image_map(&source, &(struct map_options){0}, context, &grid, &failure)) {
        monun_grid_destroy(grid);
        return MONUN_OK;
    }
    assert_null(grid);
    assert_int_equal(failure.status, STATUS_SYSTEM);
    return MONUN_NO_MEMORY;
}

void assert_map_survives_no_memory(const void *bytes, size_t length) {
    struct source source;
    source_from_memory(&source, "map", bytes, length);
    fail_each_allocation(attempt_read, &source);
}
