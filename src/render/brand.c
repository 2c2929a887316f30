#include "render/brand.h"

#include "base/error.h"

#include <png.h>

enum {
    MOST_LOGO_PIXELS = 4096, /* On each side. */
};

static const PtColour BLACK = 0x000000, WHITE = 0xFFFFFF;

static PtColour darken_to(PtColour colour, double contrast)
{
    while (pt_colour_contrast(colour, WHITE) < contrast)
        colour = pt_colour_mix(colour, BLACK, 0.04);
    return colour;
}

PtTheme pt_brand_theme(const PtDocument *document)
{
    PtTheme theme = *pt_theme_get(FALSE);

    if (!document->has_accent)
        return theme;
    theme.focus = darken_to(document->accent, 3);
    theme.focus_text = darken_to(document->accent, 7);
    theme.figure = darken_to(document->accent, 9);
    theme.shades[0] = pt_colour_mix(WHITE, theme.focus, 0.2);
    theme.shades[1] = pt_colour_mix(WHITE, theme.focus, 0.45);
    theme.shades[2] = pt_colour_mix(WHITE, theme.focus, 0.75);
    theme.shades[3] = darken_to(theme.focus, 5);
    theme.shades[4] = pt_colour_mix(theme.shades[3], BLACK, 0.35);
    return theme;
}

static cairo_status_t read_bytes(void *data, unsigned char *into, unsigned int length)
{
    GByteArray *rest = data;

    if (length > rest->len)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(into, rest->data, length);
    rest->data += length;
    rest->len -= length;
    return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *pt_brand_load_logo(GBytes *png, GError **error)
{
    GByteArray rest = {(guint8 *)g_bytes_get_data(png, NULL), (guint)g_bytes_get_size(png)};
    png_image header = {.version = PNG_IMAGE_VERSION};
    gboolean readable = png_image_begin_read_from_memory(&header, rest.data, rest.len);

    png_image_free(&header);
    if (readable && MAX(header.width, header.height) > MOST_LOGO_PIXELS) {
        pt_fail(error, PT_ERROR_INPUT, "the logo is %u by %u pixels; scale it to at most %d on each side",
                header.width, header.height, MOST_LOGO_PIXELS);
        return NULL;
    }

    g_autoptr(cairo_surface_t) logo =
        readable ? cairo_image_surface_create_from_png_stream(read_bytes, &rest) : NULL;

    if (!logo || cairo_surface_status(logo) != CAIRO_STATUS_SUCCESS) {
        pt_fail(error, PT_ERROR_INPUT, "the logo is not a whole PNG file; save it again as PNG");
        return NULL;
    }
    return g_steal_pointer(&logo);
}
