/* A program's source as the judge's editor. The file itself is only read. */
#ifndef MONUN_LANGUAGES_EDITING_SOURCE_EDITOR_H
#define MONUN_LANGUAGES_EDITING_SOURCE_EDITOR_H

#include "code/edits/edits.h"
#include "judge/repair/editor.h"
#include "languages/program.h"

struct source_editor {
    struct editor editor;
    const struct program *program;
    struct runner *runner;
    struct text source;
    struct text folder; /* of the source, for what it includes */
    struct code code;
    number largest_array; /* in bytes */
    struct edits edits;
};

/* The program has a source, and is built before the editor is used. It and the runner outlive the
 * editor, and so does the judgement that it is given. */
struct source_editor source_editor(const struct program *program, struct runner *runner);
void source_editor_close(struct source_editor *editor);

/* An editor's operations. */
struct batch *batch_build(const struct editor *editor, struct batch_order order,
                          struct failure *failure);
void batch_discard(struct batch *batch);

#endif
