#include "input/text/decode.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "input/text/scanner.h"

bool read_as_utf8(struct source *source, size_t most_bytes, struct text *text,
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
