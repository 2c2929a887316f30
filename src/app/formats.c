#include "app/formats.h"

#include "app/pdf.h"
#include "app/slides.h"
#include "base/error.h"
#include "base/text.h"
#include "report/data/data.h"
#include "report/data/person.h"
#include "report/pages/appendix.h"

static const PtFormat formats[] = {
    {"pdf", .binary = TRUE, .write_document = pt_render_pdf},
    {"pptx", .binary = TRUE, .write_deck = pt_report_render_pptx},
    {"html", .write_document = pt_render_html},
    {"md", .write_document = pt_render_markdown},
    {"json", .write_data = pt_report_json, .write_person = pt_person_json},
    {"csv", .write_data = pt_report_csv, .write_person = pt_person_csv},
    {"png", .binary = TRUE, .write_chart = pt_render_chart_png},
    {"svg", .write_chart = pt_render_chart_svg},
    {"pdf", .binary = TRUE, .write_chart = pt_render_chart_pdf},
};

static const PtFormat *find(gboolean of_chart, const char *name)
{
    for (const PtFormat *format = formats; name && format < formats + G_N_ELEMENTS(formats); format++)
        if (!format->write_chart == !of_chart && pt_text_equal_caseless(format->name, name))
            return format;
    return NULL;
}

static char *list_names(gboolean of_chart)
{
    GString *list = g_string_new(NULL);

    for (const PtFormat *format = formats; format < formats + G_N_ELEMENTS(formats); format++)
        if (!format->write_chart == !of_chart)
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", format->name);
    return g_string_free(list, FALSE);
}

const PtFormat *pt_format_choose(gboolean of_chart, const char *path, const char *named, GError **error)
{
    const char *dot = strrchr(path, '.');
    const char *extension = dot && dot[1] && !strchr(dot, '/') ? dot + 1 : NULL;
    const PtFormat *by_name = find(of_chart, named);
    const PtFormat *by_extension = find(of_chart, extension);
    const char *subject = of_chart ? "chart" : "report";
    g_autofree char *known = list_names(of_chart);

    if (by_name || (by_extension && !named))
        return by_extension ? by_extension : by_name;
    if (named || extension)
        pt_fail(error, PT_ERROR_USAGE, "a %s cannot be written as '%s'. Choose one of %s%s", subject,
                named ? named : extension, known,
                !of_chart && find(TRUE, named ? named : extension) ? ", or use 'pulltally chart'" : "");
    else
        pt_fail(error, PT_ERROR_USAGE, "nothing tells the format of %s. Add --format with one of %s",
                g_str_equal(path, "-") ? "standard output" : path, known);
    return NULL;
}

PtRenderOptions pt_format_get_options(const PtSession *session)
{
    const PtOptions *given = session->options;
    PtPaper paper = given->has_paper ? given->paper : session->settings->paper;

    return (PtRenderOptions){
        .letter = paper == PT_PAPER_LETTER,
        .created_at = session->created_at,
        .listener = &session->listener,
        .dark = given->themes == PT_THEMES_DARK,
        .width = given->width,
        .height = given->height,
        .scale = given->scale,
        .flavor = given->flavor ? given->flavor : session->settings->flavor,
    };
}

void pt_format_warn_if_unencrypted(const PtFormat *format, const PtSession *session)
{
    if (session->options->encrypt || session->options->pdf_password_command)
        pt_notify(&session->listener, PT_NOTICE_WARNING,
                  "the %s file is not encrypted: only a PDF report can be", format->name);
}

static GBytes *render_data(const PtFormat *format, PtReport *report)
{
    GBytes *file = (report->analysis->personal ? format->write_person : format->write_data)(report->analysis);

    if (format->write_data != pt_report_json)
        return file;
    if (report->looks.commentary)
        pt_report_get_document(report);
    return pt_report_add_own_words(report, file);
}

GBytes *pt_format_render(const PtFormat *format, PtReport *report, const PtChart *chart, GError **error)
{
    PtRenderOptions options = pt_format_get_options(report->session);

    if (format->write_document == pt_render_pdf)
        return pt_report_render_pdf(report, options, error);
    pt_format_warn_if_unencrypted(format, report->session);
    if (format->write_data)
        return render_data(format, report);
    if (format->write_document == pt_render_markdown)
        return pt_render_markdown(pt_report_get_markdown_document(report, options.flavor), &options, error);
    if (format->write_chart)
        return format->write_chart(chart, &options, error);
    if (format->write_deck)
        return format->write_deck(report, &options, error);

    const PtDocument *document = pt_report_get_document(report);

    /* A layout of the user's own may leave people out on purpose, as a person's page does. */
    if (format->write_document == pt_render_html && !report->looks.layout && !report->analysis->personal)
        document = pt_report_with_appendix(report->arena, report->analysis, document);
    return format->write_document(document, &options, error);
}
