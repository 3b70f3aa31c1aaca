#include <string.h>

#include "explained.h"

static bool read_within(const char *problem, const char *input, const char *open_symbols,
                        uint64_t most_cells, struct failure *failure) {
    struct source source;
    source_from_memory(&source, "in", input, strlen(input));
    struct input_options options = {.map = {open_symbols, .most_drawn_cells = most_cells}};
    struct instance instance;
    bool ok = instance_read(problem_format(problem_find(problem, failure)), &source, &options, NULL,
                            &instance, failure);
    if (ok) {
        instance_free(&instance);
    }
    return ok;
}

TEST(every_format_takes_the_most_cells_and_no_more) {
    static const struct {
        const char *problem;
        const char *input;
        const char *open_symbols;
    } six_cells[] = {
        {"walls", "3 2\n000\n000\n", NULL},
        {"flood", "2 3\nS..\n..D\n", NULL},
        {"cheese", "2 3\n0 0 0\n0 0 0\n", NULL},
        {"treasure", "2 3\nLLL\nLLL\n", NULL},
        {"treasure", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n", NULL},
        {"treasure", "P1 3 2 000000", NULL},
        {"treasure", "..\n..\n..\n", "."},
        {"treasure", "0,1,0\n0,0,0\n", "0"},
    };
    for (size_t i = 0; i < COUNT_OF(six_cells); i++) {
        for (uint64_t most = 5; most <= 6; most++) {
            struct failure failure = {0};
            assert_int_equal(read_within(six_cells[i].problem, six_cells[i].input,
                                         six_cells[i].open_symbols, most, &failure),
                             most == 6);
            assert_string_equal(failure.message,
                                most == 6 ? ""
                                          : "in: the grid is too large for explain, which draws at "
                                            "most 5 cells\n'monun solve' gives its answer.");
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_takes_the_most_cells_and_no_more)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
