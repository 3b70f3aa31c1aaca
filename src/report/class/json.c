#include "report/class/parts.h"
#include "report/json_parts.h"

bool add_result(struct gradebook *book, const struct grade *grade, const struct report *report,
                struct failure *failure) {
    bool has_earned = grade->standing == GRADE_MET;
    /* clang-format off */
    json_t *result = json_pack("{so sn sI sI sI so so so}",
        "program", string_or_null(grade->path),
        "verdict",
        "passed", (json_int_t)grade->passed,
        "total", (json_int_t)book->total,
        "not_run", (json_int_t)(book->total - grade->run),
        "error", report ? json_null() : text_or_null(&grade->remarks),
        "declared", text_or_null(&grade->declared),
        "earned", book->checks_declarations && report ? json_boolean(has_earned) : json_null());
    /* clang-format on */
    result = report ? with_members(result, report_object(report)) : result;
    book->results = with_item(book->results, result);
    return book->results || fail_no_memory(failure);
}

bool gradebook_as_json(const struct gradebook *book, struct text *out, struct failure *failure) {
    json_t *unused = json_array();
    for (size_t i = 0; i < book->unused->count; i++) {
        unused = with_item(unused, string_or_null(book->unused->items[i]));
    }
    /* clang-format off */
    json_t *object = json_pack("{so so sb sO so so}",
        "problem", string_or_null(book->problem.name),
        "origin", string_or_null(book->problem.origin),
        "cut_short", book->cut_short,
        "results", book->results,
        "unused", unused,
        "notes", array_of_lines(&book->notes));
    /* clang-format on */
    return append_json(out, object, failure);
}
