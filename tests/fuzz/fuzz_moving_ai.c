/* Moving AI maps, with their own terrain and with --open. */
#include <string.h>

#include "readers.h"

/* In plain ASCII, the open cells are the open symbols after the header's last word. */
static void require_open_count(const uint8_t *data, size_t size, const monun_grid *grid) {
    const uint8_t *rows = memmem(data, size, "\nmap\n", 5);
    if (!rows) {
        return;
    }
    uint64_t open = 0;
    for (; rows < data + size; rows++) {
        if (*rows == 0 || *rows > 0x7F) {
            return;
        }
        open += strchr(".GSgs", *rows) != NULL;
    }
    REQUIRE(monun_grid_count_open(grid) == open);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (kind_of(data, size) != MAP_TEXT) {
        return 0;
    }
    struct instance map;
    if (read_every_way(problem_named("treasure"), data, size, (struct input_options){0}, &map)) {
        REQUIRE(map.values[0] * map.values[1] <= size);
        require_open_count(data, size, map.grid);
        instance_free(&map);
    }
    if (read_map_both_ways(data, size, (struct map_options){.open_symbols = ".T"}, &map)) {
        instance_free(&map);
    }
    return 0;
}
