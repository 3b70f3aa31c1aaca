#include "languages/editing/source_editor.h"

#include <string.h>

#include "base/path.h"
#include "code/allocations.h"
#include "host/file.h"
#include "judge/compare.h"
#include "languages/java_source.h"

static const struct {
    const char *part; /* of a cause's id */
    unsigned kinds;
} kinds_by_cause[] = {
    {"overflow", EDIT_BIT(EDIT_WIDTH)},      {"out-of-bounds", EDIT_BIT(EDIT_SIZE)},
    {"no-room", EDIT_BIT(EDIT_SIZE)},        {"-a-file", EDIT_BIT(EDIT_INPUT)},
    {"extra-output", EDIT_BIT(EDIT_OUTPUT)}, {"letter-case", EDIT_BIT(EDIT_OUTPUT)},
    {"exit-status", EDIT_BIT(EDIT_STATUS)},  {"recursion-limit", EDIT_BIT(EDIT_DEPTH)},
};

static const unsigned kinds_by_verdict[VERDICT_CE] = {
    [VERDICT_PE] = EDIT_BIT(EDIT_OUTPUT),
    [VERDICT_TLE] = EDIT_BIT(EDIT_SPEED),
    [VERDICT_OLE] = EDIT_BIT(EDIT_OUTPUT),
    [VERDICT_RE] = EDIT_BIT(EDIT_SIZE) | EDIT_BIT(EDIT_STATUS) | EDIT_BIT(EDIT_DEPTH),
};

static void weigh_outputs(const struct trial *trial, struct evidence *evidence) {
    struct span expected = span_trimmed(span_of(&trial->test_case.answer));
    struct span actual = span_trimmed(span_of(&trial->run.output));
    struct difference difference;
    if (run_verdict(&trial->run) != VERDICT_AC ||
        !first_difference(&trial->test_case.answer, &trial->run.output, &difference)) {
        return;
    }
    evidence->expected = span_trimmed(source_line(expected, difference.line + 1));
    evidence->actual = span_trimmed(source_line(actual, difference.line + 1));
    number right = 0;
    number given = 0;
    if (count_lines(actual) > count_lines(expected) ||
        !number_parse(evidence->expected.bytes, &right) ||
        !number_parse(evidence->actual.bytes, &given)) {
        evidence->likely_kinds |= EDIT_BIT(EDIT_OUTPUT);
    } else if (magnitude(right) > INT32_MAX || (right > 0 && given < -1)) {
        evidence->likely_kinds |= EDIT_BIT(EDIT_WIDTH);
    }
}

static struct evidence evidence_of(const struct judgement *judgement) {
    if (judgement->verdict == VERDICT_CE) {
        return (struct evidence){.does_not_compile = true};
    }
    struct evidence evidence = {.likely_kinds = kinds_by_verdict[judgement->verdict],
                                .line = judgement->sanitizer.line,
                                .expected = {"", 0},
                                .actual = {"", 0}};
    for (size_t i = 0; i < judgement->diagnosis.count; i++) {
        const struct cause *cause = &judgement->diagnosis.causes[i];
        evidence.line = evidence.line ? evidence.line : cause->line;
        for (size_t row = 0; row < COUNT_OF(kinds_by_cause); row++) {
            evidence.likely_kinds |=
                strstr(cause->id, kinds_by_cause[row].part) ? kinds_by_cause[row].kinds : 0;
        }
    }
    weigh_outputs(judgement_counterexample(judgement), &evidence);
    return evidence;
}

static bool propose(struct editor *editor, const struct judgement *judgement, size_t *count,
                    struct failure *failure) {
    struct source_editor *self = (struct source_editor *)editor;
    const struct toolchain *toolchain = self->program->toolchain;
    const char *path = self->program->request.path;
    text_append(&self->folder, path, (size_t)(path_name(path) - path));
    text_append_char(&self->folder, '.');
    struct java_names names = {0};
    bool ok = text_ok(&self->folder, failure) &&
              (toolchain->names_classes
                   ? java_source_read(path, &self->source, &names, failure)
                   : file_read(path, PROGRAM_MOST_SOURCE_BYTES, &self->source, failure)) &&
              code_read(&self->code, toolchain->syntax, span_of(&self->source), failure);
    editor->source_is_too_long = self->code.count > MOST_EDITED_TOKENS;
    ok = ok && (editor->source_is_too_long ||
                edits_find(&self->edits, &self->code, evidence_of(judgement), failure));
    java_names_free(&names);
    self->largest_array = largest_allocation(&self->code, "", 0).bytes;
    *count = self->edits.count;
    return ok;
}

static size_t quote(const struct editor *editor, size_t edit, struct text *before,
                    struct text *after) {
    return edit_lines(&((const struct source_editor *)editor)->edits, edit, before, after);
}

struct source_editor source_editor(const struct program *program, struct runner *runner) {
    static const struct editor_operations operations = {
        .propose = propose, .build = batch_build, .discard = batch_discard, .quote = quote};
    return (struct source_editor){
        .editor = {.operations = &operations}, .program = program, .runner = runner};
}

void source_editor_close(struct source_editor *editor) {
    edits_free(&editor->edits);
    code_free(&editor->code);
    text_free(&editor->folder);
    text_free(&editor->source);
}
