#include "input/saved_text.h"

#include <ctype.h>
#include <pthread.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/unicode.h"

struct saved_text saved_text_start(struct random *random) {
    static const char *const line_ends[] = {"\n", "\n", "\r\n", "\r"};
    static const char *const blanks[] = {" ", " ", " ", "\t", "\xC2\xA0", "\xE3\x80\x80"};
    static const unsigned untidiness[] = {0, 0, 1, 30};
    struct saved_text saved = {.place = {1, 1}, .random = random};
    saved.line_end = line_ends[random_below(random, COUNT_OF(line_ends))];
    saved.blank = blanks[random_below(random, COUNT_OF(blanks))];
    saved.untidy_percent = untidiness[random_below(random, COUNT_OF(untidiness))];
    saved.one_line = random_chance(random, 20);
    if (random_chance(random, 30)) {
        text_append_string(&saved.utf8, "\xEF\xBB\xBF");
    }
    return saved;
}

static bool untidy(struct saved_text *saved) {
    return saved->untidy_percent && random_chance(saved->random, saved->untidy_percent);
}

void save_symbol(struct saved_text *saved, char ascii) {
    uint32_t code_point = (uint32_t)(untidy(saved) ? tolower(ascii) : ascii);
    char bytes[4];
    text_append(&saved->utf8, bytes,
                utf8_write(untidy(saved) ? code_point + 0xFEE0 : code_point, bytes));
    saved->place.column++;
}

void save_number(struct saved_text *saved, uint64_t value) {
    struct number_text spelled = number_text(value);
    if (untidy(saved)) {
        save_symbol(saved, '0');
    }
    for (const char *digit = spelled.digits; *digit; digit++) {
        save_symbol(saved, *digit);
    }
}

void save_blank(struct saved_text *saved) {
    do {
        text_append_string(&saved->utf8, saved->blank);
        saved->place.column++;
    } while (untidy(saved));
}

void save_line_end(struct saved_text *saved) {
    if (saved->one_line || untidy(saved)) {
        save_blank(saved);
    }
    while (!saved->one_line) {
        text_append_string(&saved->utf8, saved->line_end);
        saved->place = (struct place){saved->place.line + 1, 1};
        if (untidy(saved)) {
            save_blank(saved);
        }
        if (!untidy(saved)) {
            break;
        }
    }
}

static struct text in_utf16(const struct text *utf8, bool big_endian) {
    struct text out = {0};
    for (size_t at = 0; at < utf8->length;) {
        uint32_t unit = 0;
        at += utf8_decode(utf8->bytes + at, utf8->length - at, &unit);
        text_append_char(&out, (char)(big_endian ? unit >> 8 : unit));
        text_append_char(&out, (char)(big_endian ? unit : unit >> 8));
    }
    return out;
}

struct delivery {
    int socket;
    const struct text *bytes;
    struct random random;
    size_t largest_piece;
};

static void *deliver(void *argument) {
    struct delivery *delivery = argument;
    for (size_t at = 0; at < delivery->bytes->length;) {
        size_t piece = 1 + random_below(&delivery->random, delivery->largest_piece);
        size_t left = delivery->bytes->length - at;
        ssize_t sent = send(delivery->socket, delivery->bytes->bytes + at,
                            piece < left ? piece : left, MSG_NOSIGNAL);
        if (sent <= 0) {
            break;
        }
        at += (size_t)sent;
    }
    close(delivery->socket);
    return NULL;
}

bool read_saved(struct saved_text *saved, const char *problem, const monun_context *context,
                struct instance *instance, struct failure *failure) {
    struct text bytes = {0};
    bool starts_plainly = (uint8_t)saved->utf8.bytes[0] < 0x80 || saved->utf8.bytes[1] == '\xBB';
    if (starts_plainly && random_chance(saved->random, 20)) {
        bytes = in_utf16(&saved->utf8, random_chance(saved->random, 50));
    } else {
        text_assign(&bytes, &saved->utf8);
    }
    struct source source;
    source_from_memory(&source, "in", bytes.bytes, bytes.length);
    int sockets[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets), 0);
    struct delivery delivery = {
        sockets[1], &bytes, {random_next(saved->random)}, bytes.length / 20 + 1};
    if (random_chance(saved->random, 50)) {
        source_from_memory(&source, "in", source.head, 0);
        source.descriptor = sockets[0];
        source.ended = false;
    }
    pthread_t writer;
    assert_int_equal(pthread_create(&writer, NULL, deliver, &delivery), 0);
    bool ok = instance_read(problem_format(problem_find(problem, failure)), &source,
                            &(struct input_options){0}, context, instance, failure);
    close(sockets[0]);
    pthread_join(writer, NULL);
    text_free(&bytes);
    text_free(&saved->utf8);
    return ok;
}

void assert_names_place(const struct failure *failure, struct place place) {
    char prefix[64];
    snprintf(prefix, sizeof prefix, "in:%llu:%llu: expected ", (unsigned long long)place.line,
             (unsigned long long)place.column);
    if (strncmp(failure->message, prefix, strlen(prefix)) != 0) {
        fail_msg("wanted '%s', got '%s'", prefix, failure->message);
    }
    assert_int_equal(failure->status, STATUS_USAGE);
}
