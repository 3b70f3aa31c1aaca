#include "languages/warm_subject.h"

static bool run(const struct subject *subject, struct subject_run asked, struct run_result *result,
                struct failure *failure) {
    const struct warm_subject *self = (const struct warm_subject *)subject;
    struct run_request request = program_run_request(self->warm->program);
    request.arguments = self->arguments;
    request.input = asked.input;
    request.limits = asked.limits;
    return (!asked.cancelled(asked.context) && warm_run(self->warm, &request, result)) ||
           self->fresh->operations->run(self->fresh, asked, result, failure);
}

struct warm_subject warm_subject(const struct subject *fresh, struct warm_program *warm) {
    static const struct subject_operations operations = {.run = run};
    return (struct warm_subject){{.operations = &operations}, fresh, warm, NULL};
}
