#include "report/class/gradebook.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "report/class/parts.h"

static size_t common_folder_length(const struct gradebook *book) {
    const char *first = book->grades[0].program;
    size_t length = book->count > 1 ? strlen(first) : 0;
    for (size_t i = 1; i < book->count; i++) {
        while (strncmp(first, book->grades[i].program, length) != 0) {
            length--;
        }
    }
    while (length > 0 && first[length - 1] != '/') {
        length--;
    }
    return length;
}

bool gradebook_open(struct gradebook *book, struct failure *failure) {
    book->common_length = common_folder_length(book);
    book->results = json_array();
    return book->results || fail_no_memory(failure);
}

/* Starts another remark, and returns the text to append it to. */
static struct text *next_remark(struct grade *grade) {
    text_append_string(&grade->remarks, grade->remarks.length > 0 ? "; " : "");
    return &grade->remarks;
}

/* Such as "error: expected ';'" or "SyntaxError: invalid syntax", without the place before it. */
static struct span first_error(const struct text *messages) {
    struct span rest = span_of(messages);
    for (struct span line; next_line(&rest, &line);) {
        const char *start = span_find(line, "rror:");
        if (start) {
            while (start > line.bytes && start[-1] != ' ') {
                start--;
            }
            return (struct span){start, line.length - (size_t)(start - line.bytes)};
        }
    }
    return span_of_string("");
}

static void remark_on(const struct gradebook *book, const struct judgement *judgement,
                      struct grade *grade) {
    const struct test_case *first = &judgement->search.failing.test_case;
    bool has_cause = judgement->diagnosis.count > 0;
    if (book->checks_declarations && grade->standing == GRADE_MISSED) {
        text_printf(next_remark(grade), _("it must get %s"), text_string(&grade->declared));
    }
    if (judgement->verdict == VERDICT_CE) {
        struct span error = first_error(&judgement->compiler_messages);
        if (!has_cause && error.length > 0) {
            text_append(next_remark(grade), error.bytes, error.length);
        }
        return;
    }
    if (judgement->verdict != VERDICT_AC && !has_cause) {
        text_printf(next_remark(grade), _("first fails %s"), text_string(&first->name));
    }
    if (judgement->problem.unvalidated && first->mutated) {
        text_append_string(next_remark(grade), _("on an input that may be illegal"));
    }
    if (judgement->steadiness.passes > 0) {
        text_append_string(next_remark(grade), _("only sometimes"));
    }
    if (judgement->machine_doubt.length > 0) {
        text_append_string(next_remark(grade), _("the machine may be at fault"));
    }
    if (grade->run < book->total) {
        text_printf(next_remark(grade), _("%zu not run"), book->total - grade->run);
    }
}

static bool add_forms(struct gradebook *book, const struct grade *grade,
                      const struct report *report, struct failure *failure) {
    return text_ok(&grade->declared, failure) && text_ok(&grade->remarks, failure) &&
           (!book->wants_page || add_page(book, grade, report, failure)) &&
           (!book->wants_json || add_result(book, grade, report, failure));
}

bool gradebook_enter(struct gradebook *book, struct grade *grade, struct judgement *judgement,
                     struct failure *failure) {
    const struct search *search = &judgement->search;
    grade->is_judged = true;
    grade->verdict = judgement->verdict;
    grade->passed = search->marks.passed;
    grade->run = search->marks.run;
    grade->failures_hash = search->marks.failures_hash;
    grade->worst_seconds = search->worst_seconds;
    grade->worst_memory_bytes = search->worst_memory_bytes;
    remark_on(book, judgement, grade);
    bool ok = add_forms(book, grade, &(struct report){.judgement = judgement}, failure);
    grade->diagnosis = judgement->diagnosis;
    judgement->diagnosis = (struct diagnosis){0};
    return ok;
}

bool gradebook_enter_unjudged(struct gradebook *book, struct grade *grade, const char *reason,
                              struct failure *failure) {
    text_append_string(&grade->remarks, reason);
    return add_forms(book, grade, NULL, failure);
}

size_t gradebook_count(const struct gradebook *book, enum grade_standing standing) {
    size_t count = 0;
    for (size_t i = 0; i < book->count; i++) {
        count += book->grades[i].standing == standing;
    }
    return count;
}

void gradebook_free(struct gradebook *book) {
    for (size_t i = 0; i < book->count; i++) {
        diagnosis_free(&book->grades[i].diagnosis);
        text_free(&book->grades[i].declared);
        text_free(&book->grades[i].remarks);
    }
    free(book->grades);
    text_free(&book->guessed_spec);
    text_free(&book->notes);
    text_free(&book->pages);
    json_decref(book->results);
}
