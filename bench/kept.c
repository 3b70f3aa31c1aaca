/* A line is appended for each result, and the last one counts. */
#include "kept.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "fail.h"

static FILE *open_kept(const struct setup *setup) {
    char *path = format_text("%s/kept.tsv", setup->scratch);
    FILE *file = open_file(path, "a+");
    free(path);
    return file;
}

/* A figure never stands in for that of another command, kernel, rival or input. */
static char *key_of(const struct setup *setup, const struct result *result) {
    const char *kernel = getenv("MONUN_KERNEL");
    return format_text("%s\t%s\t%s\t%s\t%s\t", setup->monun, kernel ? kernel : "",
                       setup->alone ? "" : result->section->rival_label, result->workload->name,
                       result->workload->title);
}

void keep_result(const struct setup *setup, const struct result *result) {
    FILE *file = open_kept(setup);
    char *key = key_of(setup, result);
    fprintf(file, "%s%g\t%" PRIu64 "\t%g\t%" PRIu64 "\t%g\n", key, result->own.seconds,
            result->own.peak_bytes, result->rival.seconds, result->rival.peak_bytes,
            result->floor_seconds);
    free(key);
    close_file(file, "the kept results");
}

bool recall_result(const struct setup *setup, struct result *result) {
    FILE *file = open_kept(setup);
    char *key = key_of(setup, result);
    char *line = NULL;
    bool found = false;
    for (size_t room = 0; getline(&line, &room, file) > 0;) {
        if (strncmp(line, key, strlen(key)) == 0) {
            found = sscanf(line + strlen(key), "%lg %" SCNu64 " %lg %" SCNu64 " %lg",
                           &result->own.seconds, &result->own.peak_bytes, &result->rival.seconds,
                           &result->rival.peak_bytes, &result->floor_seconds) == 5;
        }
    }
    free(line);
    free(key);
    close_file(file, "the kept results");
    return found;
}
