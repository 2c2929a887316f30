#include "render/slides/deck.h"

#include "base/each.h"
#include "chart/draw.h"

PtColour pt_ink_get_colour(PtInk ink, const PtTheme *theme)
{
    const PtColour colours[] = {
        [PT_INK_TEXT] = theme->text,       [PT_INK_PAPER] = theme->background,
        [PT_INK_MUTED] = theme->secondary, [PT_INK_PANEL] = theme->panel,
        [PT_INK_ACCENT] = theme->focus,    [PT_INK_ATTENTION] = theme->attention,
        [PT_INK_DEEP] = theme->figure,     [PT_INK_ACCENT_TEXT] = theme->focus_text,
        [PT_INK_CONTEXT] = theme->context, [PT_INK_ATTENTION_TEXT] = theme->attention_text,
        [PT_INK_RULE] = theme->grid,
    };

    return colours[ink];
}

double pt_grid_get_height(const PtGrid *grid)
{
    double height = 0;

    PT_EACH_VALUE (const PtGridRow, row, grid->rows)
        height += row->height;
    return height;
}

void pt_shape_draw_chart(const PtShape *shape, PtCanvas *canvas)
{
    PtBox whole = {0, 0, shape->box.width / shape->zoom, shape->box.height / shape->zoom};

    cairo_save(canvas->cr);
    cairo_scale(canvas->cr, shape->zoom, shape->zoom);
    pt_plot_draw(canvas, shape->chart, pt_box_grow(whole, -PT_CHART_BLEED));
    cairo_restore(canvas->cr);
}
