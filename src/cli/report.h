// How the command ends, and how it tells of errors.
#ifndef TTT_CLI_REPORT_H
#define TTT_CLI_REPORT_H

// docs/command.md and the man page list these.
typedef enum { EXIT_OK, EXIT_BAD_INPUT, EXIT_USAGE, EXIT_SYSTEM } Exit;

enum { MESSAGE_BYTES = 512 };

// Prints one line on standard error, with no control characters in it, and returns `status`.
__attribute__((format(printf, 2, 3))) Exit report(Exit status, const char *format, ...);

// Flushes standard output, and ends the program if that fails.
void flush_output(void);

#endif
