#include <string.h>

#include "explained.h"
#include "problems/explain/draw.h"

static void assert_drawing(enum drawing_form form, unsigned columns, const char *start) {
    struct explained explained;
    explained_open(&explained, "walls", "5 1\n01010\n", (struct input_options){0});
    struct text drawing = {0};
    struct failure failure = {0};
    assert_true(problem_draw(explained.explanation.problem, &explained.instance, form, columns,
                             &drawing, &failure));
    assert_non_null(strstr(text_string(&drawing), "walls."));
    assert_null(strstr(text_string(&drawing), "the answer is"));
    assert_int_equal(strchr(text_string(&drawing), '\033') != NULL, form == DRAWING_COLOUR);
    text_truncate(&drawing, strlen(start));
    assert_string_equal(text_string(&drawing), start);
    text_free(&drawing);
    explained_close(&explained);
}

TEST(a_witness_is_drawn_in_each_form_with_its_proof_and_no_title) {
    assert_drawing(DRAWING_PLAIN, 80, "   0  1  2  3  4\n0  S>X1> 1>X2> G\n");
    assert_drawing(DRAWING_PLAIN, 10, "S>X>> X>G\n");
    assert_drawing(DRAWING_COLOUR, 80, "   0  1  2  3  4\n0 \033[");
    assert_drawing(DRAWING_SVG, 0, "<svg ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_witness_is_drawn_in_each_form_with_its_proof_and_no_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
