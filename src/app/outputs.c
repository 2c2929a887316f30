/* Checks where reports and charts are to go, and writes them there. */
#include <unistd.h>

#include "app/images.h"
#include "base/error.h"
#include "base/output.h"
#include "base/text.h"
#include "render/chart-set.h"
#include "report/pages/charts.h"

const char *pt_charts_get_name(guint index, const char **about)
{
    const PtChartInfo *info = pt_report_get_chart_info(index);

    if (info && about)
        *about = info->about;
    return info ? info->name : NULL;
}

static gboolean check_chart(const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);

    for (const char *known = NULL; (known = pt_charts_get_name(names->len, NULL));) {
        if (g_str_equal(known, name))
            return TRUE;
        g_ptr_array_add(names, (gpointer)known);
    }
    g_autofree char *nearest = pt_text_nearest(name, (const char *const *)names->pdata, 1);
    return pt_fail(error, PT_ERROR_USAGE,
                   "there is no chart '%s'. Did you mean %s? 'pulltally chart --list' names them all", name,
                   nearest);
}

static const PtFormat *choose_for_all_charts(const char *format, GError **error)
{
    return pt_format_choose(TRUE, "", format ? format : "png", error);
}

static gboolean check_chart_folders(const char *const *folders, const char *format, GError **error)
{
    if (!choose_for_all_charts(format, error))
        return FALSE;
    if (!*folders)
        return pt_output_check_folder(".", error);
    for (; *folders; folders++) {
        if (!**folders || g_str_equal(*folders, "-") || pt_format_choose(TRUE, *folders, NULL, NULL))
            return pt_fail(
                error, PT_ERROR_USAGE,
                "all the charts need a folder, not '%s'. Write -o DIR/, and --format for other than png",
                *folders);
        if (!pt_output_check_folder(*folders, error))
            return FALSE;
    }
    return TRUE;
}

/* Tells whether any of @paths, or else the report's default file, can hold slides. */
static gboolean has_deck(const char *const *paths, const char *format)
{
    const char *const unnamed[] = {format ? "" : ".pdf", NULL};

    for (paths = *paths ? paths : unnamed; *paths; paths++) {
        const PtFormat *chosen = pt_format_choose(FALSE, *paths, format, NULL);

        if (!chosen || chosen->write_deck || chosen->write_document == pt_render_pdf)
            return TRUE;
    }
    return FALSE;
}

gboolean pt_session_check_outputs(PtSession *session, const char *chart, const char *const *paths,
                                  const char *format, GError **error)
{
    gboolean format_used = !format;

    if (g_strcmp0(chart, PT_ALL_CHARTS) == 0)
        return check_chart_folders(paths, format, error);
    if (chart && !check_chart(chart, error))
        return FALSE;
    if (chart && session->options->themes == PT_THEMES_BOTH)
        return pt_fail(error, PT_ERROR_USAGE,
                       "one file holds one theme. Choose light or dark, or use 'chart all'");
    if (!chart && session->options->slides && !has_deck(paths, format))
        return pt_fail(error, PT_ERROR_USAGE,
                       "slides are written as pdf or pptx. Choose one, or leave out --slides");
    if (!*paths)
        return (!format || pt_format_choose(chart != NULL, "", format, error)) &&
               pt_output_check_folder(".", error);
    for (; *paths; paths++) {
        if (!pt_session_check_path(session, *paths, error))
            return FALSE;
        const PtFormat *chosen = pt_format_choose(chart != NULL, *paths, format, error);
        if (!chosen)
            return FALSE;
        if (chosen->binary && g_str_equal(*paths, "-") && isatty(STDOUT_FILENO))
            return pt_fail(error, PT_ERROR_USAGE,
                           "a terminal cannot show %s. Redirect it, or name a file with -o", chosen->name);
        format_used = format_used || pt_text_equal_caseless(chosen->name, format);
    }
    return format_used ||
           pt_fail(error, PT_ERROR_USAGE,
                   "--format %s contradicts the extension of %s. Leave out one of them", format, paths[-1]);
}

/* Returns the file for @path, and adds to @images those that go with it. */
static GBytes *render(PtReport *report, const PtFormat *format, const PtChart *chart, const char *path,
                      GPtrArray *images, GError **error)
{
    g_autofree char *folder =
        format->write_document == pt_render_markdown ? pt_images_choose_folder(report->session, path) : NULL;

    if (!folder)
        return pt_format_render(format, report, chart, error);
    pt_format_warn_if_unencrypted(format, report->session);
    return pt_images_render_markdown(report, folder, images, error);
}

static gboolean write_all_charts(PtReport *report, const char *const *folders, const char *format,
                                 GError **error)
{
    g_autoptr(GPtrArray) images = pt_files_new();

    if (!check_chart_folders(folders, format, error))
        return FALSE;
    for (; *folders; folders++)
        if (!pt_images_add_all(report, choose_for_all_charts(format, NULL), *folders, images, error))
            return FALSE;
    return pt_images_write(report->session, images, error);
}

static gboolean write_files(PtReport *report, const char *chart_name, const char *const *paths,
                            const char *format, GError **error)
{
    g_autoptr(GPtrArray) contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GPtrArray) images = pt_files_new();

    if (!pt_session_check_outputs(report->session, chart_name, paths, format, error))
        return FALSE;
    const PtChart *chart =
        chart_name ? pt_report_compose_chart(report->arena, report->analysis, chart_name) : NULL;
    for (guint i = 0; paths[i]; i++) {
        const PtFormat *chosen = pt_format_choose(chart_name != NULL, paths[i], format, error);
        GBytes *content = chosen ? render(report, chosen, chart, paths[i], images, error) : NULL;
        if (!content)
            return FALSE;
        g_ptr_array_add(contents, content);
        /* Before any image is written. */
        if (!pt_output_check_size(paths[i], content, error))
            return FALSE;
    }
    return pt_images_write(report->session, images, error) && pt_output_write_all(paths, contents, error);
}

static void warn_if_only_csv(const PtReport *report, const char *const *paths, const char *format)
{
    for (; *paths; paths++)
        if (pt_format_choose(FALSE, *paths, format, NULL) != pt_format_choose(FALSE, "", "csv", NULL))
            return;
    if (report->looks.title || report->looks.commentary)
        pt_notify(&report->session->listener, PT_NOTICE_WARNING,
                  "CSV holds only rows, so the title and commentary are left out. Write another format too");
}

gboolean pt_report_write(PtReport *report, const char *const *paths, const char *format, GError **error)
{
    warn_if_only_csv(report, paths, format);
    return write_files(report, NULL, paths, format, error);
}

gboolean pt_report_write_chart(PtReport *report, const char *name, const char *const *paths,
                               const char *format, GError **error)
{
    if (g_str_equal(name, PT_ALL_CHARTS))
        return write_all_charts(report, paths, format, error);
    return write_files(report, name, paths, format, error);
}
