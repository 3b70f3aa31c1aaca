/* The three kinds of grid text. Each fills the instance's grids, which the caller frees. */
#ifndef MONUN_INPUT_GRID_GRID_TEXT_H
#define MONUN_INPUT_GRID_GRID_TEXT_H

#include "input/instance.h"
#include "input/text/scanner.h"

/* The judge's format, after the sizes. It also sets the ends that the text marks. */
bool read_judge_grid(struct scanner *scanner, const struct grid_format *format,
                     const monun_context *context, struct instance *instance);

/* Whether a Moving AI header is next. */
bool at_moving_ai_map(struct scanner *scanner);
bool read_moving_ai_map(struct scanner *scanner, const monun_context *context,
                        struct instance *instance);

/* Rows with no header, whose open symbols the options list. */
bool read_bare_text(struct scanner *scanner, const monun_context *context,
                    struct instance *instance);

#endif
