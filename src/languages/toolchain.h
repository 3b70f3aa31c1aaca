/* The languages that monun builds and runs. */
#ifndef MONUN_LANGUAGES_TOOLCHAIN_H
#define MONUN_LANGUAGES_TOOLCHAIN_H

#include "code/code.h"
#include "host/runner.h"
#include "judge/task.h"

/* A limit becomes `times` the stated one, and `plus` more seconds or megabytes. */
struct allowance {
    unsigned times;
    unsigned plus;
};

/* A program to look for. */
struct tool {
    const char *variable; /* optional: names it, perhaps with flags, such as CC */
    const char *names[4]; /* otherwise the first of these on PATH */
    const char *package;  /* Debian's, for the message when it is missing */
};

/* One of the versions of a language that the original judge offers. */
struct edition {
    const char *name;  /* "C++14" */
    const char *flags; /* for {edition} */
    const char *copy;  /* optional: the compiler gets a copy of the source under this name */
    const char *run;   /* optional: in place of the toolchain's */
};

/* Headers that the original judge has, and a machine may lack. */
struct library {
    const char *name;
    const char *header; /* any installation has this one; the rest are in its folder */
    const char *package;
};

/* A file of languages/runners, and the command that starts it from the folder {runner}. */
struct warm_runner {
    const char *name;
    const char *text;
    const char *run;
};

/* Commands are words between spaces, in which command_template.c fills in the {placeholders}. */
struct toolchain {
    const char *id;   /* in JSON: "c", "cpp", "python", "pypy", "java", "javascript", "rust" */
    const char *name; /* "C++" */
    const char *extensions[6];
    struct tool compiler;  /* no names for an interpreted language */
    struct tool runtime;   /* no names when the compiler makes an executable */
    const char *locate[4]; /* optional: arguments that make a shim print the real interpreter */
    const char *compile;   /* for an interpreted language, a check of the syntax */
    const char
        *list_inputs; /* optional: writes what a build reads to {folder}/inputs, as for make */
    const char *precompile;      /* optional: compiles a header as precompiled.c expects */
    const char *optimisation[2]; /* for {optimisation}: as on the judge, and for a draft */
    const char *script;          /* optional: one word for {script}, spaces and all */
    struct edition editions[8];  /* tried in turn until one compiles; there is at least one */
    const char *least_source;    /* a machine that cannot build and run this is at fault */
    struct library libraries[3];
    const char *companion_name; /* optional: a file that the run needs in {folder} */
    const char *companion;
    const char *run;
    const struct warm_runner *warm; /* optional: stands in for `run`, but not for an edition's */
    const char *settings;           /* optional: the run's "NAME=value" words */
    const char *out_of_memory[3];   /* how the runtime says that it was refused memory */
    enum syntax syntax;
    bool is_c_family;    /* it has sanitizers and static linking */
    bool finds_devices;  /* its programs open dev/stdin, which the original judge allows */
    bool has_sized_heap; /* its command has {java-heap} */
    bool names_classes;  /* the file's name and the command depend on the source, as in Java */
    size_t weight;       /* of a short run, against one of a C program; 0 stands for 1 */
    double slowness;     /* optional: how many times longer it takes here than on a judge */
    struct allowance time;
    struct allowance memory;
};

/* By the file's extension, in any case, though ".C" is C++; NULL when it is none of ours. */
const struct toolchain *toolchain_for_source(const char *path, bool pypy);

const char *toolchain_extension(const struct toolchain *toolchain);

/* `toolchain` may be NULL. See judge/budget.h. */
static inline size_t toolchain_weight(const struct toolchain *toolchain) {
    return toolchain && toolchain->weight ? toolchain->weight : 1;
}

/* Appends each language's usual extension, for a message. */
void toolchain_list_extensions(struct text *out);

/* Whether a crash with this standard error was a refused allocation. */
bool toolchain_ran_out_of_memory(const struct toolchain *toolchain, const struct text *errors);

/* By which time limits are multiplied on this host. `toolchain` may be NULL. */
double toolchain_time_factor(const struct toolchain *toolchain);

/* The task's limits with the language's allowances. `toolchain` may be NULL. */
struct run_limits toolchain_limits(const struct toolchain *toolchain, struct task_limits limits);

#endif
