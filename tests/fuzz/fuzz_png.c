/* PNG. Each input is read as it is, and with its checksums mended so that mutations get through. */
#include <png.h>
#include <string.h>
#include <zlib.h>

#include "readers.h"

enum { SIGNATURE_SIZE = 8, WORD = 4, CHUNK_FRAME = 3 * WORD };

static void mend_checksums(uint8_t *file, size_t size) {
    for (size_t at = SIGNATURE_SIZE; at + CHUNK_FRAME <= size;) {
        uint32_t length = png_get_uint_32(file + at);
        if (length > size - at - CHUNK_FRAME) {
            return;
        }
        uint8_t *type = file + at + WORD;
        png_save_uint_32(type + WORD + length, (uint32_t)crc32(0, type, WORD + length));
        at += CHUNK_FRAME + length;
    }
}

static void check(const uint8_t *file, size_t size) {
    struct instance map;
    if (!read_map_both_ways(file, size, (struct map_options){0}, &map)) {
        return;
    }
    const uint8_t *first_chunk = file + SIGNATURE_SIZE + WORD;
    if (memcmp(first_chunk, "IHDR", WORD) == 0) {
        REQUIRE(monun_grid_columns(map.grid) == png_get_uint_32(first_chunk + WORD));
        REQUIRE(monun_grid_rows(map.grid) == png_get_uint_32(first_chunk + WORD + WORD));
    }
    instance_free(&map);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (kind_of(data, size) != MAP_PNG) {
        return 0;
    }
    check(data, size);
    uint8_t *mended = malloc(size);
    REQUIRE(mended);
    mend_checksums(memcpy(mended, data, size), size);
    check(mended, size);
    free(mended);
    return 0;
}
