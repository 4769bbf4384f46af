// The site's files, read once. No request reaches the disk, so none can name another file.
#ifndef TTT_SERVER_SITE_H
#define TTT_SERVER_SITE_H

#include <stddef.h>

enum { MAX_SITE_PATH = 256 };

typedef struct {
    unsigned char *bytes;
    size_t length;
} Contents;

typedef struct {
    char path[MAX_SITE_PATH]; // from its first slash
    const char *type;
    char tag[32];
    Contents plain, gzipped;
} SiteFile;

// Takes the files of the types that a site has, but no hidden ones and no links. Ends the program
// if the folder holds no page.
void site_load(const char *folder);

const SiteFile *site_file(const char *path);

#endif
