#include "folders/unzip.h"

#include <errno.h>
#include <string.h>
#include <zip.h>

#include "base/i18n.h"
#include "base/unicode.h"
#include "folders/archive.h"
#include "host/file.h"
#include "host/interrupt.h"
#include "host/mount.h"
#include "host/shared_library.h"

/* Removing a folder takes a descriptor for each level. */
enum { MOST_LEVELS = 64 };

/* Unix's bits, as a zip stores them. */
enum { MODE_KIND = 0170000, MODE_LINK = 0120000, MODE_EXECUTABLE = 0100 };

/* libzip brings OpenSSL, and loading that takes longer than a small `monun solve`. */
#define LIBZIP_FUNCTIONS(each)                                                                     \
    each(zip_open) each(zip_discard) each(zip_get_num_entries) each(zip_get_name)                  \
        each(zip_stat_index) each(zip_file_get_external_attributes) each(zip_fopen_index)          \
            each(zip_fread) each(zip_fclose) each(zip_get_error) each(zip_error_code_zip)
#define DECLARE(function) __typeof__(function) *(function);
#define LOAD(function) &&(libzip->function = shared_library_function(MONUN_LIBZIP, #function))

struct libzip {
    LIBZIP_FUNCTIONS(DECLARE)
};

static bool libzip_load(struct libzip *libzip) {
    return true LIBZIP_FUNCTIONS(LOAD);
}

struct unpacking {
    struct libzip libzip;
    const char *path;
    const char *folder;
    zip_t *zip;
    struct unzip_room room;
    zip_stat_t entry;
    struct text name; /* the entry's, as the user sees it */
    struct text target;
};

static bool refuse(const struct unpacking *self, const char *reason, struct failure *failure) {
    return fail(failure, STATUS_USAGE, _("cannot unpack %s%s%s: %s"), self->path,
                self->name.length > 0 ? "/" : "", text_string(&self->name), reason);
}

static bool refuse_error(const struct unpacking *self, int error, struct failure *failure) {
    switch (error) {
    case ZIP_ER_MEMORY:
        return fail_no_memory(failure);
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
        return refuse(self, _("it needs a password. Unpack it yourself, and name the folder"),
                      failure);
    case ZIP_ER_COMPNOTSUPP:
    case ZIP_ER_MULTIDISK:
        return refuse(self,
                      _("it is packed in a rare way. Unpack it yourself, and name the folder"),
                      failure);
    default:
        return refuse(self, _("the zip is damaged, or is no zip"), failure);
    }
}

static bool refuse_size(const struct unpacking *self, struct failure *failure) {
    return fail(failure, STATUS_USAGE,
                _("cannot unpack %s: zips may hold %d MB and %d files in all. Unpack it yourself, "
                  "and name the folder"),
                self->path, ARCHIVE_MOST_MEGABYTES, ARCHIVE_MOST_ENTRIES);
}

static bool refuse_write(const struct unpacking *self, struct failure *failure) {
    return fail_errno(failure, errno, _("cannot unpack %s/%s"), self->path, self->name.bytes);
}

/* Neither macOS nor Korean Windows marks the encoding of names. A few in CP949, such as 홍창호, are
 * valid UTF-8 as well, but only as the Latin letters that come before U+0240. */
static bool is_plainly_utf8(struct span name) {
    uint32_t highest = 0;
    for (size_t at = 0, size = 0; at < name.length; at += size) {
        uint32_t code_point = 0;
        size = utf8_decode(name.bytes + at, name.length - at, &code_point);
        if (size == 0) {
            return false;
        }
        highest = code_point > highest ? code_point : highest;
    }
    return highest >= 0x240;
}

static bool read_entry(struct unpacking *self, zip_uint64_t index, struct failure *failure) {
    const struct libzip *libzip = &self->libzip;
    text_truncate(&self->name, 0);
    const char *strict = libzip->zip_get_name(self->zip, index, ZIP_FL_ENC_STRICT);
    if (!strict || libzip->zip_stat_index(self->zip, index, ZIP_FL_ENC_RAW, &self->entry) != 0) {
        return refuse_error(self, ZIP_ER_INCONS, failure);
    }
    struct text raw = {0};
    struct text decoded = {0};
    text_append_string(&raw, self->entry.name);
    bool is_marked = strcmp(strict, self->entry.name) == 0;
    bool is_korean =
        !is_marked && !is_plainly_utf8(span_of(&raw)) && text_decode(&raw, "CP949", &decoded);
    append_composed(&self->name, text_string(is_korean ? &decoded : &raw));
    bool ok = text_ok(&raw, failure) && text_ok(&decoded, failure) && text_ok(&self->name, failure);
    text_free(&raw);
    text_free(&decoded);
    /* PowerShell writes Windows' own separator. */
    for (size_t at = 0; at < self->name.length; at++) {
        if (self->name.bytes[at] == '\\') {
            self->name.bytes[at] = '/';
        }
    }
    return ok;
}

static bool has_part_starting(const char *name, const char *start) {
    const char *found = strstr(name, start);
    while (found && found > name && found[-1] != '/') {
        found = strstr(found + 1, start);
    }
    return found != NULL;
}

/* A few students' project folders would use up the room, and the links in one would cost all. */
static bool is_litter(const char *name) {
    static const char *const starts[] = {"__MACOSX/", "._",    ".DS_Store",    ".git/",
                                         ".venv/",    "venv/", "node_modules/"};
    bool is_found = false;
    for (size_t index = 0; index < COUNT_OF(starts); index++) {
        is_found |= has_part_starting(name, starts[index]);
    }
    return is_found;
}

static bool take_room(struct unpacking *self, uint64_t bytes, struct failure *failure) {
    if (self->room.entries == 0 || bytes > self->room.bytes) {
        return refuse_size(self, failure);
    }
    self->room.entries--;
    self->room.bytes -= bytes;
    return true;
}

/* Sets `target`, and creates the folders up to the name's last slash. */
static bool make_way(struct unpacking *self, struct failure *failure) {
    struct text *target = &self->target;
    text_truncate(target, 0);
    text_append_string(target, self->folder);
    const char *part = text_string(&self->name);
    for (unsigned level = 0; level < MOST_LEVELS; level++) {
        size_t length = strcspn(part, "/");
        if (length == 2 && strncmp(part, "..", 2) == 0) {
            return refuse(self, _("its path leads out of the zip"), failure);
        }
        text_printf(target, "/%.*s", (int)length, part);
        if (!text_ok(target, failure) || !part[length]) {
            return !target->out_of_memory;
        }
        if (!path_exists(target->bytes) &&
            !(take_room(self, 0, failure) &&
              (folder_create(target->bytes, failure) || refuse_write(self, failure)))) {
            return false;
        }
        part += length + 1;
    }
    errno = ENAMETOOLONG;
    return refuse_write(self, failure);
}

/* The size that a zip states may be a lie, so no byte past it is written. */
static bool copy_bytes(struct unpacking *self, zip_file_t *packed, FILE *file,
                       struct failure *failure) {
    char block[65536];
    for (uint64_t left = self->entry.size; !interrupt_pending();) {
        zip_int64_t length = self->libzip.zip_fread(packed, block, sizeof block);
        if (length == 0 && left == 0) {
            return true;
        }
        if (length <= 0 || (uint64_t)length > left) {
            return refuse_error(self, ZIP_ER_INCONS, failure);
        }
        if (fwrite(block, 1, (size_t)length, file) != (size_t)length) {
            return refuse_write(self, failure);
        }
        left -= (uint64_t)length;
    }
    return engine_ok(MONUN_CANCELLED, failure);
}

static bool write_file(struct unpacking *self, bool is_executable, struct failure *failure) {
    const struct libzip *libzip = &self->libzip;
    zip_file_t *packed = libzip->zip_fopen_index(self->zip, self->entry.index, 0);
    if (!packed) {
        return refuse_error(self, libzip->zip_error_code_zip(libzip->zip_get_error(self->zip)),
                            failure);
    }
    FILE *file = file_create(self->target.bytes, is_executable);
    bool ok = file ? copy_bytes(self, packed, file, failure) : refuse_write(self, failure);
    if (file && fclose(file) != 0 && ok) {
        ok = refuse_write(self, failure);
    }
    libzip->zip_fclose(packed);
    return ok;
}

static bool unpack_entry(struct unpacking *self, struct failure *failure) {
    const char *name = text_string(&self->name);
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    self->libzip.zip_file_get_external_attributes(self->zip, self->entry.index, 0, &system,
                                                  &attributes);
    zip_uint32_t mode = system == ZIP_OPSYS_UNIX ? attributes >> 16 : 0;
    if (is_litter(name) || !*name) {
        return true;
    }
    /* To leave one out might lose a test, except in a hidden folder such as .idea. */
    if ((mode & MODE_KIND) == MODE_LINK) {
        return has_part_starting(name + (strncmp(name, "./", 2) == 0), ".") ||
               refuse(self, _("it is a link. Put the file itself in the zip"), failure);
    }
    return make_way(self, failure) && (name[self->name.length - 1] == '/' ||
                                       (take_room(self, self->entry.size, failure) &&
                                        write_file(self, mode & MODE_EXECUTABLE, failure)));
}

bool unzip(const char *path, const char *folder, struct unzip_room *room, struct failure *failure) {
    struct unpacking self = {.path = path, .folder = folder, .room = *room};
    if (!libzip_load(&self.libzip)) {
        return fail(failure, STATUS_USAGE, _("cannot unpack %s: this machine lacks %s"), path,
                    MONUN_LIBZIP);
    }
    if (!file_is_readable(path)) {
        return fail_errno(failure, errno, _("cannot read %s"), path);
    }
    int error = 0;
    self.zip = self.libzip.zip_open(path_on_disk(path), ZIP_RDONLY, &error);
    if (!self.zip) {
        return refuse_error(&self, error, failure);
    }
    zip_uint64_t count = (zip_uint64_t)self.libzip.zip_get_num_entries(self.zip, 0);
    bool ok = true;
    for (zip_uint64_t index = 0; ok && index < count; index++) {
        ok = read_entry(&self, index, failure) && unpack_entry(&self, failure);
    }
    *room = ok ? self.room : *room;
    self.libzip.zip_discard(self.zip);
    text_free(&self.name);
    text_free(&self.target);
    return ok;
}
