#include "report/trend.h"

const char *pt_trend_why_none(const PtStory *story)
{
    guint busy = 0;

    if (story->trend->len < 2)
        return story->period ? "The period is too short for a trend."
                             : "There is no run of releases to set this against.";
    PT_EACH (PtFigures, step, story->trend)
        busy += step->summary.opened + step->summary.merged + step->summary.closed > 0;
    if (busy < 2)
        return pt_say(story->words, "Fewer than two %ss have pull requests to show.", story->step);
    return NULL;
}

static const char *label_step(const PtStory *story, const PtFigures *step)
{
    if (step->scope.kind == PT_SCOPE_UNRELEASED)
        return "Next";
    if (step->scope.kind == PT_SCOPE_RANGE)
        return pt_say_date(story->words, step->scope.from, PT_DATE_DAY);
    if (step->scope.kind == PT_SCOPE_MONTH)
        return pt_say_date(story->words, step->scope.from, PT_DATE_SHORT_MONTH);
    return pt_story_name(story, step);
}

void pt_trend_add_categories(const PtStory *story, PtChart *chart)
{
    const PtWords *words = story->words;
    gboolean any_partial = FALSE;

    chart->category_title = g_str_equal(story->step, "week") ? "Week of" : pt_say_capital(words, story->step);
    PT_EACH (PtFigures, step, story->trend) {
        PtTone tone = story->period ? PT_TONE_NORMAL : pt_story_tone(story, step);
        PtCategory *category = pt_chart_add_category(chart, label_step(story, step), tone);

        category->partial = step->scope.partial || step->scope.kind == PT_SCOPE_UNRELEASED ||
                            (story->cut_short && tone == PT_TONE_FOCUS);
        any_partial |= category->partial;
    }
    if (story->outsized)
        chart->footnote = pt_say_also(
            words, chart->footnote,
            pt_say(words, "Left out: %s, the first release, with all %s up to then.",
                   story->outsized->scope.name, pt_say_pulls(words, story->outsized->summary.merged)));
    if (any_partial && story->period)
        chart->footnote = pt_say_also(
            words, chart->footnote,
            pt_say(words, "A %s at the edge counts only its days within the report.", story->step));
}

void pt_trend_add_note(PtChart *chart, guint index, const char *text)
{
    g_ptr_array_add(((PtCategory *)chart->categories->pdata[index])->notes, (gpointer)text);
}

gboolean pt_trend_ends_now(const PtStory *story)
{
    return !story->period && story->trend->len > 0 &&
           pt_story_tone(story, pt_trend_get(story, story->trend->len - 1)) == PT_TONE_FOCUS;
}
