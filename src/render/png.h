#pragma once

#include <cairo.h>
#include <glib.h>

/* Returns a PNG file of @image, a flushed surface of CAIRO_FORMAT_RGB24. */
GBytes *pt_png_encode(cairo_surface_t *image);
