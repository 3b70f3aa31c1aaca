#include "explained.h"

#include <string.h>

#include "helpers/text_stream.h"

static void assert_solve_agrees(const struct explained *explained) {
    struct text output = {0};
    assert_ok(explained->explanation.problem->solve(&explained->instance, NULL,
                                                    (struct sink){text_sink, &output}));
    if (*explained->explanation.answer.text) {
        text_truncate(&output, output.length - 1);
    }
    assert_string_equal(explained->answer, text_string(&output));
    text_free(&output);
}

void explained_open(struct explained *explained, const char *problem, const char *input,
                    struct input_options options) {
    struct failure failure = {0};
    struct explanation *explanation = &explained->explanation;
    *explanation = (struct explanation){.problem = problem_find(problem, &failure),
                                        .instance = &explained->instance};
    assert_non_null(explanation->problem);
    struct source source;
    source_from_memory(&source, problem, input, strlen(input));
    struct text output = {0};
    FILE *stream = text_open_stream(&output);
    if (!instance_read(problem_format(explanation->problem), &source, &options, NULL,
                       &explained->instance, &failure) ||
        !explanation_solve(explanation, &failure) ||
        !explanation_write_json(explanation, stream, &failure) ||
        !explanation_stage(explanation, &failure)) {
        fail_msg("%s on %s", failure.message, input);
    }
    fclose(stream);
    explained->document = json_loads(text_string(&output), JSON_REJECT_DUPLICATES, NULL);
    text_free(&output);
    const char *name = NULL;
    assert_int_equal(json_unpack(explained->document, "{ss ss so !}", "problem", &name, "answer",
                                 &explained->answer, "witness", &explained->witness),
                     0);
    assert_string_equal(name, problem);
    assert_solve_agrees(explained);
}

void explained_close(struct explained *explained) {
    json_decref(explained->document);
    explanation_free(&explained->explanation);
    instance_free(&explained->instance);
}

json_int_t integer_in(const json_t *object, const char *key) {
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

number big_integer_in(const json_t *object, const char *key) {
    const char *digits = json_string_value(json_object_get(object, key));
    assert_non_null(digits);
    number value = 0;
    for (const char *at = digits + (*digits == '-'); *at; at++) {
        assert_in_range(*at, '0', '9');
        value = value * 10 + (*at - '0');
    }
    return *digits == '-' ? -value : value;
}

const char *style_at(const struct explained *explained, int row, int column, uint32_t step) {
    const struct scene *scene = &explained->explanation.scene;
    struct cell cell = scene_cell(scene, (uint64_t)row, (uint64_t)column);
    const char *name = cell_style(scene, &cell, step)->name;
    return name ? name : "";
}
