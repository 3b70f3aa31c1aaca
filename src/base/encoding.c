#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>

bool text_decode(const struct text *bytes, const char *encoding, struct text *utf8) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    text_truncate(utf8, 0);
    char *in = bytes->bytes;
    size_t in_left = bytes->length;
    bool valid = true;
    while (valid && in_left > 0) {
        char block[4096];
        char *out = block;
        size_t out_left = sizeof block;
        valid = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1 || errno == E2BIG;
        text_append(utf8, block, sizeof block - out_left);
    }
    iconv_close(converter);
    return valid;
}
