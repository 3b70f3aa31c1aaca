/* A judgement as a person reads it, as JSON, and as files. */
#ifndef MONUN_REPORT_REPORT_H
#define MONUN_REPORT_REPORT_H

#include "judge/repair/repair.h"

struct report {
    const struct judgement *judgement;
    struct repair repair;
    const struct task *illustrator; /* optional: asked only to draw the counterexample */
    const char *saved_in;           /* optional: the folder that report_save has filled */
    const char *case_file;          /* optional: a file that holds the counterexample */

    /* The command line that judges this program, quoted for a shell, in the two parts between
     * which an option can go. Both or neither may be NULL. */
    const char *command_start;
    const char *command_end;
};

bool report_for_terminal(const struct report *report, bool colour, unsigned columns,
                         struct text *out, struct failure *failure);

/* One page that needs no other file. */
bool report_as_html(const struct report *report, struct text *out, struct failure *failure);

/* NULL without memory. */
struct json_t *report_object(const struct report *report);

bool report_as_json(const struct report *report, struct text *out, struct failure *failure);

#endif
