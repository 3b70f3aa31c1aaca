/* What the page's script needs to draw a panel at any step. */
#ifndef MONUN_PICTURE_PAGE_DATA_H
#define MONUN_PICTURE_PAGE_DATA_H

#include "picture/image/panel.h"

/* Appends JSON, as unpack.js describes it, deflated and in base 64. */
bool page_data_write(const struct panel *panel, struct text *out, struct failure *failure);

#endif
