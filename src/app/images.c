#include "app/images.h"

#include <sys/stat.h>

#include "base/each.h"
#include "base/output.h"
#include "render/chart-set.h"
#include "report/pages/charts.h"

static PtRenderOptions choose_options(const PtSession *session)
{
    PtRenderOptions options = pt_format_get_options(session);

    options.both_themes = session->options->themes != PT_THEMES_LIGHT && !options.dark;
    /* A scheduled job should find no change when the data has none. */
    options.created_at = 0;
    return options;
}

gboolean pt_images_add_all(PtReport *report, const PtFormat *format, const char *folder, GPtrArray *images,
                           GError **error)
{
    PtRenderOptions options = choose_options(report->session);
    g_autoptr(GPtrArray) charts = g_ptr_array_new();

    for (const char *name = NULL; (name = pt_charts_get_name(charts->len, NULL));)
        g_ptr_array_add(charts, pt_report_compose_chart(report->arena, report->analysis, name));
    pt_files_add(images, g_build_filename(folder, "alt-texts.json", NULL), pt_render_alt_texts(charts));
    return pt_render_chart_set(charts, format->write_chart, format->name, &options, folder, images, error);
}

char *pt_images_choose_folder(const PtSession *session, const char *path)
{
    const char *dot = strrchr(path, '.');
    gsize stem_length = dot && !strchr(dot, '/') ? (gsize)(dot - path) : strlen(path);
    struct stat status;

    /* /dev/stdout may lead to a regular file. */
    if (session->options->no_images || g_str_equal(path, "-") || g_str_equal(path, "/dev/stdout") ||
        (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        return NULL;
    return g_strdup_printf("%.*s-charts", (int)stem_length, path);
}

GBytes *pt_images_render_markdown(PtReport *report, const char *folder, GPtrArray *images, GError **error)
{
    PtRenderOptions options = choose_options(report->session);
    const PtDocument *document = pt_report_get_markdown_document(report, options.flavor);
    g_autofree char *beside = g_path_get_basename(folder);
    g_autoptr(GPtrArray) charts = g_ptr_array_new();

    PT_EACH (const PtSection, section, document->sections)
        PT_EACH (const PtBlock, block, section->blocks)
            if (block->chart)
                g_ptr_array_add(charts, (gpointer)block->chart);
    options.image_folder = beside;
    if (!pt_render_chart_set(charts, pt_render_chart_png, "png", &options, folder, images, error))
        return NULL;
    return pt_render_markdown(document, &options, error);
}

static gboolean is_unchanged(const PtFile *image)
{
    g_autoptr(GMappedFile) file =
        g_file_test(image->path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(image->path, FALSE, NULL) : NULL;
    g_autoptr(GBytes) old = file ? g_mapped_file_get_bytes(file) : NULL;

    return old && g_bytes_equal(old, image->content);
}

gboolean pt_images_write(const PtSession *session, const GPtrArray *images, GError **error)
{
    g_autoptr(GPtrArray) changed = g_ptr_array_new();

    PT_EACH (PtFile, image, images) {
        if (is_unchanged(image))
            continue;
        if (!pt_session_check_path(session, image->path, error) ||
            !pt_output_check_size(image->path, image->content, error))
            return FALSE;
        g_ptr_array_add(changed, image);
    }
    PT_EACH (const PtFile, image, changed)
        if (!pt_output_write(image->path, image->content, error))
            return FALSE;
    return TRUE;
}
