#include "base/random.h"

uint64_t random_next(struct random *random) {
    uint64_t mixed = random->state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

uint64_t random_below(struct random *random, uint64_t bound) {
    uint64_t biased = (0 - bound) % bound;
    uint64_t drawn = random_next(random);
    while (drawn < biased) {
        drawn = random_next(random);
    }
    return drawn % bound;
}

int64_t random_between(struct random *random, int64_t low, int64_t high) {
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    return (int64_t)((uint64_t)low + (span ? random_below(random, span) : random_next(random)));
}

bool random_chance(struct random *random, unsigned percent) {
    return random_below(random, 100) < percent;
}
