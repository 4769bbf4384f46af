// Answers that need no more than a status and a line.
#ifndef TTT_SERVER_ANSWER_H
#define TTT_SERVER_ANSWER_H

#include <event2/http.h>

enum { HTTP_CREATED = 201, HTTP_TAKEN = 202, HTTP_TOO_MANY = 429 };

void answer_header(struct evhttp_request *request, const char *name, const char *value);

// Sends the reason as plain text.
void refuse(struct evhttp_request *request, int status, const char *reason);

#endif
