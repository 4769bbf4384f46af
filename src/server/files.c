#include "server/files.h"

#include <event2/buffer.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "server/answer.h"
#include "server/site.h"

static const SiteFile *find(const char *path, const char *ending) {
    char whole[MAX_SITE_PATH];
    const bool fits = snprintf(whole, sizeof whole, "%s%s", path, ending) < MAX_SITE_PATH;
    return fits ? site_file(whole) : NULL;
}

static bool header_has(struct evhttp_request *request, const char *name, const char *part) {
    const char *value = evhttp_find_header(evhttp_request_get_input_headers(request), name);
    return value && strstr(value, part);
}

static void send_file(struct evhttp_request *request, const SiteFile *file) {
    // A part is named by its contents.
    answer_header(request, "Cache-Control",
                  strstr(file->path, "/parts/") ? "max-age=31536000, immutable" : "no-cache");
    answer_header(request, "ETag", file->tag);
    answer_header(request, "Vary", "Accept-Encoding");
    if (header_has(request, "If-None-Match", file->tag)) {
        evhttp_send_reply(request, HTTP_NOTMODIFIED, NULL, NULL);
        return;
    }
    const bool is_gzipped =
        file->gzipped.length < file->plain.length && header_has(request, "Accept-Encoding", "gzip");
    const Contents *contents = is_gzipped ? &file->gzipped : &file->plain;
    char length[24];
    snprintf(length, sizeof length, "%zu", contents->length);
    if (is_gzipped)
        answer_header(request, "Content-Encoding", "gzip");
    answer_header(request, "Content-Length", length);
    answer_header(request, "Content-Type", file->type);
    answer_header(request, "X-Content-Type-Options", "nosniff");
    if (evhttp_request_get_command(request) == EVHTTP_REQ_GET)
        evbuffer_add_reference(evhttp_request_get_output_buffer(request), contents->bytes,
                               contents->length, NULL, NULL);
    evhttp_send_reply(request, HTTP_OK, NULL, NULL);
}

// The page's links are relative, so its folder needs the final slash.
static void redirect_to_folder(struct evhttp_request *request, const char *path) {
    char location[MAX_SITE_PATH];
    snprintf(location, sizeof location, ".%s/", strrchr(path, '/'));
    answer_header(request, "Location", location);
    evhttp_send_reply(request, HTTP_MOVEPERM, NULL, NULL);
}

void files_answer(struct evhttp_request *request, const char *path) {
    const SiteFile *file = find(path, path[strlen(path) - 1] == '/' ? "index.html" : "");
    if (!file && find(path, "/index.html")) {
        redirect_to_folder(request, path);
    } else if (!file) {
        refuse(request, HTTP_NOTFOUND, "No such file or room.");
    } else if (evhttp_request_get_command(request) & (EVHTTP_REQ_GET | EVHTTP_REQ_HEAD)) {
        send_file(request, file);
    } else {
        answer_header(request, "Allow", "GET, HEAD");
        refuse(request, HTTP_BADMETHOD, "A file takes GET and HEAD.");
    }
}
