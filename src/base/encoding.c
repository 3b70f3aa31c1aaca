#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdatomic.h>

struct decoder *decoder_open(const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    return (intptr_t)converter == -1 ? NULL : converter;
}

void decoder_close(struct decoder *decoder) {
    if (decoder) {
        iconv_close(decoder);
    }
}

enum decoding decoder_run(struct decoder *decoder, struct span *bytes, char *utf8, size_t room,
                          size_t *written) {
    char *in = (char *)bytes->bytes;
    char *out = utf8 + *written;
    size_t left = room - *written;
    bool done = iconv(decoder, &in, &bytes->length, &out, &left) != (size_t)-1;
    bytes->bytes = in;
    *written = room - left;
    if (done || errno == E2BIG) {
        return done ? DECODING_DONE : DECODING_NO_ROOM;
    }
    return errno == EINVAL ? DECODING_INCOMPLETE : DECODING_INVALID;
}

bool text_decode(const struct text *bytes, const char *encoding, struct text *utf8) {
    struct decoder *decoder = decoder_open(encoding);
    struct span rest = span_of(bytes);
    enum decoding end = decoder ? DECODING_NO_ROOM : DECODING_INVALID;
    text_truncate(utf8, 0);
    while (end == DECODING_NO_ROOM) {
        char block[4096];
        size_t written = 0;
        end = decoder_run(decoder, &rest, block, sizeof block, &written);
        text_append(utf8, block, written);
    }
    decoder_close(decoder);
    return end == DECODING_DONE;
}

size_t utf8_decode(const char *bytes, size_t length, uint32_t *code_point) {
    /* Opening a converter costs as much as many characters, so one is kept for the next call. */
    static _Atomic(iconv_t) spare;
    if (length > 0 && !(*bytes & 0x80)) {
        *code_point = (uint8_t)*bytes;
        return 1;
    }
    iconv_t converter = atomic_exchange(&spare, NULL);
    converter = converter ? converter : iconv_open("WCHAR_T", "UTF-8");
    if ((intptr_t)converter == -1) {
        return 0;
    }
    char *in = (char *)bytes;
    size_t left = length < 4 ? length : 4;
    wchar_t wide = 0;
    char *out = (char *)&wide;
    size_t room = sizeof wide;
    iconv(converter, &in, &left, &out, &room);
    decoder_close(atomic_exchange(&spare, converter));
    if (room > 0 || (uint32_t)wide > 0x10FFFF) {
        return 0;
    }
    *code_point = (uint32_t)wide;
    return (size_t)(in - bytes);
}
