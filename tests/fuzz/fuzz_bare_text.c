/* Text with no header. The first line is the value of --open. */
#include <string.h>

#include "readers.h"

/* In plain ASCII with no Moving AI header, the open cells are the listed symbols. */
static void require_open_count(const char *listed, const uint8_t *text, size_t size,
                               const monun_grid *grid) {
    for (const char *symbol = listed; *symbol; symbol++) {
        if (*symbol < '!' || *symbol > '~') {
            return;
        }
    }
    uint64_t open = 0;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == 0 || text[i] > 0x7F || text[i] == 't' || text[i] == 'T') {
            return;
        }
        open += strchr(listed, text[i]) != NULL;
    }
    REQUIRE(monun_grid_count_open(grid) == open);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *line_end = memchr(data, '\n', size);
    if (!line_end) {
        return 0;
    }
    const uint8_t *text = line_end + 1;
    size -= (size_t)(text - data);
    char *listed = strndup((const char *)data, (size_t)(line_end - data));
    REQUIRE(listed);
    struct instance map;
    if (*listed && kind_of(text, size) == MAP_TEXT &&
        read_map_both_ways(text, size, (struct map_options){.open_symbols = listed}, &map)) {
        REQUIRE(map.values[0] * map.values[1] <= size);
        require_open_count(listed, text, size, map.grid);
        instance_free(&map);
    }
    free(listed);
    return 0;
}
