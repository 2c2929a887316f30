#include "chart/draw.h"

#include <math.h>

#define SPACE_BELOW_HEADING 6.0
#define SPACE_ABOVE_FOOTNOTE 6.0

static PtTextStyle wrapped(const PtCanvas *canvas, double size, PtTone tone, double width, int max_lines)
{
    PtTextStyle style = pt_text_style(canvas, size, tone);

    style.width = width;
    style.fit = PT_FIT_WRAP;
    style.max_lines = max_lines;
    return style;
}

static PtTextStyle title_style(const PtCanvas *canvas, double width)
{
    PtTextStyle style = wrapped(canvas, PT_SIZE_HEADING, PT_TONE_STRONG, width, 4);

    style.leading = 15.5;
    return style;
}

static PtTextStyle subtitle_style(const PtCanvas *canvas, double width)
{
    PtTextStyle style = wrapped(canvas, PT_SIZE_SUBTITLE, PT_TONE_MUTED, width, 4);

    style.leading = 13.5;
    return style;
}

static PtTextStyle footnote_style(const PtCanvas *canvas, double width)
{
    return wrapped(canvas, PT_SIZE_NOTE, PT_TONE_MUTED, width, 10);
}

double pt_heading_measure(PtCanvas *canvas, const char *title, const char *subtitle, double width)
{
    double height = pt_text_measure(canvas, title, title_style(canvas, width)).height +
                    pt_text_measure(canvas, subtitle, subtitle_style(canvas, width)).height;

    return height > 0 ? height + SPACE_BELOW_HEADING : 0;
}

double pt_heading_draw(PtCanvas *canvas, const char *title, const char *subtitle, double x, double y,
                       double width)
{
    y += pt_text_draw(canvas, title, title_style(canvas, width), x, y).height;
    pt_text_draw(canvas, subtitle, subtitle_style(canvas, width), x, y);
    return pt_heading_measure(canvas, title, subtitle, width);
}

double pt_footnote_measure(PtCanvas *canvas, const char *footnote, double width)
{
    double height = pt_text_measure(canvas, footnote, footnote_style(canvas, width)).height;

    return height > 0 ? height + SPACE_ABOVE_FOOTNOTE : 0;
}

double pt_footnote_draw(PtCanvas *canvas, const char *footnote, double x, double y, double width)
{
    pt_text_draw(canvas, footnote, footnote_style(canvas, width), x, y + SPACE_ABOVE_FOOTNOTE);
    return pt_footnote_measure(canvas, footnote, width);
}

PtHeights pt_plot_measure(PtCanvas *canvas, const PtChart *chart, double width)
{
    (void)canvas, (void)chart, (void)width;
    return (PtHeights){110, 150, 200};
}

void pt_plot_draw(PtCanvas *canvas, const PtChart *chart, PtBox box)
{
    PtTextStyle style = wrapped(canvas, PT_SIZE_SUBTITLE, PT_TONE_MUTED, box.width - 24, 3);

    style.align = PT_ALIGN_CENTRE;
    pt_canvas_fill_box(canvas, box, canvas->theme->panel);
    pt_text_draw_middle(canvas, chart->empty_reason, style, box.x + box.width / 2, box.y + box.height / 2);
}

static double text_height(PtCanvas *canvas, const PtChart *chart, double width)
{
    return pt_heading_measure(canvas, chart->title, chart->subtitle, width) +
           pt_footnote_measure(canvas, chart->footnote, width);
}

PtHeights pt_chart_measure(PtCanvas *canvas, const PtChart *chart, double width)
{
    PtHeights plot = pt_plot_measure(canvas, chart, width);
    double text = text_height(canvas, chart, width);

    return (PtHeights){plot.least + text, plot.natural + text, plot.most + text};
}

void pt_chart_draw(PtCanvas *canvas, const PtChart *chart, PtBox box)
{
    PtHeights heights = pt_plot_measure(canvas, chart, box.width);
    PtBox plot = box;

    plot.y += pt_heading_draw(canvas, chart->title, chart->subtitle, box.x, box.y, box.width);
    plot.height = CLAMP(box.height - text_height(canvas, chart, box.width), heights.least, heights.most);
    pt_plot_draw(canvas, chart, plot);
    pt_footnote_draw(canvas, chart->footnote, box.x, plot.y + plot.height, box.width);
}
