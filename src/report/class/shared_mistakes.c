/* Which programs go wrong alike. */
#include <string.h>

#include "base/i18n.h"
#include "report/class/parts.h"

static const struct cause *cause_in(const struct grade *grade, const char *id) {
    for (size_t i = 0; i < grade->diagnosis.count; i++) {
        const struct cause *cause = &grade->diagnosis.causes[i];
        if (!cause->is_rival && strcmp(cause->id, id) == 0) {
            return cause;
        }
    }
    return NULL;
}

/* Whether the grade has the cause; or with none, fails just as the model does. */
static bool is_member(const struct grade *grade, const struct grade *model,
                      const struct cause *cause) {
    if (cause) {
        return cause_in(grade, cause->id) != NULL;
    }
    return grade->passed < grade->run && grade->diagnosis.count == 0 &&
           grade->failures_hash == model->failures_hash;
}

/* 0 unless the model is the first member, so that each group is counted once. */
static size_t group_size(const struct gradebook *book, const struct grade *model,
                         const struct cause *cause) {
    size_t size = 0;
    for (const struct grade *grade = book->grades; grade < book->grades + book->count; grade++) {
        if (grade == model && size > 0) {
            return 0;
        }
        size += is_member(grade, model, cause);
    }
    return is_member(model, model, cause) ? size : 0;
}

static void list_members(const struct gradebook *book, const struct grade *model,
                         const struct cause *cause, struct text *out) {
    for (const struct grade *grade = model; grade < book->grades + book->count; grade++) {
        if (is_member(grade, model, cause)) {
            text_printf(out, "%s%s", grade == model ? "" : ", ", grade_name(book, grade));
            const struct cause *own = cause ? cause_in(grade, cause->id) : NULL;
            text_append_string(out, own && !own->is_matched ? _(" (likely)") : "");
        }
    }
}

/* A habit's sentence may quote the program, and is then true of that program alone. */
static void describe_cause(const struct gradebook *book, const struct grade *model,
                           const struct cause *cause, struct text *out) {
    for (const struct grade *grade = model; grade < book->grades + book->count; grade++) {
        const struct cause *own = cause_in(grade, cause->id);
        if (own && !text_equal(&own->message, &cause->message)) {
            text_printf(out, _("For example, %s:"), grade_name(book, model));
            text_append_char(out, ' ');
            break;
        }
    }
    text_printf(out, "%s\n", text_string(&cause->message));
    text_printf(out, _("Hint: %s"), text_string(&cause->hint));
}

static void show_group(const struct gradebook *book, const struct grade *model,
                       const struct cause *cause, size_t size, struct page *page) {
    struct text words = {0};
    text_printf(&words, translate_plural("%s, in %zu program", "%s, in %zu programs", size),
                cause ? cause->id : _("The same failures"), size);
    page->writer->heading(page, SECTION_CAUSE, text_string(&words));
    text_truncate(&words, 0);
    list_members(book, model, cause, &words);
    text_append_char(&words, '\n');
    if (cause) {
        describe_cause(book, model, cause, &words);
    } else {
        size_t failed = model->run - model->passed;
        text_printf(&words,
                    translate_plural(
                        "They fail the same %zu case, with the same output or ending.",
                        "They fail the same %zu cases, with the same output or ending.", failed),
                    failed);
    }
    page_say(page, &words);
}

/* Shows the groups of this size, and returns the next size below it that a group has. */
static size_t show_groups_of(const struct gradebook *book, size_t size, struct page *page) {
    size_t next = 0;
    for (const struct grade *model = book->grades; model < book->grades + book->count; model++) {
        const struct diagnosis *diagnosis = &model->diagnosis;
        for (size_t i = 0; i == 0 || i < diagnosis->count; i++) {
            const struct cause *cause = diagnosis->count > 0 ? &diagnosis->causes[i] : NULL;
            size_t own = group_size(book, model, cause);
            if (own == size && (cause || size > 1)) {
                show_group(book, model, cause, size, page);
            }
            next = own < size && own > next ? own : next;
        }
    }
    return next;
}

void shared_mistakes_show(const struct gradebook *book, size_t fewest, struct page *page) {
    for (size_t size = book->count; size >= fewest && !book->checks_declarations;) {
        size = show_groups_of(book, size, page);
    }
}
