#include "cli/problem_input.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "cli/engine_watch.h"
#include "host/clock.h"
#include "host/stream.h"
#include "host/terminal.h"

const struct option_spec problem_input_options[] = {
    {"any-size", 0, NULL, N_("triangle: lift the ceiling on N from 100 to 10^18")},
    {"columns", 0, "M", N_("kth: make the table N by M")},
    {"base", 0, "B", N_("decreasing: count in base B, from 2 to 36")},
    {"from", 0, "R,C", N_("walls, flood: start at row R and column C, counted from 0")},
    {"to", 0, "R,C", N_("walls, flood: end at that cell")},
    {"source", 0, "R,C", N_("flood: put water on that cell; may be repeated")},
    {"open", 0, "SYMBOLS", N_("read a text map with no header, where these symbols are open")},
    {"threshold", 0, "GREY", N_("pictures: the darkest grey that is open, from 0 to 255")},
    {"invert", 0, NULL, N_("pictures and --open: swap open and closed")},
    {0},
};

static bool takes_option(const struct problem *problem, const char *name) {
    const struct input_format *format = problem_format(problem);
    const struct {
        const char *name;
        bool taken;
    } rules[] = {
        {"any-size", problem->flags & TAKES_ANY_SIZE},
        {"columns", problem->flags & TAKES_COLUMNS},
        {"base", problem->flags & TAKES_BASE},
        {"from", format->grid.ends != ENDS_NONE},
        {"to", format->grid.ends != ENDS_NONE},
        {"source", format_symbol(&format->grid, CELL_SOURCE) != NULL},
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (strcmp(rules[i].name, name) == 0) {
            return rules[i].taken;
        }
    }
    return format->shape == SHAPE_GRID;
}

static bool check_options_apply(const struct invocation *invocation, const struct problem *problem,
                                struct failure *failure) {
    for (const struct option_spec *spec = problem_input_options; spec->name; spec++) {
        if (option_value(invocation, spec->name) && !takes_option(problem, spec->name)) {
            return fail(failure, STATUS_USAGE, _("--%s does not apply to %s"), spec->name,
                        problem->name);
        }
    }
    return true;
}

static bool parse_cell(const char *name, const char *given, monun_cell *cell,
                       struct failure *failure) {
    const struct range coordinates = {0, UINT32_MAX};
    number row = 0;
    number column = 0;
    const char *end = number_parse(given, &row);
    end = end && *end == ',' ? number_parse(end + 1 + strspn(end + 1, " "), &column) : NULL;
    if (!end || *end || !range_holds(coordinates, row) || !range_holds(coordinates, column)) {
        return fail(failure, STATUS_USAGE,
                    _("--%s takes ROW,COLUMN, counted from 0, such as 3,14; not '%s'"), name,
                    given);
    }
    *cell = (monun_cell){(uint32_t)row, (uint32_t)column};
    return true;
}

static bool parse_end(const struct invocation *invocation, const char *name,
                      struct placed_cell *end, struct failure *failure) {
    const char *given = option_value(invocation, name);
    end->given = given != NULL;
    return !given || parse_cell(name, given, &end->cell, failure);
}

/* `sources` has room for every option given. */
static bool parse_options(const struct invocation *invocation, monun_cell *sources,
                          struct input_options *options, struct failure *failure) {
    number columns = 0;
    number base = 0;
    number threshold = 0;
    if (!option_integer(invocation, "columns", (struct range){1, MONUN_KTH_MAX_SIDE}, &columns,
                        failure) ||
        !option_integer(invocation, "base", (struct range){2, 36}, &base, failure) ||
        !option_integer(invocation, "threshold", (struct range){0, 255}, &threshold, failure)) {
        return false;
    }
    *options = (struct input_options){
        .leave_repeats = true,
        .any_size = option_value(invocation, "any-size") != NULL,
        .columns = (uint64_t)columns,
        .base = (unsigned)base,
        .sources = sources,
        .map.open_symbols = option_value(invocation, "open"),
        .map.has_threshold = option_value(invocation, "threshold") != NULL,
        .map.threshold = (unsigned)threshold,
        .map.invert = option_value(invocation, "invert") != NULL,
    };
    if (options->map.open_symbols && !*options->map.open_symbols) {
        return fail(failure, STATUS_USAGE, _("--open needs at least one symbol"));
    }
    size_t cursor = 0;
    for (const char *given = NULL; (given = option_next(invocation, "source", &cursor));) {
        if (!parse_cell("source", given, &sources[options->source_count++], failure)) {
            return false;
        }
    }
    return parse_end(invocation, "from", &options->from, failure) &&
           parse_end(invocation, "to", &options->to, failure);
}

static void say_what_is_expected(const struct problem *problem,
                                 const struct input_options *options) {
    if (options->map.open_symbols) {
        fprintf(stderr, "monun: %s\n", _("waiting for the rows of the map; end them with Ctrl-D"));
        return;
    }
    struct text layout = {0};
    format_describe(problem_format(problem), &layout);
    fprintf(stderr, _("monun: waiting for the input of %s: %s\n"), problem->name,
            text_string(&layout));
    text_free(&layout);
}

struct reading {
    double started;
    uint64_t done;
    uint64_t size; /* 0 for a pipe */
};

static void show_reading(void *user, size_t length) {
    struct reading *reading = user;
    reading->done += length;
    if (clock_seconds() - reading->started >= PROGRESS_DELAY_SECONDS) {
        progress_line_show(_("reading"), reading->done, reading->size);
    }
}

bool read_problem_input(const struct problem *problem, const char *path,
                        const struct input_options *options, const monun_context *context,
                        struct instance *instance, struct failure *failure) {
    struct source source;
    if (!source_open(&source, path, failure)) {
        return false;
    }
    struct reading reading = {.started = clock_seconds()};
    if (!source.path && input_is_terminal(source.descriptor)) {
        say_what_is_expected(problem, options);
    } else {
        reading.size = input_size(source.descriptor);
        source.on_read = show_reading;
        source.on_read_user = &reading;
    }
    bool ok = instance_read(problem_format(problem), &source, options, context, instance, failure);
    progress_line_clear();
    source_close(&source);
    if (ok && instance->warning) {
        fprintf(stderr, _("monun: warning: %s\n"), instance->warning);
    }
    return ok;
}

static bool read_and_act(const struct invocation *invocation, const struct problem *problem,
                         const struct input_options *options, problem_action action,
                         struct failure *failure) {
    struct engine_watch watch;
    struct instance instance;
    bool ok = engine_watch_open(&watch, failure) &&
              read_problem_input(problem, invocation->operands[1], options, watch.context,
                                 &instance, failure);
    if (ok) {
        ok = action(invocation, problem, &instance, watch.context, failure);
        if (!ok) {
            instance_check_repeats(&instance, failure);
        }
        instance_free(&instance);
    }
    engine_watch_close(&watch, failure);
    return ok;
}

bool with_problem_input(const struct invocation *invocation, const struct overwrite_guard *guard,
                        uint64_t most_drawn_cells, problem_action action, struct failure *failure) {
    const struct problem *problem = problem_find(invocation->operands[0], failure);
    if (!problem || !check_options_apply(invocation, problem, failure) ||
        !overwrite_guard_check(guard, path_of_operand(invocation->operands[1]), failure)) {
        return false;
    }
    monun_cell *sources = calloc(invocation->option_count + 1, sizeof *sources);
    if (!sources) {
        return fail_no_memory(failure);
    }
    struct input_options options = {0};
    bool ok = parse_options(invocation, sources, &options, failure);
    options.map.guard = guard;
    options.map.most_drawn_cells = most_drawn_cells;
    ok = ok && read_and_act(invocation, problem, &options, action, failure);
    free(sources);
    return ok;
}
