/* What the files of this folder share. */
#ifndef MONUN_LANGUAGES_HABITS_EXHIBIT_H
#define MONUN_LANGUAGES_HABITS_EXHIBIT_H

#include "base/i18n.h"
#include "code/reading.h"
#include "judge/habits/habits.h"
#include "languages/habits/traceback.h"

struct exhibit {
    const struct symptoms *symptoms;
    struct code code; /* empty for an executable or a command */
    struct traceback traceback;
    struct diagnosis *habits;
};

/* Translates the sentences. NULL as for diagnosis_add(). */
struct cause *exhibit_name(const struct exhibit *exhibit, const char *id, bool is_matched,
                           size_t line, const char *message, const char *hint);

/* Each adds its habits. A result says whether they account for the failure. */
bool name_encoding(const struct exhibit *exhibit, struct span complaint);
bool name_visual_studio(const struct exhibit *exhibit);
bool name_huge_array(const struct exhibit *exhibit);
bool name_recursion(const struct exhibit *exhibit);
bool name_exception(const struct exhibit *exhibit);
void name_finding(const struct exhibit *exhibit);

/* False on failure. */
bool name_files(const struct exhibit *exhibit, struct failure *failure);

/* Finds the lines of the habits that the outputs showed. */
void place_output_habits(const struct exhibit *exhibit);

#endif
