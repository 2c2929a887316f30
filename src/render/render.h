/* The writers: each returns a whole file. */
#pragma once

#include "base/listener.h"
#include "document/document.h"

typedef struct {
    gboolean letter;   /* Letter paper, not A4. */
    gint64 created_at; /* The date written into files, in seconds since 1970. */
    const PtListener *listener;
} PtRenderOptions;

GBytes *pt_render_pdf(const PtDocument *document, const PtRenderOptions *options, GError **error);

GBytes *pt_render_chart_png(const PtChart *chart, const PtRenderOptions *options, GError **error);
GBytes *pt_render_chart_svg(const PtChart *chart, const PtRenderOptions *options, GError **error);
GBytes *pt_render_chart_pdf(const PtChart *chart, const PtRenderOptions *options, GError **error);
