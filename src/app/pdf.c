#include "app/pdf.h"

#include "app/slides.h"
#include "base/each.h"
#include "base/error.h"
#include "base/secret.h"
#include "base/worker.h"
#include "report/data/attachments.h"
#include "report/pages/paper.h"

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

gboolean pt_session_keep_pdf_password(PtSession *session, GError **error)
{
    g_autofree char *password = NULL;

    if (!read_password(session->options, &password, error))
        return FALSE;
    session->pdf_password = password ? pt_arena_printf(session->arena, "%s", password) : NULL;
    return TRUE;
}

typedef struct {
    const PtDataFile *file;
    const PtReport *report;
    GBytes *rest;
} Attachment;

static void attachment_clear(gpointer data)
{
    g_bytes_unref(((Attachment *)data)->rest);
}

static void make_rest(gpointer data)
{
    Attachment *attachment = data;

    attachment->rest = attachment->file->make_rest(attachment->file->analysis);
}

static GBytes *make_attachment(gconstpointer data)
{
    const Attachment *attachment = data;
    const PtDataFile *file = attachment->file;
    GBytes *content = file->make(file->analysis);

    if (attachment->rest)
        content = g_byte_array_free_to_bytes(g_byte_array_append(g_bytes_unref_to_array(content),
                                                                 g_bytes_get_data(attachment->rest, NULL),
                                                                 (guint)g_bytes_get_size(attachment->rest)));
    return g_str_has_suffix(file->name, ".json") ? pt_report_add_own_words(attachment->report, content)
                                                 : content;
}

static void attach_data(PtReport *report, PtWorker *worker, PtRenderOptions *options)
{
    const GArray *files = pt_attachments_list(report->arena, report->analysis, options->listener);
    GArray *attached = pt_arena_array(report->arena, sizeof(PtPdfAttachment));

    PT_EACH_VALUE (const PtDataFile, file, files) {
        Attachment *data = pt_arena_new0(report->arena, Attachment);
        PtPdfAttachment entry = {file->name, file->media_type, file->description, make_attachment, data};

        *data = (Attachment){file, report, NULL};
        pt_arena_keep(report->arena, data, attachment_clear);
        if (file->make_rest)
            pt_worker_add(worker, make_rest, data);
        g_array_append_val(attached, entry);
    }
    options->attachments = &g_array_index(attached, PtPdfAttachment, 0);
    options->attachment_count = attached->len;
}

GBytes *pt_report_render_pdf(PtReport *report, PtRenderOptions options, GError **error)
{
    const PtOptions *given = report->session->options;
    g_autofree char *password = NULL;

    if (!report->session->pdf_password && !read_password(given, &password, error))
        return NULL;
    options.password = password ? password : report->session->pdf_password;
    if (given->slides)
        return pt_report_render_slides(report, options, error);

    PtWorker *worker = pt_worker_new();

    if (!given->no_attachments)
        attach_data(report, worker, &options);
    const PtDocument *document = pt_paper_shorten(report->arena, pt_report_get_document(report));
    pt_worker_finish(worker);
    return pt_render_pdf(document, &options, error);
}
