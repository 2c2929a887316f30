/* The writers: each returns a whole file. */
#pragma once

#include "base/flavor.h"
#include "base/listener.h"
#include "document/document.h"

enum {
    PT_CHART_WIDTH = 720,
    PT_CHART_LEAST_WIDTH = 360,
    PT_CHART_LEAST_HEIGHT = 160,
    PT_CHART_MOST_SIZE = 2400
};
enum {
    PT_CHART_SCALE = 2,
    PT_CHART_LEAST_SCALE = 1,
    PT_CHART_MOST_SCALE = 4
};

typedef struct {
    const char *name, *media_type, *description;
    GBytes *content;
} PtAttachment;

/* One whose content is made on another thread, while the pages are drawn. Two may be made at once. */
typedef struct {
    const char *name, *media_type, *description;
    GBytes *(*make)(gconstpointer data);
    gconstpointer data;
} PtPdfAttachment;

typedef struct {
    gboolean letter;   /* Letter paper, not A4. */
    gint64 created_at; /* The date written into files, in seconds since 1970. */
    const PtListener *listener;

    const PtPdfAttachment *attachments; /* For a PDF report to carry, in the order of their names. */
    guint attachment_count;
    const char *password; /* If set, a PDF report is encrypted with it. */

    /* Of a chart in a file of its own. A size of 0 means the default; one beyond the limits is an error. */
    gboolean dark;
    int width;    /* In CSS pixels. */
    int height;   /* By default, what suits the chart. If the chart needs more, it is drawn smaller. */
    double scale; /* A PNG's pixels for each CSS pixel. */

    gboolean both_themes;     /* A set of charts has a light and a dark file for each. */
    const char *image_folder; /* Where Markdown finds that set, from its own folder; NULL for no images. */
    PtFlavor flavor;
} PtRenderOptions;

GBytes *pt_render_pdf(const PtDocument *document, const PtRenderOptions *options, GError **error);
/* One fillable page for a meeting. */
GBytes *pt_render_worksheet(const PtDocument *document, const PtRenderOptions *options, GError **error);

GBytes *pt_render_html(const PtDocument *document, const PtRenderOptions *options, GError **error);
GBytes *pt_render_markdown(const PtDocument *document, const PtRenderOptions *options, GError **error);

/* The most that GitHub takes as the text of a release. It counts characters, so bytes are on the safe side.
 */
#define PT_NOTES_MOST_BYTES 125000

/* For a document of paragraphs and changes. The Markdown has no title, since a release has its own; where
 * links would make it too long, it leaves linking the numbers to the forge. */
GBytes *pt_render_notes_markdown(const PtDocument *document, const PtRenderOptions *options, GError **error);
GBytes *pt_render_notes_text(const PtDocument *document, const PtRenderOptions *options, GError **error);

GBytes *pt_render_chart_png(const PtChart *chart, const PtRenderOptions *options, GError **error);
GBytes *pt_render_chart_svg(const PtChart *chart, const PtRenderOptions *options, GError **error);
GBytes *pt_render_chart_pdf(const PtChart *chart, const PtRenderOptions *options, GError **error);
