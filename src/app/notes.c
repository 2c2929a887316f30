/* Writes the release notes alone. */
#include "app/formats.h"
#include "base/error.h"
#include "base/output.h"
#include "base/text.h"
#include "report/pages/release-notes.h"

typedef GBytes *(*Writer)(const PtDocument *document, const PtRenderOptions *options, GError **error);

static Writer find_writer(const char *name)
{
    static const struct {
        const char *name;
        Writer write;
    } formats[] = {{"md", pt_render_notes_markdown}, {"markdown", pt_render_notes_markdown},
                   {"txt", pt_render_notes_text},    {"text", pt_render_notes_text},
                   {"html", pt_render_html},         {"htm", pt_render_html}};

    for (guint i = 0; name && i < G_N_ELEMENTS(formats); i++)
        if (pt_text_equal_caseless(formats[i].name, name))
            return formats[i].write;
    return NULL;
}

static Writer choose_writer(const char *path, const char *named, GError **error)
{
    const char *dot = strrchr(path, '.');
    const char *extension = dot && dot[1] && !strchr(dot, '/') ? dot + 1 : NULL;
    Writer by_name = find_writer(named), by_extension = find_writer(extension);

    if (named ? !by_name : extension && !by_extension)
        pt_fail(error, PT_ERROR_USAGE, "release notes cannot be written as '%s'. Choose one of md, txt, html",
                named ? named : extension);
    else if (by_name && by_extension && by_name != by_extension)
        pt_fail(error, PT_ERROR_USAGE, "--format %s contradicts the extension of %s. Leave out one of them",
                named, path);
    else
        return by_name ? by_name : by_extension ? by_extension : pt_render_notes_markdown;
    return NULL;
}

static gboolean refuse_scope(GError **error)
{
    return pt_fail(error, PT_ERROR_USAGE,
                   "release notes need a release or unreleased work. Give --release TAG or --unreleased; "
                   "'pulltally releases' lists the tags");
}

gboolean pt_session_check_notes(PtSession *session, const char *const *paths, const char *format,
                                GError **error)
{
    if (session->options->query->question.kind > PT_SCOPE_UNRELEASED)
        return refuse_scope(error);
    for (; *paths; paths++)
        if (!pt_session_check_path(session, *paths, error) || !choose_writer(*paths, format, error))
            return FALSE;
    return TRUE;
}

static GBytes *render_up_to(PtReport *report, Writer write, guint most, GError **error)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    PtRenderOptions options = pt_format_get_options(report->session);
    PtDocument *document = pt_report_compose_notes(arena, report->analysis, most);

    document->logo = report->looks.logo;
    return write(document, &options, error);
}

/* Markdown is cut until a forge would take it. */
static GBytes *render(PtReport *report, Writer write, GError **error)
{
    guint all = report->analysis->changes->shipped, most = all;
    GBytes *file = render_up_to(report, write, most, error);

    while (write == pt_render_notes_markdown && g_bytes_get_size(file) > PT_NOTES_MOST_BYTES && most > 0) {
        g_bytes_unref(file);
        most = MIN(most, PT_NOTES_MOST_BYTES / 30) * 3 / 4;
        file = render_up_to(report, write, most, error);
    }
    if (most < all)
        pt_notify(
            &report->session->listener, PT_NOTICE_WARNING,
            "the Markdown lists at most %u changes under each heading, to fit in a release's description. "
            "Text and HTML list them all",
            most);
    return file;
}

gboolean pt_report_write_notes(PtReport *report, const char *const *paths, const char *format, GError **error)
{
    g_autoptr(GPtrArray) contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    if (!report->analysis->changes)
        return refuse_scope(error);
    for (guint i = 0; paths[i]; i++) {
        Writer write = pt_session_check_path(report->session, paths[i], error)
                           ? choose_writer(paths[i], format, error)
                           : NULL;
        GBytes *content = write ? render(report, write, error) : NULL;

        if (!content)
            return FALSE;
        g_ptr_array_add(contents, content);
    }
    return pt_output_write_all(paths, contents, error);
}
