/* A chart as a file of its own. */
#include "render/chart-file.h"

#include "base/error.h"
#include "base/shown.h"
#include "base/xml.h"
#include "chart/draw.h"
#include "render/png.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

/* Type is a little larger than on paper, so that it survives being scaled down to a column. */
#define PIXELS_PER_POINT 1.5
#define PADDING 14.0
#define POINTS_PER_CSS_PIXEL 0.75
#define MOST_IMAGE_PIXELS 1e8

typedef struct {
    const PtChart *chart;
    const PtRenderOptions *options;
    const PtTheme *theme; /* Or NULL for that of the options. */
    PtCanvas *canvas;
    int width, height; /* In CSS pixels. */
    double zoom;       /* CSS pixels for each point. */
} Sheet;

static void clear_sheet(Sheet *sheet)
{
    pt_canvas_free(sheet->canvas);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, clear_sheet)

static gboolean check_limits(const char *name, double value, int least, int most, GError **error)
{
    if (value == 0 || (value >= least && value <= most))
        return TRUE;
    return pt_fail(error, PT_ERROR_USAGE, "a chart's %s cannot be %g; choose one from %d to %d", name, value,
                   least, most);
}

static PtHeights measure(const Sheet *sheet)
{
    return pt_chart_measure(sheet->canvas, sheet->chart, sheet->width / sheet->zoom - 2 * PADDING);
}

static gboolean lay_out(Sheet *sheet, gboolean image, GError **error)
{
    const PtRenderOptions *options = sheet->options;

    if (!check_limits("width", options->width, PT_CHART_LEAST_WIDTH, PT_CHART_MOST_SIZE, error) ||
        !check_limits("height", options->height, PT_CHART_LEAST_HEIGHT, PT_CHART_MOST_SIZE, error) ||
        !check_limits("scale", options->scale, PT_CHART_LEAST_SCALE, PT_CHART_MOST_SCALE, error))
        return FALSE;

    g_autoptr(cairo_surface_t) probe = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    g_autoptr(cairo_t) cr = cairo_create(probe);

    sheet->canvas =
        pt_canvas_new(image ? cr : NULL, sheet->theme ? sheet->theme : pt_theme_get(options->dark), error);
    if (!sheet->canvas)
        return FALSE;
    sheet->width = options->width ? options->width : PT_CHART_WIDTH;
    /* A very wide chart is for a slide, where type must grow with it. */
    sheet->zoom = PIXELS_PER_POINT * fmax(1, sheet->width / 960.0);
    sheet->height = options->height;
    if (!sheet->height) {
        PtHeights heights = measure(sheet);

        sheet->height = (int)ceil(((2 * heights.natural + heights.most) / 3 + 2 * PADDING) * sheet->zoom);
    }
    while ((measure(sheet).least + 2 * PADDING) * sheet->zoom > sheet->height)
        sheet->zoom *= 0.95;
    return TRUE;
}

/* Draws on @surface, which has @units for each CSS pixel. */
static gboolean paint(Sheet *sheet, cairo_surface_t *surface, double units, GError **error)
{
    g_autoptr(cairo_t) cr = cairo_create(surface);
    PtBox whole = {0, 0, sheet->width / sheet->zoom, sheet->height / sheet->zoom};

    sheet->canvas->cr = cr;
    cairo_scale(cr, units * sheet->zoom, units * sheet->zoom);
    pt_canvas_set_colour(sheet->canvas, sheet->canvas->theme->background);
    cairo_paint(cr);
    pt_chart_draw(sheet->canvas, sheet->chart, pt_box_grow(whole, -PADDING));
    pt_canvas_warn_of_missing_glyphs(sheet->canvas, sheet->options->listener);
    if (cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_IMAGE)
        cairo_surface_flush(surface);
    else
        cairo_surface_finish(surface);

    cairo_status_t status = cairo_status(cr) ? cairo_status(cr) : cairo_surface_status(surface);

    return !status || pt_fail(error, PT_ERROR_OUTPUT, "cannot draw the chart %s: %s; try a smaller size",
                              sheet->chart->name, cairo_status_to_string(status));
}

static cairo_status_t append_vector_data(void *file, const unsigned char *data, unsigned int length)
{
    g_string_append_len(file, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

GBytes *pt_render_chart_png_in(const PtChart *chart, const PtTheme *theme, const PtRenderOptions *options,
                               GError **error)
{
    g_auto(Sheet) sheet = {.chart = chart, .options = options, .theme = theme};
    double scale = options->scale > 0 ? options->scale : PT_CHART_SCALE;

    if (!lay_out(&sheet, TRUE, error))
        return NULL;
    if (sheet.width * scale * sheet.height * scale > MOST_IMAGE_PIXELS) {
        pt_fail(error, PT_ERROR_USAGE,
                "the chart %s would have over %g million pixels; choose a smaller scale", chart->name,
                MOST_IMAGE_PIXELS / 1e6);
        return NULL;
    }

    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)lround(sheet.width * scale), (int)lround(sheet.height * scale));

    return paint(&sheet, image, scale, error) ? pt_png_encode(image) : NULL;
}

GBytes *pt_render_chart_png(const PtChart *chart, const PtRenderOptions *options, GError **error)
{
    return pt_render_chart_png_in(chart, NULL, options, error);
}

/* Cairo numbers its surfaces through the process, which would make a file depend on what came before it.
 * The title is for those who cannot see the glyphs' outlines. */
static GBytes *finish_svg(const GString *drawn, const PtChart *chart)
{
    g_autoptr(GRegex) numbered = g_regex_new(" id=\"surface[0-9]+\"(?=>)", 0, 0, NULL);
    g_autofree char *steady = g_regex_replace_literal(numbered, drawn->str, -1, 0, "", 0, NULL);
    g_autofree char *title = pt_shown_line(pt_chart_get_alt(chart));
    g_autofree char *start =
        g_markup_printf_escaped("version=\"1.1\" role=\"img\">\n<title>%s</title>", title);
    GString *file = g_string_new(steady);

    g_string_replace(file, "version=\"1.1\">", start, 1);
    pt_xml_drop_noncharacters(file);
    return g_string_free_to_bytes(file);
}

GBytes *pt_render_chart_svg(const PtChart *chart, const PtRenderOptions *options, GError **error)
{
    g_auto(Sheet) sheet = {.chart = chart, .options = options};

    if (!lay_out(&sheet, FALSE, error))
        return NULL;

    g_autoptr(GString) file = g_string_new(NULL);
    g_autoptr(cairo_surface_t) surface =
        cairo_svg_surface_create_for_stream(append_vector_data, file, sheet.width, sheet.height);

    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return paint(&sheet, surface, 1, error) ? finish_svg(file, chart) : NULL;
}

GBytes *pt_render_chart_pdf(const PtChart *chart, const PtRenderOptions *options, GError **error)
{
    g_auto(Sheet) sheet = {.chart = chart, .options = options};

    if (!lay_out(&sheet, FALSE, error))
        return NULL;

    g_autoptr(GString) file = g_string_new(NULL);
    g_autoptr(cairo_surface_t) surface = cairo_pdf_surface_create_for_stream(
        append_vector_data, file, sheet.width * POINTS_PER_CSS_PIXEL, sheet.height * POINTS_PER_CSS_PIXEL);
    g_autoptr(GDateTime) created = g_date_time_new_from_unix_utc(options->created_at);
    g_autofree char *date = created ? g_date_time_format_iso8601(created) : NULL;
    g_autofree char *title = pt_shown_line(chart->title ? chart->title : "");

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "pulltally");
    if (date)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date);
    if (!paint(&sheet, surface, POINTS_PER_CSS_PIXEL, error))
        return NULL;
    return g_string_free_to_bytes(g_steal_pointer(&file));
}
