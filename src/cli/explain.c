#include <string.h>
#include <strings.h>

#include "base/path.h"
#include "cli/problem_input.h"
#include "host/filesystem.h"
#include "host/interrupt.h"
#include "host/terminal.h"
#include "picture/writers.h"
#include "problems/explain/explanation.h"
#include "problems/explain/map_scene.h"

static const struct option_spec explain_options[] = {
    {"output", 'o', "FILE", N_("save the picture as .svg, .png or .html; may be repeated")},
    {"play", 0, NULL, N_("animate the steps in the terminal")},
    {"json", 0, NULL, N_("print the answer and its witness as JSON")},
    {"size", 0, "WxH", N_("the most room for the cells: pixels with -o, otherwise characters")},
    {0},
};

static const struct picture_kind {
    const char *ending;
    bool (*write)(const struct scene *scene, struct picture_size size, struct text *out,
                  struct failure *failure);
} picture_kinds[] = {
    {".svg", svg_write},
#ifndef MONUN_WITHOUT_PNG
    {".png", png_write},
#endif
    {".html", html_write},
    {".htm", html_write},
};

struct request {
    bool saves;
    bool plays;
    bool json;
    bool draws;
    struct picture_size file_size;
    struct screen screen;
};

static const struct picture_kind *kind_of(const char *path) {
    for (size_t i = 0; i < COUNT_OF(picture_kinds); i++) {
        if (strcasecmp(path_extension(path), picture_kinds[i].ending) == 0) {
            return &picture_kinds[i];
        }
    }
    return NULL;
}

static bool parse_size(const char *given, struct picture_size *size, struct failure *failure) {
    const struct range sides = {PICTURE_LEAST_SIDE, PICTURE_MOST_SIDE};
    number width = 0;
    const char *end = number_parse(given, &width);
    number height = width;
    if (end && (*end == 'x' || *end == 'X')) {
        end = number_parse(end + 1, &height);
    }
    if (!end || *end || !range_holds(sides, width) || !range_holds(sides, height)) {
        return fail(failure, STATUS_USAGE,
                    _("--size takes WIDTHxHEIGHT or one number for both, each from %d to %d; not "
                      "'%s'"),
                    PICTURE_LEAST_SIDE, PICTURE_MOST_SIDE, given);
    }
    *size = (struct picture_size){(unsigned)width, (unsigned)height};
    return true;
}

static bool read_request(const struct invocation *invocation, struct request *request,
                         struct failure *failure) {
    bool colour = false;
    if (!option_colour(invocation, &colour, failure)) {
        return false;
    }
    *request = (struct request){
        .saves = option_value(invocation, "output") != NULL,
        .plays = option_value(invocation, "play") != NULL,
        .json = option_value(invocation, "json") != NULL,
        .file_size = {PICTURE_DEFAULT_SIDE, PICTURE_DEFAULT_SIDE},
        .screen = screen_of(stdout, colour),
    };
    request->draws = request->saves || !request->json;
    if (request->plays && request->json) {
        return fail(failure, STATUS_USAGE, _("--play and --json both need standard output"));
    }
    size_t cursor = 0;
    for (const char *path = NULL; (path = option_next(invocation, "output", &cursor));) {
        if (!kind_of(path)) {
            return fail(failure, STATUS_USAGE,
                        _("the name after -o must end in .svg, .png or .html; not '%s'"), path);
        }
    }
    const char *size = option_value(invocation, "size");
    request->screen.scrolls = !size || request->saves;
    return !size ||
           parse_size(size, request->saves ? &request->file_size : &request->screen.size, failure);
}

/* The picture is made first, so that Ctrl-C is put off only while the file is half written. */
static bool save(const struct scene *scene, struct picture_size size, const char *path,
                 struct failure *failure) {
    struct text picture = {0};
    bool ok = kind_of(path)->write(scene, size, &picture, failure);
    if (ok) {
        interrupt_catch();
        ok = file_write(path, picture.bytes, picture.length, failure);
        interrupt_release();
    }
    text_free(&picture);
    return ok;
}

static bool show(const struct scene *scene, const struct request *request,
                 struct failure *failure) {
    if (request->plays && !terminal_play(scene, request->screen, stdout, failure)) {
        return false;
    }
    struct text page = {0};
    bool ok = request->saves ? terminal_write_words(scene, request->screen, &page, failure)
                             : terminal_write(scene, request->screen, &page, failure);
    if (ok) {
        fputs(text_string(&page), stdout);
    }
    text_free(&page);
    return ok;
}

static bool present(const struct invocation *invocation, const struct request *request,
                    struct explanation *explanation, struct failure *failure) {
    if (request->draws && !explanation_stage(explanation, failure)) {
        return false;
    }
    /* The engines are done, and nothing from here on looks for Ctrl-C. */
    progress_line_clear();
    interrupt_release();
    size_t cursor = 0;
    for (const char *path = NULL; (path = option_next(invocation, "output", &cursor));) {
        if (!save(&explanation->scene, request->file_size, path, failure)) {
            return false;
        }
    }
    return request->json ? explanation_write_json(explanation, stdout, failure)
                         : show(&explanation->scene, request, failure);
}

static bool explain(const struct invocation *invocation, const struct problem *problem,
                    const struct instance *instance, const monun_context *context,
                    struct failure *failure) {
    struct request request;
    struct explanation explanation = {.problem = problem, .instance = instance, .context = context};
    bool ok = read_request(invocation, &request, failure) &&
              explanation_solve(&explanation, failure) &&
              present(invocation, &request, &explanation, failure);
    explanation_free(&explanation);
    return ok;
}

/* A mistake in the options is reported before any input is waited for. */
static bool run(const struct invocation *invocation, struct failure *failure) {
    struct request request;
    struct overwrite_guard guard = {0};
    bool ok = read_request(invocation, &request, failure);
    size_t cursor = 0;
    for (const char *path = NULL; ok && (path = option_next(invocation, "output", &cursor));) {
        ok = overwrite_guard_add(&guard, path, failure);
    }
    ok = ok && with_problem_input(invocation, &guard, request.draws ? MOST_DRAWN_CELLS : 0, explain,
                                  failure);
    overwrite_guard_free(&guard);
    return ok;
}

const struct command explain_command = {
    .name = "explain",
    .summary = N_("show why the answer is right, with a picture"),
    .usage = "[OPTION]... PROBLEM [FILE]",
    .description = N_("Takes the input and options of 'monun solve', and shows the answer with a "
                      "picture and a short proof. Large input is scaled to fit. An HTML page plays "
                      "every step and works offline."),
    .examples = "echo 6 20 | monun explain kth\n"
                "monun explain cheese board.txt --play\n"
                "monun explain treasure city.map -o city.png -o city.html\n"
                "monun explain walls maze.txt --json",
    .options = {explain_options, colour_options, problem_input_options},
    .least_operands = 1,
    .most_operands = 2,
    .run = run,
};
