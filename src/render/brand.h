/* An organisation's colour and logo. */
#pragma once

#include "chart/canvas.h"
#include "document/document.h"

/* The light theme, with the document's accent in place of blue: darkened as far as reading needs. */
PtTheme pt_brand_theme(const PtDocument *document);

/* Decodes the PNG file @png. Returns a new surface. */
cairo_surface_t *pt_brand_load_logo(GBytes *png, GError **error);
