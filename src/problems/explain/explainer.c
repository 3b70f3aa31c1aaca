#include "problems/explain/explainer.h"

#include <stdarg.h>
#include <stdlib.h>

void answer_words(struct short_answer *answer, const char *words) {
    snprintf(answer->text, sizeof answer->text, "%s", words);
}

void answer_number(struct short_answer *answer, number value) {
    answer_words(answer, DIGITS(value));
}

__attribute__((format(printf, 3, 0))) static void
append_to_proof(struct text *proof, const char *separator, const char *format, va_list arguments) {
    text_append_string(proof, proof->length > 0 ? separator : "");
    text_vprintf(proof, format, arguments);
}

void say(struct scene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_to_proof(&scene->proof, "\n", format, arguments);
    va_end(arguments);
}

void say_more(struct scene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_to_proof(&scene->proof, " ", format, arguments);
    va_end(arguments);
}

void stage_window(struct scene *scene, monun_window window) {
    scene->rows =
        (struct axis){N_("row"), window.top, .length = (uint64_t)(window.bottom - window.top) + 1};
    scene->columns = (struct axis){N_("column"), window.left,
                                   .length = (uint64_t)(window.right - window.left) + 1};
}
