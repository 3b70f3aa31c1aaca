/* Whether a submission did as it declares. */
#include <string.h>

#include "base/i18n.h"
#include "base/path.h"
#include "folders/package/glob.h"
#include "folders/package/submissions.h"

static unsigned counts_as(enum verdict verdict) {
    switch (verdict) {
    case VERDICT_AC:
        return DECLARED_AC;
    case VERDICT_WA:
    case VERDICT_PE:
        return DECLARED_WA;
    case VERDICT_TLE:
        return DECLARED_TLE;
    case VERDICT_MLE:
    case VERDICT_RE:
        return DECLARED_RTE;
    case VERDICT_OLE: /* the format has no word for it, and judges give any of these */
        return DECLARED_WA | DECLARED_TLE | DECLARED_RTE;
    default:
        return 0;
    }
}

/* "sum/data/secret/01.in" is known as "secret/01". */
static bool covers(const struct requirement *requirement, const char *case_name) {
    const char *name = case_name;
    for (const char *at = case_name; (at = strstr(at, "data/")); at++) {
        const char *rest = at + strlen("data/");
        if (strncmp(rest, "sample/", strlen("sample/")) == 0 ||
            strncmp(rest, "secret/", strlen("secret/")) == 0) {
            name = rest;
        }
    }
    struct span stem = {name, (size_t)(path_extension(name) - name)};
    return requirement->cases.length == 0 || glob_covers(requirement->cases.bytes, stem);
}

static bool is_met(const struct requirement *requirement, const struct case_outcome *outcomes,
                   size_t count) {
    bool applies = false;
    bool has_required = false;
    bool has_message = false;
    for (const struct case_outcome *each = outcomes; each < outcomes + count; each++) {
        if (!covers(requirement, each->name)) {
            continue;
        }
        if (!(counts_as(each->verdict) & requirement->permitted)) {
            return false;
        }
        applies = true;
        has_required |= (counts_as(each->verdict) & requirement->required) != 0;
        has_message |= !each->message || strstr(each->message, text_string(&requirement->message));
    }
    return !applies || (has_required && has_message);
}

static void add_clause(struct text *phrase, const char *translated_format, const char *words) {
    text_append_string(phrase, phrase->length > 0 ? ", " : "");
    text_printf(phrase, translated_format, words);
}

static void add_verdicts(struct text *phrase, const char *translated_format, unsigned verdicts) {
    static const enum verdict shown[] = {VERDICT_AC, VERDICT_WA, VERDICT_TLE, VERDICT_RE};
    struct text codes = {0};
    for (size_t index = 0; index < COUNT_OF(shown); index++) {
        if (verdicts & counts_as(shown[index])) {
            text_printf(&codes, "%s%s", codes.length > 0 ? "/" : "", verdict_code(shown[index]));
        }
    }
    if (verdicts != DECLARED_ANY) {
        add_clause(phrase, translated_format, text_string(&codes));
    }
    phrase->out_of_memory |= codes.out_of_memory;
    text_free(&codes);
}

static void describe(const struct requirement *requirement, struct text *out) {
    struct text phrase = {0};
    add_verdicts(&phrase, _("%s on some case"), requirement->required);
    add_verdicts(&phrase, _("%s on every case"), requirement->permitted);
    if (requirement->message.length > 0) {
        add_clause(&phrase, _("the message '%s'"), requirement->message.bytes);
    }
    if (phrase.length > 0 && requirement->cases.length > 0) {
        text_printf(out, "%s: ", requirement->cases.bytes);
    }
    text_append_string(out, text_string(&phrase));
    out->out_of_memory |= phrase.out_of_memory;
    text_free(&phrase);
}

bool submission_earns(const struct submission *submission, const struct case_outcome *outcomes,
                      size_t count, struct text *expected) {
    size_t start = expected->length;
    bool earns = count > 0 && outcomes->verdict != VERDICT_CE;
    for (size_t index = 0; earns && index < submission->requirement_count; index++) {
        earns = is_met(&submission->requirements[index], outcomes, count);
        if (!earns) {
            describe(&submission->requirements[index], expected);
        }
    }
    for (size_t index = 0; expected->length == start && index < submission->requirement_count;
         index++) {
        describe(&submission->requirements[index], expected);
    }
    text_append_string(expected, expected->length == start ? _("any verdict") : "");
    return earns;
}

bool submission_is_accepted(const struct submission *submission) {
    bool is_accepted = false;
    for (size_t index = 0; index < submission->requirement_count; index++) {
        const struct requirement *each = &submission->requirements[index];
        is_accepted |= each->cases.length == 0 && each->permitted == DECLARED_AC;
    }
    return is_accepted;
}

bool submission_is_timed(const struct submission *submission, const char *case_name) {
    bool is_timed = false;
    for (size_t index = 0; index < submission->requirement_count; index++) {
        const struct requirement *each = &submission->requirements[index];
        is_timed |= each->is_timed && (!case_name || covers(each, case_name));
    }
    return is_timed;
}
