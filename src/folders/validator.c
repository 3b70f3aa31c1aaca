/* Whether an input is valid, by the problem's own programs. */
#include "base/i18n.h"
#include "folders/helper.h"
#include "folders/package/validators.h"

bool validator_check(const struct helper *validator, const struct test_case *test_case,
                     enum warm_trust trust, struct failure *failure) {
    struct run_result result = {0};
    struct string_list arguments = {0};
    if (answers_42(validator)) {
        icpc_input_arguments(validator, test_case->group, &arguments);
        trust = trust == TRUST_SUCCESS ? TRUST_NOTHING : trust;
    }
    struct helper_call call = {string_list_items(&arguments), &test_case->input, .trust = trust};
    bool ok = string_list_ok(&arguments, failure) && helper_run(validator, call, &result, failure);
    if (ok && (result.end != RUN_EXITED ||
               result.exit_status != (answers_42(validator) ? ICPC_ACCEPTED : 0))) {
        if (result.end == RUN_EXITED) {
            fail(failure, STATUS_USAGE, _("the validator '%s' refuses the input, with status %d"),
                 validator->file->path, result.exit_status);
            helper_quote(failure, result.errors.length > 0 ? &result.errors : &result.output, true);
        } else {
            helper_blame(validator, &result, failure);
        }
        failure->about_content = true;
        ok = false;
    }
    string_list_free(&arguments);
    run_result_free(&result);
    return ok;
}

bool helpers_validate(const struct helpers *helpers, const struct test_case *test_case,
                      enum warm_trust trust, struct failure *failure) {
    bool is_packaged = test_case->group > 0 && !test_case->mutated;
    bool ok = true;
    for (const struct helper *each = helpers->all; ok && each < helpers->all + helpers->count;
         each++) {
        ok = !helper_serves_as(each, ROLE_VALIDATOR) || (is_packaged && each->file->is_packaged) ||
             validator_check(each, test_case, trust, failure);
    }
    return ok;
}
