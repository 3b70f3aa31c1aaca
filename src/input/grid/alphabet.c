#include "input/grid/alphabet.h"

#include <string.h>

#include "base/i18n.h"
#include "base/unicode.h"

static bool is_listed(const char *listed, int32_t character) {
    for (size_t left = strlen(listed); left > 0;) {
        uint32_t code_point = 0;
        size_t size = utf8_decode(listed, left, &code_point);
        if (size > 0 && fold_character(code_point) == character) {
            return true;
        }
        size = size ? size : 1;
        listed += size;
        left -= size;
    }
    return false;
}

bool alphabet_lists(const struct alphabet *alphabet, int32_t character) {
    return alphabet->listed && is_listed(alphabet->listed, character);
}

bool alphabet_role(const struct alphabet *alphabet, int32_t character, enum cell_role *role) {
    if (alphabet->listed) {
        bool listed = is_listed(alphabet->listed, character);
        *role = listed != alphabet->inverted ? CELL_OPEN : CELL_CLOSED;
        return character == ' ' ? listed
                                : character > ' ' && character != 0x7F && character < SCAN_BAD_BYTE;
    }
    if (!alphabet->exact_case && character >= 'a' && character <= 'z') {
        character += 'A' - 'a';
    }
    for (size_t i = 0; i < alphabet->symbol_count; i++) {
        if (alphabet->symbols[i].symbol == character) {
            *role = alphabet->symbols[i].role;
            return true;
        }
    }
    return false;
}

void alphabet_fill_table(const struct alphabet *alphabet, struct cell_table *table) {
    *table = (struct cell_table){0};
    cell_table_add(table, ' ', TRAIT_GAP);
    cell_table_add(table, '\t', TRAIT_GAP);
    for (uint8_t ascii = ' '; ascii < 0x7F; ascii++) {
        enum cell_role role = CELL_CLOSED;
        if (!alphabet_role(alphabet, ascii, &role) || role == CELL_START || role == CELL_GOAL) {
            continue;
        }
        cell_table_add(table, ascii, TRAIT_PLAIN);
        if (role != CELL_CLOSED) {
            cell_table_add(table, ascii, TRAIT_OPEN);
        }
        if (role == CELL_SOURCE) {
            cell_table_add(table, ascii, TRAIT_SOURCE);
        }
    }
}

struct phrase symbol_phrase(const struct grid_symbol *symbol) {
    return symbol->meaning ? phrase("'%c' (%s)", symbol->symbol, _(symbol->meaning))
                           : phrase("'%c'", symbol->symbol);
}

struct phrase alphabet_phrase(const struct alphabet *alphabet) {
    if (alphabet->listed) {
        return phrase("%s", _("a printable character"));
    }
    struct phrase all = symbol_phrase(&alphabet->symbols[0]);
    for (size_t i = 1; i < alphabet->symbol_count; i++) {
        all = phrase(i + 1 < alphabet->symbol_count ? "%s, %s" : _("%s or %s"), all.text,
                     symbol_phrase(&alphabet->symbols[i]).text);
    }
    return all;
}

struct phrase cells_phrase(size_t count) {
    return phrase(translate_plural("a row of %zu cell", "a row of %zu cells", count), count);
}
