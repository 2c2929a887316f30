/* libpng frames the file. Its own filtering, a byte at a time, takes as long as drawing the chart. */
#include "render/png.h"

#include "base/deflate.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

enum {
    PIXEL_BYTES = 3,
    CHUNK_BYTES = 32768
};

static void append_data(png_structp png, png_bytep data, size_t length)
{
    g_string_append_len(png_get_io_ptr(png), (const char *)data, (gssize)length);
}

static void flush_nothing(G_GNUC_UNUSED png_structp png)
{
}

/* Writes each byte less the one above it into @out. */
static void subtract_row(const guint32 *row, const guint32 *above, gsize width, guint8 *out)
{
    memset(out, 0, width * PIXEL_BYTES);
    if (memcmp(row, above, width * sizeof *row) == 0)
        return;
    for (gsize x = 0; x < width; x++, out += PIXEL_BYTES) {
        if (row[x] == above[x])
            continue;
        out[0] = (guint8)((row[x] >> 16) - (above[x] >> 16));
        out[1] = (guint8)((row[x] >> 8) - (above[x] >> 8));
        out[2] = (guint8)(row[x] - above[x]);
    }
}

static void write_rows(png_structp png, cairo_surface_t *image, gsize width, gsize height)
{
    const guint32 *row = (const void *)cairo_image_surface_get_data(image);
    gsize stride = (gsize)cairo_image_surface_get_stride(image) / sizeof *row;
    uInt line_bytes = (uInt)(1 + width * PIXEL_BYTES);
    g_autofree guint8 *line = g_malloc(line_bytes);
    g_autofree guint32 *black = g_new0(guint32, width);
    guint8 chunk[CHUNK_BYTES];
    z_stream stream = {0};

    if (deflateInit(&stream, PT_DEFLATE_LEVEL) != Z_OK)
        g_error("out of memory");
    line[0] = PNG_FILTER_VALUE_UP;
    for (gsize y = 0; y < height; y++, row += stride) {
        subtract_row(row, y ? row - stride : black, width, line + 1);
        stream.next_in = line;
        stream.avail_in = line_bytes;
        do {
            stream.next_out = chunk;
            stream.avail_out = sizeof chunk;
            deflate(&stream, y + 1 < height ? Z_NO_FLUSH : Z_FINISH);
            if (stream.avail_out < sizeof chunk)
                png_write_chunk(png, (png_const_bytep) "IDAT", chunk, sizeof chunk - stream.avail_out);
        } while (stream.avail_out == 0);
    }
    deflateEnd(&stream);
}

/* Given a sound image and a writer that cannot fail, libpng can only run out of memory, and then aborts as
 * GLib does. */
GBytes *pt_png_encode(cairo_surface_t *image)
{
    png_uint_32 width = (png_uint_32)cairo_image_surface_get_width(image);
    png_uint_32 height = (png_uint_32)cairo_image_surface_get_height(image);
    GString *file = g_string_new(NULL);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);

    png_set_write_fn(png, file, append_data, flush_nothing);
    png_set_IHDR(png, info, width, height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    png_write_info(png, info);
    write_rows(png, image, width, height);
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
    png_destroy_write_struct(&png, &info);
    return g_string_free_to_bytes(file);
}
