#include "folders/suite.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/lines.h"
#include "base/number.h"
#include "host/clock.h"
#include "host/filesystem.h"
#include "host/terminal.h"
#include "host/threads.h"
#include "input/text/decode.h"
#include "input/text/pasted.h"
#include "judge/budget.h"
#include "judge/parallel.h"

enum { MOST_LOADED_BYTES = 256 << 10 };

#define MOST_FILE_BYTES (1024 * MEGABYTE)

/* Carriage returns change what some right programs answer. */
static void drop_carriage_returns(struct text *text) {
    size_t kept = 0;
    for (size_t at = 0; at < text->length; at++) {
        if (text->bytes[at] != '\r') {
            text->bytes[kept++] = text->bytes[at];
        } else if (text->bytes[at + 1] != '\n') {
            text->bytes[kept++] = '\n';
        }
    }
    text_truncate(text, kept);
}

static bool read_test_file(const char *path, struct text *content, struct failure *failure) {
    bool ok = read_as_utf8(path, MOST_FILE_BYTES, content, failure);
    drop_carriage_returns(content);
    return ok;
}

static bool read_stored(const struct problem_file *file, struct text *input,
                        struct failure *failure) {
    if (file->quoted) {
        end_lines_in_lf(&file->quoted->input, true, input);
        return text_ok(input, failure);
    }
    if (!read_test_file(file->path, input, failure)) {
        return false;
    }
    if (!file->is_pasted) {
        return true;
    }
    struct text bare = {0};
    unwrap_pasted(input, &bare);
    end_lines_in_lf(&bare, true, input);
    bool ok =
        text_ok(&bare, failure) && text_ok(input, failure) &&
        (input->length > 0 || fail(failure, STATUS_USAGE, _("the sample %s is empty"), file->path));
    text_free(&bare);
    return ok;
}

static bool read_answer(const struct problem_file *file, struct test_case *test_case,
                        struct failure *failure) {
    if (file->quoted) {
        text_assign(&test_case->answer, &file->quoted->answer);
    }
    test_case->has_answer = test_case->answer_is_stored =
        file->answer || test_case->answer.length > 0;
    return file->answer ? read_test_file(file->answer, &test_case->answer, failure)
                        : text_ok(&test_case->answer, failure);
}

static void name_entry(const struct suite_entry *entry, struct text *name) {
    text_append_string(name, entry->file ? entry->file->path : "empty");
    if (entry->seed > 0) {
        text_printf(name, " %s", number_text(entry->seed).digits);
    }
}

static bool fetch(const struct suite_entry *entry, struct text *input, struct failure *failure) {
    if (entry->loaded) {
        text_assign(input, &entry->input);
        return text_ok(input, failure);
    }
    if (!entry->helper) {
        return read_stored(entry->file, input, failure);
    }
    struct number_text seed = number_text(entry->seed);
    const char *arguments[] = {entry->seed > 0 ? seed.digits : NULL, NULL};
    bool ok =
        helper_output(entry->helper, (struct helper_call){.arguments = arguments}, input, failure);
    if (ok && entry->seed > 0 && input->length == 0) {
        ok =
            fail(failure, STATUS_USAGE, _("the generator '%s' printed nothing"), entry->file->path);
    }
    if (!ok && entry->seed > 0 && failure->status == STATUS_USAGE) {
        failure_add_line(failure, _("Its seed was %s."), seed.digits);
    }
    drop_carriage_returns(input);
    return ok;
}

/* The generators take turns, and each one's seeds count up from 1. */
static struct suite_entry drawn_entry(const struct folder_suite *suite, size_t draw) {
    const struct helper *generator = suite->generators[draw % suite->generator_count].helper;
    return (struct suite_entry){
        .file = generator->file, .helper = generator, .seed = 1 + draw / suite->generator_count};
}

struct drawing {
    struct folder_suite *suite;
    double deadline;
};

static enum job_outcome draw_one(void *context, const struct job *job, struct failure *failure) {
    const struct drawing *drawing = context;
    struct suite_entry *entry = &drawing->suite->entries[job->index];
    bool may_stop =
        job->index >= budget.least_draws && job->index >= drawing->suite->generator_count;
    if (may_stop && clock_seconds() > drawing->deadline) {
        return JOB_HIT;
    }
    *entry = drawn_entry(drawing->suite, job->index);
    entry->loaded = fetch(entry, &entry->input, failure);
    entry->size = entry->input.length;
    return entry->loaded ? JOB_MISSED : JOB_FAILED;
}

static int by_stage_and_size(const void *left, const void *right) {
    const struct suite_entry *first = left;
    const struct suite_entry *second = right;
    if (first->stage != second->stage) {
        return first->stage < second->stage ? -1 : 1;
    }
    /* Time may end these at any point, so they must not favour a length. */
    if (first->stage == STAGE_SPARE && first->seed != second->seed) {
        return first->seed < second->seed ? -1 : 1;
    }
    if (first->size != second->size) {
        return first->size < second->size ? -1 : 1;
    }
    if (first->file != second->file) {
        return first->file < second->file ? -1 : 1;
    }
    return (first->seed > second->seed) - (first->seed < second->seed);
}

/* The entries are in the order of their draws. */
static bool drop_repeats(struct folder_suite *suite, struct failure *failure) {
    struct hash_set by_generator = {0};
    size_t kept = 0;
    bool ok = true;
    for (size_t draw = 0; draw < suite->count; draw++) {
        struct suite_entry *entry = &suite->entries[draw];
        size_t turn = draw % suite->generator_count;
        uint64_t hash = text_hash(&entry->input);
        uint64_t own_hash = (hash + 2 * turn) | 1;
        suite->generators[turn].seeds++;
        suite->generators[turn].distinct += !hash_set_holds(&by_generator, own_hash);
        if (hash_set_holds(&suite->drawn, hash)) {
            text_free(&entry->input);
        } else {
            suite->entries[kept++] = *entry;
        }
        ok = ok && hash_set_add(&suite->drawn, hash, failure) &&
             hash_set_add(&by_generator, own_hash, failure);
    }
    suite->count = kept;
    hash_set_free(&by_generator);
    return ok;
}

/* The shortest few, and then even steps up to the very longest. */
static void choose_required(struct folder_suite *suite) {
    qsort(suite->entries, suite->count, sizeof *suite->entries, by_stage_and_size);
    if (suite->count <= budget.required_draws) {
        return;
    }
    for (size_t index = budget.required_shortest; index < suite->count; index++) {
        suite->entries[index].stage = STAGE_SPARE;
    }
    size_t steps = budget.required_draws - budget.required_shortest;
    for (size_t step = 1; step <= steps; step++) {
        size_t past =
            budget.required_shortest + step * (suite->count - budget.required_shortest) / steps;
        suite->entries[past - 1].stage = STAGE_EARLY;
    }
}

static bool draw_samples(struct folder_suite *suite, size_t most, struct failure *failure) {
    struct drawing drawing = {suite, clock_seconds() + budget.drawing_seconds};
    size_t late = NO_HIT;
    progress_line_show(_("Generating inputs"), 0, 0);
    bool ok = parallel_find(0, most, core_count(), draw_one, &drawing, &late, failure);
    progress_line_clear();
    suite->count = suite->draws = ok && late != NO_HIT ? late : most;
    for (size_t index = suite->count; index < most; index++) {
        text_free(&suite->entries[index].input);
    }
    ok = ok && drop_repeats(suite, failure);
    choose_required(suite);
    return ok;
}

/* Short files are also examples of the format, which matters only where there is a search. */
static bool add_stored(struct folder_suite *suite, const struct problem_file *file, bool as_example,
                       struct failure *failure) {
    struct file_facts facts = {0};
    bool measured = !file->quoted && !file->is_pasted && file_examine(file->path, &facts);
    struct suite_entry *entry = &suite->entries[suite->count++];
    *entry = (struct suite_entry){.file = file, .size = (size_t)facts.size};
    if (measured && (!as_example || entry->size > MOST_LOADED_BYTES)) {
        return true;
    }
    entry->loaded = fetch(entry, &entry->input, failure);
    entry->size = measured ? entry->size : entry->input.length;
    return entry->loaded;
}

bool suite_open(struct folder_suite *suite, const struct problem_files *problem,
                const struct helpers *helpers, struct failure *failure) {
    *suite = (struct folder_suite){
        .entries = calloc(budget.draws + 2 * problem->file_count + 1, sizeof(struct suite_entry)),
        .generators = calloc(helpers->count + 1, sizeof(struct suite_generator))};
    if (!suite->entries || !suite->generators) {
        return fail_no_memory(failure);
    }
    for (size_t index = 0; index < helpers->count; index++) {
        if (helpers->all[index].file->role == ROLE_GENERATOR) {
            suite->generators[suite->generator_count++].helper = &helpers->all[index];
        }
    }
    size_t draws = suite->generator_count > budget.draws ? suite->generator_count : budget.draws;
    bool has_search = helpers->reference || problem_needs_no_answer(problem);
    bool ok = suite->generator_count == 0 || draw_samples(suite, draws, failure);
    for (size_t index = 0; ok && index < problem->file_count; index++) {
        ok = problem->files[index].role != ROLE_INPUT ||
             add_stored(suite, &problem->files[index], has_search, failure);
    }
    for (size_t index = 0; index < helpers->count; index++) {
        const struct helper *helper = &helpers->all[index];
        if (helper->file->role == ROLE_SINGLE_GENERATOR) {
            suite->entries[suite->count++] =
                (struct suite_entry){.file = helper->file, .helper = helper, .stage = STAGE_LARGE};
        }
    }
    if (problem->output_only && suite->count == 0) {
        suite->entries[suite->count++] = (struct suite_entry){.loaded = true};
    }
    qsort(suite->entries, suite->count, sizeof *suite->entries, by_stage_and_size);
    /* A guess needs an example, however long. */
    if (ok && problem->guesses && !suite->entries[0].loaded) {
        ok = suite->entries[0].loaded = fetch(suite->entries, &suite->entries[0].input, failure);
    }
    while (suite->required < suite->count && suite->entries[suite->required].stage != STAGE_SPARE) {
        suite->required++;
    }
    suite->cut_short = suite_is_open_ended(suite) && suite->draws < draws;
    return ok;
}

void suite_close(struct folder_suite *suite) {
    for (size_t index = 0; index < suite->count; index++) {
        text_free(&suite->entries[index].input);
    }
    free(suite->entries);
    free(suite->generators);
    hash_set_free(&suite->drawn);
    *suite = (struct folder_suite){0};
}

static int by_length(const void *left, const void *right) {
    const struct text *one = *(const struct text *const *)left;
    const struct text *other = *(const struct text *const *)right;
    if (one->length != other->length) {
        return one->length < other->length ? -1 : 1;
    }
    return (one > other) - (one < other);
}

const struct text **suite_examples(const struct folder_suite *suite, size_t *count,
                                   struct failure *failure) {
    const struct text **examples = calloc(suite->count + 1, sizeof(struct text *));
    if (!examples) {
        fail_no_memory(failure);
        return NULL;
    }
    *count = 0;
    for (size_t index = 0; index < suite->count; index++) {
        if (suite->entries[index].loaded) {
            examples[(*count)++] = &suite->entries[index].input;
        }
    }
    qsort(examples, *count, sizeof(struct text *), by_length);
    return examples;
}

static bool is_constant(const struct suite_generator *generator) {
    return generator->distinct == 1 && generator->seeds >= budget.least_draws;
}

bool suite_is_open_ended(const struct folder_suite *suite) {
    bool varies = false;
    for (size_t index = 0; index < suite->generator_count; index++) {
        varies |= !is_constant(&suite->generators[index]);
    }
    return varies;
}

void suite_note_repeats(const struct folder_suite *suite, struct text *notes) {
    for (size_t index = 0; index < suite->generator_count; index++) {
        const struct suite_generator *generator = &suite->generators[index];
        const char *path = generator->helper->file->path;
        if (2 * generator->distinct > generator->seeds) {
            continue;
        }
        if (generator->distinct == 1) {
            text_printf(notes,
                        _("The generator '%s' repeats itself: %zu seeds gave only one input."),
                        path, generator->seeds);
        } else {
            text_printf(
                notes,
                _("The generator '%s' repeats itself: %zu seeds gave only %zu distinct inputs."),
                path, generator->seeds, generator->distinct);
        }
        text_printf(notes, " %s\n",
                    _("If the problem has many more, the generator should seed its random numbers "
                      "with its first argument."));
    }
}

bool suite_case(const struct folder_suite *suite, size_t index, struct test_case *test_case,
                struct failure *failure) {
    bool is_further = index >= suite->count;
    struct suite_entry entry = is_further ? drawn_entry(suite, suite->draws + index - suite->count)
                                          : suite->entries[index];
    name_entry(&entry, &test_case->name);
    test_case->group = entry.file ? entry.file->group : 0;
    bool ok = text_ok(&test_case->name, failure) && fetch(&entry, &test_case->input, failure) &&
              (!entry.file || read_answer(entry.file, test_case, failure));
    test_case->skipped = is_further && hash_set_holds(&suite->drawn, text_hash(&test_case->input));
    return ok;
}
