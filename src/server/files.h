// Answers a request for one of the site's files.
#ifndef TTT_SERVER_FILES_H
#define TTT_SERVER_FILES_H

#include <event2/http.h>

void files_answer(struct evhttp_request *request, const char *path);

#endif
