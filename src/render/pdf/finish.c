#include "render/pdf/finish.h"

#include "base/error.h"
#include "render/pdf/archival.h"
#include "render/pdf/artifacts.h"
#include "render/pdf/structure.h"

static void close_pdf(qpdf_data pdf)
{
    qpdf_cleanup(&pdf);
}
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(qpdf_data, close_pdf, NULL)

static gboolean check(qpdf_data pdf, GError **error)
{
    return !qpdf_has_error(pdf) ||
           pt_fail(error, PT_ERROR_FAILED, "cannot finish the PDF: %s; please report this as a bug",
                   qpdf_get_error_full_text(pdf, qpdf_get_error(pdf)));
}

/* @file must outlive the result. */
static qpdf_data open_pdf(GBytes *file, GError **error)
{
    g_auto(qpdf_data) pdf = qpdf_init();

    qpdf_silence_errors(pdf);
    qpdf_set_suppress_warnings(pdf, QPDF_TRUE);
    qpdf_read_memory(pdf, "the drawn pages", g_bytes_get_data(file, NULL), g_bytes_get_size(file), NULL);
    return check(pdf, error) ? g_steal_pointer(&pdf) : NULL;
}

static GBytes *write_pdf(qpdf_data pdf, const char *password, GError **error)
{
    if (!check(pdf, error))
        return NULL;
    qpdf_init_write_memory(pdf);
    qpdf_set_minimum_pdf_version(pdf, "1.7");
    qpdf_set_object_stream_mode(pdf, qpdf_o_generate);
    qpdf_set_newline_before_endstream(pdf, QPDF_TRUE);
    if (password)
        qpdf_set_r6_encryption_parameters2(pdf, password, password, QPDF_TRUE, QPDF_TRUE, QPDF_TRUE,
                                           QPDF_TRUE, QPDF_TRUE, QPDF_TRUE, qpdf_r3p_full, QPDF_TRUE);
    else
        qpdf_set_deterministic_ID(pdf, QPDF_TRUE);
    qpdf_write(pdf);
    return check(pdf, error) ? g_bytes_new(qpdf_get_buffer(pdf), qpdf_get_buffer_length(pdf)) : NULL;
}

static GBytes *prepare(const GByteArray *drawn, const PtDocument *document, const PtRenderOptions *options,
                       PtEnclosures *enclosures, GError **error)
{
    g_autoptr(GBytes) file = g_bytes_new_static(drawn->data, drawn->len);
    g_auto(qpdf_data) pdf = open_pdf(file, error);

    if (!pdf)
        return NULL;
    pt_pdf_mark_artifacts(pdf);
    pt_pdf_prepare_structure(pdf);
    pt_pdf_make_archival(pdf, document, options, enclosures);
    return write_pdf(pdf, NULL, error);
}

static GBytes *add_structure(GBytes *prepared, const PtTags *tags, double page_pt, GError **error)
{
    g_auto(qpdf_data) pdf = open_pdf(prepared, error);

    if (!pdf)
        return NULL;
    g_autoptr(PtPdfUpdate) update = pt_pdf_update_new(pdf, prepared);
    pt_pdf_add_structure(pdf, update, tags, page_pt);
    return check(pdf, error) ? pt_pdf_update_finish(update) : NULL;
}

static GBytes *encrypt_pdf(GBytes *plain, const char *password, GError **error)
{
    g_auto(qpdf_data) pdf = open_pdf(plain, error);

    return pdf ? write_pdf(pdf, password, error) : NULL;
}

GBytes *pt_pdf_finish(GByteArray *drawn, const PtTags *tags, double page_pt, const PtDocument *document,
                      const PtRenderOptions *options, PtEnclosures *enclosures, GError **error)
{
    pt_pdf_drop_structure(drawn);
    g_autoptr(GBytes) prepared = prepare(drawn, document, options, enclosures, error);
    g_autoptr(GBytes) plain = prepared ? add_structure(prepared, tags, page_pt, error) : NULL;

    return plain && options->password ? encrypt_pdf(plain, options->password, error)
                                      : g_steal_pointer(&plain);
}
