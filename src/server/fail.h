// Ending the program with a reason.
#ifndef TTT_SERVER_FAIL_H
#define TTT_SERVER_FAIL_H

enum { EXIT_USAGE = 2 };

__attribute__((format(printf, 2, 3))) _Noreturn void fail(int status, const char *format, ...);

// Gives back what was allocated. The limits bound the server's memory, so if the machine cannot
// give even that, it ends.
void *or_fail(void *allocated);

#endif
