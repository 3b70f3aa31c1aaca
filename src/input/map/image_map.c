#include "input/map/image_map.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "input/map/netpbm.h"
#include "input/map/png_map.h"
#include "input/map/ros.h"
#include "input/map/sniff.h"

enum { DEFAULT_THRESHOLD = 128 };

bool is_image_map(struct source *source) {
    return sniff_map(source).kind != MAP_TEXT;
}

static bool decode(struct raster *raster) {
    struct sniffed_map sniffed = sniff_map(raster->source);
    switch (sniffed.kind) {
    case MAP_PNG:
#ifdef MONUN_WITHOUT_PNG
        return refuse_raster(raster, _("this build of monun has no PNG support"));
#else
        return read_png(raster);
#endif
    case MAP_NETPBM:
        return read_netpbm(raster);
    case MAP_OTHER_PICTURE:
        return refuse_raster(raster, _("monun does not read %s pictures; save it as PNG or PGM"),
                             sniffed.format_name);
    default:
        return refuse_raster(raster, _("this is not a PNG, PGM, PBM or PPM picture"));
    }
}

static bool read_picture(struct source *source, const struct map_options *options,
                         struct pixel_rule rule, const monun_context *context, monun_grid **grid,
                         struct failure *failure) {
    struct raster raster = {
        .source = source, .options = options, .rule = rule, .context = context, .failure = failure};
    bool ok = decode(&raster) && source_ok(source, failure);
    free(raster.bits);
    if (ok) {
        *grid = raster.grid;
    } else {
        monun_grid_destroy(raster.grid);
    }
    return ok;
}

static bool read_ros_picture(const struct source *description, const struct map_options *options,
                             const struct ros_map *map, const monun_context *context,
                             monun_grid **grid, struct failure *failure) {
    struct source image;
    bool ok = source_open(&image, text_string(&map->image_path), failure);
    if (ok) {
        ok = read_picture(&image, options, map->rule, context, grid, failure);
        source_close(&image);
    }
    if (!ok) {
        failure_add_line(failure, _("That is the image named in %s."), description->name);
    }
    return ok;
}

bool read_image_map(struct source *source, const struct map_options *options,
                    const monun_context *context, monun_grid **grid, struct failure *failure) {
    if (sniff_map(source).kind == MAP_ROS) {
        struct ros_map map = {0};
        bool ok = ros_map_read(source, options, &map, failure) &&
                  overwrite_guard_check(options->guard, text_string(&map.image_path), failure) &&
                  read_ros_picture(source, options, &map, context, grid, failure);
        text_free(&map.image_path);
        return ok;
    }
    struct pixel_rule rule = {
        .threshold = options->has_threshold ? options->threshold : DEFAULT_THRESHOLD,
        .dark_is_open = options->invert,
        .transparency = TRANSPARENT_ON_WHITE,
    };
    return read_picture(source, options, rule, context, grid, failure);
}
