#include "report/pages/charts.h"
#include "stats/measures/sizes.h"

static const char *name_class(const PtWords *words, const PtSizeClass *size)
{
    if (size->from_lines == 0)
        return pt_say(words, "Under %s", pt_say_number(words, size->below_lines));
    if (size->below_lines == PT_UNKNOWN)
        return pt_say(words, "%s+", pt_say_number(words, size->from_lines));
    return pt_say(words, "%s–%s", pt_say_number(words, size->from_lines),
                  pt_say_number(words, size->below_lines - 1));
}

/* Names the smallest bound that takes in half. */
static const char *tell_title(const PtWords *words, const PtSizes *sizes)
{
    const PtSizeClass *largest = &sizes->classes[PT_N_SIZES - 1];
    guint below = 0;

    for (const PtSizeClass *size = sizes->classes; size < largest; size++) {
        below += size->pulls->len;
        if (below * 2 >= sizes->sized)
            return pt_say(words, "%s changed under %s lines", pt_say_ratio(words, below, sizes->sized),
                          pt_say_number(words, size->below_lines));
    }
    return pt_say(words, "%s changed %s lines or more",
                  pt_say_ratio(words, largest->pulls->len, sizes->sized),
                  pt_say_number(words, largest->from_lines));
}

static const char *tell_marks(const PtPageContext *context, const PtSizes *sizes)
{
    const char *line = "A line marks the median of five or more.";

    if (context->anonymous)
        return line;
    return pt_say(context->words, "Dots are the %s%s. %s", pt_say_count(context->words, sizes->sized, "wait"),
                  context->now->summary.wait.censored > 0 ? ", hollow if no review came" : "", line);
}

static gboolean has_median(const PtSizes *sizes)
{
    for (const PtSizeClass *size = sizes->classes; size < sizes->classes + PT_N_SIZES; size++)
        if (pt_context_median(&size->wait) != PT_UNKNOWN)
            return TRUE;
    return FALSE;
}

const char *pt_describe_size_wait(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    const PtSizes *sizes = pt_sizes_new(context->arena, context->now);

    if (pt_context_why_no_waits(context))
        return pt_context_why_no_waits(context);
    if (sizes->sized < PT_FEWEST)
        return pt_say(words, "The source gives the size of too few %s.", words->nouns->pulls);
    if (context->anonymous && !has_median(sizes))
        return "No size has enough reviewed waits for a median.";

    pt_words_set_duration_axis(words, chart);
    chart->title = tell_title(words, sizes);
    chart->subtitle = pt_say(words, "Wait for a first review by size%s", pt_context_clock(context));
    chart->footnote = tell_marks(context, sizes);
    if (sizes->unsized > 0)
        chart->footnote = pt_say(words, "%s Left out: %s of unknown size.", chart->footnote,
                                 pt_say_small(words, sizes->unsized));
    chart->category_title = "Lines";
    g_ptr_array_add(chart->note_titles, (gpointer)words->nouns->brief);
    g_ptr_array_add(chart->note_titles, "Median");

    for (const PtSizeClass *size = sizes->classes; size < sizes->classes + PT_N_SIZES; size++) {
        PtCategory *category = pt_chart_add_category(chart, name_class(words, size), PT_TONE_NORMAL);
        PtWhose whose = {pt_say(words, "(%s lines)", category->label),
                         pt_arena_printf(context->arena, "lines/%" G_GINT64_FORMAT, size->from_lines),
                         .pulls = size->pulls};

        g_ptr_array_add(category->notes, (gpointer)pt_say_number(words, size->pulls->len));
        g_ptr_array_add(category->notes, (gpointer)pt_say_rough(words, pt_context_median(&size->wait)));
        pt_charts_add_dots(context, chart, &size->wait, pt_trail_new(context, PT_TRAIL_WAIT, whose));
    }
    return NULL;
}
