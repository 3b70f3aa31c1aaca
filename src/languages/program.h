/* From a source file or an executable to a command that can be run. */
#ifndef MONUN_LANGUAGES_PROGRAM_H
#define MONUN_LANGUAGES_PROGRAM_H

#include "base/string_list.h"
#include "host/overwrite.h"
#include "languages/toolchain.h"

#define PROGRAM_MOST_SOURCE_BYTES (64 * MEGABYTE)
#define COMPILER_LIMITS ((struct run_limits){60, 4096 * MEGABYTE})

/* A build of an edited copy only has to say whether it compiles, and blames nothing else. */
enum build_kind { BUILD_USUAL, BUILD_EDITED, BUILD_DRAFT /* also without optimisation */ };

/* All that it points to must outlive the program. */
struct program_request {
    const char *path; /* a source file in one of our languages, or an executable */
    const char *const *include_folders; /* optional, for C and C++; ended by NULL */
    const char *const *flags;           /* optional, for the compiler, after ours; ended by NULL */
    const char *edition_flags;          /* optional: those of the edition to try first */
    uint64_t memory_bytes;              /* sizes the heap and stack of Java and Node */
    enum build_kind kind;
    bool pypy;
    bool sanitize; /* only for C and C++, and only with `edition_flags` */
};

/*
 * For a source: program_open, program_compile into a folder, then program_load from that folder.
 * The folder can be renamed before the load, and loaded again by a later run of monun. Different
 * programs can be built on different threads. Close a program after a failure too.
 */
struct program {
    struct program_request request;
    const struct toolchain *toolchain; /* NULL for an executable, which is ready once it is open */
    struct string_list compiler;
    struct string_list runtime;
    const struct edition *edition; /* the one that compiled, or is to be tried first */
    struct text home;              /* once loaded: the folder of its build */
    struct text main_class;        /* for Java */
    struct string_list command;
    struct string_list roomy_command; /* optional: for a run whose heap was too small */
    struct string_list settings;
    const char *folder; /* to run in: a command line may name files in the user's */
};

/* Finds the language and its tools. A missing file or compiler is a failure that names it. */
bool program_open(struct program *program, const struct program_request *request,
                  struct runner *runner, struct failure *failure);

/* A ready program from a command line, whose first word is looked for on PATH. */
bool program_open_command(struct program *program, const char *const *command,
                          struct failure *failure);

/* For a program that is open: checks its file, what that includes, and its tools. */
bool program_guard(const struct program *program, struct runner *runner,
                   const struct overwrite_guard *guard, struct failure *failure);

/* Appends all but the source and its includes that decides what program_compile makes: the
 * compiler's path, size and date, and the flags. For the key of a cache. */
void program_describe_build(const struct program *program, struct text *description);

/* Writes only into `folder`, which exists and is absolute. A source that does not compile is no
 * failure: `*compiled` is false, and `messages` has the compiler's words. A compiler that
 * cannot work on this machine is one. */
bool program_compile(struct program *program, struct runner *runner, const char *folder,
                     bool *compiled, struct text *messages, struct failure *failure);

bool program_load(struct program *program, const char *folder, struct failure *failure);

/* Compiles into a new folder of the runner's, and loads. Does nothing for an executable. */
bool program_build(struct program *program, struct runner *runner, bool *compiled,
                   struct text *messages, struct failure *failure);

/* Fails where not even an empty program of the same language runs, as when `java` is older than
 * `javac`. */
bool program_check_runtime(const struct program *program, struct runner *runner,
                           struct failure *failure);

/* For a program that is built. */
static inline bool program_can_run_warm(const struct program *program) {
    return program->toolchain && program->toolchain->warm &&
           !(program->edition && program->edition->run);
}

/* For a program that is ready. The caller adds the input and the limits. */
struct run_request program_run_request(const struct program *program);

void program_close(struct program *program);

#endif
