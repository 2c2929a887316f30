/* A document's blocks as HTML. */
#pragma once

#include "render/html/writer.h"

gboolean pt_html_add_block(const PtHtml *html, const PtBlock *block, GError **error);
