#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>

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
