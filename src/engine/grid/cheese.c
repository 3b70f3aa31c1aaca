#include "engine/grid/erosion.h"
#include "engine/grid/field.h"

monun_status monun_cheese(const monun_context *context, const monun_grid *grid, uint32_t *hours,
                          monun_field **cell_hours) {
    monun_status status = hours ? monun_grid_check(grid) : MONUN_INVALID_ARGUMENT;
    if (status != MONUN_OK) {
        return status;
    }
    struct erosion erosion = {.grid = grid, .pace = {.context = context}};
    erosion.field = cell_hours ? monun_field_create(context, grid) : NULL;
    status = cell_hours && !erosion.field ? MONUN_NO_MEMORY : monun_erode(&erosion);
    if (status == MONUN_OK) {
        *hours = erosion.level;
    }
    return cell_hours ? monun_field_deliver(status, erosion.field, cell_hours) : status;
}
