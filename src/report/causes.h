/* The part of a report that says why the program fails. */
#ifndef MONUN_REPORT_CAUSES_H
#define MONUN_REPORT_CAUSES_H

#include "report/page.h"

void causes_show(struct page *page, const struct report *report);

/* Whether the program worked out a wrong answer, so that a proof of the right one can help. */
bool causes_leave_answer_wrong(const struct judgement *judgement);

#endif
