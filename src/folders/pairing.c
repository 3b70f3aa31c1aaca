/*
 * An input's path and its answer's are the same but for words of the table below. So each path is
 * read as those words and a key, which is all the rest, and only files with one key are compared.
 */
#include "folders/pairing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/path.h"
#include "base/unicode.h"

enum { MOST_WORDS = 8 };

/* An answer comes before an output, which is often what the user's own program printed. */
enum meaning { NOTHING, INPUT, OUTPUT, ANSWER };

enum place {
    ANYWHERE,  /* sampleInput1.txt */
    APART,     /* from other letters: in/1.txt, x.in.1 */
    EXTENSION, /* 01.a */
    STEM       /* I.1 */
};

/* Where one starts as another does, the longer is first. */
static const struct word {
    const char *letters;
    enum meaning meaning;
    enum place place;
} words[] = {
    {"inputs", INPUT, APART},     {"input", INPUT, ANYWHERE}, {"in", INPUT, APART},
    {"stdin", INPUT, APART},      {"입력", INPUT, ANYWHERE},  {"inp", INPUT, EXTENSION},
    {"dat", INPUT, EXTENSION},    {"i", INPUT, STEM},         {"outputs", OUTPUT, APART},
    {"output", OUTPUT, ANYWHERE}, {"out", OUTPUT, APART},     {"stdout", OUTPUT, APART},
    {"출력", OUTPUT, ANYWHERE},   {"o", OUTPUT, STEM},        {"answers", ANSWER, APART},
    {"answer", ANSWER, ANYWHERE}, {"ans", ANSWER, APART},     {"expected_output", ANSWER, ANYWHERE},
    {"expected", ANSWER, APART},  {"정답", ANSWER, ANYWHERE}, {"a", ANSWER, EXTENSION},
    {"sol", ANSWER, EXTENSION},   {"ok", ANSWER, EXTENSION}};

struct reading {
    struct test_file *file;
    struct text key;                      /* with a line break for each word, and without ".txt" */
    const struct word *words[MOST_WORDS]; /* the first is the extension, or NULL */
    bool is_bare_number;                  /* as 01 is */
};

static enum meaning meaning_of(const struct word *word) {
    return word ? word->meaning : NOTHING;
}

static bool is_letter(char byte) {
    return isalpha((unsigned char)byte);
}

static bool stands_at(const struct word *word, const char *path, const char *at) {
    size_t length = strlen(word->letters);
    if (strncasecmp(at, word->letters, length) != 0) {
        return false;
    }
    const char *after = at + length;
    switch (word->place) {
    case APART:
        return (at == path || !is_letter(at[-1])) && !is_letter(*after);
    case EXTENSION:
        return at > path && at[-1] == '.' && !*after;
    case STEM:
        return at == path_name(path) && *after == '.' && isdigit((unsigned char)after[1]);
    default:
        return true;
    }
}

static const struct word *word_at(const char *path, const char *at) {
    for (size_t index = 0; index < COUNT_OF(words); index++) {
        if (stands_at(&words[index], path, at)) {
            return &words[index];
        }
    }
    return NULL;
}

bool has_test_word(const char *name) {
    const char *at = name;
    while (*at && !word_at(name, at)) {
        at++;
    }
    return *at;
}

static void read_path(const char *original, struct reading *reading) {
    struct text composed = {0};
    append_composed(&composed, original);
    if (path_has_extension(original, ".txt") && !composed.out_of_memory) {
        text_truncate(&composed, composed.length - strlen(".txt"));
    }
    const char *path = text_string(&composed);
    const char *end = path + composed.length;
    const char *dot = path_extension(path);
    const struct word *extension = *dot ? word_at(path, dot + 1) : NULL;
    if (extension && !dot[1 + strlen(extension->letters)]) {
        reading->words[0] = extension;
        end = dot;
    }
    size_t count = 1;
    for (const char *at = path; at < end;) {
        const struct word *word = count < MOST_WORDS ? word_at(path, at) : NULL;
        text_append(&reading->key, word ? "\n" : at, 1);
        at += word ? strlen(word->letters) : 1;
        if (word) {
            reading->words[count++] = word;
        }
    }
    const char *name = path_name(original);
    reading->is_bare_number = !name[strspn(name, "0123456789")];
    reading->key.out_of_memory |= composed.out_of_memory;
    text_free(&composed);
}

static bool has_meaning(const struct reading *reading, enum meaning meaning) {
    bool found = false;
    for (size_t index = 0; index < MOST_WORDS; index++) {
        found |= meaning_of(reading->words[index]) == meaning;
    }
    return found;
}

/* Not input/1.hint, nor input1.txt.bak. */
static bool is_numbered_input(const struct reading *reading) {
    const char *name = path_name(reading->file->path);
    const char *extension = path_extension(name);
    bool is_data = reading->words[0] || !*extension || isdigit((unsigned char)extension[1]) ||
                   path_has_extension(name, ".txt");
    return is_data && strpbrk(name, "0123456789") &&
           (reading->is_bare_number || has_meaning(reading, INPUT)) &&
           !has_meaning(reading, OUTPUT) && !has_meaning(reading, ANSWER);
}

/* What `other` is to `input`: an output, an answer or nothing. */
static enum meaning relation(const struct reading *input, const struct reading *other) {
    enum meaning best = NOTHING;
    bool is_told = false;
    for (size_t index = 0; index < MOST_WORDS; index++) {
        enum meaning from = meaning_of(input->words[index]);
        enum meaning to = meaning_of(other->words[index]);
        if (input->words[index] == other->words[index]) {
            continue;
        }
        if (from > INPUT || to == INPUT) {
            return NOTHING;
        }
        /* Only an extension can be missing, as in 01, or in input1.txt beside input1.ans. */
        is_told |= to != NOTHING && (from == INPUT || input->is_bare_number ||
                                     (to == ANSWER && has_meaning(input, INPUT)));
        best = to > best ? to : best;
    }
    return is_told ? best : NOTHING;
}

static bool is_plain_pair(const char *input, const char *answer) {
    size_t stem = (size_t)(path_extension(input) - input);
    return path_has_extension(input, ".in") && strncmp(input, answer, stem) == 0 &&
           (strcasecmp(answer + stem, ".ans") == 0 || strcasecmp(answer + stem, ".out") == 0);
}

/* 0 for no answer at all. A plain pair counts most, and then the same letter case. */
static unsigned likelihood(const struct reading *input, const struct reading *other) {
    enum { SAME_CASE = ANSWER + 1, PLAIN = 2 * SAME_CASE };
    unsigned meaning = relation(input, other);
    if (meaning == NOTHING) {
        return 0;
    }
    return meaning + (text_equal(&input->key, &other->key) ? SAME_CASE : 0U) +
           (is_plain_pair(input->file->path, other->file->path) ? PLAIN : 0U);
}

static void choose_answer(const struct reading *input, const struct reading *group, size_t count) {
    struct test_file *file = input->file;
    unsigned best = 0;
    for (const struct reading *other = group; other < group + count; other++) {
        unsigned score = likelihood(input, other);
        bool is_plain = is_plain_pair(file->path, other->file->path);
        if (is_plain && file->is_plain_pair) {
            file->spare = score > best ? file->answer : other->file;
        }
        if (score > best) {
            best = score;
            file->answer = other->file;
            file->rival = NULL;
            file->is_plain_pair = is_plain;
        } else if (score == best && score > 0 && !is_plain) {
            file->rival = other->file;
        }
    }
}

static int compare_keys(const struct reading *one, const struct reading *other) {
    return strcasecmp(text_string(&one->key), text_string(&other->key));
}

static int by_key(const void *left, const void *right) {
    const struct reading *one = left;
    const struct reading *other = right;
    int order = compare_keys(one, other);
    return order ? order : strcmp(one->file->path, other->file->path);
}

static void pair_readings(struct reading *readings, size_t count) {
    qsort(readings, count, sizeof *readings, by_key);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_keys(&readings[first], &readings[end]) == 0) {
            end++;
        }
        for (size_t index = first; index < end; index++) {
            readings[index].file->is_numbered_input = is_numbered_input(&readings[index]);
            choose_answer(&readings[index], &readings[first], end - first);
        }
    }
}

bool pair_test_files(struct test_file *files, size_t count, size_t skipped,
                     struct failure *failure) {
    struct reading *readings = calloc(count + 1, sizeof *readings);
    if (!readings) {
        return fail_no_memory(failure);
    }
    bool ok = true;
    for (size_t index = 0; ok && index < count; index++) {
        readings[index].file = &files[index];
        read_path(files[index].path + skipped, &readings[index]);
        ok = text_ok(&readings[index].key, failure);
    }
    if (ok) {
        pair_readings(readings, count);
    }
    for (size_t index = 0; index < count; index++) {
        text_free(&readings[index].key);
    }
    free(readings);
    return ok;
}
