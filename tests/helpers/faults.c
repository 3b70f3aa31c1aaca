#include "helpers/faults.h"

#include <stdlib.h>

#include "helpers/check.h"

struct ledger {
    size_t calls;
    size_t failing_call;
    size_t live_blocks;
};

static void *counted_reallocate(void *user, void *block, size_t size) {
    struct ledger *ledger = user;
    assert_true(size > 0);
    if (++ledger->calls == ledger->failing_call) {
        return NULL;
    }
    ledger->live_blocks += block == NULL;
    return realloc(block, size);
}

static void *counted_allocate(void *user, size_t size) {
    return counted_reallocate(user, NULL, size);
}

static void counted_release(void *user, void *block) {
    struct ledger *ledger = user;
    assert_non_null(block);
    ledger->live_blocks--;
    free(block);
}

void fail_each_allocation(monun_status (*attempt)(const monun_context *context, void *user),
                          void *user) {
    for (size_t failing = 1;; failing++) {
        struct ledger ledger = {0};
        monun_allocator allocator = {.allocate = counted_allocate,
                                     .reallocate = counted_reallocate,
                                     .release = counted_release,
                                     .user = &ledger};
        monun_context *context = NULL;
        assert_ok(monun_context_create(&allocator, &context));
        ledger.calls = 0;
        ledger.failing_call = failing;
        monun_status status = attempt(context, user);
        monun_context_destroy(context);
        assert_int_equal(ledger.live_blocks, 0);
        if (ledger.calls < failing) {
            assert_ok(status);
            assert_true(failing > 1);
            return;
        }
        assert_int_equal(status, MONUN_NO_MEMORY);
    }
}
