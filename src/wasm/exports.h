// The module's whole interface to web/bridge.js. Strings go in through the two buffers and come
// out as pointers, all terminated by NUL. Tests compile this natively too.
#ifndef TTT_WASM_EXPORTS_H
#define TTT_WASM_EXPORTS_H

#include "session/job.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("env"), import_name(name)))
#else
#define EXPORT(name)
#define IMPORT(name)
#endif

IMPORT("random") double host_random(void);
// The date, which runs on while a device sleeps, and a steady time for measuring searches.
IMPORT("now") double host_now(void);
IMPORT("stopwatch") double host_stopwatch(void);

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

// These take the stored save from the text buffer. session/keeping.h explains them. `save` gives
// NULL where the stored one must first be set aside.
EXPORT("restore") void export_restore(void);
EXPORT("mergeScores") void export_merge_scores(void);
EXPORT("save") const char *export_save(void);
EXPORT("setAside") void export_set_aside(void);

EXPORT("wantsSaving") bool export_wants_saving(void);
EXPORT("saved") void export_saved(void);
EXPORT("storageFailed") void export_storage_failed(void);
EXPORT("leaving") void export_leaving(void);

// The bytes that travel between the page and its worker.
typedef union {
    Job job;
    Answer answer;
} Mail;

EXPORT("mail") Mail *export_mail(void);
EXPORT("mailBytes") int export_mail_bytes(void);

// Put the wanted job in the mail; replace it there by its answer; and act on that answer.
EXPORT("postJob") void export_post_job(void);
EXPORT("think") void export_think(int most_ms);
EXPORT("takeAnswer") void export_take_answer(void);

#endif
