#include "judge/shortest_first.h"

#include <stdlib.h>

enum { MOST_STEPS = 4096, MOST_OFFERED_BYTES = 32 << 20 };

struct step {
    struct text input;
    size_t position;
};

struct collector {
    struct candidate_sink sink;
    size_t longest;
    size_t offered_bytes;
    struct step *steps;
    size_t count;
};

static bool collect(struct candidate_sink *sink, const struct text *candidate) {
    struct collector *collector = (struct collector *)sink;
    if (candidate->length < collector->longest) {
        struct step *step = &collector->steps[collector->count];
        step->position = collector->count++;
        text_assign(&step->input, candidate);
    }
    collector->offered_bytes += candidate->length;
    return collector->count < MOST_STEPS && collector->offered_bytes < MOST_OFFERED_BYTES;
}

static int by_length(const void *left, const void *right) {
    const struct step *first = left;
    const struct step *second = right;
    if (first->input.length != second->input.length) {
        return first->input.length < second->input.length ? -1 : 1;
    }
    return (first->position > second->position) - (first->position < second->position);
}

bool offer_shortest_first(const struct task *task, const struct text *input,
                          struct candidate_sink *sink, struct failure *failure) {
    struct collector collector = {.sink = {collect},
                                  .longest = input->length,
                                  .steps = calloc(MOST_STEPS, sizeof(struct step))};
    if (!collector.steps) {
        return fail_no_memory(failure);
    }
    bool ok = task->operations->shrink_steps(task, input, &collector.sink, failure);
    qsort(collector.steps, collector.count, sizeof *collector.steps, by_length);
    bool wanted = true;
    for (size_t index = 0; index < collector.count; index++) {
        struct text *step = &collector.steps[index].input;
        ok = ok && text_ok(step, failure);
        wanted = ok && wanted && sink->offer(sink, step);
        text_free(step);
    }
    free(collector.steps);
    return ok;
}
