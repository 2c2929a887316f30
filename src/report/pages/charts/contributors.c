#include <math.h>

#include "report/pages/charts.h"
#include "stats/measures/workload.h"

#define MOST_ROWS 8

/* A row that adds up several accounts has no bar, since it would read as one busy author. */
static void add_sum(const PtPageContext *context, PtChart *chart, const char *label, const char *text,
                    PtWhose whose)
{
    const PtTrail *trail = pt_trail_new(context, PT_TRAIL_MERGED, whose);

    pt_chart_add_category(chart, label, PT_TONE_MUTED)->trail = trail;
    pt_series_add_point(chart->series->pdata[0], NAN, text)->trail = trail;
}

static void add_unnamed(const PtPageContext *context, PtChart *chart)
{
    static const struct {
        const char *label, *name, *id;
    } kinds[] = {{"Deleted accounts", "by deleted accounts", "~deleted"},
                 {"AI agents", "by AI agents", "~agents"},
                 {"Bots", "by bots", "~bots"}};

    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        GPtrArray *accounts = pt_arena_list(context->arena);
        guint merged = 0;

        PT_EACH (PtAuthor, author, context->now->authors) {
            const PtPerson *person = author->person;

            if (person ? person->bot && i == (person->agent ? 1U : 2U) : i == 0) {
                merged += author->merged;
                g_ptr_array_add(accounts, (gpointer)person);
            }
        }
        if (merged > 0)
            add_sum(context, chart, kinds[i].label, pt_say_number(context->words, merged),
                    (PtWhose){kinds[i].name, kinds[i].id, .authors = accounts});
    }
}

static void add_others(const PtPageContext *context, PtChart *chart, const GPtrArray *writers, guint first)
{
    const PtWords *words = context->words;
    GPtrArray *people = pt_arena_list(context->arena);
    guint merged = pt_workload_sum_merged(writers, first, writers->len);
    const char *label = pt_say(words, "%s others", pt_say_number(words, writers->len - first));

    for (guint i = first; i < writers->len; i++)
        g_ptr_array_add(people, (gpointer)((const PtAuthor *)writers->pdata[i])->person);
    add_sum(context, chart, label,
            merged == people->len ? "1 each" : pt_say(words, "%s together", pt_say_number(words, merged)),
            (PtWhose){pt_say(words, "by %s", label), "~others", .authors = people});
}

/* The fewest writers, with all who tie with the last, who wrote half of what people wrote. */
static guint count_core(const GPtrArray *writers)
{
    guint total = pt_workload_sum_merged(writers, 0, writers->len), sum = 0, core = 0, last = 0;

    PT_EACH (PtAuthor, writer, writers) {
        if (sum * 2 >= total && writer->merged != last)
            break;
        last = writer->merged;
        sum += last;
        core++;
    }
    return core;
}

/* Naming some of those with one merge, and not the others, would be arbitrary. */
static guint count_shown(const GPtrArray *writers)
{
    guint shown = pt_context_fold(writers->len, MOST_ROWS), several = 0;

    PT_EACH (PtAuthor, writer, writers)
        several += writer->merged > 1;
    return shown < writers->len && several >= 3 ? MIN(shown, several) : shown;
}

const char *pt_describe_contributors(const PtPageContext *context, PtChart *chart)
{
    const PtWords *words = context->words;
    const GPtrArray *writers = pt_workload_list_writers(context->arena, context->now);
    guint shown = count_shown(writers), core = count_core(writers);

    if (writers->len == 0)
        return pt_say(words, "No named person had a %s merged %s.", words->nouns->pull,
                      pt_context_in(context, context->now));

    chart->title = pt_say(words, "%s wrote %s", pt_say_capital(words, pt_say_count(words, core, "person")),
                          pt_say_out_of(words, pt_workload_sum_merged(writers, 0, core),
                                        context->now->summary.merged, "merge"));
    chart->subtitle = pt_say(words, "Merged %s of each author", words->nouns->pulls);

    PtSeries *series = pt_chart_add_series(chart, "Merged", PT_TONE_NORMAL);
    for (guint i = 0; i < shown; i++) {
        const PtAuthor *writer = writers->pdata[i];
        PtCategory *category =
            pt_chart_add_category(chart, writer->person->name, i < core ? PT_TONE_FOCUS : PT_TONE_NORMAL);

        if (writer->first_merge && pt_context_count_new(context, context->now) > 0)
            category->badge = "new";
        category->trail = pt_trail_new(context, PT_TRAIL_MERGED, pt_whose_work(context, writer->person));
        pt_series_add_point(series, writer->merged, pt_say_number(words, writer->merged))->trail =
            category->trail;
    }
    if (shown < writers->len)
        add_others(context, chart, writers, shown);
    add_unnamed(context, chart);
    return NULL;
}
