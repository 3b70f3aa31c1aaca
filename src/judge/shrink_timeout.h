/*
 * Shrinks a timeout, where every step that helps would cost the whole limit.
 *
 * A first descent takes any run that is plainly slow for a timeout, and keeps the trail of inputs
 * that it passes. The smallest of those to time out under the real limit is the result. For an
 * endless loop that is the last one, at the price of a single long run.
 */
#ifndef MONUN_JUDGE_SHRINK_TIMEOUT_H
#define MONUN_JUDGE_SHRINK_TIMEOUT_H

#include "judge/search.h"
#include "judge/shrink.h"

/* As shrink(), for the failure of `search`. */
bool shrink_timeout(const struct judge *judge, struct search *search, struct shrinking *shrinking,
                    struct failure *failure);

#endif
