/* Sources that only another compiler or another editor would take. */
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "languages/habits/exhibit.h"

#define SAVE_AS_UTF8 N_("Save the file as UTF-8.")
#define PASTED_SIGNS "\xC2\xA0|\xE2\x80\x8B|\xE3\x80\x80|‘|’|“|”"

static const struct {
    const char *names;
    const char *hint;
} dialect[] = {
    {"scanf_s sscanf_s fscanf_s printf_s sprintf_s gets_s strcpy_s strncpy_s strcat_s strncat_s "
     "strtok_s memcpy_s fopen_s freopen_s",
     N_("Use the standard function, such as scanf for scanf_s, and leave out any buffer size that "
        "it does not take.")},
    {"stdafx pch conio windows Windows tchar intrin crtdbg",
     N_("Remove that #include, and include the standard headers that you need.")},
    {"__int64", N_("Write long long in its place.")},
    {"_tmain _TCHAR main", N_("Write int main(), and return 0.")},
    {"getch _getch itoa _itoa _itoa_s strrev _strrev strupr _strupr strlwr _strlwr stricmp "
     "_stricmp "
     "__max __min _countof Sleep",
     N_("Do without it, or write it yourself.")},
};

static bool holds_name(struct span line, struct span name) {
    for (size_t at = 0; at + name.length <= line.length; at++) {
        size_t end = at + name.length;
        if (memcmp(line.bytes + at, name.bytes, name.length) == 0 &&
            (at == 0 || !is_name_byte(line.bytes[at - 1])) &&
            (end == line.length || !is_name_byte(line.bytes[end]))) {
            return true;
        }
    }
    return false;
}

/* Only an error's own words count, and not the source that it quotes. */
static bool blames(struct span line, const struct code *code, size_t place, struct span name) {
    const char *start = span_find(line, "error: ");
    start = start ? start : span_find(line, "undefined reference");
    if (!start) {
        return false;
    }
    struct span words = {start, line.length - (size_t)(start - line.bytes)};
    if (code_is(code, place, "main")) {
        return code_is(code, place - 1, "void") && span_holds_any(words, "must return");
    }
    if (code_is(code, place, "_tmain")) {
        return holds_name(words, span_of_string("main"));
    }
    /* After "unsigned", it is taken for the variable, and the next name gets the blame. */
    if (code_says(code, place - 1, "unsigned __int64")) {
        const char *colon = span_find(line, ":");
        return colon && strtoul(colon + 1, NULL, 10) == code_at(code, place)->line;
    }
    return holds_name(words, name) &&
           span_holds_any(words,
                          "undefined |declared|unknown type|name a type|No such file|not found");
}

static bool is_refused(const struct exhibit *exhibit, size_t place, struct span name) {
    struct span rest = span_of(exhibit->symptoms->compiler_messages);
    for (struct span line; next_line(&rest, &line);) {
        if (blames(line, &exhibit->code, place, name)) {
            return true;
        }
    }
    return false;
}

/* A name, or that of a header with its ".h". */
static struct span name_at(const struct code *code, size_t place, bool *is_header) {
    struct span text = code_at(code, place)->text;
    bool is_quoted = code_is(code, place - 1, "include") && text.length > strlen("\".h\"");
    *is_header = is_quoted || code_says(code, place - 2, "include <");
    return is_quoted ? (struct span){text.bytes + 1, text.length - strlen("\".h\"")} : text;
}

bool name_visual_studio(const struct exhibit *exhibit) {
    enum { HEADERS = 1 };
    const struct code *code = &exhibit->code;
    for (size_t place = 0; code->syntax & SYNTAX_C_FAMILY && place < code->count; place++) {
        bool is_header = false;
        struct span name = name_at(code, place, &is_header);
        for (size_t i = 0; name.length > 0 && i < COUNT_OF(dialect); i++) {
            if (is_header != (i == HEADERS) ||
                !holds_name(span_of_string(dialect[i].names), name) || !is_name_byte(*name.bytes) ||
                !is_refused(exhibit, place, name)) {
                continue;
            }
            struct cause *cause =
                diagnosis_name(exhibit->habits, HABIT_VISUAL_STUDIO, true, "", _(dialect[i].hint));
            if (cause) {
                char shown[32];
                snprintf(shown, sizeof shown, "%s%.*s%s",
                         code_is(code, place, "main") ? "void " : "", (int)name.length, name.bytes,
                         is_header ? ".h" : "");
                text_printf(
                    &cause->message,
                    _("It uses %s, which Visual Studio has and the judge's compiler lacks."),
                    shown);
                cause->line = code->tokens[place].line;
            }
            return true;
        }
    }
    return false;
}

static bool is_utf8(struct span bytes) {
    uint32_t code_point = 0;
    for (size_t at = 0, length = 0; at < bytes.length; at += length) {
        length = utf8_decode(bytes.bytes + at, bytes.length - at, &code_point);
        if (length == 0) {
            return false;
        }
    }
    return true;
}

/* With no byte-order mark, its first characters give it away. */
static bool is_utf16(struct span source) {
    const char *bytes = source.bytes;
    return source.length >= 4 && (span_holds_any((struct span){bytes, 2}, "\xFF\xFE|\xFE\xFF") ||
                                  (!bytes[1] && !bytes[3]) || (!bytes[0] && !bytes[2]));
}

bool name_encoding(const struct exhibit *exhibit, struct span complaint) {
    const struct code *code = &exhibit->code;
    bool is_build = exhibit->symptoms->compiler_messages != NULL;
    if (is_build && is_utf16(code->source)) {
        return exhibit_name(exhibit, HABIT_SOURCE_ENCODING, true, 0,
                            N_("The source is saved as UTF-16, which the compiler cannot read."),
                            SAVE_AS_UTF8);
    }
    /* Python finds bad bytes in a comment only as it starts. */
    if (span_holds_any(complaint, "SyntaxError: Non-UTF-8") ||
        (is_build && !is_utf8(code->source) &&
         span_holds_any(complaint,
                        "can't decode|valid UTF-8|valid utf-8|Non-UTF-8|error: stray "))) {
        return exhibit_name(
            exhibit, HABIT_SOURCE_ENCODING, true, 0,
            N_("The source is not UTF-8. Korean Windows often saves files as CP949."),
            SAVE_AS_UTF8);
    }
    bool is_about_character =
        is_build && span_holds_any(complaint, "character|error: stray |unknown start of token");
    for (size_t place = 0; is_about_character && place < code->count; place++) {
        const struct code_token *token = &code->tokens[place];
        if (token->kind == CODE_NAME && span_holds_any(token->text, PASTED_SIGNS)) {
            return exhibit_name(exhibit, HABIT_SOURCE_ENCODING, true, token->line,
                                N_("The source has a space or a quote that is not ASCII, as text "
                                   "from a web page often does."),
                                N_("Type that part again."));
        }
    }
    return false;
}
