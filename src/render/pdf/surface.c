#include "render/pdf/surface.h"

#include <cairo-pdf.h>

#include "base/error.h"

static cairo_status_t collect(void *file, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(file, data, length);
    return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *pt_pdf_surface_new(GByteArray *drawn, double width_pt, double height_pt)
{
    return cairo_pdf_surface_create_for_stream(collect, drawn, width_pt, height_pt);
}

gboolean pt_pdf_surface_finish(cairo_t *cr, const char *what, GError **error)
{
    cairo_surface_t *surface = cairo_get_target(cr);

    cairo_surface_finish(surface);

    cairo_status_t status = cairo_status(cr) ? cairo_status(cr) : cairo_surface_status(surface);

    return status == CAIRO_STATUS_SUCCESS ||
           pt_fail(error, PT_ERROR_FAILED, "cannot draw %s: %s; please report this as a bug", what,
                   cairo_status_to_string(status));
}
