#include "languages/command_template.h"

#include <inttypes.h>
#include <string.h>

#include "host/filesystem.h"
#include "host/mount.h"

static const char sanitizer_flags[] = "-O0 -g -fsanitize=address,undefined "
                                      "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

/*
 * The limit is on resident memory, and garbage fills whatever heap there is. So the usual heap is
 * what the JVM's own memory leaves. One array must fit in the old generation, which is less than
 * that: in a roomy heap, that generation alone may take the whole limit.
 */
static void add_java_heap(struct string_list *command, uint64_t megabytes, bool roomy) {
    enum { JVM_MEGABYTES = 56, LEAST_HEAP_MEGABYTES = 16 };
    uint64_t spare = megabytes > JVM_MEGABYTES + LEAST_HEAP_MEGABYTES ? megabytes - JVM_MEGABYTES
                                                                      : LEAST_HEAP_MEGABYTES;
    uint64_t young = spare / 8;
    string_list_printf(command, "-Xmn%" PRIu64 "m", young);
    string_list_printf(command, "-Xms%" PRIu64 "m", spare / 2);
    string_list_printf(command, "-Xmx%" PRIu64 "m", roomy ? megabytes + young : spare);
    string_list_add(command, "-XX:MinHeapFreeRatio=20");
}

/* Runtimes refuse to start with less. */
static uint64_t memory_bytes(const struct placeholders *values) {
    uint64_t bytes = values->program->request.memory_bytes;
    return bytes < 16 * MEGABYTE ? 16 * MEGABYTE : bytes;
}

/* For the placeholders that stand for any number of words. */
static bool add_list(struct string_list *command, const char *word,
                     const struct placeholders *values) {
    const struct program_request *request = &values->program->request;
    if (strcmp(word, "{tool}") == 0) {
        string_list_add_all(command, string_list_items(values->tool));
    } else if (strcmp(word, "{edition}") == 0) {
        string_list_split(command, values->edition_flags ? values->edition_flags : "");
    } else if (strcmp(word, "{static}") == 0) {
        string_list_split(command, values->links_statically ? "-static" : "");
    } else if (strcmp(word, "{java-heap}") == 0) {
        add_java_heap(command, memory_bytes(values) / MEGABYTE, values->has_roomy_heap);
    } else if (strcmp(word, "{sanitizers}") == 0) {
        string_list_split(command, request->sanitize ? sanitizer_flags : "");
    } else if (strcmp(word, "{optimisation}") == 0) {
        string_list_split(command,
                          values->program->toolchain->optimisation[request->kind == BUILD_DRAFT]);
    } else if (strcmp(word, "{precompiled}") == 0) {
        const char *words[] = {"-include", values->precompiled, NULL};
        string_list_add_all(command, values->precompiled ? words : NULL);
    } else if (strcmp(word, "{flags}") == 0) {
        /* Further sources come among them. */
        for (const char *const *flag = request->flags; flag && *flag; flag++) {
            string_list_add(command, path_on_disk(*flag));
        }
    } else if (strcmp(word, "{includes}") == 0) {
        for (const char *const *folder = request->include_folders; folder && *folder; folder++) {
            string_list_add(command, "-I");
            string_list_add(command, path_on_disk(*folder));
        }
    } else {
        return false;
    }
    return true;
}

static void append_value(struct text *out, const char *name, const struct placeholders *values) {
    if (strcmp(name, "folder") == 0) {
        text_append_string(out, values->folder);
    } else if (strcmp(name, "source") == 0) {
        const char *source = path_on_disk(values->source);
        text_printf(out, "%s%s", strchr("-@", *source) ? "./" : "", source);
    } else if (strcmp(name, "absolute-source") == 0) {
        append_absolute_path(out, values->source);
    } else if (strcmp(name, "script") == 0) {
        text_append_string(out, values->program->toolchain->script);
    } else if (strcmp(name, "class") == 0) {
        text_append_string(out, text_string(&values->program->main_class));
    } else if (strcmp(name, "runner") == 0) {
        text_append_string(out, values->runner_folder);
    } else if (strcmp(name, "stack-kilobytes") == 0) {
        text_printf(out, "%" PRIu64, run_stack_bytes(memory_bytes(values)) / 2 / 1024);
    }
}

struct placeholders compiler_values(const struct program *program, const char *folder) {
    return (struct placeholders){
        .program = program,
        .tool = program->compiler.count > 0 ? &program->compiler : &program->runtime,
        .folder = folder,
        .source = program->request.path,
        .edition_flags = program->request.edition_flags,
        .links_statically = program->toolchain->is_c_family && !program->request.sanitize &&
                            program->request.kind == BUILD_USUAL,
    };
}

struct placeholders runtime_values(const struct program *program) {
    return (struct placeholders){.program = program,
                                 .tool = &program->runtime,
                                 .folder = text_string(&program->home),
                                 .source = program->request.path};
}

void fill_command(struct string_list *command, const char *pattern,
                  const struct placeholders *values) {
    struct string_list parts = {0};
    string_list_split(&parts, pattern);
    struct text filled = {0};
    for (size_t i = 0; i < parts.count; i++) {
        char *word = parts.items[i];
        if (add_list(command, word, values)) {
            continue;
        }
        text_truncate(&filled, 0);
        char *open = strchr(word, '{');
        char *close = open ? strchr(open, '}') : NULL;
        if (close) {
            *open = *close = '\0';
        }
        text_append_string(&filled, word);
        if (close) {
            append_value(&filled, open + 1, values);
            text_append_string(&filled, close + 1);
        }
        string_list_add(command, text_string(&filled));
    }
    command->out_of_memory |= parts.out_of_memory || filled.out_of_memory;
    text_free(&filled);
    string_list_free(&parts);
}

bool append_file_stamp(struct text *out, const char *path) {
    struct file_facts facts;
    bool exists = file_examine(path, &facts);
    if (exists) {
        text_printf(out, "%ju %jd\n", (uintmax_t)facts.size, (intmax_t)facts.modified);
    }
    return exists;
}

void describe_command(struct text *description, const char *pattern, struct placeholders values) {
    values.folder = "FOLDER";
    values.source = "SOURCE";
    struct string_list command = {0};
    fill_command(&command, pattern, &values);
    for (size_t i = 0; i < command.count; i++) {
        text_printf(description, "%s\n", command.items[i]);
    }
    if (command.count > 0) {
        append_file_stamp(description, command.items[0]);
    }
    description->out_of_memory |= command.out_of_memory;
    string_list_free(&command);
}
