#include "judge/cause.h"

#include <string.h>

struct cause *diagnosis_find(struct diagnosis *diagnosis, const char *id) {
    for (size_t i = 0; i < diagnosis->count; i++) {
        if (strcmp(diagnosis->causes[i].id, id) == 0) {
            return &diagnosis->causes[i];
        }
    }
    return NULL;
}

struct cause *diagnosis_add(struct diagnosis *diagnosis, const char *id, bool is_matched) {
    if (diagnosis_find(diagnosis, id) || diagnosis->count == MOST_CAUSES) {
        return NULL;
    }
    struct cause *cause = &diagnosis->causes[diagnosis->count++];
    *cause = (struct cause){.id = id, .is_matched = is_matched};
    return cause;
}

struct cause *diagnosis_name(struct diagnosis *diagnosis, const char *id, bool is_matched,
                             const char *message, const char *hint) {
    struct cause *cause = diagnosis_add(diagnosis, id, is_matched);
    if (cause) {
        text_append_string(&cause->message, message);
        text_append_string(&cause->hint, hint);
    }
    return cause;
}

void diagnosis_remove(struct diagnosis *diagnosis, size_t index) {
    struct cause *cause = &diagnosis->causes[index];
    text_free(&cause->message);
    text_free(&cause->hint);
    text_free(&cause->source_line);
    memmove(cause, cause + 1, (--diagnosis->count - index) * sizeof *cause);
}

bool diagnosis_ok(const struct diagnosis *diagnosis, struct failure *failure) {
    bool ok = true;
    for (size_t i = 0; ok && i < diagnosis->count; i++) {
        const struct cause *cause = &diagnosis->causes[i];
        ok = text_ok(&cause->message, failure) && text_ok(&cause->hint, failure) &&
             text_ok(&cause->source_line, failure);
    }
    return ok;
}

void diagnosis_free(struct diagnosis *diagnosis) {
    while (diagnosis->count > 0) {
        diagnosis_remove(diagnosis, diagnosis->count - 1);
    }
}
