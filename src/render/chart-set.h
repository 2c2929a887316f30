/* Many charts as files of their own, under their stable names. */
#pragma once

#include "render/render.h"

typedef GBytes *(*PtChartWriter)(const PtChart *chart, const PtRenderOptions *options, GError **error);

typedef struct {
    char *path;
    GBytes *content;
} PtFile;

/* Returns an empty array of PtFile, which frees them. */
GPtrArray *pt_files_new(void);
/* Takes over @path and @content. */
void pt_files_add(GPtrArray *files, char *path, GBytes *content);

/* "wait-curve.png", "wait-curve-dark.png" */
char *pt_chart_file_name(const PtChart *chart, gboolean dark, const char *extension);

/* Draws each of @charts (PtChart) in each of the options' themes, on all cores, and adds them to @files with
 * paths in @folder. Each must have its alt text. The listener hears each warning once, on the caller's
 * thread. */
gboolean pt_render_chart_set(const GPtrArray *charts, PtChartWriter write, const char *extension,
                             const PtRenderOptions *options, const char *folder, GPtrArray *files,
                             GError **error);

/* Returns a JSON object with the alt text of each of @charts, by its name. */
GBytes *pt_render_alt_texts(const GPtrArray *charts);
