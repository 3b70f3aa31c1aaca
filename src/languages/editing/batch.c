/* Builds edited programs: one as the original was built, and several as a bundle. */
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "code/allocations.h"
#include "code/bundle.h"
#include "host/filesystem.h"
#include "languages/editing/source_editor.h"
#include "languages/program_subject.h"
#include "languages/warm_subject.h"

/* A compiler may stop after twenty errors, or report syntax, types and flow in turn. */
enum { MOST_COMPILATIONS = 6, CONTROL = MOST_IN_BATCH };

/* A linker takes 2 GB of static data, and only the largest array of each version is counted. */
#define MOST_STATIC_BYTES ((number)512 * MEGABYTE)

_Static_assert((int)CONTROL < (int)MOST_BUNDLED, "a bundle holds a whole batch and its control");

struct subjects {
    struct program_subject fresh;
    struct warm_subject warm;
    char number[8]; /* in a bundle */
    const char *arguments[2];
};

struct own_batch {
    struct batch batch;
    const struct source_editor *editor;
    struct text folder;
    struct text path;
    const char *include_folders[2];
    struct program program;
    struct warm_program warm;
    struct subjects subjects[CONTROL + 1];
};

static struct version version_of(struct own_batch *self, size_t index, bool is_bundled) {
    struct subjects *subjects = &self->subjects[index];
    snprintf(subjects->number, sizeof subjects->number, "%zu", index);
    subjects->arguments[0] = is_bundled ? subjects->number : NULL;
    subjects->fresh = program_subject(&self->program, self->editor->runner);
    subjects->warm = warm_subject(&subjects->fresh.subject, &self->warm);
    subjects->fresh.arguments = subjects->warm.arguments = subjects->arguments;
    return (struct version){.fresh = &subjects->fresh.subject, .warm = &subjects->warm.subject};
}

/* The tools are those that the original has found. */
static bool compile(struct own_batch *self, const struct text *source, enum build_kind kind,
                    bool *compiled, struct text *messages, struct failure *failure) {
    const struct program *original = self->editor->program;
    struct program_request request = original->request;
    request.path = self->path.bytes;
    request.include_folders = self->include_folders;
    request.kind = kind;
    struct program *program = &self->program;
    program_close(program);
    *program = (struct program){
        .request = request, .toolchain = original->toolchain, .edition = original->edition};
    string_list_add_all(&program->compiler, string_list_items(&original->compiler));
    string_list_add_all(&program->runtime, string_list_items(&original->runtime));
    return text_ok(source, failure) && string_list_ok(&program->compiler, failure) &&
           string_list_ok(&program->runtime, failure) &&
           file_write(request.path, text_string(source), source->length, failure) &&
           program_compile(program, self->editor->runner, self->folder.bytes, compiled, messages,
                           failure) &&
           (!*compiled || program_load(program, self->folder.bytes, failure));
}

static bool build_alone(struct own_batch *self, size_t edit, struct failure *failure) {
    struct text source = {0};
    struct text messages = {0};
    bool compiled = false;
    edit_apply(&self->editor->edits, edit, &source);
    bool ok = compile(self, &source, BUILD_EDITED, &compiled, &messages, failure);
    if (ok && compiled) {
        self->batch.versions[0] = version_of(self, 0, false);
    }
    text_free(&messages);
    text_free(&source);
    return ok;
}

/* An edit may make an array too large for the memory limit, or too large to share a bundle. */
static bool finds_room(struct own_batch *self, size_t index, const struct code *version,
                       number *static_bytes) {
    const struct source_editor *editor = self->editor;
    struct allocation array = largest_allocation(version, "", 0);
    if (array.bytes > greatest(editor->program->request.memory_bytes, editor->largest_array)) {
        return false;
    }
    number bytes = array.storage == STORAGE_STATIC ? array.bytes : 0;
    bool is_left_over = *static_bytes > 0 && *static_bytes + bytes > MOST_STATIC_BYTES;
    self->batch.versions[index].is_left_over = is_left_over;
    *static_bytes += is_left_over ? 0 : bytes;
    return !is_left_over;
}

static bool make_bundle(struct own_batch *self, struct batch_order order, bool *is_left_out,
                        struct bundle *bundle, struct failure *failure) {
    const struct source_editor *editor = self->editor;
    struct text source = {0};
    number static_bytes = 0;
    bool ok = true;
    bundle_add(bundle, &editor->code, CONTROL);
    for (size_t i = 0; ok && i < order.count; i++) {
        if (is_left_out[i]) {
            continue;
        }
        struct code version = {0};
        edit_apply(&editor->edits, order.edits[i], &source);
        ok = text_ok(&source, failure) &&
             code_read(&version, editor->code.syntax, span_of(&source), failure);
        is_left_out[i] = !ok || !finds_room(self, i, &version, &static_bytes);
        if (!is_left_out[i]) {
            bundle_add(bundle, &version, i);
        }
        code_free(&version);
    }
    text_free(&source);
    const char *main_class = text_string(&editor->program->main_class);
    const char *last_dot = strrchr(main_class, '.');
    bundle_finish(bundle, editor->code.syntax, last_dot ? last_dot + 1 : main_class);
    return ok;
}

/* The versions that the compiler blames are left out, and the rest are compiled again. */
static bool build_bundle(struct own_batch *self, struct batch_order order,
                         struct failure *failure) {
    bool is_left_out[CONTROL + 1] = {0};
    struct text messages = {0};
    bool compiled = false;
    bool ok = true;
    for (unsigned left = MOST_COMPILATIONS; ok && !compiled && left > 0; left--) {
        struct bundle bundle = {0};
        ok = make_bundle(self, order, is_left_out, &bundle, failure) &&
             compile(self, &bundle.source, order.needs_speed ? BUILD_EDITED : BUILD_DRAFT,
                     &compiled, &messages, failure);
        bool blames = bundle_blame(&bundle, path_name(self->path.bytes), &messages, is_left_out);
        left = blames && !is_left_out[CONTROL] ? left : 1;
        text_free(&bundle.source);
    }
    for (size_t i = 0; ok && compiled && i < order.count; i++) {
        if (!is_left_out[i]) {
            self->batch.versions[i] = version_of(self, i, true);
        }
    }
    self->batch.control = ok && compiled ? version_of(self, CONTROL, true) : (struct version){0};
    self->warm.is_tolerant = true;
    text_free(&messages);
    return ok;
}

struct batch *batch_build(const struct editor *editor, struct batch_order order,
                          struct failure *failure) {
    struct own_batch *self = calloc(1, sizeof *self);
    if (!self) {
        fail_no_memory(failure);
        return NULL;
    }
    self->editor = (const struct source_editor *)editor;
    self->include_folders[0] = self->editor->folder.bytes;
    self->warm.program = &self->program;
    self->warm.runner = self->editor->runner;
    bool ok = runner_new_folder(self->editor->runner, &self->folder, failure);
    text_printf(&self->path, "%s/edited%s", text_string(&self->folder),
                path_extension(self->editor->program->request.path));
    ok = ok && text_ok(&self->path, failure) &&
         (order.count == 1 ? build_alone(self, order.edits[0], failure)
                           : build_bundle(self, order, failure));
    if (!ok) {
        batch_discard(&self->batch);
    }
    return ok ? &self->batch : NULL;
}

void batch_discard(struct batch *batch) {
    struct own_batch *self = (struct own_batch *)batch;
    if (!self) {
        return;
    }
    warm_close(&self->warm);
    program_close(&self->program);
    if (self->folder.length > 0) {
        folder_remove(self->folder.bytes);
    }
    text_free(&self->folder);
    text_free(&self->path);
    free(self);
}
