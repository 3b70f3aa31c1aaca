/* What `judge` and `grade` share: their options, and the judge that is made from them. */
#ifndef MONUN_CLI_JUDGING_H
#define MONUN_CLI_JUDGING_H

#include "cli/command.h"
#include "judge/trial.h"
#include "languages/program_subject.h"
#include "languages/warm_subject.h"

extern const struct option_spec judging_options[];

/* The options, checked before any slow work begins. */
struct judging_settings {
    struct judge judge; /* with no task, subject or limits yet */
    double seconds;     /* 0 for the problem's */
    number megabytes;   /* likewise */
    bool pypy;
    bool cold;
};

bool judging_settings_read(const struct invocation *invocation, struct judging_settings *settings,
                           struct failure *failure);

/* One program before the judge. It must not move. Close it after a failure too. */
struct hearing {
    struct judge judge;
    struct program program;
    struct program_subject fresh;
    struct warm_program warm;
    struct warm_subject quick;
};

/* `words` are one file, or with `is_command` a command line. They outlive the hearing. */
bool hearing_open(struct hearing *hearing, const struct judging_settings *settings,
                  const char *const *words, bool is_command, struct runner *runner,
                  struct failure *failure);
void hearing_close(struct hearing *hearing);

/* Guards the file of an option such as --report, if it was given. */
bool guard_output_option(const struct invocation *invocation, const char *option,
                         struct overwrite_guard *guard, struct failure *failure);

#endif
