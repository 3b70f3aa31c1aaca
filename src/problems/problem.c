#include "problems/problem.h"

#include <string.h>

bool problem_read_text(const struct problem *problem, const struct text *input,
                       struct instance *instance, struct failure *failure) {
    struct source source;
    source_from_memory(&source, problem->name, text_string(input), input->length);
    return instance_read(problem_format(problem), &source, &(struct input_options){.strict = true},
                         NULL, instance, failure);
}

bool problem_answer_text(const struct problem *problem, const struct text *input,
                         struct text *answer, struct failure *failure) {
    struct instance instance;
    if (!problem_read_text(problem, input, &instance, failure)) {
        return false;
    }
    monun_status status = problem->solve(&instance, NULL, (struct sink){text_sink, answer});
    instance_free(&instance);
    return text_ok(answer, failure) && engine_ok(status, failure);
}

bool text_sink(void *text, const char *bytes, size_t length) {
    text_append(text, bytes, length);
    return !((struct text *)text)->out_of_memory;
}

monun_status print_line(const char *line, struct sink out) {
    bool written = out.write(out.user, line, strlen(line)) && out.write(out.user, "\n", 1);
    return written ? MONUN_OK : MONUN_SINK_FAILED;
}

monun_status print_answer(monun_status status, uint64_t answer, struct sink out) {
    return status == MONUN_OK ? print_line(number_text(answer).digits, out) : status;
}

monun_window window_of(const number *values) {
    return (monun_window){(int64_t)values[0], (int64_t)values[1], (int64_t)values[2],
                          (int64_t)values[3]};
}
