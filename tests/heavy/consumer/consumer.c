/* Built as C and as C++. It calls into each public header, so that linking checks extern "C". */
#include <inttypes.h>
#include <monun/monun.h>
#include <stdio.h>

int main(void) {
    uint64_t product = 0;
    monun_u128 corner;
    if (monun_kth(NULL, 100000, 100000, 1000000000, &product) != MONUN_OK ||
        monun_spiral_cell(1, 1, &corner) != MONUN_OK || corner.low != 9 ||
        monun_grid_rows(NULL) != 0 || !monun_version()) {
        return 1;
    }
    printf("%" PRIu64 "\n", product);
    return 0;
}
