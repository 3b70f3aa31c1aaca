#include "input/text/decode.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "input/text/scanner.h"

static bool read_source(struct source *source, size_t most_bytes, struct text *text,
                        struct failure *failure) {
    struct scanner scanner;
    if (!scanner_open(&scanner, source, true, failure)) {
        return false;
    }
    if (scanner_peek(&scanner) == BYTE_ORDER_MARK) {
        scanner_advance(&scanner);
    }
    size_t total = scanner_take_rest(&scanner, most_bytes, text);
    scanner_close(&scanner);
    if (total > most_bytes) {
        return fail(failure, STATUS_USAGE, _("%s is larger than the limit of %zu bytes"),
                    source->name, most_bytes);
    }
    return source_ok(source, failure) && text_ok(text, failure);
}

bool read_as_utf8(const char *path, size_t most_bytes, struct text *text, struct failure *failure) {
    struct source source;
    if (!source_open(&source, path, failure)) {
        return false;
    }
    bool ok = read_source(&source, most_bytes, text, failure);
    source_close(&source);
    return ok;
}
