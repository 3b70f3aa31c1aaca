/* PBM, PGM and PPM. */
#include "readers.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct instance map;
    if (kind_of(data, size) != MAP_NETPBM ||
        !read_map_both_ways(data, size, (struct map_options){0}, &map)) {
        return 0;
    }
    number cells = map.values[0] * map.values[1];
    REQUIRE(cells <= (number)size * (data[1] == '4' ? 8 : 1));
    instance_free(&map);

    REQUIRE(read_map_both_ways(data, size, (struct map_options){.has_threshold = true}, &map));
    REQUIRE(monun_grid_count_open(map.grid) == cells);
    instance_free(&map);
    return 0;
}
