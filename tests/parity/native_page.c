// The page's core, run natively. Reads lines of "time hovered action text", and prints the
// view and the draw list after each, once any job that it asks for is done.
// At the end it prints the export.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wasm/exports.h"

static double now_ms;
static long long seed = 1;

double host_now(void) {
    return now_ms;
}

int host_zone(double at_ms) {
    (void)at_ms;
    return 0;
}

// Advances with each reading, so that a search ends at the same node in every build.
double host_stopwatch(void) {
    static double readings;
    return readings += 20;
}

// Park and Miller's generator, as in tests/support/seeded.js.
double host_random(void) {
    seed = seed * 48271 % 2147483647;
    return (double)seed / 2147483647;
}

int main(void) {
    export_init(0, 1);
    for (char line[4096]; fgets(line, sizeof line, stdin);) {
        now_ms = strtod(strtok(line, " "), NULL);
        int hovered = (int)strtol(strtok(NULL, " "), NULL, 10);
        sprintf(export_name_buffer(), "%s", strtok(NULL, " "));
        const char *text = strtok(NULL, "\n");
        sprintf(export_text_buffer(), "%s", text ? text : "");
        if (!export_act())
            return 1;
        export_post_job();
        if (export_mail()->job.kind != NO_JOB) {
            export_think(1 << 30);
            export_take_answer();
        }
        puts(export_view());
        puts(export_scene(hovered, false));
    }
    fputs(export_file(), stdout);
    return 0;
}
