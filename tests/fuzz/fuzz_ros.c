/* A ROS map's YAML file. The image that it names is never opened. */
#include <string.h>

#include "input/map/ros.h"
#include "readers.h"

static bool read_description(const uint8_t *data, size_t size, bool invert, struct ros_map *map) {
    struct source source;
    struct failure failure = {0};
    source_from_memory(&source, "maps/map.yaml", data, size);
    source.path = source.name;
    bool ok = ros_map_read(&source, &(struct map_options){.invert = invert}, map, &failure);
    REQUIRE(ok || (failure.status == STATUS_USAGE && strstr(failure.message, source.name)));
    return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct ros_map map = {0};
    struct ros_map inverted = {0};
    if (kind_of(data, size) == MAP_ROS && read_description(data, size, false, &map)) {
        const char *path = text_string(&map.image_path);
        REQUIRE(strlen(path) == map.image_path.length);
        REQUIRE(*path == '/' || (strncmp(path, "maps/", 5) == 0 && path[5]));

        /* --invert frees as many greys, from the other end. */
        REQUIRE(read_description(data, size, true, &inverted));
        REQUIRE(inverted.rule.dark_is_open != map.rule.dark_is_open);
        REQUIRE(inverted.rule.threshold + map.rule.threshold == WHITE + 1);
    }
    text_free(&map.image_path);
    text_free(&inverted.image_path);
    return 0;
}
