#include "judge/filling.h"

#include <inttypes.h>
#include <string.h>

#include "judge/tools.h"

static const char sanitizer_flags[] = "-O0 -g -fsanitize=address,undefined "
                                      "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

/*
 * The limit is on resident memory, so the old generation alone may grow to all of it: one array
 * must fit there. Garbage must not pass the limit for a program that needs little, so the young
 * generation is small, and the heap grows past half of what the JVM leaves only for live data.
 */
static void add_java_heap(struct words *command, uint64_t megabytes) {
    enum { JVM_MEGABYTES = 48, LEAST_HEAP_MEGABYTES = 16 };
    uint64_t spare = megabytes > JVM_MEGABYTES + LEAST_HEAP_MEGABYTES ? megabytes - JVM_MEGABYTES
                                                                      : LEAST_HEAP_MEGABYTES;
    uint64_t young = spare / 8;
    words_printf(command, "-Xmn%" PRIu64 "m", young);
    words_printf(command, "-Xms%" PRIu64 "m", spare / 2);
    words_printf(command, "-Xmx%" PRIu64 "m", megabytes + young);
    words_add(command, "-XX:MinHeapFreeRatio=20");
}

/* Runtimes refuse to start with less. */
static uint64_t memory_bytes(const struct filling *filling) {
    uint64_t bytes = filling->program->request.memory_bytes;
    return bytes < 16 * MEGABYTE ? 16 * MEGABYTE : bytes;
}

/* For the placeholders that stand for any number of words. */
static bool add_list(struct words *command, const char *word, const struct filling *filling) {
    const struct program_request *request = &filling->program->request;
    if (strcmp(word, "{tool}") == 0) {
        words_add_all(command, words_list(filling->tool));
    } else if (strcmp(word, "{edition}") == 0) {
        words_split(command, filling->edition_flags ? filling->edition_flags : "");
    } else if (strcmp(word, "{static}") == 0) {
        words_split(command, filling->links_statically ? "-static" : "");
    } else if (strcmp(word, "{java-heap}") == 0) {
        add_java_heap(command, memory_bytes(filling) / MEGABYTE);
    } else if (strcmp(word, "{sanitizers}") == 0) {
        words_split(command, request->sanitize ? sanitizer_flags : "");
    } else if (strcmp(word, "{flags}") == 0) {
        words_add_all(command, request->flags);
    } else if (strcmp(word, "{includes}") == 0) {
        for (const char *const *folder = request->include_folders; folder && *folder; folder++) {
            words_add(command, "-I");
            words_add(command, *folder);
        }
    } else {
        return false;
    }
    return true;
}

static void append_value(struct text *out, const char *name, const struct filling *filling) {
    if (strcmp(name, "folder") == 0) {
        text_append_string(out, filling->folder);
    } else if (strcmp(name, "source") == 0) {
        text_printf(out, "%s%s", strchr("-@", *filling->source) ? "./" : "", filling->source);
    } else if (strcmp(name, "absolute-source") == 0) {
        append_absolute_path(out, filling->source);
    } else if (strcmp(name, "script") == 0) {
        text_append_string(out, filling->program->toolchain->script);
    } else if (strcmp(name, "class") == 0) {
        text_append_string(out, filling->main_class);
    } else if (strcmp(name, "stack-kilobytes") == 0) {
        text_printf(out, "%" PRIu64, run_stack_bytes(memory_bytes(filling)) / 2 / 1024);
    }
}

void fill_command(struct words *command, const char *pattern, const struct filling *filling) {
    struct words parts = {0};
    words_split(&parts, pattern);
    struct text filled = {0};
    for (size_t i = 0; i < parts.count; i++) {
        char *word = parts.items[i];
        if (add_list(command, word, filling)) {
            continue;
        }
        text_truncate(&filled, 0);
        text_append_string(&filled, strsep(&word, "{"));
        if (word) {
            append_value(&filled, strsep(&word, "}"), filling);
            text_append_string(&filled, word);
        }
        words_add(command, text_string(&filled));
    }
    command->out_of_memory |= parts.out_of_memory || filled.out_of_memory;
    text_free(&filled);
    words_free(&parts);
}
