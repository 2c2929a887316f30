#include "report/site/extras.h"

#include "report/pages/context.h"

#define MOST_ENTRIES 50

PtFeed pt_site_compose_feed(const PtSitePages *pages)
{
    const PtWords *words = pages->words;
    const PtSitePage *first = pages->quarters->pdata[0];
    PtFeed feed = {first->identity, pt_say(words, "Releases of %s", first->subject),
                   first->head->organisation ? first->head->organisation : first->subject, first->at,
                   pt_arena_array(words->arena, sizeof(PtFeedEntry))};

    PT_EACH (const PtSitePage, page, pages->releases) {
        if (page->at == PT_TIME_NONE || feed.entries->len == MOST_ENTRIES)
            continue;
        PtFeedEntry entry = {pt_arena_printf(words->arena, "%s\n%s", page->identity, page->tag),
                             page->path,
                             page->head->title,
                             page->lead,
                             page->at,
                             page->tiles};

        if (!feed.entries->len)
            feed.at = page->at;
        g_array_append_val(feed.entries, entry);
    }
    return feed;
}

/* The figure of a badge. */
typedef struct {
    const char *text;
    gboolean known;
} Value;

static const Value unknown = {"unknown", FALSE};

static Value tell_count(const PtWords *words, const PtSitePage *quarter, gint64 count)
{
    if (count == PT_UNKNOWN || (count == 0 && quarter->lacks_pulls))
        return unknown;
    return (Value){pt_say(words, "%s%s", pt_say_number(words, count), quarter->lacks_pulls ? " or more" : ""),
                   TRUE};
}

static Value tell_median(const PtWords *words, const PtDistribution *distribution, gboolean knowable)
{
    if (pt_context_median(distribution) != PT_UNKNOWN)
        return (Value){pt_say(words, "%s%s", pt_say_duration(words, distribution->p50),
                              words->calendar->has_hours ? " of work" : ""),
                       TRUE};
    return knowable ? (Value){distribution->n < PT_FEWEST ? "too few" : "not reached", FALSE} : unknown;
}

GArray *pt_site_compose_badges(const PtSitePages *pages)
{
    const PtWords *words = pages->words;
    const PtSitePage *quarter = pt_site_pages_get_main_quarter(pages),
                     *latest = pt_site_pages_get_latest(pages);
    const char *when = pt_say(words, " in %s%s", quarter->name, quarter->unfinished ? " so far" : "");
    const struct {
        const char *file, *label, *about, *when;
        Value value;
    } figures[] = {
        {"release", "release", "Latest release", "",
         latest ? (Value){pt_site_pages_name(pages, latest), TRUE} : unknown},
        {"merged", "merged", pt_say(words, "%s merged", words->nouns->capital_pulls), when,
         tell_count(words, quarter, quarter->merged)},
        {"reviewers", "reviewers", "People who reviewed", when,
         tell_count(words, quarter, quarter->reviewers)},
        {"first-review", "first review", "Median wait for a first review", when,
         tell_median(words, &quarter->wait, quarter->knows_reviews)},
        {"until-merge", "time to merge", "Median time for new work to merge", when,
         tell_median(words, &quarter->merge, quarter->knows_openings)},
    };
    GArray *badges = pt_arena_array(words->arena, sizeof(PtBadge));

    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
        Value value = figures[i].value;
        PtBadge badge = {pt_arena_printf(words->arena, "badges/%s.svg", figures[i].file),
                         pt_say(words, "%s%s", figures[i].label, figures[i].when), value.text,
                         pt_say(words, "%s%s: %s", figures[i].about, figures[i].when, value.text),
                         value.known};

        g_array_append_val(badges, badge);
    }
    return badges;
}
