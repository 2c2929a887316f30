/* Imports an archive into a store, and writes the report on its latest release.
 *
 *     cc report.c $(pkg-config --cflags --libs pulltally) -o report
 *     ./report store.db widgets.jsonl acme/widgets report.pdf
 *
 * It compiles as C++ too. */
#include <pulltally/pulltally.h>
#include <stdio.h>

static void print_warning(PtNotice kind, const char *line, G_GNUC_UNUSED void *data)
{
    if (kind == PT_NOTICE_WARNING)
        fprintf(stderr, "warning: %s\n", line);
}

static gboolean make_report(const char *store, const char *archive, const char *repo, const char *output,
                            GError **error)
{
    const char *const archives[] = {archive, NULL};
    const char *const outputs[] = {output, NULL};
    g_autoptr(PtOptions) options = pt_options_new();

    if (!pt_options_set(options, "db", store, error) || !pt_options_set(options, "repo", repo, error) ||
        !pt_options_set(options, "offline", NULL, error))
        return FALSE;

    g_autoptr(PtSession) session = pt_session_open(options, print_warning, NULL, error);
    if (!session || !pt_session_import(session, archives, error))
        return FALSE;

    g_autoptr(PtReport) report = pt_report_new(session, error);
    if (!report || !pt_report_write(report, outputs, NULL, error))
        return FALSE;

    g_autofree char *summary = pt_report_summarize(report, PT_COLOURING_NONE);
    fputs(summary, stdout);
    return TRUE;
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;

    if (argc != 5) {
        fprintf(stderr, "usage: report STORE ARCHIVE REPO OUTPUT (with libpulltally %s)\n", pt_version());
        return 2;
    }
    if (make_report(argv[1], argv[2], argv[3], argv[4], &error))
        return 0;
    fprintf(stderr, "report: %s\n", error->message);
    return 1;
}
