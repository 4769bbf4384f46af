#include "server/answer.h"

#include <event2/buffer.h>

void answer_header(struct evhttp_request *request, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
}

void refuse(struct evhttp_request *request, int status, const char *reason) {
    answer_header(request, "Content-Type", "text/plain; charset=utf-8");
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
        evbuffer_add_printf(evhttp_request_get_output_buffer(request), "%s\n", reason);
    // libevent 2.1 has no phrase for this one.
    evhttp_send_reply(request, status, status == HTTP_TOO_MANY ? "Too Many Requests" : NULL, NULL);
}
