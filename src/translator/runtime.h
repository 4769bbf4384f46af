// The JavaScript that every translation begins with.
#ifndef TTT_TRANSLATOR_RUNTIME_H
#define TTT_TRANSLATOR_RUNTIME_H

void emit_runtime(void);

#endif
