/* The baseline for treasure: eccentricity bounds, by the method of Takes and Kosters, over a flat
 * queue. A search from v with eccentricity e puts a cell at distance d between max(d, e - d) and
 * e + d. The next search starts by turns from the largest upper and the smallest lower bound. */
#include <limits.h>
#include <stdbool.h>

#include "land.h"

struct candidate {
    int cell;
    int lower;
    int upper;
};

struct search {
    struct land land;
    int *distance;
    int *queue;
    struct candidate *candidates;
    int diameter;
};

/* Searches flip an island's cells between 1 and 2, so nothing needs clearing. Returns its size. */
static int search_from(const struct search *search, int start) {
    const int steps[4] = {1, search->land.stride, -1, -search->land.stride};
    char *cells = search->land.cells;
    int *distance = search->distance;
    int *queue = search->queue;
    char unseen = cells[start];
    char seen = (char)(3 - unseen);
    int tail = 0;
    queue[tail++] = start;
    cells[start] = seen;
    distance[start] = 0;
    for (int head = 0; head < tail; head++) {
        int cell = queue[head];
        int further = distance[cell] + 1;
        for (int side = 0; side < 4; side++) {
            int next = cell + steps[side];
            if (cells[next] == unseen) {
                cells[next] = seen;
                distance[next] = further;
                queue[tail++] = next;
            }
        }
    }
    return tail;
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

/* Applies the last search, drops the cells that can neither be an end nor a useful centre, and
 * returns where to search next, or 0 when the bounds have met. */
static int tighten(struct search *search, int *count, int eccentricity, int radius, bool outward) {
    struct candidate highest = {0, 0, 0};
    struct candidate lowest = {0, INT_MAX, 0};
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        struct candidate next = search->candidates[i];
        int distance = search->distance[next.cell];
        next.lower = larger(next.lower, larger(distance, eccentricity - distance));
        next.upper = smaller(next.upper, eccentricity + distance);
        if (next.lower == next.upper || (next.upper <= search->diameter && next.lower >= radius)) {
            continue;
        }
        search->candidates[kept++] = next;
        if (next.upper > highest.upper) {
            highest = next;
        }
        if (next.lower < lowest.lower) {
            lowest = next;
        }
    }
    *count = kept;
    if (highest.upper <= search->diameter) {
        return 0;
    }
    return outward ? highest.cell : lowest.cell;
}

static void settle_island(struct search *search, int start) {
    int size = search_from(search, start);
    int count = size - 1 > search->diameter ? size : 0;
    for (int i = 0; i < count; i++) {
        search->candidates[i] = (struct candidate){search->queue[i], 0, size - 1};
    }
    int radius = INT_MAX;
    for (bool outward = true;; outward = !outward) {
        int eccentricity = search->distance[search->queue[size - 1]];
        search->diameter = larger(search->diameter, eccentricity);
        radius = smaller(radius, eccentricity);
        int next = tighten(search, &count, eccentricity, radius, outward);
        if (!next) {
            break;
        }
        search_from(search, next);
    }
    for (int i = 0; i < size; i++) {
        search->land.cells[search->queue[i]] = 0;
    }
}

int main(void) {
    struct search search = {.land = read_land()};
    size_t size = (size_t)search.land.size;
    search.distance = malloc(size * sizeof *search.distance);
    search.queue = malloc(size * sizeof *search.queue);
    search.candidates = malloc(size * sizeof *search.candidates);
    if (!search.distance || !search.queue || !search.candidates) {
        exit(1);
    }
    for (int cell = 0; cell < search.land.size; cell++) {
        if (search.land.cells[cell]) {
            settle_island(&search, cell);
        }
    }
    printf("%d\n", search.diameter);
    free(search.land.cells);
    free(search.distance);
    free(search.queue);
    free(search.candidates);
    return 0;
}
