#include "problems/explain/draw.h"

#include "picture/writers.h"
#include "problems/explain/explanation.h"

enum { INLINE_SIDE = 720 };

static bool write_drawing(struct scene *scene, enum drawing_form form, struct text *out,
                          struct failure *failure) {
    text_truncate(&scene->title, 0);
    if (form == DRAWING_SVG) {
        return svg_write(scene, (struct picture_size){INLINE_SIDE, INLINE_SIDE}, out, failure);
    }
    return terminal_write(scene, screen_of(stdout, form == DRAWING_COLOURED), out, failure);
}

bool problem_draw(const struct problem *problem, const struct instance *instance,
                  enum drawing_form form, FILE *stream, struct failure *failure) {
    struct explanation explanation = {.problem = problem, .instance = instance};
    struct text drawing = {0};
    bool ok = explanation_solve(&explanation, failure) &&
              explanation_stage(&explanation, failure) &&
              write_drawing(&explanation.scene, form, &drawing, failure);
    if (ok) {
        fputs(text_string(&drawing), stream);
    }
    text_free(&drawing);
    explanation_free(&explanation);
    return ok;
}
