/* The top of a report: what was judged, what it used, and what happened. */
#ifndef MONUN_REPORT_SUMMARY_H
#define MONUN_REPORT_SUMMARY_H

#include "report/page.h"

static inline double in_megabytes(uint64_t bytes) {
    return (double)bytes / (double)MEGABYTE;
}

void summary_describe_problem(const struct problem_facts *problem, struct text *out);
void summary_show_facts(struct page *page, const struct report *report);
void summary_tell_story(const struct report *report, struct text *sentences);

/* Whatever qualifies the verdict, a line each. */
void summary_list_notes(const struct report *report, struct text *notes);

/* Whether the input before shrinking is known to be legal, while the shrunk one is not. */
bool summary_keeps_original(const struct judgement *judgement);

#endif
