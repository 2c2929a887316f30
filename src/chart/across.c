#include "chart/across.h"

#include "base/shown.h"

#include <string.h>

#define GAP 3.5
#define SPACE_ABOVE 3.5
#define WIDEST_THINNED 84.0
#define NARROWEST_NAME 28.0
#define MOST_NAMES 12
/* More categories than this are days, whose labels should fall on one weekday. */
#define MOST_WEEKS 60
#define SEPARATORS " -_/@"

typedef struct {
    const char *title;
    const char **texts; /* One for each category. */
    double size;
    double width; /* The most that one text may take. */
    guint stride; /* Every so many are drawn. */
    gboolean note;
} Row;

double pt_across_centre(const PtAcross *across, guint category)
{
    return across->left + (category + 0.5) * across->slot;
}

static PtTone tone_in(const PtPlot *plot, const Row *row, guint category)
{
    return row->note ? PT_TONE_MUTED : pt_plot_category(plot, category)->tone;
}

static double width_in(const PtPlot *plot, const Row *row, guint category)
{
    return category < plot->categories
               ? pt_plot_text_width(plot, row->texts[category], row->size, tone_in(plot, row, category))
               : 0;
}

static double widest(const PtPlot *plot, const Row *row)
{
    double width = 0;

    for (guint i = 0; i < plot->categories; i++)
        width = fmax(width, width_in(plot, row, i));
    return width;
}

/* A text may reach into the room that its neighbours leave, but not out of the plot. */
static gboolean fits(const PtPlot *plot, const PtAcross *across, const Row *row)
{
    for (guint i = 0; i < plot->categories; i++) {
        double width = width_in(plot, row, i), next = width_in(plot, row, i + 1);
        gboolean outer = i == 0 || i + 1 == plot->categories;

        if ((outer && width > across->slot) ||
            (width + next) / 2 + (row->size > plot->theme->sizes->note ? 1.6 : 1) * GAP > across->slot)
            return FALSE;
    }
    return TRUE;
}

/* Sets the largest type in which all of @row fits, or else the smallest. */
static gboolean fit_size(const PtPlot *plot, const PtAcross *across, Row *row)
{
    row->size = row->note ? plot->theme->sizes->note : plot->theme->sizes->label;
    if (fits(plot, across, row))
        return TRUE;
    row->size = plot->theme->sizes->note;
    return fits(plot, across, row);
}

static Row new_row(const PtPlot *plot, const char *title, gboolean note)
{
    return (Row){title,
                 pt_plot_new0(plot, const char *, plot->categories),
                 plot->theme->sizes->note,
                 plot->box.width,
                 1,
                 note};
}

/* The longest beginning, up to a separator, that all labels have, bar perhaps the last ("Unreleased"). */
static gsize shared_prefix(const PtPlot *plot, const Row *row)
{
    const char *first = row->texts[0];
    gsize length = first && plot->categories > 1 ? strlen(first) : 0;

    for (guint i = 1; i < plot->categories; i++) {
        gsize same = 0;

        while (row->texts[i] && same < length && row->texts[i][same] == first[same])
            same++;
        if (same > 0 || i + 1 < plot->categories || i < 2)
            length = same;
    }
    while (length > 0 && (!strchr(SEPARATORS, first[length - 1]) || !first[length]))
        length--;
    /* In dates, the shared part is what makes the rest readable. */
    return length >= 4 && !g_ascii_isdigit(first[0]) && first[length - 1] != ' ' ? length : 0;
}

static void drop_prefix(const PtPlot *plot, PtAcross *across, Row *row)
{
    gsize length = shared_prefix(plot, row);

    if (length == 0)
        return;

    g_autofree char *prefix = g_strndup(row->texts[0], length);

    for (guint i = 0; i < plot->categories; i++)
        if (row->texts[i] && g_str_has_prefix(row->texts[i], prefix))
            row->texts[i] = pt_arena_printf(plot->arena, "…%s", row->texts[i] + length);
    across->prefix_note = pt_shown_printf(plot->arena, "… stands for %s", prefix);
}

/* Where to break @text so that its halves are most alike; 0 if nowhere. */
static gsize find_break(const char *text)
{
    gsize length = strlen(text), best = 0;

    for (gsize i = 1; i + 1 < length; i++)
        if (strchr(SEPARATORS, text[i]) && MAX(i + 1, length - i - 1) < MAX(best, length - best))
            best = i + 1;
    return best;
}

static gboolean add_in_two_lines(const PtPlot *plot, PtAcross *across, const Row *row)
{
    Row lines[] = {new_row(plot, row->title, FALSE), new_row(plot, NULL, FALSE)};

    for (guint i = 0; i < plot->categories; i++) {
        gboolean wide = row->texts[i] && width_in(plot, row, i) + GAP > across->slot;
        gsize at = wide ? find_break(row->texts[i]) : 0;

        lines[0].texts[i] =
            at ? pt_arena_keep(plot->arena, g_strchomp(g_strndup(row->texts[i], at)), g_free) : row->texts[i];
        lines[1].texts[i] = at ? row->texts[i] + at : NULL;
    }
    if (across->slot < NARROWEST_NAME || !fits(plot, across, &lines[0]) || !fits(plot, across, &lines[1]))
        return FALSE;
    g_array_append_vals(across->rows, lines, G_N_ELEMENTS(lines));
    return TRUE;
}

/* Keeps every so many texts, a multiple of @unit. Where the description already leaves most out, all are
 * kept that have room. */
static void thin_out(const PtPlot *plot, const PtAcross *across, Row *row, guint unit)
{
    guint named = 0;

    for (guint i = 0; i < plot->categories; i++)
        named += row->texts[i] && *row->texts[i];
    row->width = fmin(widest(plot, row), fmax(WIDEST_THINNED, across->slot - GAP));

    /* The last text is pushed inwards by the edge of the plot. */
    double right = plot->box.x + plot->box.width;
    double push = fmax(0, pt_across_centre(across, plot->categories - 1) + row->width / 2 - right);

    row->stride = unit * (guint)ceil((row->width + push + GAP * 1.5) / across->slot / unit);
    if (2 * named <= plot->categories)
        row->stride = 1;
}

static guint add_labels(const PtPlot *plot, PtAcross *across, gboolean keep_all)
{
    Row row = new_row(plot, plot->chart->category_title, FALSE);

    for (guint i = 0; i < plot->categories; i++)
        row.texts[i] = pt_plot_category(plot, i)->label;
    if (!fit_size(plot, across, &row) && !keep_all)
        drop_prefix(plot, across, &row);
    if (!fit_size(plot, across, &row)) {
        if (add_in_two_lines(plot, across, &row))
            return 1;
        across->thinned = keep_all ? plot->categories > MOST_NAMES : across->slot < WIDEST_THINNED * 0.7;
        if (across->thinned)
            thin_out(plot, across, &row, plot->categories > MOST_WEEKS ? 7 : 1);
        else
            row.width = across->slot - GAP;
    }
    g_array_append_val(across->rows, row);
    return row.stride;
}

static void add_notes(const PtPlot *plot, PtAcross *across, guint note, guint stride)
{
    Row row = new_row(plot, g_ptr_array_index(plot->chart->note_titles, note), TRUE);

    for (guint i = 0; i < plot->categories; i++)
        row.texts[i] = pt_plot_note(plot, i, note);
    if (!fit_size(plot, across, &row))
        thin_out(plot, across, &row, stride);
    g_array_append_val(across->rows, row);
}

static PtTextStyle title_style(const PtPlot *plot)
{
    return pt_plot_style(plot, plot->theme->sizes->note, PT_TONE_MUTED, PT_ALIGN_LEFT,
                         0.25 * plot->box.width);
}

static double title_room(const PtPlot *plot, const char *title)
{
    return title && *title ? pt_text_measure(plot->canvas, title, title_style(plot)).width + GAP : 0;
}

PtAcross pt_across_new(const PtPlot *plot, double gutter, double margin, gboolean keep_all)
{
    const GPtrArray *titles = plot->chart->note_titles;
    PtAcross across = {.rows = pt_arena_array(plot->arena, sizeof(Row))};

    gutter = fmax(gutter, title_room(plot, plot->chart->category_title));
    for (guint i = 0; i < titles->len; i++)
        gutter = fmax(gutter, title_room(plot, g_ptr_array_index(titles, i)));
    across.left = plot->box.x + gutter;
    across.slot = (plot->box.width - gutter - margin) / plot->categories;

    guint stride = add_labels(plot, &across, keep_all);

    for (guint i = 0; i < titles->len; i++)
        add_notes(plot, &across, i, stride);
    across.height =
        SPACE_ABOVE + plot->theme->lines->label * (across.rows->len + (across.prefix_note != NULL));
    return across;
}

/* The category that thinning must keep: the subject, or else the first. */
static guint find_anchor(const PtPlot *plot)
{
    for (guint i = plot->categories; i-- > 0;)
        if (pt_plot_category(plot, i)->tone == PT_TONE_FOCUS)
            return i;
    return 0;
}

/* Draws one text unless it would touch any of @taken, to which its box is added. */
static void draw_text(const PtPlot *plot, const PtAcross *across, const Row *row, guint category, double y,
                      GArray *taken)
{
    PtTextStyle style =
        pt_plot_style(plot, row->size, tone_in(plot, row, category), PT_ALIGN_LEFT, row->width);
    double width = pt_text_measure(plot->canvas, row->texts[category], style).width;
    double centre = pt_across_centre(across, category);
    double least = plot->box.x + title_room(plot, row->title);
    PtBox box = {fmin(fmax(centre - width / 2, least), plot->box.x + plot->box.width - width), y, width,
                 plot->theme->lines->label};
    gboolean ticked = across->thinned && !row->note;

    if (width == 0 || box.x < least)
        return;
    PT_EACH_VALUE (PtBox, other, taken)
        if (pt_box_overlaps(pt_box_grow(box, ticked ? GAP * 1.4 : GAP / 2), *other))
            return;
    g_array_append_val(taken, box);
    pt_text_draw_middle(plot->canvas, row->texts[category], style, box.x, y + plot->theme->lines->label / 2);
    if (ticked && plot->chart->kind != PT_CHART_HEATMAP)
        pt_canvas_draw_line(plot->canvas, centre, y - SPACE_ABOVE, centre, y - 0.5, PT_HAIRLINE,
                            plot->theme->secondary);
}

void pt_across_add_spots(const PtPlot *plot, const PtAcross *across, double top, double bottom)
{
    for (guint i = 0; i < plot->categories; i++)
        pt_plot_add_spot(plot, (PtBox){across->left + i * across->slot, top, across->slot, bottom - top}, i,
                         -1);
}

void pt_across_draw(const PtPlot *plot, const PtAcross *across, double top)
{
    guint anchor = find_anchor(plot);
    double y = top + SPACE_ABOVE;

    PT_EACH_VALUE (Row, row, across->rows) {
        GArray *taken = pt_arena_array(plot->arena, sizeof(PtBox));

        pt_text_draw_middle(plot->canvas, row->title, title_style(plot), plot->box.x,
                            y + plot->theme->lines->label / 2);
        draw_text(plot, across, row, anchor, y, taken);
        for (guint i = anchor % row->stride; i < plot->categories; i += row->stride)
            draw_text(plot, across, row, i, y, taken);
        y += plot->theme->lines->label;
    }
    pt_text_draw_middle(
        plot->canvas, across->prefix_note,
        pt_plot_style(plot, plot->theme->sizes->note, PT_TONE_MUTED, PT_ALIGN_RIGHT, plot->box.width),
        plot->box.x + plot->box.width, y + plot->theme->lines->label / 2);
}
