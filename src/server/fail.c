#include "server/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void fail(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("tictactoe-server: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _Exit(status);
}

void *or_fail(void *allocated) {
    if (!allocated)
        fail(EXIT_FAILURE, "out of memory");
    return allocated;
}
