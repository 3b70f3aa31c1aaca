/* Habits that the words of a compiler or a runtime show, with the source as support. */
#ifndef MONUN_LANGUAGES_HABITS_HABITS_H
#define MONUN_LANGUAGES_HABITS_HABITS_H

#include "judge/habits/habits.h"
#include "languages/program.h"

/* See `name_habits` in judge/subject.h. */
bool program_name_habits(const struct program *program, const struct symptoms *symptoms,
                         struct diagnosis *habits, struct failure *failure);

/* The same, for a source that has been read. `syntax` is 0 for an executable or a command. */
bool source_name_habits(const char *path, enum syntax syntax, struct span source,
                        const struct symptoms *symptoms, struct diagnosis *habits,
                        struct failure *failure);

#endif
