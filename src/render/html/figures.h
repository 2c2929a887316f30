#pragma once

#include "render/html/writer.h"

/* Appends @chart as a <figure>: its heading, its plot for each width, and its values as a table. */
gboolean pt_html_add_chart(const PtHtml *html, const PtChart *chart, gboolean half, GError **error);
