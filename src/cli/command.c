#include "command.h"

gboolean fail_usage(GError **error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(PT_ERROR, PT_ERROR_USAGE, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean command_takes(const Command *command, const Flag *flag)
{
    return (flag->group & ((command ? command->flags : 0) | FLAGS_COMMON)) != 0;
}

gboolean run_open(Run *run, guint first, GError **error)
{
    for (guint i = first; i < run->words->len; i++) {
        g_autoptr(GError) refusal = NULL;
        if (!pt_options_set(run->options, "repo", run->words->pdata[i], &refusal))
            return fail_usage(error, "%s%s", refusal->message,
                              run->command->flags & FLAGS_SCOPE
                                  ? ". Anything else needs its flag, such as --release TAG"
                                  : "");
    }
    run->session = pt_session_open(run->options, console_notice, &run->console, error);
    if (run->session)
        pt_session_watch(run->session, console_progress, &run->console);
    return run->session != NULL;
}

gboolean run_print(Run *run, char *text)
{
    if (!text)
        return FALSE;
    console_print(&run->console, text);
    g_free(text);
    return TRUE;
}

static gboolean is_standard_output(const char *path)
{
    return g_str_equal(path, "-") || g_str_equal(path, "/dev/stdout");
}

void run_tell_path(Run *run, const char *path)
{
    if (!run->console.quiet && !is_standard_output(path))
        console_print_path(&run->console, path);
}

static const char *const *get_paths(const Run *run)
{
    return (const char *const *)run->outputs->pdata;
}

PtReport *run_make_report(Run *run, const char *chart, const char *ending, GError **error)
{
    if (!pt_session_check_outputs(run->session, chart, get_paths(run), run->format, error))
        return NULL;
    PtReport *report = pt_report_new(run->session, error);
    console_clear_progress(&run->console);
    if (report && !run->outputs->len) {
        g_autofree char *name = pt_report_suggest_name(report);

        run->suggested = g_strconcat(name, ending, NULL);
        g_ptr_array_add(run->outputs, run->suggested);
    }
    return report;
}

static void tell_written(Run *run, PtReport *report)
{
    for (const char *const *path = get_paths(run); *path; path++)
        if (is_standard_output(*path))
            return;
    if (!run->console.quiet && pt_report_is_composed(report)) {
        run_print(run, pt_report_summarize(report, console_get_colouring(stdout)));
        console_print(&run->console, "\n");
    }
    for (const char *const *path = get_paths(run); *path; path++)
        run_tell_path(run, *path);
}

gboolean run_write_report(Run *run, const char *chart, const char *default_format, GError **error)
{
    g_autofree char *extension = g_ascii_strdown(run->format ? run->format : default_format, -1);
    const char *kind = run->given & FLAGS_SLIDES ? "slides" : chart;
    g_autofree char *ending = g_strcmp0(chart, "all") == 0
                                  ? g_strdup("-charts/")
                                  : g_strconcat(kind ? "-" : "", kind ? kind : "", ".", extension, NULL);
    g_autoptr(PtReport) report = run_make_report(run, chart, ending, error);

    if (!report || !(chart ? pt_report_write_chart(report, chart, get_paths(run), run->format, error)
                           : pt_report_write(report, get_paths(run), run->format, error)))
        return FALSE;
    tell_written(run, report);
#ifndef __SANITIZE_ADDRESS__
    /* The process is about to end, which frees a large report much faster. */
    run->written = g_steal_pointer(&report);
#endif
    return TRUE;
}
