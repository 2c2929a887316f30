/* All that the program prints. */
#pragma once

#include <pulltally/pulltally.h>
#include <stdio.h>

typedef struct {
    gboolean quiet, verbose;
    gint64 quiet_since_us;   /* When a file or a pipe last heard of progress, or would have; 0 before that. */
    gboolean progress_shown; /* A progress line stands on the terminal. */
} Console;

/* Tells whether what goes to @stream should be coloured. */
PtColouring console_get_colouring(FILE *stream);

/* A PtNoticeFunc, whose data is the console. */
void console_notice(PtNotice kind, const char *line, void *data);
/* A PtProgressFunc, likewise. */
void console_progress(const PtProgress *progress, void *data);
void console_clear_progress(Console *console);

/* Prints @text, which must be safe for a terminal, on standard output. */
void console_print(Console *console, const char *text);
/* Says that the file at @path was written. */
void console_print_path(Console *console, const char *path);
void console_print_error(Console *console, const GError *error);
