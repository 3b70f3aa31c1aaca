/* Reads rows of cells, for the judge's format and the text maps alike. */
#ifndef MONUN_INPUT_GRID_ROW_READER_H
#define MONUN_INPUT_GRID_ROW_READER_H

#include "input/grid/alphabet.h"
#include "input/grid/builder.h"
#include "input/instance.h"

/* What may lie between the cells of a row. */
enum gaps { GAPS_ANY, GAPS_NONE, GAPS_ALWAYS, GAPS_ARE_CELLS };

struct end_mark {
    bool found;
    monun_cell cell;
    struct place place;
};

struct row_reader {
    /* Set these, and leave the rest zero. */
    struct scanner *scanner;
    struct alphabet alphabet;
    uint32_t rows; /* 0 when no header says */
    uint32_t columns;
    enum gaps gaps;
    bool one_line; /* blanks part the rows */
    bool open_first_cell;
    bool open_last_cell;
    bool open_border;

    struct grid_builder builder;
    struct cell_table table;
    cell_scan_fn scan;
    uint32_t row;
    uint32_t column;
    bool spaced; /* the last two cells had a gap, so the fast path expects more */
    struct end_mark start;
    struct end_mark goal;
    bool met_unknown_symbol; /* after a failure */
    bool looks_swapped;      /* after a failure: the rows fit the sizes read the other way round */
};

/* Close it after a failure too. */
bool row_reader_open(struct row_reader *reader, const monun_context *context);
void row_reader_close(struct row_reader *reader);

/* Reads the row whose first cell is next, and stops at its end. */
bool read_row(struct row_reader *reader);

/* From the end of a row, reads whole plain lines while the window holds them, short of `limit`. */
bool read_plain_lines(struct row_reader *reader, uint32_t limit);

/* From the end of the header, reads the stated number of rows. */
bool read_stated_rows(struct row_reader *reader);

/* Moves the grids into `instance`. */
bool row_reader_finish(struct row_reader *reader, struct instance *instance);

#endif
