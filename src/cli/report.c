#include "cli/report.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/unicode.h"
#include "words/words.h"

// A run of bad inputs writes no answer, so no failed write would show that their reader has gone.
static bool output_is_closed(void) {
    struct pollfd output = {.fd = STDOUT_FILENO};
    return poll(&output, 1, 0) > 0 && output.revents & (POLLERR | POLLHUP);
}

Exit report(Exit status, const char *format, ...) {
    char message[MESSAGE_BYTES], shown[MESSAGE_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    Text text = TEXT_OVER(shown);
    for (const char *rest = message; *rest;) {
        int code = unicode_next(&rest);
        unicode_add(&text, unicode_is_control(code) ? '?' : code);
    }
    fprintf(stderr, "tictactoe: %s\n", shown);
    if (output_is_closed())
        exit((int)status);
    return status;
}

bool explain(Text *problem, Message cause) {
    words_add(problem, cause);
    return false;
}

Exit report_cause(Exit status, Message cause) {
    char words[MESSAGE_BYTES];
    Text text = TEXT_OVER(words);
    words_add(&text, cause);
    return report(status, "%s", words);
}

void flush_output(void) {
    // Held to the end, so that only one thread can end the program.
    flockfile(stdout);
    // A reader that has seen enough is no error.
    if (fflush(stdout) != 0 || ferror(stdout))
        exit(errno == EPIPE ? EXIT_OK
                            : (int)report(EXIT_SYSTEM, "cannot write: %s", strerror(errno)));
    funlockfile(stdout);
}

void print_message(Message message, const char *after) {
    char sentence[MESSAGE_BYTES];
    Text text = TEXT_OVER(sentence);
    words_add(&text, message);
    printf("%s%s", sentence, after);
}
