#include "problems/kth/kth.h"

#include "base/i18n.h"

DECLARE_PROBLEM_PARTS(kth);

static uint64_t columns_for(number rows, const struct input_options *options) {
    return options->columns ? options->columns : (uint64_t)rows;
}

uint64_t kth_columns(const struct instance *instance) {
    return columns_for(instance->values[KTH_N], &instance->options);
}

static const char *narrow(size_t field, const number *earlier, const struct input_options *options,
                          struct range *range) {
    if (field != KTH_K ||
        !range_cap(range, earlier[KTH_N] * columns_for(earlier[KTH_N], options))) {
        return NULL;
    }
    return options->columns ? "k ≤ N × M" : "k ≤ N × N";
}

static monun_status solve(const struct instance *instance, const monun_context *context,
                          struct sink out) {
    uint64_t product = 0;
    monun_status status =
        monun_kth(context, (uint64_t)instance->values[KTH_N], kth_columns(instance),
                  (uint64_t)instance->values[KTH_K], &product);
    return print_answer(status, product, out);
}

const struct problem kth_problem = {
    .name = "kth",
    .korean_title = "K번째 수",
    .summary = N_("the k-th smallest product in a multiplication table"),
    .origin = {"BOJ", 1300},
    .limits = {.seconds = 2, .megabytes = 128},
    .flags = TAKES_COLUMNS,
    .input.spec = "N:1..10^5\n"
                  "k:1..10^9 where k <= N * N\n",
    .input.extended = {{1, MONUN_KTH_MAX_SIDE}, {1, UINT64_MAX}},
    .input.narrow = narrow,
    .solve = solve,
    PROBLEM_PARTS(kth),
};
