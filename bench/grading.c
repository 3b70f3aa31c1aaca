/* The class is made from one right program: each student has a style, and some have a mistake. */
#include "grading.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "fail.h"
#include "judging.h"
#include "languages.h"

enum { STUDENTS = 30 };

struct edit {
    const char *from;
    const char *to;
};

/* A student takes those that the bits of their number choose, so no two files are alike. */
static const struct edit styles[] = {
    {"kind", "mover"},
    {"sys.stdin.readline()", "input()"},
    {"(row - 1, column), (row + 1, column)", "(row + 1, column), (row - 1, column)"},
    {"minutes", "elapsed"},
    {"grid", "forest"},
};
_Static_assert(STUDENTS <= 1 << sizeof styles / sizeof *styles, "a style for each student");

static const struct edit mistakes[STUDENTS] = {
    [2] = {"in \"*S\"", "in \"S*\""},
    [5] = {"str(minutes + 1)", "str(minutes)"},
    [9] = {"KAKTUS", "KACTUS"},
    [12] = {" and kind == \"S\"", ""},
    [16] = {"0 <= r < rows", "0 <= r <= rows"},
    [19] = {"in \"*S\"", "in \"S*\""},
    [22] = {"queue.popleft()", "queue.pop()"},
    [25] = {"0 <= c < columns", "0 < c < columns"},
    [28] = {"== \".\"", "in \".X\""},
};

/* Frees `text`, and returns it with the edit made everywhere. */
static char *apply(char *text, struct edit edit) {
    if (!strstr(text, edit.from)) {
        fail("the class's program has no \"%s\" to edit", edit.from);
    }
    size_t done = 0;
    for (const char *found; (found = strstr(text + done, edit.from));) {
        done = (size_t)(found - text) + strlen(edit.to);
        char *edited =
            format_text("%.*s%s%s", (int)(found - text), text, edit.to, found + strlen(edit.from));
        free(text);
        text = edited;
    }
    return text;
}

static char *path_of(const char *folder, unsigned student) {
    return format_text("%s/student%02u.py", folder, student);
}

static void write_program(const char *model, const char *folder, unsigned student) {
    char *text = read_text(model);
    if (mistakes[student].from) {
        text = apply(text, mistakes[student]);
    }
    for (size_t i = 0; i < sizeof styles / sizeof *styles; i++) {
        text = student >> i & 1 ? apply(text, styles[i]) : text;
    }
    char *path = path_of(folder, student);
    FILE *file = open_file(path, "w");
    fputs(text, file);
    close_file(file, path);
    free(path);
    free(text);
}

/* Returns the seconds. The verdict must be the one in `marks`, and AC just for a right program. */
static double judge_alone(const char *monun, const char *folder, unsigned student,
                          const char *marks) {
    static const char key[] = "\"verdict\": \"";
    char *path = path_of(folder, student);
    struct command judge = {
        {monun, "judge", "flood", path, "--cold", "--json"}, "/dev/null", .may_reject = true};
    struct output output;
    double seconds = run_command(&judge, &output).seconds;
    const char *found = strstr(output.start, key);
    const char *verdict = found ? found + strlen(key) : "";
    char *row =
        format_text("%s\",%.*s,", strrchr(path, '/') + 1, (int)strcspn(verdict, "\""), verdict);
    if (!strstr(marks, row)) {
        fail("%s: the verdicts differ: judge gives %s", path, output.start);
    }
    bool accepted = strstr(row, ",AC,") != NULL;
    if (accepted != (mistakes[student].from == NULL)) {
        fail("%s: the verdict is wrong: %s", path, output.start);
    }
    free(row);
    free(path);
    return seconds;
}

struct result measure_grading(const struct setup *setup, const struct section *section,
                              const struct workload *workload) {
    use_system_runtimes(setup);
    char *model = format_text("%s/%s", BENCH_SOURCES, workload->source);
    char *folder = format_text("%s/class", setup->scratch);
    char *csv = format_text("%s/marks.csv", setup->scratch);
    if (mkdir(folder, 0700) != 0 && errno != EEXIST) {
        fail("%s: %s", folder, strerror(errno));
    }
    for (unsigned student = 0; student < STUDENTS; student++) {
        write_program(model, folder, student);
    }
    struct command grade = {
        {setup->monun, "grade", "flood", folder, "--csv", csv}, "/dev/null", .may_reject = true};
    struct result result = {section, workload, .own = run_command(&grade, NULL)};
    char *marks = read_text(csv);
    for (unsigned student = 0; student < STUDENTS && !setup->alone; student++) {
        result.rival.seconds += judge_alone(setup->monun, folder, student, marks);
    }
    remove(csv);
    remove_folder(folder);
    free(marks);
    free(csv);
    free(folder);
    free(model);
    return result;
}
