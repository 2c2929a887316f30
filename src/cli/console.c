#include "console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#define DEFAULT_COLUMNS 80
#define BAR_COLUMNS 12
#define PLAIN_LINE_INTERVAL_US ((gint64)15 * G_USEC_PER_SEC)

static gboolean takes_escapes(FILE *stream)
{
    return isatty(fileno(stream)) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

PtColouring console_get_colouring(FILE *stream)
{
    const char *no_colour = g_getenv("NO_COLOR");

    return takes_escapes(stream) && !(no_colour && *no_colour) ? PT_COLOURING_ANSI : PT_COLOURING_NONE;
}

void console_clear_progress(Console *console)
{
    if (console->progress_shown)
        fputs("\r\033[K", stderr);
    console->progress_shown = FALSE;
}

/* A line that wrapped could not be erased. */
static void show_progress(Console *console, const char *line)
{
    struct winsize size = {0};
    glong columns =
        ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : DEFAULT_COLUMNS;
    g_autofree char *shown = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), columns - 1));

    fprintf(stderr, "\r%s\033[K", shown);
    console->progress_shown = TRUE;
}

/* A log gets a line now and then, and none from a short run. */
static void log_progress(Console *console, const char *line)
{
    gint64 now_us = g_get_monotonic_time();
    gboolean due = console->quiet_since_us && now_us - console->quiet_since_us >= PLAIN_LINE_INTERVAL_US;

    if (due)
        fprintf(stderr, "%s\n", line);
    if (due || !console->quiet_since_us)
        console->quiet_since_us = now_us;
}

/* On a terminal the line comes last, as a narrow one cuts the end off. */
void console_progress(const PtProgress *progress, void *data)
{
    Console *console = data;
    g_autoptr(GString) text = g_string_new(NULL);
    gboolean has_bar = takes_escapes(stderr) && progress->fraction >= 0;
    int filled = (int)(progress->fraction * BAR_COLUMNS);

    if (has_bar) {
        g_string_append_c(text, '[');
        for (int i = 0; i < BAR_COLUMNS; i++)
            g_string_append_c(text, i < filled ? '#' : '-');
        g_string_append(text, "] ");
    }
    if (has_bar && progress->time_left)
        g_string_append_printf(text, "%s left  ", progress->time_left);
    g_string_append(text, progress->line);
    if (!has_bar && progress->time_left)
        g_string_append_printf(text, ", about %s left", progress->time_left);
    if (!console->quiet)
        (takes_escapes(stderr) ? show_progress : log_progress)(console, text->str);
}

static void print_labelled(Console *console, FILE *stream, const char *colour, const char *label,
                           const char *text)
{
    g_autofree char *line = pt_text_one_line(text);

    console_clear_progress(console);
    if (console_get_colouring(stream) == PT_COLOURING_ANSI)
        fprintf(stream, "\033[%sm%s\033[0m %s\n", colour, label, line);
    else
        fprintf(stream, "%s %s\n", label, line);
}

void console_notice(PtNotice kind, const char *line, void *data)
{
    Console *console = data;

    if (kind == PT_NOTICE_WARNING) {
        print_labelled(console, stderr, "1;33", "warning:", line);
    } else if (kind == PT_NOTICE_PROGRESS) {
        if (!console->quiet && takes_escapes(stderr))
            show_progress(console, line);
    } else if (kind == PT_NOTICE_DETAIL ? console->verbose : !console->quiet) {
        console_clear_progress(console);
        fprintf(stderr, "%s\n", line);
    }
}

void console_print(Console *console, const char *text)
{
    console_clear_progress(console);
    fputs(text, stdout);
}

void console_print_path(Console *console, const char *path)
{
    print_labelled(console, stdout, "32", "Wrote", path);
}

void console_print_error(Console *console, const GError *error)
{
    /* Only the advice on getting a token has a second line. Elsewhere a line break came from the user. */
    g_auto(GStrv) lines =
        g_strsplit(error->message, "\n", g_error_matches(error, PT_ERROR, PT_ERROR_AUTH) ? 2 : 1);

    print_labelled(console, stderr, "1;31", "pulltally:", lines[0] ? lines[0] : "failed");
    if (lines[0] && lines[1]) {
        g_autofree char *advice = pt_text_one_line(lines[1]);
        fprintf(stderr, "%s\n", advice);
    }
}
