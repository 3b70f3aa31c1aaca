#include "host/lowered_limit.h"

#include "base/i18n.h"

void lowered_limit_describe(struct lowered_limit limit, struct text *out) {
    if (limit.sentence) {
        text_printf(out, _(limit.sentence), limit.allowed, limit.wanted);
        text_printf(out, " %s", _("Run monun from a shell without that limit."));
    }
}
