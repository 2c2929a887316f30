/* cairo's PDF, drawn into memory. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* @drawn must outlive the result. */
cairo_surface_t *pt_pdf_surface_new(GByteArray *drawn, double width_pt, double height_pt);

/* Ends the file that @cr draws. @what names it in an error. */
gboolean pt_pdf_surface_finish(cairo_t *cr, const char *what, GError **error);
