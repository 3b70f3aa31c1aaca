#include "helpers/check.h"

void for_each_kernel(void (*check)(const monun_context *context)) {
    for (monun_kernel kernel = MONUN_KERNEL_PORTABLE; monun_kernel_name(kernel); kernel++) {
        if (!monun_kernel_supported(kernel)) {
            continue;
        }
        monun_context *context = NULL;
        assert_ok(monun_context_create(NULL, &context));
        assert_ok(monun_context_set_kernel(context, kernel));
        check(context);
        monun_context_destroy(context);
    }
}
