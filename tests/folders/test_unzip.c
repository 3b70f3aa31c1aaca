#include "helpers/check.h"

#include <string.h>
#include <zlib.h>

#include "base/unicode.h"
#include "folders/unzip.h"
#include "host/file.h"

enum { ENCRYPTED = 1, MARKED_AS_UTF8 = 1 << 11, DEFLATE_64 = 9 };

struct entry {
    const char *name;
    unsigned flags;
    unsigned mode;
    unsigned method;
    uint32_t stated_size; /* 0 for the true one */
    bool is_garbled;
};

#define ENTRIES(...) ((const struct entry[]){__VA_ARGS__, {0}})
#define PLENTY ((struct unzip_room){1000, 1000})

static void put(struct text *out, uint64_t value, size_t bytes) {
    for (size_t at = 0; at < bytes; at++) {
        text_append_char(out, (char)(value >> 8 * at));
    }
}

static const char content[] = "1234";

/* The part that an entry's two headers share. */
static void put_facts(struct text *out, const struct entry *entry) {
    put(out, 20, 2);
    put(out, entry->flags, 2);
    put(out, entry->method, 2);
    put(out, 0, 4);
    put(out, crc32(0, (const Bytef *)content, 4) + entry->is_garbled, 4);
    put(out, 4, 4);
    put(out, entry->stated_size ? entry->stated_size : 4, 4);
    put(out, strlen(entry->name), 2);
    put(out, 0, 2);
}

static void write_zip(const char *path, const struct entry *entries) {
    struct text zip = {0};
    struct text directory = {0};
    size_t count = 0;
    for (const struct entry *entry = entries; entry->name; entry++, count++) {
        text_append_string(&directory, "PK\1\2\24\3");
        put_facts(&directory, entry);
        put(&directory, 0, 6);
        put(&directory, (uint64_t)entry->mode << 16, 4);
        put(&directory, zip.length, 4);
        text_append_string(&directory, entry->name);
        text_append_string(&zip, "PK\3\4");
        put_facts(&zip, entry);
        text_printf(&zip, "%s%s", entry->name, content);
    }
    size_t start = zip.length;
    text_append(&zip, directory.bytes, directory.length);
    text_append(&zip, "PK\5\6\0\0\0", 8);
    put(&zip, count << 16 | count, 4);
    put(&zip, directory.length, 4);
    put(&zip, start, 6);
    assert_true(file_write(path, zip.bytes, zip.length, &(struct failure){0}));
    text_free(&zip);
    text_free(&directory);
}

/* `expected` lists the files, with a * after those that can be run, or is a part of the error.
 * Returns the room that is left. */
static struct unzip_room assert_unpacks(const struct entry *entries, struct unzip_room room,
                                        bool succeeds, const char *expected) {
    char around[] = "/tmp/monun-test-XXXXXX";
    assert_true(folder_create_unique(around));
    char zip[64];
    char folder[64];
    snprintf(zip, sizeof zip, "%s/t.zip", around);
    snprintf(folder, sizeof folder, "%s/private", around);
    struct failure failure = {0};
    write_zip(zip, entries);
    assert_true(folder_create(folder, &failure));
    bool ok = unzip(zip, folder, &room, &failure);
    struct string_list beside = {0};
    struct string_list paths = {0};
    struct text found = {0};
    assert_true(folder_list(around, &beside, &failure) && folder_walk(folder, &paths, &failure));
    for (size_t index = 0; index < paths.count; index++) {
        text_printf(&found, "%s%s%s", index > 0 ? " " : "", paths.items[index] + strlen(folder) + 1,
                    file_is_executable(paths.items[index]) ? "*" : "");
    }
    folder_remove(around);
    assert_int_equal(beside.count, 2);
    if (ok != succeeds || (!ok && !strstr(failure.message, expected)) ||
        strstr(failure.message, "private")) {
        fail_msg("wanted '%s', and got '%s'", expected, failure.message);
    }
    if (ok) {
        assert_string_equal(text_string(&found), expected);
    }
    string_list_free(&beside);
    string_list_free(&paths);
    text_free(&found);
    return room;
}

static void assert_named(struct entry entry, const char *name) {
    assert_unpacks(ENTRIES(entry), PLENTY, true, name);
}

static void assert_refused(struct entry entry, const char *words) {
    assert_unpacks(ENTRIES({.name = "first"}, entry), PLENTY, false, words);
}

TEST(names_come_out_as_the_user_sees_them) {
    assert_named((struct entry){.name = "\xB1\xE8\x8C\x63/1.in"}, "김똠/1.in");
    assert_named((struct entry){.name = "\xC8\xAB\xC3\xA2\xC8\xA3.py"}, "홍창호.py");
    assert_named((struct entry){.name = "\u1100\u1175\u11B7\u1112\u1161.py"}, "김하.py");
    assert_named((struct entry){.name = "김하.py"}, "김하.py");
    assert_named((struct entry){.name = "Ирина"}, "Ирина");
    assert_named((struct entry){.name = "René", .flags = MARKED_AS_UTF8}, "René");
    assert_named((struct entry){.name = "\xFF"}, "\xFF");
    assert_named((struct entry){.name = "in\\1.txt"}, "in/1.txt");
    assert_named((struct entry){.name = "/./a//b..c", .mode = 0104755}, "a/b..c*");
}

TEST(every_syllable_is_composed_and_nothing_else_is) {
    struct text composed = {0};
    uint32_t syllable = U'가';
    for (uint32_t letters = 0; letters < 19 * 21 * 28; letters++, syllable++) {
        char name[13] = "";
        char whole[5] = "";
        utf8_write(0x1100 + letters / (21 * 28), name);
        utf8_write(0x1161 + letters / 28 % 21, name + 3);
        if (letters % 28 > 0) {
            utf8_write(0x11A7 + letters % 28, name + 6);
        }
        utf8_write(syllable, whole);
        text_truncate(&composed, 0);
        append_composed(&composed, name);
        assert_string_equal(composed.bytes, whole);
    }
    const char *loose = "\u1161\u11A8 \u1100 ㄱㅏ \u1113\u1161 \xE1\x84";
    text_truncate(&composed, 0);
    append_composed(&composed, loose);
    assert_string_equal(composed.bytes, loose);
    text_free(&composed);
}

TEST(litter_takes_no_room) {
    const struct entry *entries =
        ENTRIES({.name = "__MACOSX/t/1.in"}, {.name = "t/._1.in"}, {.name = "t/.DS_Store"},
                {.name = "t/.venv/python", .mode = 0120777}, {.name = "t/1._.in"});
    assert_unpacks(entries, (struct unzip_room){4, 2}, true, "t/1._.in");
}

TEST(nothing_leads_out_of_the_folder) {
    assert_refused((struct entry){.name = "../out"}, "t.zip/../out: its path leads out");
    assert_refused((struct entry){.name = "a/../../out/"}, "leads out");
    assert_refused((struct entry){.name = "..\\out"}, "leads out");
    assert_refused((struct entry){.name = "up", .mode = 0120777}, "t.zip/up: it is a link");
    assert_refused((struct entry){.name = "./up", .mode = 0120777}, "it is a link");
}

TEST(a_zip_that_cannot_be_read_whole_says_why) {
    assert_refused((struct entry){.name = "x", .flags = ENCRYPTED}, "t.zip/x: it needs a password");
    assert_refused((struct entry){.name = "x", .method = DEFLATE_64}, "in a rare way");
    assert_refused((struct entry){.name = "x", .is_garbled = true}, "t.zip/x: the zip is damaged");
    assert_refused((struct entry){.name = "x", .stated_size = 3}, "damaged");
    assert_refused((struct entry){.name = "x", .stated_size = 5}, "damaged");
    assert_refused((struct entry){.name = "first"}, "t.zip/first: File exists");
    assert_refused((struct entry){.name = "first/x/y"}, "t.zip/first/x/y: Not a directory");
    char deep[201] = "";
    for (size_t at = 0; at < 200; at++) {
        deep[at] = at % 2 ? '/' : 'a';
    }
    assert_refused((struct entry){.name = deep}, "File name too long");
}

TEST(bytes_files_and_folders_all_take_room) {
    const struct entry *entries = ENTRIES({.name = "a/b/1"}, {.name = "a/2"});
    struct unzip_room left = assert_unpacks(entries, (struct unzip_room){8, 4}, true, "a/2 a/b/1");
    assert_int_equal(left.bytes + left.entries, 0);
    assert_unpacks(entries, (struct unzip_room){7, 4}, false, "zips may hold");
    left = assert_unpacks(entries, (struct unzip_room){8, 3}, false, "zips may hold");
    assert_int_equal(left.bytes, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_come_out_as_the_user_sees_them),
        cmocka_unit_test(every_syllable_is_composed_and_nothing_else_is),
        cmocka_unit_test(litter_takes_no_room),
        cmocka_unit_test(nothing_leads_out_of_the_folder),
        cmocka_unit_test(a_zip_that_cannot_be_read_whole_says_why),
        cmocka_unit_test(bytes_files_and_folders_all_take_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
