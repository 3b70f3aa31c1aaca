/* Real maps with published diameters, when they lie beside the checkout. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/treasure/oracle.h"

static FILE *open_shared(const char *name) {
    const char *source = getenv("MONUN_SOURCE");
    char path[4096];
    snprintf(path, sizeof path, "%s/../shared/maps/%s", source ? source : ".", name);
    return fopen(path, "r");
}

static struct plan read_map(const char *name) {
    FILE *file = open_shared(name);
    assert_non_null(file);
    unsigned rows = 0;
    unsigned columns = 0;
    assert_int_equal(fscanf(file, "type %*s height %u width %u map", &rows, &columns), 2);
    struct plan plan = plan_create(rows, columns);
    for (size_t cell = 0; cell < plan.cells; cell++) {
        char symbol = 0;
        assert_int_equal(fscanf(file, " %c", &symbol), 1);
        plan.open[cell] = strchr(".GS", symbol) != NULL;
    }
    fclose(file);
    return plan;
}

/* The same diameter, but every sweep starts elsewhere. */
static void turn(struct plan *plan) {
    struct plan turned = plan_create(plan->columns, plan->rows);
    for (size_t index = 0; index < plan->cells; index++) {
        monun_cell cell = plan_cell(plan, index);
        monun_cell moved = {cell.column, plan->rows - 1 - cell.row};
        turned.open[plan_index(&turned, moved)] = plan->open[index];
    }
    plan_destroy(plan);
    *plan = turned;
}

TEST(every_map_turned_every_way) {
    FILE *table = open_shared("diameters.tsv");
    if (!table) {
        skip();
    }
    unsigned checked = 0;
    char name[256];
    char diameter[16];
    while (fscanf(table, "%255s %*s %15s", name, diameter) == 2) {
        if (!strstr(name, ".map")) {
            continue;
        }
        struct plan plan = read_map(name);
        for (unsigned turns = 0; turns < 4; turns++) {
            check_treasure(NULL, &plan, (uint32_t)strtoul(diameter, NULL, 10));
            turn(&plan);
        }
        plan_destroy(&plan);
        checked++;
    }
    fclose(table);
    assert_true(checked > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_map_turned_every_way)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
