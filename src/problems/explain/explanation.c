#include "problems/explain/explanation.h"

#include <stdlib.h>
#include <string.h>

bool explanation_solve(struct explanation *explanation, struct failure *failure) {
    const struct explainer *explainer = explanation->problem->explainer;
    explanation->state = calloc(1, explainer->state_size);
    if (!explanation->state) {
        return fail_no_memory(failure);
    }
    return engine_ok(explainer->solve(explanation->state, explanation->instance,
                                      explanation->context, &explanation->answer),
                     failure);
}

void explanation_free(struct explanation *explanation) {
    const struct explainer *explainer = explanation->problem->explainer;
    if (explanation->state && explainer->release) {
        explainer->release(explanation->state);
    }
    free(explanation->state);
    scene_free(&explanation->scene);
}

bool explanation_stage(struct explanation *explanation, struct failure *failure) {
    const struct problem *problem = explanation->problem;
    struct scene *scene = &explanation->scene;
    const char *name = strcmp(language_code(), "ko") == 0 ? problem->korean_title : problem->name;
    if (*explanation->answer.text) {
        text_printf(&scene->title, _("%s: the answer is %s"), name, explanation->answer.text);
    } else {
        text_printf(&scene->title, "%s: %s", name, _(problem->summary));
    }
    scene->subject = explanation->state;
    return engine_ok(problem->explainer->stage(explanation->state, explanation->context, scene),
                     failure) &&
           text_ok(&scene->title, failure) && text_ok(&scene->caption, failure) &&
           text_ok(&scene->proof, failure);
}

static bool is_too_long(size_t length) {
    return length > (size_t)JSON_MOST_MEBIBYTES << 20;
}

/* Failing stops the engine, however much it had still to write. */
static bool keep_until_too_long(void *pattern, const char *bytes, size_t length) {
    return text_sink(pattern, bytes, length) && !is_too_long(((struct text *)pattern)->length);
}

static bool read_pattern(const struct explanation *explanation, struct text *pattern,
                         struct failure *failure) {
    monun_status status = explanation->problem->solve(explanation->instance, NULL,
                                                      (struct sink){keep_until_too_long, pattern});
    if (is_too_long(pattern->length)) {
        failure_set(failure, STATUS_USAGE,
                    _("the pattern is too large for --json, which takes %d MiB"),
                    JSON_MOST_MEBIBYTES);
        failure_add_line(failure, _("'monun solve' prints a pattern of any size."));
        return false;
    }
    return text_ok(pattern, failure) && engine_ok(status, failure);
}

bool explanation_write_json(const struct explanation *explanation, FILE *stream,
                            struct failure *failure) {
    const char *answer = explanation->answer.text;
    struct text pattern = {0};
    bool ok = *answer || read_pattern(explanation, &pattern, failure);
    if (ok) {
        struct witness head = {.stream = stream};
        struct witness witness = {.stream = stream};
        fputc('{', stream);
        witness_pack(&head, "{ss ss}", "problem", explanation->problem->name, "answer",
                     *answer ? answer : text_string(&pattern));
        fputs(", \"witness\": {", stream);
        explanation->problem->explainer->testify(explanation->state, &witness);
        fputs("}}\n", stream);
        ok = !(head.out_of_memory || witness.out_of_memory) || fail_no_memory(failure);
    }
    text_free(&pattern);
    return ok;
}
