#include "problems/explain/draw.h"

#include "picture/writers.h"
#include "problems/explain/explanation.h"

enum { INLINE_SIDE = 720 };

bool problem_draw(const struct problem *problem, const struct instance *instance,
                  enum drawing_form form, unsigned columns, struct text *drawing,
                  struct failure *failure) {
    struct explanation explanation = {.problem = problem, .instance = instance};
    struct scene *scene = &explanation.scene;
    scene->in_report = true;
    bool ok = explanation_solve(&explanation, failure) && explanation_stage(&explanation, failure);
    text_truncate(&scene->title, 0);
    if (scene->adds_nothing || (scene->rows.length == 1 && scene->columns.length == 1)) {
        scene->rows.length = 0;
    }
    if (ok && form == DRAWING_SVG) {
        ok = svg_write(scene, (struct picture_size){INLINE_SIDE, INLINE_SIDE}, drawing, failure);
    } else if (ok) {
        struct screen screen = screen_of(stdout, form == DRAWING_COLOUR);
        screen.size.width = columns;
        ok = terminal_write(scene, screen, drawing, failure);
    }
    explanation_free(&explanation);
    return ok;
}
