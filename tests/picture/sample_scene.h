/*
 * A map of any size for testing the writers. Its route runs along the top row and down the right
 * column, through one pinned cell at the corner. Each cell heats up at step row + column, but for
 * the walls, at odd rows and odd columns.
 */
#ifndef MONUN_TESTS_SAMPLE_SCENE_H
#define MONUN_TESTS_SAMPLE_SCENE_H

#include "helpers/check.h"
#include "picture/scene.h"

struct scene sample_scene(uint32_t rows, uint32_t columns);
void sample_scene_free(struct scene *scene);

#endif
