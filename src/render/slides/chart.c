/* A chart, with its type as large as the slide allows. */
#include "render/slides/content.h"

#include "chart/draw.h"

#include <math.h>

#define MOST_ZOOM 2.0
#define EASY_ZOOM 1.7 /* Down to this, type gives way before the plot is squeezed. */
#define MOST_STRETCH 1.5

static PtHeights measure(const PtSlideSheet *sheet, const PtChart *chart, double zoom)
{
    PtHeights plot = pt_plot_measure(sheet->type.canvas, chart, sheet->room.width / zoom);
    double bleed = 2 * PT_CHART_BLEED;

    return (PtHeights){(plot.least + bleed) * zoom, (plot.natural + bleed) * zoom,
                       (plot.most + bleed) * zoom};
}

static double choose_zoom(const PtSlideSheet *sheet, const PtChart *chart)
{
    double zoom = MOST_ZOOM;

    while (zoom > EASY_ZOOM && measure(sheet, chart, zoom).natural > sheet->room.height)
        zoom *= 0.97;
    while (measure(sheet, chart, zoom).least > sheet->room.height)
        zoom *= 0.97;
    return zoom;
}

void pt_slides_add_chart(PtSlideSheet *sheet, PtSlideHead head, const PtChart *chart)
{
    pt_sheet_start(sheet, PT_SLIDE_PLAIN, head);

    PtShape *shape = pt_sheet_add_content(sheet);

    shape->chart = chart;
    shape->alt = pt_chart_get_alt(chart);
    shape->zoom = choose_zoom(sheet, chart);
    shape->box.x -= PT_CHART_BLEED * shape->zoom;
    shape->box.width += 2 * PT_CHART_BLEED * shape->zoom;
    shape->box.height = fmin(sheet->room.height, MOST_STRETCH * measure(sheet, chart, shape->zoom).most);
    shape->box.y += (sheet->room.height - shape->box.height) / 3;
    pt_sheet_note(sheet, shape->alt);
}
