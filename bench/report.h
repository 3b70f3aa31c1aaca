/* Results as Markdown tables and as a chart. */
#ifndef MONUN_BENCH_REPORT_H
#define MONUN_BENCH_REPORT_H

#include "measure.h"

void report_machine(FILE *file);
void report_heading(FILE *file, const struct section *section);
void report_row(FILE *file, const struct result *result);

/* The geometric mean of a section's results, if it has a target for that. */
void report_mean(FILE *file, const struct result *results, size_t count);

/* SVG. */
void report_chart(FILE *file, const struct result *results, size_t count);

/* Replaces what is between the two marker comments of a Markdown page. */
void report_into_page(const char *path, const struct result *results, size_t count);

/* Three significant figures, or two below 1, and never an exponent. */
void write_figure(FILE *file, double value);

/* A name from outside, with any ASCII that Markdown or XML could read as markup escaped. */
void write_escaped(FILE *file, const char *text);

#endif
