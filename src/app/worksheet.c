#include "app/formats.h"
#include "base/output.h"

gboolean pt_report_write_worksheet(PtReport *report, const char *path, GError **error)
{
    static const PtFormat worksheet = {"pdf", .binary = TRUE, .write_document = pt_render_worksheet};

    if (!pt_session_check_outputs(report->session, NULL, (const char *const[]){path, NULL}, "pdf", error))
        return FALSE;
    g_autoptr(GBytes) file = pt_format_render(&worksheet, report, NULL, error);
    return file && pt_output_write(path, file, error);
}
