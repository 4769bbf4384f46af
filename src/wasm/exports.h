// The module's whole interface to web/bridge.js. Strings go in through the two buffers and come
// out as pointers, all terminated by NUL. Tests compile this natively too.
#ifndef TTT_WASM_EXPORTS_H
#define TTT_WASM_EXPORTS_H

#include <stdbool.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("env"), import_name(name)))
#else
#define EXPORT(name)
#define IMPORT(name)
#endif

IMPORT("random") double host_random(void);
IMPORT("now") double host_now(void);

EXPORT("actionBuffer") char *export_action_buffer(void);
EXPORT("textBuffer") char *export_text_buffer(void);
EXPORT("textCapacity") int export_text_capacity(void);
EXPORT("nameCharacters") int export_name_characters(void);
EXPORT("nameBytes") int export_name_bytes(void);

EXPORT("init") void export_init(void);

// Lets time pass, then performs the action named in the action buffer.
EXPORT("act") bool export_act(int first, int second);

EXPORT("view") const char *export_view(void);
EXPORT("scene") const char *export_scene(int hovered, bool still);

#endif
