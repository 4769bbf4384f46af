// Turns a function's body into a JavaScript function: f0, f1 and so on. The words of its parameters
// and locals are v0, v1 and so on.
#ifndef TTT_TRANSLATOR_BODY_H
#define TTT_TRANSLATOR_BODY_H

void translate_body(int function);

#endif
