#include "languages/habits/habits.h"

#include "base/path.h"
#include "host/file.h"
#include "languages/habits/exhibit.h"

/* Several searches take time in the square of the length. A longer source is left unread. */
enum { MOST_READ_BYTES = 1 << 16 };

struct cause *exhibit_name(const struct exhibit *exhibit, const char *id, bool is_matched,
                           size_t line, const char *message, const char *hint) {
    struct cause *cause = diagnosis_name(exhibit->habits, id, is_matched, _(message), _(hint));
    if (cause) {
        cause->line = line;
    }
    return cause;
}

static void name_build_habits(const struct exhibit *exhibit) {
    if (!name_encoding(exhibit, span_of(exhibit->symptoms->compiler_messages))) {
        name_visual_studio(exhibit);
        name_huge_array(exhibit);
    }
}

/* The first to account for the failure ends the search: a program that finds no input, or no room
 * for its array, goes on to stray in other ways. */
static bool name_run_habits(const struct exhibit *exhibit, struct failure *failure) {
    struct diagnosis *habits = exhibit->habits;
    size_t count = habits->count;
    bool ok = name_files(exhibit, failure);
    bool is_explained = habits->count > count || name_encoding(exhibit, exhibit->traceback.words) ||
                        name_huge_array(exhibit) || name_recursion(exhibit) ||
                        name_exception(exhibit);
    const struct cause *status = diagnosis_find(habits, HABIT_EXIT_STATUS);
    if (is_explained && status) {
        diagnosis_remove(habits, (size_t)(status - habits->causes));
    }
    place_output_habits(exhibit);
    if (habits->count == 0) {
        name_finding(exhibit);
    }
    return ok;
}

bool source_name_habits(const char *path, enum syntax syntax, struct span source,
                        const struct symptoms *symptoms, struct diagnosis *habits,
                        struct failure *failure) {
    struct exhibit exhibit = {.symptoms = symptoms, .habits = habits};
    struct span read = {source.bytes, source.length <= MOST_READ_BYTES ? source.length : 0};
    bool ok = code_read(&exhibit.code, syntax, read, failure);
    code_blank_unbuilt(&exhibit.code);
    if (ok && symptoms->compiler_messages) {
        name_build_habits(&exhibit);
    } else if (ok) {
        const struct run_result *run = symptoms->telling_run;
        exhibit.traceback =
            traceback_read(run ? run : &symptoms->failing->run, syntax, path_name(path));
        ok = name_run_habits(&exhibit, failure);
    }
    for (size_t i = 0; i < habits->count; i++) {
        append_source_line(&habits->causes[i].source_line, source, habits->causes[i].line);
    }
    code_free(&exhibit.code);
    return ok;
}

bool program_name_habits(const struct program *program, const struct symptoms *symptoms,
                         struct diagnosis *habits, struct failure *failure) {
    const char *path = program->request.path;
    struct text source = {0};
    /* The verdict stands even if the source has gone since it was built. */
    bool has_source = program->toolchain &&
                      file_read(path, PROGRAM_MOST_SOURCE_BYTES, &source, &(struct failure){0});
    bool ok = source_name_habits(path, has_source ? program->toolchain->syntax : 0,
                                 has_source ? span_of(&source) : span_of_string(""), symptoms,
                                 habits, failure);
    text_free(&source);
    return ok;
}
