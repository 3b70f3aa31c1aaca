/* The part of a report that answers --suggest. */
#ifndef MONUN_REPORT_SUGGESTION_H
#define MONUN_REPORT_SUGGESTION_H

#include "report/page.h"

/* Shows nothing unless an edit was found. */
void suggestion_show(struct page *page, const struct repair *repair);

/* Appends a line on why there is none, if one was asked for. */
void suggestion_note_absence(const struct report *report, struct text *notes);

#endif
