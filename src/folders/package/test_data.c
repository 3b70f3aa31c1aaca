/* The tests under an ICPC package's data/, each with the settings that it inherits. */
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/path.h"
#include "folders/package/package.h"
#include "folders/unsupported.h"
#include "host/file.h"
#include "input/yaml_mapping.h"

/* One settings file. The nearest that has a key decides it. */
struct settings {
    struct text path;
    struct yaml_value root;
};

/* The files that bear on the latest test, from data/ down. */
struct chain {
    struct settings *all;
    size_t count;
    size_t capacity;
};

struct walk {
    struct problem_files *problem;
    const struct external_request *request;
    bool is_named; /* the user has named a folder under data/, so it holds tests */
    struct chain chain;
    struct text path; /* scratch */
};

static void pop_to(struct chain *chain, size_t count) {
    while (chain->count > count) {
        struct settings *last = &chain->all[--chain->count];
        yaml_tree_close(&last->root);
        text_free(&last->path);
    }
}

/* Takes walk->path, if that file exists. */
static bool push(struct walk *walk, struct failure *failure) {
    struct chain *chain = &walk->chain;
    if (!text_ok(&walk->path, failure) || !path_is_file(walk->path.bytes)) {
        return !walk->path.out_of_memory;
    }
    struct settings *all = array_reserve(chain->all, chain->count, &chain->capacity, sizeof *all);
    if (!all) {
        return fail_no_memory(failure);
    }
    chain->all = all;
    struct settings *added = &all[chain->count++];
    *added = (struct settings){.path = walk->path};
    walk->path = (struct text){0};
    struct text content = {0};
    struct text filled = {0};
    bool ok = overwrite_guard_check(walk->request->guard, added->path.bytes, failure) &&
              file_read(added->path.bytes, YAML_MOST_BYTES, &content, failure);
    manifest_fill_constants(&walk->problem->package->manifest, &content, &filled);
    ok = ok && text_ok(&filled, failure) &&
         yaml_tree_parse(&added->root, added->path.bytes, &filled, failure);
    text_free(&filled);
    text_free(&content);
    return ok;
}

/* Packages in use mix the two versions' names, so both are read in either. */
static bool push_folder(struct walk *walk, const char *folder, struct failure *failure) {
    path_join(&walk->path, folder, "testdata.yaml");
    bool ok = push(walk, failure);
    path_join(&walk->path, folder, "test_group.yaml");
    return ok && push(walk, failure);
}

static struct yaml_value inherited(const struct chain *chain, const char *key,
                                   const char *old_key) {
    struct yaml_value value = {.text = ""};
    for (size_t index = chain->count; index-- > 0 && !value.node;) {
        value = yaml_member(chain->all[index].root, key);
        value = value.node ? value : yaml_member(chain->all[index].root, old_key);
    }
    return value;
}

/* A text is split at spaces, and a list has an argument in each item. */
static void add_words(struct string_list *pairs, const char *validator, struct yaml_value value) {
    struct string_list words = {0};
    string_list_split(&words, value.text);
    for (size_t index = 0; value.kind == YAML_LIST && index < value.count; index++) {
        string_list_add(&words, yaml_item(value, index).text);
    }
    for (size_t index = 0; index < words.count; index++) {
        string_list_add(pairs, validator);
        string_list_add(pairs, words.items[index]);
    }
    pairs->out_of_memory |= words.out_of_memory;
    string_list_free(&words);
}

/* A map goes by validators' names, or in the legacy format has one `name` and its `flags`. */
static void add_arguments(struct string_list *pairs, struct yaml_value value) {
    if (value.kind != YAML_MAP) {
        add_words(pairs, "", value);
    } else if (yaml_member(value, "flags").node) {
        add_words(pairs, yaml_member(value, "name").text, yaml_member(value, "flags"));
    } else if (yaml_member(value, "name").kind != YAML_TEXT) {
        for (size_t index = 0; index < value.count; index++) {
            add_words(pairs, yaml_key(value, index), yaml_item(value, index));
        }
    }
}

static bool are_equal(const struct string_list *left, const struct string_list *right) {
    bool equal = left->count == right->count;
    for (size_t index = 0; equal && index < left->count; index++) {
        equal = strcmp(left->items[index], right->items[index]) == 0;
    }
    return equal;
}

static bool read_default_flags(struct test_group *group, struct failure *failure) {
    struct string_list arguments = {0};
    for (size_t index = 1; index < group->output_arguments.count; index += 2) {
        string_list_add(&arguments, group->output_arguments.items[index]);
    }
    bool ok = string_list_ok(&arguments, failure) &&
              default_flags_parse(&group->flags, string_list_items(&arguments), failure);
    string_list_free(&arguments);
    return ok;
}

/* Leaves the group that has the chain's arguments in `usual_group`. */
static bool choose_group(struct walk *walk, struct failure *failure) {
    struct package *package = walk->problem->package;
    struct test_group *groups = array_reserve(package->groups, package->group_count,
                                              &package->group_capacity, sizeof *groups);
    if (!groups) {
        return fail_no_memory(failure);
    }
    package->groups = groups;
    struct test_group *added = &groups[package->group_count++];
    *added = (struct test_group){0};
    struct yaml_value common = yaml_member(package->manifest.root, "validator_flags");
    struct yaml_value own =
        inherited(&walk->chain, "output_validator_args", "output_validator_flags");
    add_arguments(&added->output_arguments, common);
    add_arguments(&added->output_arguments, own);
    add_arguments(&added->input_arguments,
                  inherited(&walk->chain, "input_validator_args", "input_validator_flags"));
    if (!string_list_ok(&added->output_arguments, failure) ||
        !string_list_ok(&added->input_arguments, failure)) {
        return false;
    }
    struct test_group *same = groups;
    while (!are_equal(&same->input_arguments, &added->input_arguments) ||
           !are_equal(&same->output_arguments, &added->output_arguments)) {
        same++;
    }
    package->usual_group = (unsigned)(same - groups) + 1;
    if (same != added) {
        string_list_free(&added->input_arguments);
        string_list_free(&added->output_arguments);
        package->group_count--;
        return true;
    }
    return !package->compares || problem_files_find(walk->problem, ROLE_CHECKER) ||
           read_default_flags(added, failure) || yaml_blame(own.count > 0 ? own : common, failure);
}

static bool refuse_settings(const struct chain *chain, struct failure *failure) {
    struct yaml_value arguments = inherited(chain, "args", "args");
    if (arguments.count > 0) {
        refuse_kind(N_("problems that pass arguments to the solution"), "args", failure);
        return yaml_blame(arguments, failure);
    }
    /* These let a program that fails some test be accepted. */
    static const char *const graders[] = {"always_accept", "accept_if_any", "ignore_sample"};
    struct yaml_value flags = inherited(chain, "grader_flags", "grader_flags");
    for (size_t index = 0; index < COUNT_OF(graders); index++) {
        if (strstr(flags.text, graders[index])) {
            return refuse_kind(KIND_SCORED, flags.text, failure) || yaml_blame(flags, failure);
        }
    }
    struct yaml_value grading = inherited(chain, "grading", "grading");
    return strcmp(grading.text, "custom") != 0 ||
           refuse_kind(KIND_SCORED, "grading: custom", failure) || yaml_blame(grading, failure);
}

static const char *beside(struct walk *walk, const char *input, const char *extension) {
    text_truncate(&walk->path, 0);
    text_printf(&walk->path, "%.*s%s", (int)(path_extension(input) - input), input, extension);
    return text_string(&walk->path);
}

static bool add_test(struct walk *walk, const char *input, struct failure *failure) {
    if (path_is_folder(beside(walk, input, ".files"))) {
        return refuse_kind(KIND_FILES, walk->path.bytes, failure);
    }
    beside(walk, input, ".yaml");
    if (!push(walk, failure) || !refuse_settings(&walk->chain, failure) ||
        !choose_group(walk, failure)) {
        return false;
    }
    bool has_answer =
        path_exists(beside(walk, input, ".ans")) || path_exists(beside(walk, input, ".out"));
    struct problem_file *file = package_add(walk->problem, ROLE_INPUT, input,
                                            has_answer ? walk->path.bytes : NULL, failure);
    if (file) {
        file->group = walk->problem->package->usual_group;
    }
    return file && text_ok(&walk->path, failure);
}

static bool starts_with_folder(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/';
}

/* Reads the settings of each folder on the way to `path`, from the one that ends at `start`. */
static bool push_folders(struct walk *walk, char *path, size_t start, struct failure *failure) {
    bool ok = true;
    for (char *slash = strchr(path + start, '/'); ok && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        ok = push_folder(walk, path, failure);
        *slash = '/';
    }
    return ok;
}

/* `name` is its path from data/. The other folders there put the validators to the test. */
static bool add_file(struct walk *walk, char *path, size_t start, const char *name,
                     struct failure *failure) {
    static const char *const others[] = {"invalid_input",   "invalid_inputs", "invalid_answer",
                                         "invalid_answers", "invalid_output", "invalid_outputs",
                                         "valid_output",    "valid_outputs",  "bad"};
    bool is_test = strcmp(path_extension(name), ".in") == 0 && !strstr(name, "/-");
    for (size_t index = 0; index < COUNT_OF(others); index++) {
        is_test &= !starts_with_folder(name, others[index]);
    }
    if (is_test && !walk->is_named && !starts_with_folder(name, "sample") &&
        !starts_with_folder(name, "secret")) {
        string_list_add(&walk->problem->unused, path);
        return string_list_ok(&walk->problem->unused, failure);
    }
    size_t depth = walk->chain.count;
    bool ok =
        !is_test || (push_folders(walk, path, start, failure) && add_test(walk, path, failure));
    pop_to(&walk->chain, depth);
    return ok;
}

bool add_icpc_tests(struct problem_files *problem, const struct external_request *request,
                    const char *root, const char *part, struct failure *failure) {
    struct walk walk = {problem, request, .is_named = strchr(part, '/') != NULL};
    struct string_list paths = {0};
    struct text above = {0};
    struct text top = {0};
    struct text name = {0};
    path_join(&above, root, part);
    path_join(&top, request->folder, *part ? "" : "data/");
    bool ok = text_ok(&above, failure) && text_ok(&top, failure) &&
              (!*part || push_folders(&walk, above.bytes, strlen(root) + 1, failure)) &&
              folder_walk(top.bytes, &paths, failure);
    for (size_t index = 0; ok && index < paths.count; index++) {
        path_join(&name, *part ? part : "data", paths.items[index] + top.length);
        ok = text_ok(&name, failure) && add_file(&walk, paths.items[index], top.length - 1,
                                                 name.bytes + strlen("data/"), failure);
    }
    pop_to(&walk.chain, 0);
    free(walk.chain.all);
    string_list_free(&paths);
    text_free(&walk.path);
    text_free(&above);
    text_free(&top);
    text_free(&name);
    return ok;
}
