#include "report/pages/blocks.h"
#include "report/pages/table.h"
#include "report/pages/turn-claims.h"

static const char *const hold_titles[PT_N_HOLDS] = {"A first review", "Further review", "The author",
                                                    "A merge"};

static const char *tell_title(const PtPageContext *context, const PtStuck *stuck, PtSpan week)
{
    const PtWords *words = context->words;
    guint over = 0;

    for (PtHold hold = 0; hold < PT_N_HOLDS; hold++)
        over += pt_stuck_list_over(context->arena, stuck->held[hold], week.seconds)->len;
    return pt_say(words, "%s had been waiting for over %s",
                  pt_say_capital(words, pt_say_out_of(words, over, stuck->live,
                                                      pt_say(words, "active %s", words->nouns->pull))),
                  week.phrase);
}

static const char *tell_apart(const PtPageContext *context, const PtStuck *stuck)
{
    const PtWords *words = context->words;
    g_autoptr(GPtrArray) parts = g_ptr_array_new();

    if (stuck->drafts > 0)
        g_ptr_array_add(parts, (gpointer)pt_say_count(words, stuck->drafts, "draft"));
    if (stuck->by_bots > 0)
        g_ptr_array_add(parts, (gpointer)pt_say(words, "%s by bots", pt_say_small(words, stuck->by_bots)));
    if (stuck->unknown > 0)
        g_ptr_array_add(parts, (gpointer)pt_say(words, "%s whose turn is not known",
                                                pt_say_small(words, stuck->unknown)));
    return pt_say_also(words, pt_turn_tell_dormant(context, stuck->dormant),
                       parts->len > 0 ? pt_say(words, "Also open: %s.", pt_say_list(words, parts, G_MAXUINT))
                                      : NULL);
}

static void add_longest(const PtPageContext *context, PtRow *row, const PtReplayedPull *longest)
{
    const char *awaited = pt_turn_name_awaited(context, longest);

    pt_table_add_duration(context, row, longest->standing->seconds, PT_TONE_NORMAL);
    pt_row_add_cell(row, pt_context_pull(context, longest), PT_TONE_NORMAL)->url =
        pt_context_url(context, longest);
    pt_row_add_cell(row, awaited ? awaited : "Nobody in particular",
                    awaited ? PT_TONE_NORMAL : PT_TONE_MUTED);
}

static void add_hold(const PtPageContext *context, PtBlock *table, PtHold hold, const GPtrArray *held,
                     PtSpan week)
{
    static const char *const ids[PT_N_HOLDS] = {"first-review", "further-review", "author", "merge"};
    const PtWords *words = context->words;
    const char *title = hold_titles[hold];
    const char *awaited =
        pt_say(words, "for %c%s %s", g_ascii_tolower(*title), title + 1, pt_context_at_end(context));
    PtWhose all = {pt_say(words, "Waiting %s", awaited), ids[hold], .pulls = held};
    PtWhose over = {pt_say(words, "Waiting over %s %s", week.phrase, awaited),
                    pt_say(words, "%s/long", ids[hold]),
                    .pulls = pt_stuck_list_over(context->arena, held, week.seconds)};
    PtRow *row = pt_block_add_row(table);

    pt_row_add_cell(row, title, PT_TONE_STRONG);
    pt_table_add_traced(context, row, held->len, PT_TONE_NORMAL, PT_TRAIL_HELD, all);
    pt_table_add_traced(context, row, over.pulls->len, PT_TONE_NORMAL, PT_TRAIL_HELD, over);
    if (context->pulls)
        add_longest(context, row, held->pdata[0]);
}

void pt_add_stuck(const PtPageContext *context, PtSection *section)
{
    const PtWords *words = context->words;
    PtStuck stuck = pt_stuck_of(context->arena, context->now);
    PtSpan week = pt_words_get_span(words, PT_SPAN_WEEK);

    if (stuck.live == 0)
        return;
    PtBlock *table = pt_table_new(section, tell_title(context, &stuck, week),
                                  pt_say(words, "Open %s, by what they were waiting for%s",
                                         pt_context_at_end(context), pt_context_clock(context)));
    table->footnote = tell_apart(context, &stuck);
    pt_block_add_column(table, (PtColumn){.title = "Waiting for", .flexible = !context->pulls});
    pt_table_add_number_column(table, "Open");
    pt_table_add_number_column(table, pt_say(words, "Over %s", week.phrase));
    if (context->pulls) {
        table->footnote = pt_say_also(
            words, context->period ? "Longest: of the waits that began in the period, if any did." : NULL,
            table->footnote);
        pt_table_add_number_column(table, "Longest");
        pt_table_add_text_column(table, "Which was");
        pt_block_add_column(table, (PtColumn){.title = "Waiting on", .flexible = TRUE});
    }
    for (PtHold hold = 0; hold < PT_N_HOLDS; hold++)
        if (stuck.held[hold]->len > 0)
            add_hold(context, table, hold, stuck.held[hold], week);
}
