#include "input/map/netpbm.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/i18n.h"

/* A row is read in pieces, so that a header alone claims no memory. A multiple of 8. */
enum { PIECE_PIXELS = 4096, MOST_CHANNELS = 3, LARGEST_MAXVAL = 65535 };

struct netpbm {
    struct raster *raster;
    bool plain;
    bool bitmap;
    unsigned channels;
    unsigned maxval;
    size_t at;
    size_t end;
    uint8_t buffer[1 << 16];
    uint8_t samples[PIECE_PIXELS * MOST_CHANNELS * 2]; /* wide ones take two bytes at first */
};

static int peek_byte(struct netpbm *file) {
    if (file->at == file->end) {
        file->at = 0;
        file->end = source_read_some(file->raster->source, file->buffer, sizeof file->buffer);
    }
    return file->at < file->end ? file->buffer[file->at] : EOF;
}

static bool read_bytes(struct netpbm *file, uint8_t *bytes, size_t size) {
    while (size > 0) {
        if (peek_byte(file) == EOF) {
            return refuse_truncated(file->raster);
        }
        size_t length = size < file->end - file->at ? size : file->end - file->at;
        memcpy(bytes, file->buffer + file->at, length);
        file->at += length;
        bytes += length;
        size -= length;
    }
    return true;
}

/* Stops at the line's end. Returns the next byte. */
static int skip_comment(struct netpbm *file) {
    int byte = peek_byte(file);
    if (byte == '#') {
        for (; byte != '\n' && byte != '\r' && byte != EOF; byte = peek_byte(file)) {
            file->at++;
        }
    }
    return byte;
}

/* Returns the next byte. */
static int skip_separators(struct netpbm *file) {
    int byte = skip_comment(file);
    for (; isspace(byte); byte = skip_comment(file)) {
        file->at++;
    }
    return byte;
}

/* False when the next thing is no number. The samples of a plain bitmap need no separators. */
static bool read_number(struct netpbm *file, bool one_digit, number *value) {
    int byte = skip_separators(file);
    if (!isdigit(byte)) {
        return false;
    }
    *value = 0;
    do {
        *value = number_append_digit(*value, byte - '0');
        file->at++;
    } while (!one_digit && isdigit(byte = peek_byte(file)));
    return true;
}

static bool refuse_header(struct netpbm *file) {
    if (peek_byte(file) == EOF) {
        return refuse_truncated(file->raster);
    }
    return refuse_raster(file->raster, _("the picture's header holds something that is not a "
                                         "number"));
}

/* Raw samples follow exactly one blank, or CRLF when that is how the header ends its lines. */
static bool skip_header_end(struct netpbm *file, bool uses_crlf) {
    int blank = skip_comment(file);
    if (!isspace(blank)) {
        return refuse_header(file);
    }
    file->at++;
    file->at += uses_crlf && blank == '\r' && peek_byte(file) == '\n';
    return true;
}

static bool read_header(struct netpbm *file) {
    const uint8_t *head = NULL;
    bool uses_crlf =
        source_peek(file->raster->source, 4, &head) >= 4 && memcmp(head + 2, "\r\n", 2) == 0;
    uint8_t magic[2];
    if (!read_bytes(file, magic, sizeof magic)) {
        return false;
    }
    file->plain = magic[1] <= '3';
    file->bitmap = magic[1] == '1' || magic[1] == '4';
    file->channels = magic[1] == '3' || magic[1] == '6' ? 3 : 1;

    number columns = 0;
    number rows = 0;
    number maxval = 1;
    if (!read_number(file, false, &columns) || !read_number(file, false, &rows) ||
        (!file->bitmap && !read_number(file, false, &maxval))) {
        return refuse_header(file);
    }
    if (!skip_header_end(file, uses_crlf)) {
        return false;
    }
    if (!range_holds((struct range){1, LARGEST_MAXVAL}, maxval)) {
        return refuse_raster(file->raster, _("the picture's maxval is %s, but must be 1 to %d"),
                             number_text(maxval).digits, LARGEST_MAXVAL);
    }
    file->maxval = (unsigned)maxval;
    return raster_start(file->raster, columns, rows);
}

/* Brings a sample to 0..255. In a bitmap, 1 is black. */
static bool scale_sample(struct netpbm *file, number value, uint8_t *sample) {
    if (value > file->maxval) {
        return refuse_raster(file->raster, _("row %u holds the value %s, above the maxval of %u"),
                             monun_grid_rows(file->raster->grid), number_text(value).digits,
                             file->maxval);
    }
    unsigned light = file->bitmap ? !value : (unsigned)value;
    *sample = (uint8_t)((light * WHITE + file->maxval / 2) / file->maxval);
    return true;
}

static bool read_plain_samples(struct netpbm *file, size_t count) {
    for (size_t i = 0; i < count; i++) {
        number value = 0;
        if (!read_number(file, file->bitmap, &value)) {
            return peek_byte(file) == EOF
                       ? refuse_truncated(file->raster)
                       : refuse_raster(file->raster,
                                       _("row %u holds something that is not a number"),
                                       monun_grid_rows(file->raster->grid));
        }
        if (!scale_sample(file, value, &file->samples[i])) {
            return false;
        }
    }
    return true;
}

static bool read_raw_samples(struct netpbm *file, size_t count) {
    uint8_t *samples = file->samples;
    bool wide = file->maxval > WHITE;
    bool ok = read_bytes(file, samples, wide ? 2 * count : count);
    for (size_t i = 0; ok && file->maxval != WHITE && i < count; i++) {
        unsigned value = wide ? samples[2 * i] * 256U + samples[2 * i + 1] : samples[i];
        ok = scale_sample(file, value, &samples[i]);
    }
    return ok;
}

static bool read_sample_row(struct netpbm *file) {
    struct raster *raster = file->raster;
    for (size_t done = 0; done < raster->columns; done += PIECE_PIXELS) {
        size_t left = raster->columns - done;
        size_t pixels = left < PIECE_PIXELS ? left : PIECE_PIXELS;
        if (!(file->plain ? read_plain_samples : read_raw_samples)(file, pixels * file->channels)) {
            return false;
        }
        pack_pixels(&raster->rule, file->samples, file->channels, pixels, raster->bits + done / 8);
    }
    return true;
}

/* The cells for each byte of a raw bitmap, whose highest bit is the leftmost pixel. */
static void tabulate_bitmap(const struct pixel_rule *rule, uint8_t cells[256]) {
    for (unsigned byte = 0; byte < 256; byte++) {
        uint8_t greys[8];
        for (unsigned i = 0; i < 8; i++) {
            greys[i] = byte & (0x80U >> i) ? 0 : WHITE;
        }
        pack_pixels(rule, greys, 1, 8, &cells[byte]);
    }
}

static bool read_bitmap_row(struct netpbm *file, const uint8_t cells[256]) {
    uint8_t *bits = file->raster->bits;
    size_t size = packed_size(file->raster->columns);
    if (!read_bytes(file, bits, size)) {
        return false;
    }
    for (size_t i = 0; i < size; i++) {
        bits[i] = cells[bits[i]];
    }
    return true;
}

static bool at_plain_sample(struct netpbm *file) {
    int highest = file->bitmap ? '1' : '9';
    size_t digits = 0;
    int byte = peek_byte(file);
    for (; byte >= '0' && byte <= highest; byte = peek_byte(file), digits++) {
        file->at++;
    }
    return digits > 0 && (byte == EOF || byte == '#' || isspace(byte));
}

/* A further picture may follow, and pbm(5) allows any text after a plain one. More samples mean
 * that the header's size is wrong. */
static bool check_end(struct netpbm *file) {
    int byte = skip_separators(file);
    if (file->plain ? at_plain_sample(file) : byte != EOF && byte != 'P') {
        return refuse_raster(file->raster,
                             _("the picture holds more than the %u by %u pixels of its header"),
                             file->raster->columns, file->raster->rows);
    }
    return true;
}

bool read_netpbm(struct raster *raster) {
    struct netpbm file = {.raster = raster};
    uint8_t bitmap_cells[256];
    tabulate_bitmap(&raster->rule, bitmap_cells);
    bool ok = read_header(&file);
    for (uint32_t row = 0; ok && row < raster->rows; row++) {
        ok = (file.bitmap && !file.plain ? read_bitmap_row(&file, bitmap_cells)
                                         : read_sample_row(&file)) &&
             raster_append_row(raster);
    }
    return ok && check_end(&file);
}
