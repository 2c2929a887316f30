#include "render/pdf/breaks.h"

#include <math.h>

/* Costs, on one scale: the layout with the lowest sum wins. */
static const double BREAK_COSTS[] = {
    [PT_BREAK_SECTION] = 0,    [PT_BREAK_BLOCK] = 45, [PT_BREAK_ROW] = 110,
    [PT_BREAK_OPENING] = 5000, [PT_BREAK_KEEP] = 1e6,
};
static const double PAGE_COST = 50;
static const double FULL_SQUEEZE_COST = 60;
static const double FULL_STRETCH_COST = 30;
static const double BLANK_PAGE_COST = 4000; /* A hole costs this times the square of its share. */
static const double LAST_PAGE_FILL = 0.6;   /* The last page has a hole only below this. */

PtPageSpan pt_span_fixed(double length)
{
    return (PtPageSpan){length, length, length};
}

PtPageSpan pt_span_add(PtPageSpan a, PtPageSpan b)
{
    return (PtPageSpan){a.least + b.least, a.natural + b.natural, a.most + b.most};
}

double pt_span_at(PtPageSpan span, double strain)
{
    return span.natural + strain * (strain < 0 ? span.natural - span.least : span.most - span.natural);
}

double pt_span_strain(PtPageSpan span, double length)
{
    double give = length < span.natural ? span.natural - span.least : span.most - span.natural;

    return give > 0 ? CLAMP((length - span.natural) / give, -1, 1) : 0;
}

/* The room that @slot takes on a page. */
static PtPageSpan extent(const PtSlot *slot, gboolean starts_page)
{
    return pt_span_add(starts_page ? pt_span_fixed(slot->restart_pt) : slot->gap, slot->height);
}

static double page_cost(PtPageSpan content, double page_pt, gboolean last)
{
    double strain = pt_span_strain(content, page_pt);

    if (content.natural > page_pt)
        return PAGE_COST + FULL_SQUEEZE_COST * strain * strain;

    double hole = MAX(0, last ? LAST_PAGE_FILL - content.natural / page_pt : 1 - content.most / page_pt);

    return PAGE_COST + (last ? 0 : FULL_STRETCH_COST * strain * strain) + BLANK_PAGE_COST * hole * hole;
}

/* Returns, for each slot, where the next page starts if that slot starts one. */
static guint *choose_breaks(PtSlot **slots, guint count, double page_pt)
{
    g_autofree double *cost_from = g_new0(double, count + 1);
    guint *next = g_new0(guint, count + 1);

    for (guint first = count; first-- > 0;) {
        PtPageSpan content = {0};

        cost_from[first] = INFINITY;
        for (guint end = first + 1; end <= count; end++) {
            content = pt_span_add(content, extent(slots[end - 1], end - 1 == first));
            if (content.least > page_pt && end > first + 1)
                break;

            double cost = page_cost(content, page_pt, end == count) + cost_from[end] +
                          (end < count ? BREAK_COSTS[slots[end]->before] : 0);

            if (cost <= cost_from[first]) {
                cost_from[first] = cost;
                next[first] = end;
            }
        }
    }
    return next;
}

static void fill_page(PtSlot **slots, guint count, guint page, double page_pt, gboolean last)
{
    PtPageSpan content = {0};
    double y = 0;

    for (guint i = 0; i < count; i++)
        content = pt_span_add(content, extent(slots[i], i == 0));

    double strain = pt_span_strain(content, page_pt);

    if (last && content.most < page_pt)
        strain = 0;
    for (guint i = 0; i < count; i++) {
        slots[i]->page = page;
        slots[i]->starts_page = i == 0;
        slots[i]->top_pt = y + (i == 0 ? slots[i]->restart_pt : pt_span_at(slots[i]->gap, strain));
        slots[i]->height_pt = pt_span_at(slots[i]->height, strain);
        y = slots[i]->top_pt + slots[i]->height_pt;
    }
}

guint pt_breaks_place(GPtrArray *slots, double page_pt)
{
    PtSlot **all = (PtSlot **)slots->pdata;
    g_autofree guint *next = choose_breaks(all, slots->len, page_pt);
    guint pages = 0;

    for (guint first = 0; first < slots->len; first = next[first])
        fill_page(all + first, next[first] - first, pages++, page_pt, next[first] == slots->len);
    return MAX(pages, 1);
}
