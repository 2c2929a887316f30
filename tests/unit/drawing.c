#include "drawing.h"

#include "base/each.h"

Drawing drawing_new(void)
{
    Drawing drawing = {.canvas = pt_canvas_new(NULL, pt_theme_get(FALSE), NULL)};

    drawing.canvas->drawn_text = g_array_new(FALSE, FALSE, sizeof(PtDrawnText));
    return drawing;
}

void drawing_clear(Drawing *drawing)
{
    g_array_unref(drawing->canvas->drawn_text);
    pt_canvas_free(drawing->canvas);
}

void drawing_draw(Drawing *drawing, const PtChart *chart, double width, double height)
{
    g_autoptr(cairo_surface_t) surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    PtBox *ink = &drawing->ink;

    drawing->box = (PtBox){54, 100, width,
                           height > 0 ? height : pt_chart_measure(drawing->canvas, chart, width).natural};
    drawing->canvas->cr = cr;
    g_array_set_size(drawing->canvas->drawn_text, 0);
    pt_chart_draw(drawing->canvas, chart, drawing->box);
    drawing->canvas->cr = NULL;
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_recording_surface_ink_extents(surface, &ink->x, &ink->y, &ink->width, &ink->height);
}

const PtDrawnText *drawing_find(const Drawing *drawing, const char *text)
{
    PT_EACH_VALUE (PtDrawnText, drawn, drawing->canvas->drawn_text)
        if (g_str_equal(drawn->text, text))
            return drawn;
    return NULL;
}
