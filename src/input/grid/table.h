/* A map as a spreadsheet saves it or a program prints it: 0,1,0 or "0";"1" or [[0, 1], [1, 0]]. */
#ifndef MONUN_INPUT_GRID_TABLE_H
#define MONUN_INPUT_GRID_TABLE_H

#include "base/i18n.h"
#include "input/grid/alphabet.h"
#include "input/instance.h"

#define MARKS_ARE_WALLS                                                                            \
    N_("the commas or other marks are read as walls; if they only separate the cells, remove "     \
       "them")

/* Whether the first few bytes hold a mark of such a table that is not a listed symbol. */
bool may_be_table(struct scanner *scanner, const struct alphabet *alphabet);

/* Leaves `*is_table` false, and reads nothing into the grid, where the marks are a maze's walls. */
bool read_table(struct scanner *scanner, const struct alphabet *alphabet,
                const monun_context *context, struct instance *instance, bool *is_table);

#endif
