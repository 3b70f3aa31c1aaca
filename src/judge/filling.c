#include "judge/filling.h"

#include <inttypes.h>
#include <string.h>

#include "judge/tools.h"

static const char sanitizer_flags[] = "-O0 -g -fsanitize=address,undefined "
                                      "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

/* For the placeholders that stand for any number of words. */
static bool add_list(struct words *command, const char *word, const struct filling *filling) {
    const struct program_request *request = &filling->program->request;
    if (strcmp(word, "{tool}") == 0) {
        words_add_all(command, words_list(filling->tool));
    } else if (strcmp(word, "{dialect}") == 0) {
        words_split(command, filling->dialect);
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
    /* The JVM refuses a smaller heap, and a larger stack. */
    uint64_t megabytes = filling->program->request.memory_bytes / MEGABYTE;
    megabytes = megabytes < 16 ? 16 : megabytes;
    uint64_t stack_kilobytes = (megabytes < 1024 ? megabytes : 1024) * 1024 / 2;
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
    } else {
        text_printf(out, "%" PRIu64, strcmp(name, "megabytes") == 0 ? megabytes : stack_kilobytes);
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
