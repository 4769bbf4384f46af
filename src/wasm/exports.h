// The module's whole interface to web/core/bridge.js. Strings go in through the two buffers and
// come out as pointers, all terminated by NUL. Tests compile this natively too.
#ifndef TTT_WASM_EXPORTS_H
#define TTT_WASM_EXPORTS_H

#include "app/jobs/job.h"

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
// Minutes that local time is ahead of UTC at that moment.
IMPORT("zone") int host_zone(double at_ms);

// A name is an action's, a sentence's or an entry's. The text is what goes with it.
EXPORT("nameBuffer") char *export_name_buffer(void);
EXPORT("nameCapacity") int export_name_capacity(void);
EXPORT("textBuffer") char *export_text_buffer(void);
EXPORT("textCapacity") int export_text_capacity(void);

// The two halves of a seed that no other window has.
EXPORT("init") void export_init(uint32_t high, uint32_t low);

// Lets time pass, then performs the named action. False if there is none, or its text is unfit.
EXPORT("act") bool export_act(void);

// Takes a translation, as words/language.h reads it. Anything else brings English back.
EXPORT("speak") void export_speak(void);

EXPORT("view") const char *export_view(void);
EXPORT("scene") const char *export_scene(int hovered, bool still);
EXPORT("constants") const char *export_constants(void);
EXPORT("words") const char *export_words(void);

// app/storage.h and store/save.h explain these. An empty key means that all is saved, and an empty
// entry is one to remove.
EXPORT("readEntry") void export_read_entry(void);
EXPORT("note") const char *export_note(void);
EXPORT("readNote") void export_read_note(void);
EXPORT("restore") void export_restore(void);
EXPORT("unsavedKey") const char *export_unsaved_key(void);
EXPORT("entry") const char *export_entry(void);
EXPORT("saved") void export_saved(void);
EXPORT("storageFailed") void export_storage_failed(void);
EXPORT("file") const char *export_file(void);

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
