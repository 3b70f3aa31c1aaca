/* Searches for one small edit with which the program passes. */
#ifndef MONUN_JUDGE_REPAIR_REPAIR_H
#define MONUN_JUDGE_REPAIR_REPAIR_H

#include "judge/repair/editor.h"

enum repair_end {
    REPAIR_NOTHING_TO_EDIT, /* it is accepted, or there is no source */
    REPAIR_NO_FRESH_CASES,
    REPAIR_UNSTEADY,
    REPAIR_POSSIBLE, /* and not sought */
    REPAIR_TOO_LONG,
    REPAIR_NONE_WORKS,
    REPAIR_OUT_OF_TIME,
    REPAIR_FOUND
};

/* Start it as {0}. */
struct repair {
    bool was_asked_for;
    enum repair_end end;
    size_t tried; /* edits */
    size_t line;  /* where `before` starts */
    struct text before;
    struct text after;
    size_t cases; /* the distinct inputs that the edited program passed */
};

/* Sets `end`, to REPAIR_POSSIBLE at best. `editor` may be NULL. */
void repair_assess(const struct judge *judge, const struct editor *editor,
                   const struct judgement *judgement, struct repair *repair);

/* Goes on from REPAIR_POSSIBLE. The task is left with other cases than it had. */
bool repair_seek(const struct judge *judge, struct editor *editor,
                 const struct judgement *judgement, struct repair *repair, struct failure *failure);

void repair_free(struct repair *repair);

#endif
