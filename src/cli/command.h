/* A command, and one run of it. */
#pragma once

#include "console.h"
#include "flag.h"

typedef struct Command Command;

typedef struct {
    const Command *command;
    GPtrArray *words;   /* The arguments after the command that are no flags; NULL-terminated. */
    GPtrArray *outputs; /* The values of -o; NULL-terminated. */
    char *suggested;    /* The output that it chose itself, or NULL. */
    const char *format, *each, *site_url;
    gboolean help, version, list, chat;
    FlagGroup given; /* The groups of the flags that were given. */
    Console console;
    PtOptions *options;
    PtSession *session; /* NULL until opened. */
    PtReport *written;  /* Never freed. */
} Run;

struct Command {
    const char *name;
    const char *summary; /* One line, for the list of commands. */
    const char *usage;   /* What follows its name. */
    const char *about;
    const char *examples; /* Lines, each of which follows "pulltally ". */
    FlagGroup flags;      /* The groups that it takes, besides the common one. */
    gboolean (*run)(Run *run, GError **error);
};

extern const Command report_command, notes_command, site_command, queue_command, chart_command,
    releases_command, sync_command, import_command, export_command, status_command, worksheet_command,
    explain_command, check_command, init_command, mail_command, chat_command, completion_command,
    manual_command;
/* All of them, ending in NULL. */
extern const Command *const commands[];

/* Returns the command @name; the error names the nearest. */
const Command *command_find(const char *name, GError **error);

/* Tells whether @command takes @flag; for NULL, whether every command does. */
gboolean command_takes(const Command *command, const Flag *flag);

/* Sets a PT_ERROR_USAGE and returns FALSE. */
gboolean fail_usage(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes the words from number @first on as repositories, and opens the run's session. */
gboolean run_open(Run *run, guint first, GError **error);

/* Prints and frees @text. Returns FALSE for NULL, which is how a listing fails. */
gboolean run_print(Run *run, char *text);

/* Says that @path was written, unless the run is quiet or @path is standard output. */
void run_tell_path(Run *run, const char *path);

/* Checks the run's outputs for @chart, which may be NULL, and makes the report. With no output, gives the run
 * one that is named after the report and ends in @ending. */
PtReport *run_make_report(Run *run, const char *chart, const char *ending, GError **error);

/* Makes the report and writes it, or its @chart, to the run's outputs; with none, to a well-named file in
 * the run's format or else @default_format. Says what it wrote. */
gboolean run_write_report(Run *run, const char *chart, const char *default_format, GError **error);

/* Every command's flags, some of which fill a Run. It ends in one with no name. */
extern const Flag flags[];
