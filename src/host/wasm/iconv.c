/*
 * The page hands over nothing but UTF-8, and wasi-libc's iconv would add 130 kB of tables for other
 * encodings to the download. This one takes its place, and only reads UTF-8 as wide characters.
 */
#include <errno.h>
#include <iconv.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,performance-no-int-to-ptr) */
iconv_t iconv_open(const char *to, const char *from) {
    static char only_converter;
    if (strcmp(to, "WCHAR_T") != 0 || strcmp(from, "UTF-8") != 0 ||
        !setlocale(LC_CTYPE, "C.UTF-8")) {
        errno = EINVAL;
        return (iconv_t)-1;
    }
    return &only_converter;
}

size_t iconv(iconv_t converter, char **in, size_t *in_left, char **out, size_t *out_left) {
    (void)converter;
    while (*in_left > 0) {
        wchar_t wide = 0;
        size_t size = mbrtowc(&wide, *in, *in_left, &(mbstate_t){0});
        if (*out_left < sizeof wide || size > *in_left) {
            errno = *out_left < sizeof wide ? E2BIG : size == (size_t)-2 ? EINVAL : EILSEQ;
            return (size_t)-1;
        }
        size += size == 0;
        memcpy(*out, &wide, sizeof wide);
        *in += size;
        *in_left -= size;
        *out += sizeof wide;
        *out_left -= sizeof wide;
    }
    return 0;
}

int iconv_close(iconv_t converter) {
    (void)converter;
    return 0;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name,performance-no-int-to-ptr) */
