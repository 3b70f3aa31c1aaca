#include "base/base64.h"

void append_base64(struct text *out, const void *bytes, size_t length) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const uint8_t *octets = bytes;
    for (size_t at = 0; at < length; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (at + i < length ? octets[at + i] : 0);
        }
        char quad[] = "====";
        for (size_t i = 0; i < 4 && at + i <= length; i++) {
            quad[i] = digits[group >> (18 - 6 * i) & 63];
        }
        text_append(out, quad, 4);
    }
}
