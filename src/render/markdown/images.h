/* A chart's images in Markdown, as each flavor finds them and switches them between light and dark. */
#pragma once

#include "render/markdown/escape.h"
#include "render/render.h"

/* Both append whole paragraphs. The second is needed once on a page with images, and may append nothing. */
void pt_markdown_append_image(GString *out, const PtMarkdownEscaper *escaper, const PtChart *chart,
                              const PtRenderOptions *options);
void pt_markdown_append_image_style(GString *out, const PtRenderOptions *options);
