/* The few things that a report is made of, so that one composition serves the terminal and HTML. */
#ifndef MONUN_REPORT_PAGE_H
#define MONUN_REPORT_PAGE_H

#include "base/lines.h"
#include "judge/compare.h"
#include "report/report.h"

enum listing_kind {
    LISTING_TO_COPY, /* nothing is put before its lines */
    LISTING_QUOTED,
    LISTING_EXPECTED,
    LISTING_ACTUAL
};

/* A heading starts a section. The site finds these kinds by their class in the HTML. */
enum section_kind { SECTION_PLAIN, SECTION_CAUSE, SECTION_INPUT };

struct listing_line {
    size_t number; /* 0 for none */
    int number_width;
    struct span before;
    struct span marked;
    struct span after;
    bool has_mark; /* even when `marked` is empty, as at the end of a line */
};

struct page;

/* Every string may hold any bytes, and each writer makes them safe. Only a drawing is trusted. */
struct page_writer {
    void (*banner)(struct page *page, enum verdict verdict);
    void (*fact)(struct page *page, const char *label, const char *value);
    void (*heading)(struct page *page, enum section_kind kind, const char *heading);
    void (*paragraph)(struct page *page, const char *sentences);
    void (*open_listing)(struct page *page);
    void (*line)(struct page *page, const struct listing_line *line);
    void (*close_listing)(struct page *page);
    void (*drawing)(struct page *page, const struct text *drawing);
};

struct page {
    const struct page_writer *writer;
    struct text *out;
    enum drawing_form form;
    unsigned columns;
    size_t most_input_bytes;   /* a longer input is cut short */
    enum listing_kind listing; /* the open one */
    bool wants_gap;  /* the writer's own: a paragraph here would need a blank line first */
    bool in_section; /* the writer's own too */
    unsigned depth;  /* of headings, for a report that is part of a larger page */
};

struct page terminal_page(struct text *out, bool colour, unsigned columns);

/* The string in these SGR codes, where there is colour. Returns the columns taken. */
size_t terminal_put(struct page *page, const char *codes, const char *string);

struct page html_page(struct text *out);
void html_open_document(struct page *page, const char *title, const char *more_style);
void html_put_element(struct page *page, const char *tag, const char *content);
void html_end_section(struct page *page);
void html_close_document(struct page *page);

bool page_compose(struct page *page, const struct report *report, struct failure *failure);

/* Shows nothing for an empty spec. */
void page_show_guess(struct page *page, const struct text *spec);

/* For writers. Tabs are harmless, and indent source lines and stack traces. */
void append_keeping_tabs(struct text *out, struct span span,
                         void (*escape)(struct text *out, const char *bytes, size_t length));

/* Writes the sentences as a paragraph, if there are any, and frees them. */
void page_say(struct page *page, struct text *sentences);

/* Frees the value. */
void page_show_fact(struct page *page, const char *label, struct text *value);

/* Shows at most `head` lines from the start and `tail` from the end. */
void page_quote(struct page *page, enum listing_kind kind, struct span text, size_t head,
                size_t tail);

/* Shows every byte, for the user to copy. */
void page_list_whole(struct page *page, struct span text);

/* Numbered lines with visible spacing: those around `focus`, which is marked if `mark` is set. */
void page_show_output(struct page *page, enum listing_kind kind, const struct text *output,
                      struct difference focus, bool mark);

#endif
