#include "problems/problem.h"

#include <inttypes.h>
#include <unistd.h>

#include "host/interrupt.h"

enum { DIRECT_WRITE_BYTES = 16 << 10 };

bool problem_read_text(const struct problem *problem, const struct text *input,
                       struct instance *instance, struct failure *failure) {
    struct source source;
    source_from_memory(&source, problem->name, text_string(input), input->length);
    return instance_read(&problem->format, &source, &(struct input_options){.strict = true}, NULL,
                         instance, failure);
}

bool problem_answer_text(const struct problem *problem, const struct text *input,
                         struct text *answer, struct failure *failure) {
    struct instance instance;
    if (!problem_read_text(problem, input, &instance, failure)) {
        return false;
    }
    FILE *stream = text_open_stream(answer);
    monun_status status = stream ? problem->solve(&instance, NULL, stream) : MONUN_NO_MEMORY;
    if (stream) {
        fclose(stream);
    }
    instance_free(&instance);
    return text_ok(answer, failure) && engine_ok(status, failure);
}

bool stream_sink(void *stream, const char *bytes, size_t length) {
    /* stdio would copy part of every large piece into its buffer, which costs as much as making it.
     */
    int descriptor = length >= DIRECT_WRITE_BYTES ? fileno(stream) : -1;
    if (descriptor >= 0 && fflush(stream) != 0) {
        return false;
    }
    ssize_t written = descriptor >= 0 ? write(descriptor, bytes, length) : 0;
    /* What is left, after a failure too, goes through the stream, which then records the error. */
    size_t done = written > 0 ? (size_t)written : 0;
    return !interrupt_pending() && fwrite(bytes + done, 1, length - done, stream) == length - done;
}

monun_status print_answer(monun_status status, uint64_t answer, FILE *out) {
    if (status == MONUN_OK) {
        fprintf(out, "%" PRIu64 "\n", answer);
    }
    return status;
}

monun_window window_of(const number *values) {
    return (monun_window){(int64_t)values[0], (int64_t)values[1], (int64_t)values[2],
                          (int64_t)values[3]};
}
