#include <stdlib.h>
#include <string.h>

#include "helpers/check.h"

#include "problems/problem.h"

static uint64_t count_open_cells(const char *path) {
    struct failure failure = {0};
    struct source source;
    struct instance instance;
    assert_true(source_open(&source, path, &failure));
    assert_true(instance_read(problem_format(problem_find("treasure", &failure)), &source,
                              &(struct input_options){0}, NULL, &instance, &failure));
    uint64_t open = monun_grid_count_open(instance.grid);
    instance_free(&instance);
    source_close(&source);
    return open;
}

/* The diameters, which tests/cli/maps.bats checks, would miss a few misread cells. */
TEST(every_real_map_has_its_recorded_open_cells) {
    const char *root = getenv("MONUN_SOURCE");
    char path[4096];
    snprintf(path, sizeof path, "%s/../shared/maps/diameters.tsv", root ? root : ".");
    FILE *table = fopen(path, "r");
    if (!table) {
        skip();
        return;
    }
    char *name = strrchr(path, '/') + 1;
    char line[256];
    size_t checked = 0;
    assert_non_null(fgets(line, sizeof line, table));
    for (; fgets(line, sizeof line, table); checked++) {
        size_t length = strcspn(line, "\t");
        snprintf(name, sizeof path - (size_t)(name - path), "%.*s", (int)length, line);
        assert_int_equal(count_open_cells(path), strtoull(line + length, NULL, 10));
    }
    fclose(table);
    assert_true(checked >= 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_real_map_has_its_recorded_open_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
