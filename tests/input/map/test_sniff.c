#include <string.h>
#include <unistd.h>

#include "input/map/map_checks.h"

static bool looks_like_image(const char *bytes, size_t length) {
    struct source source;
    source_from_memory(&source, "map", bytes, length);
    return is_image_map(&source);
}

TEST(text_is_never_a_picture) {
    static const char *const texts[] = {
        "",
        "2 2\n01\n00\n",
        "\xEF\xBB\xBF 1 2\r\nLL\r\n",
        "type octile\nheight 1\nwidth 1\nmap\n.\n",
        "#####\n#...#\n#####\n",
        "# # #\n#   #\n",
        "---\n- -\n---\n",
        "P..#\n#...\n",
        "P1##\n#..#\n",
        "P1 #\n#  #\n",
        "P123\n4567\n",
        "S:::\n.::D\n",
        "{{.}}\n",
        "BM..........\n",
        "image\nmode\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_false(looks_like_image(texts[i], strlen(texts[i])));
    }
    char wall[3 * SOURCE_PEEK_MOST];
    memset(wall, '#', sizeof wall);
    assert_false(looks_like_image(wall, sizeof wall));
}

TEST(other_pictures_are_refused_by_name) {
    assert_true(looks_like_image(BYTES("\xFF\xD8\xFF\xE0")));
    assert_map_refused(BYTES("\xFF\xD8\xFF\xE0"), "does not read JPEG pictures");
    assert_map_refused(BYTES("GIF89a"), "GIF");
    assert_map_refused(BYTES("BMabcd\0\0\0\0"), "BMP");
    assert_map_refused(BYTES("II*\0"), "TIFF");
    assert_map_refused(BYTES("RIFFabcdWEBP"), "WebP");
}

/* Reading on to the end here would mean waiting for a person at a terminal. */
TEST(a_typed_first_line_is_enough) {
    static const char *const lines[] = {"3\n", " 3 4\n", "type octile\n", "..#\n", "B\n", "P\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        assert_int_equal(write(ends[1], lines[i], strlen(lines[i])), strlen(lines[i]));
        close(ends[1]);
        struct source source = {.name = "typed", .descriptor = ends[0]};
        source.pending = source.head;
        assert_false(is_image_map(&source));
        assert_false(source.ended);
        close(ends[0]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_never_a_picture),
        cmocka_unit_test(other_pictures_are_refused_by_name),
        cmocka_unit_test(a_typed_first_line_is_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
