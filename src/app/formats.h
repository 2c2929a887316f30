/* The formats in which reports and charts are written. */
#pragma once

#include "app/report.h"
#include "render/render.h"

/* It has one of the four writers. */
typedef struct {
    const char *name; /* Its extension. */
    gboolean binary;
    GBytes *(*write_data)(const PtAnalysis *analysis);
    GBytes *(*write_person)(const PtAnalysis *analysis); /* In its place, for a person's page. */
    GBytes *(*write_document)(const PtDocument *document, const PtRenderOptions *options, GError **error);
    GBytes *(*write_deck)(PtReport *report, const PtRenderOptions *options, GError **error);
    GBytes *(*write_chart)(const PtChart *chart, const PtRenderOptions *options, GError **error);
} PtFormat;

/* Returns the format for @path: that of its extension, or else @named, which may be NULL. */
const PtFormat *pt_format_choose(gboolean of_chart, const char *path, const char *named, GError **error);

PtRenderOptions pt_format_get_options(const PtSession *session);
/* For every format but the PDF report. */
void pt_format_warn_if_unencrypted(const PtFormat *format, const PtSession *session);

/* Returns the whole file for @chart or, if that is NULL, for @report; Markdown without images. */
GBytes *pt_format_render(const PtFormat *format, PtReport *report, const PtChart *chart, GError **error);
