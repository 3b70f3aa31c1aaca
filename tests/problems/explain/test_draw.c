#include <string.h>

#include "explained.h"
#include "problems/explain/draw.h"

static struct text draw(const char *problem, const char *input, enum drawing_form form,
                        unsigned columns) {
    struct explained explained;
    explained_open(&explained, problem, input, (struct input_options){0});
    struct text drawing = {0};
    struct failure failure = {0};
    assert_true(problem_draw(explained.explanation.problem, &explained.instance, form, columns,
                             &drawing, &failure));
    explained_close(&explained);
    return drawing;
}

static void assert_drawing(enum drawing_form form, unsigned columns, const char *start) {
    struct text drawing = draw("walls", "5 1\n01010\n", form, columns);
    assert_non_null(strstr(text_string(&drawing), "walls."));
    assert_null(strstr(text_string(&drawing), "the answer is"));
    assert_int_equal(strchr(text_string(&drawing), '\033') != NULL, form == DRAWING_COLOUR);
    text_truncate(&drawing, strlen(start));
    assert_string_equal(text_string(&drawing), start);
    text_free(&drawing);
}

TEST(a_witness_is_drawn_in_each_form_with_its_proof_and_no_title) {
    assert_drawing(DRAWING_PLAIN, 80, "   0   1   2   3   4\n0  S >[1]> 0 >[1]> G\n");
    assert_drawing(DRAWING_PLAIN, 17, "   0  1  2  3  4\n0  S>[1] 0>[1] G\n");
    assert_drawing(DRAWING_PLAIN, 10, "S>X>0>X>G\n");
    assert_drawing(DRAWING_PLAIN, 5, "SX>XG\n");
    assert_drawing(DRAWING_COLOUR, 80, "   0   1   2   3   4\n0 \033[");
    assert_drawing(DRAWING_SVG, 0, "<svg ");
}

TEST(a_route_runs_between_the_cells_in_every_direction) {
    struct text drawing = draw("treasure", "3 4\nLLLW\nLWLW\nLWWL\n", DRAWING_PLAIN, 80);
    assert_non_null(strstr(text_string(&drawing), "0  3 < 2 < 1   #\n"
                                                  "   v       ^\n"
                                                  "1  4   #   A   #\n"));
    text_free(&drawing);
}

TEST(a_picture_that_shows_nothing_is_left_out) {
    static const struct {
        const char *problem;
        const char *input;
        const char *proof;
    } cases[] = {
        {"kth", "46341 1\n", "k asks for the smallest product"},
        {"kth", "46341 46341\n", "Row i holds"},
        {"walls", "1 1\n0\n", "The start is the goal"},
        {"treasure", "1 3\nLWL\n", "No two land cells"},
        {"decreasing", "1023\n", "Each set of"},
        {"spiral", "0 0 0 0\n", "The centre"},
        {"lineup", "2\n1\n2\n", "The line is in order"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text plain = draw(cases[i].problem, cases[i].input, DRAWING_PLAIN, 80);
        struct text svg = draw(cases[i].problem, cases[i].input, DRAWING_SVG, 0);
        assert_ptr_equal(strstr(text_string(&plain), cases[i].proof), plain.bytes);
        const char *first_text = strchr(strstr(text_string(&svg), "<text"), '>') + 1;
        assert_ptr_equal(strstr(first_text, cases[i].proof), first_text);
        text_free(&plain);
        text_free(&svg);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_witness_is_drawn_in_each_form_with_its_proof_and_no_title),
        cmocka_unit_test(a_route_runs_between_the_cells_in_every_direction),
        cmocka_unit_test(a_picture_that_shows_nothing_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
