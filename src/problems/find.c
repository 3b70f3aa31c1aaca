/* From what the user typed to a problem. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/i18n.h"
#include "base/suggest.h"
#include "problems/problem.h"

/* Korean spacing varies from person to person, so it does not count. */
static bool same_words(const char *left, const char *right) {
    for (;; left++, right++) {
        left += strspn(left, " ");
        right += strspn(right, " ");
        if (strncasecmp(left, right, 1) != 0 || !*left) {
            return !*left && !*right;
        }
    }
}

struct origin_argument origin_argument(const struct origin *origin) {
    struct origin_argument argument;
    snprintf(argument.text, sizeof argument.text, "%s:%u", origin->judge, origin->number);
    for (char *letter = argument.text; *letter; letter++) {
        *letter = (char)tolower(*letter);
    }
    return argument;
}

static bool is_called(const struct problem *problem, const char *name) {
    struct origin_argument argument = origin_argument(&problem->origin);
    const char *origin = argument.text;
    bool is_boj = strcmp(problem->origin.judge, "BOJ") == 0;
    return same_words(name, problem->name) || same_words(name, problem->korean_title) ||
           same_words(name, origin) || (is_boj && same_words(name, origin + strlen("BOJ:")));
}

/* The same number on another judge is another problem, so it is only ever suggested. */
static bool suggest_by_number(const char *name, struct failure *failure) {
    number typed = 0;
    const char *end = number_parse(name + strcspn(name, "0123456789"), &typed);
    for (const struct problem *const *each = all_problems; end && !*end && *each; each++) {
        const struct origin *origin = &(*each)->origin;
        if (typed != origin->number) {
            continue;
        }
        if (strspn(name, "0123456789") == strlen(name)) {
            failure_add_line(failure, _("A bare number means BOJ, whose %u is another problem."),
                             origin->number);
        }
        failure_add_line(failure, _("Did you mean '%s' (%s)?"), origin_argument(origin).text,
                         (*each)->name);
        return true;
    }
    return false;
}

const struct problem *problem_find(const char *name, struct failure *failure) {
    for (const struct problem *const *each = all_problems; *each; each++) {
        if (is_called(*each, name)) {
            return *each;
        }
    }
    failure_set(failure, STATUS_USAGE, _("unknown problem '%s'"), name);
    struct suggestion suggestion = {.typed = name};
    for (const struct problem *const *each = all_problems; *each; each++) {
        char digits[16];
        snprintf(digits, sizeof digits, "%u", (*each)->origin.number);
        suggestion_offer(&suggestion, (*each)->name, (*each)->name);
        suggestion_offer(&suggestion, (*each)->korean_title, (*each)->name);
        suggestion_offer(&suggestion, digits, (*each)->name);
    }
    if (!suggest_by_number(name, failure) && suggestion.best) {
        failure_add_line(failure, _("Did you mean '%s'?"), suggestion.best);
    }
    failure_add_line(failure, _("'monun list' shows the problems."));
    return NULL;
}
