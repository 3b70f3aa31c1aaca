/* One bar for each speed-up, on a logarithmic scale, with a tick at its target. */
#include <math.h>

#include "report.h"

enum { WIDTH = 860, LEFT = 280, RIGHT = 70, TOP = 56, BOTTOM = 34, LINE = 22 };

struct chart {
    FILE *file;
    int decades;
    int lines;
};

static bool is_drawn(const struct result *result) {
    return result->section->charted && result_ratio(result) > 0;
}

static double position(const struct chart *chart, double ratio) {
    return (double)LEFT + log10(fmax(ratio, 1)) / chart->decades * (WIDTH - LEFT - RIGHT);
}

static void draw_frame(const struct chart *chart) {
    int bottom = TOP + chart->lines * LINE;
    fprintf(chart->file,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" role=\"img\" "
            "font-family=\"sans-serif\" font-size=\"13\" fill=\"#1f2328\">\n"
            "<title>How many times faster monun is</title>\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
            "<text x=\"12\" y=\"24\" font-size=\"16\" font-weight=\"bold\">"
            "How many times faster monun is</text>\n"
            "<text x=\"12\" y=\"43\" fill=\"#59636e\">CPU time on a logarithmic scale. "
            "A tick marks the target, and an orange bar misses it.</text>\n",
            WIDTH, bottom + BOTTOM);
    for (int decade = 0; decade <= chart->decades; decade++) {
        double ratio = pow(10, decade);
        double x = position(chart, ratio);
        fprintf(chart->file,
                "<path d=\"M%.1f %dV%d\" stroke=\"#d1d9e0\"/>"
                "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%.0f×</text>\n",
                x, TOP + LINE, bottom, x, bottom + 18, ratio);
    }
}

static void draw_bar(const struct chart *chart, const struct result *result, int top) {
    FILE *file = chart->file;
    double end = position(chart, result_ratio(result));
    double target = position(chart, result->workload->target);
    fprintf(file, "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">", LEFT - 8, top + 15);
    write_escaped(file, result->workload->name);
    fprintf(file, "</text><rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"14\" fill=\"%s\"/>", LEFT,
            top + 4, end - (double)LEFT, result_met(result) ? "#56a0d8" : "#e69f00");
    if (target > (double)LEFT) {
        fprintf(file, "<path d=\"M%.1f %dv18\" stroke=\"#1f2328\" stroke-width=\"2\"/>", target,
                top + 2);
    }
    fprintf(file, "<text x=\"%.1f\" y=\"%d\">", fmax(end, target) + 6, top + 15);
    write_figure(file, result_ratio(result));
    fputs("×</text>\n", file);
}

static bool starts_section(const struct result *results, size_t index) {
    return index == 0 || results[index].section != results[index - 1].section;
}

void report_chart(FILE *file, const struct result *results, size_t count) {
    struct chart chart = {file, 1, 0};
    for (size_t i = 0; i < count; i++) {
        if (is_drawn(&results[i])) {
            double largest = fmax(result_ratio(&results[i]), results[i].workload->target);
            chart.decades = (int)fmax(chart.decades, ceil(log10(largest)));
            chart.lines += 1 + starts_section(results, i);
        }
    }
    draw_frame(&chart);
    int top = TOP;
    for (size_t i = 0; i < count; i++) {
        if (!is_drawn(&results[i])) {
            continue;
        }
        if (starts_section(results, i)) {
            fprintf(file, "<text x=\"12\" y=\"%d\" font-weight=\"bold\">%s</text>\n", top + 16,
                    results[i].section->heading);
            top += LINE;
        }
        draw_bar(&chart, &results[i], top);
        top += LINE;
    }
    fputs("</svg>\n", file);
}
