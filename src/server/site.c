#include "server/site.h"

#include <errno.h>
#include <fts.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

#include "server/fail.h"
#include "server/limits.h"
#include "server/table.h"

static const struct {
    const char *ending, *type;
} TYPES[] = {
    {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"}, {".json", "application/json"},
    {".wasm", "application/wasm"},         {".png", "image/png"},
};

static Table files;

static const char *type_of(const char *name) {
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < sizeof TYPES / sizeof *TYPES; i++)
        if (strcmp(ending, TYPES[i].ending) == 0)
            return TYPES[i].type;
    return NULL;
}

static _Noreturn void fail_to_read(const char *path, int error) {
    fail(EXIT_FAILURE, "cannot read %s: %s", path, strerror(error));
}

static Contents read_file(const char *path, size_t length) {
    FILE *file = fopen(path, "rb");
    if (!file)
        fail_to_read(path, errno);
    Contents contents = {or_fail(malloc(length + 1)), length};
    if (fread(contents.bytes, 1, length, file) != length)
        fail_to_read(path, EIO);
    fclose(file);
    return contents;
}

static Contents gzip(Contents plain) {
    enum { WITH_GZIP_HEADER = 16, MEMORY_LEVEL = 8 };
    z_stream stream = {.next_in = plain.bytes, .avail_in = (uInt)plain.length};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + WITH_GZIP_HEADER,
                     MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        or_fail(NULL);
    stream.avail_out = (uInt)deflateBound(&stream, plain.length);
    unsigned char *bytes = stream.next_out = or_fail(malloc(stream.avail_out));
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return (Contents){bytes, stream.total_out};
}

static void add_file(const FTSENT *entry, const char *path) {
    SiteFile *file = or_fail(calloc(1, sizeof *file));
    if (snprintf(file->path, sizeof file->path, "%s", path) >= MAX_SITE_PATH)
        fail_to_read(entry->fts_path, ENAMETOOLONG);
    file->type = type_of(entry->fts_name);
    file->plain = read_file(entry->fts_path, entry->fts_statp->st_size);
    file->gzipped = gzip(file->plain);
    // Weak, because it stands for both encodings.
    snprintf(file->tag, sizeof file->tag, "W/\"%zx-%lx\"", file->plain.length,
             crc32(0, file->plain.bytes, (uInt)file->plain.length));
    table_add(&files, file);
}

void site_load(const char *folder) {
    char *root = realpath(folder, NULL);
    FTS *tree = root ? fts_open((char *[]){root, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL) : NULL;
    if (!tree)
        fail_to_read(folder, errno);
    bool has_page = false;
    off_t total = 0;
    for (FTSENT *entry; (entry = fts_read(tree));) {
        const bool is_inside = entry->fts_level > FTS_ROOTLEVEL;
        if (is_inside && entry->fts_name[0] == '.') {
            fts_set(tree, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_NS) {
            fail_to_read(entry->fts_path, entry->fts_errno);
        } else if (is_inside && entry->fts_info == FTS_F && type_of(entry->fts_name)) {
            total += entry->fts_statp->st_size;
            if (total > MAX_SITE_BYTES)
                fail(EXIT_FAILURE, "%s holds over %d MiB, too much for the game's site", folder,
                     MAX_SITE_BYTES / MIB);
            add_file(entry, entry->fts_path + strlen(root));
            has_page |= strcmp(entry->fts_name, "index.html") == 0;
        }
    }
    fts_close(tree);
    free(root);
    if (!has_page)
        fail(EXIT_FAILURE, "%s has no index.html; `make site` builds one", folder);
}

const SiteFile *site_file(const char *path) {
    return table_find(&files, path);
}
