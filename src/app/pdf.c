#include "app/pdf.h"

#include "base/error.h"
#include "base/secret.h"
#include "report/data.h"

#define PASSWORD_VARIABLE "PULLTALLY_PDF_PASSWORD"
#define MAX_PASSWORD_BYTES 127 /* PDF's limit. */

/* Sets @password, unless none was asked for. */
static gboolean read_password(const PtOptions *options, char **password, GError **error)
{
    if (!options->encrypt && !options->pdf_password_command && !g_getenv(PASSWORD_VARIABLE))
        return TRUE;
    *password = pt_secret_read("password", PASSWORD_VARIABLE, options->pdf_password_command, error);
    if (*password && (strlen(*password) > MAX_PASSWORD_BYTES || !g_utf8_validate(*password, -1, NULL)))
        return pt_fail(error, PT_ERROR_USAGE,
                       "a PDF's password must be UTF-8 of at most %d bytes. Choose another",
                       MAX_PASSWORD_BYTES);
    return *password != NULL;
}

GBytes *pt_report_render_pdf(PtReport *report, PtRenderOptions options, GError **error)
{
    const PtOptions *given = report->session->options;
    g_autofree char *password = NULL;

    if (!read_password(given, &password, error))
        return NULL;

    g_autoptr(GBytes) csv = given->no_attachments ? NULL : pt_report_csv(report->analysis);
    g_autoptr(GBytes) json = given->no_attachments ? NULL : pt_report_json(report->analysis);
    const PtAttachment attachments[] = {
        {"pulls.csv", "text/csv", "A row for each pull request in this report", csv},
        {"report.json", "application/json", "Every figure in this report", json},
    };

    options.attachments = attachments;
    options.attachment_count = given->no_attachments ? 0 : G_N_ELEMENTS(attachments);
    options.password = password;
    return pt_render_pdf(pt_report_get_document(report), &options, error);
}
