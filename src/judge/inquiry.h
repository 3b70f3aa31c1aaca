/* Shrinks the first failure, and compares the program with the task's known mistakes. */
#ifndef MONUN_JUDGE_INQUIRY_H
#define MONUN_JUDGE_INQUIRY_H

#include "judge/judgement.h"

/* The two share one budget. */
bool shrink_and_diagnose(const struct judge *judge, struct judgement *judgement,
                         struct failure *failure);

#endif
