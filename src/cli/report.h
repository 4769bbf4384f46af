// How the command ends, and how it prints errors and other messages.
#ifndef TTT_CLI_REPORT_H
#define TTT_CLI_REPORT_H

#include "base/message.h"
#include "base/text.h"

// docs/command.md and the man page list these.
typedef enum { EXIT_OK, EXIT_BAD_INPUT, EXIT_USAGE, EXIT_SYSTEM } Exit;

enum { MESSAGE_BYTES = 512 };

// Prints one line on standard error, with no control characters in it, and returns `status`.
// If standard output has lost its reader, it ends the program with that status.
__attribute__((format(printf, 2, 3))) Exit report(Exit status, const char *format, ...);

// Spells the cause out into `problem` and returns false, so that a handler can do both in one line.
bool explain(Text *problem, Message cause);

// Reports the cause, and returns `status`.
Exit report_cause(Exit status, Message cause);

// Flushes standard output, and ends the program if that fails.
void flush_output(void);

// Prints the message's words, and then `after`, on standard output.
void print_message(Message message, const char *after);

#endif
