/* Bytes in a named encoding, as UTF-8. */
#ifndef MONUN_BASE_ENCODING_H
#define MONUN_BASE_ENCODING_H

#include "base/lines.h"

#define UTF8_SIGNATURE "\xEF\xBB\xBF"

struct decoder;

enum decoding { DECODING_DONE, DECODING_NO_ROOM, DECODING_INCOMPLETE, DECODING_INVALID };

/* NULL when the C library lacks the encoding, or memory. */
struct decoder *decoder_open(const char *encoding);

/* Takes NULL. */
void decoder_close(struct decoder *decoder);

/* Moves `*bytes` past what it decoded, and adds to `*written`, which stays within `room`. */
enum decoding decoder_run(struct decoder *decoder, struct span *bytes, char *utf8, size_t room,
                          size_t *written);

/* Replaces `utf8`. False when the bytes are not in that encoding. */
bool text_decode(const struct text *bytes, const char *encoding, struct text *utf8);

/* The length of the character at `bytes`, or 0 when they do not start with valid UTF-8. */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *code_point);

#endif
