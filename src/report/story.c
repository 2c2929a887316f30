#include "report/story.h"

#include <math.h>
#include <string.h>

#include "stats/load.h"
#include "stats/waits.h"

/* A first release holds all the history before it. */
static const PtFigures *find_outsized(const PtAnalysis *analysis)
{
    const GPtrArray *trend = analysis->trend;
    guint largest = 0;

    if (!analysis->trend_from_start || trend->len < 3)
        return NULL;
    for (guint i = 1; i < trend->len; i++)
        largest = MAX(largest, ((const PtFigures *)trend->pdata[i])->summary.merged);
    const PtFigures *first = trend->pdata[0];
    return largest > 0 && first->summary.merged > 3 * largest ? first : NULL;
}

static const char *name_step(const PtAnalysis *analysis)
{
    if (!pt_scope_is_period(&analysis->current->scope))
        return "release";
    if (analysis->trend->len == 0)
        return "week";
    switch (((const PtFigures *)analysis->trend->pdata[0])->scope.kind) {
    case PT_SCOPE_MONTH:
        return "month";
    case PT_SCOPE_QUARTER:
        return "quarter";
    case PT_SCOPE_YEAR:
        return "year";
    default:
        return "week";
    }
}

const PtStory *pt_story_new(PtArena *arena, const PtAnalysis *analysis)
{
    PtStory *story = pt_arena_new0(arena, PtStory);
    PtWords *words = pt_arena_new0(arena, PtWords);
    GPtrArray *trend = pt_arena_list(arena);
    const PtScope *scope = &analysis->current->scope;
    gboolean period = pt_scope_is_period(scope);

    *words = (PtWords){arena, analysis->settings->calendar};
    *story = (PtStory){
        .arena = arena,
        .words = words,
        .analysis = analysis,
        .now = analysis->current,
        .before = analysis->previous,
        .trend = trend,
        .outsized = find_outsized(analysis),
        .step = name_step(analysis),
        .period = period,
        .unfinished = scope->kind == PT_SCOPE_UNRELEASED || scope->partial,
        .cut_short = scope->kind == PT_SCOPE_RELEASE && scope->release->at > analysis->data_at,
        .people = !analysis->question->no_people,
        .pulls = !analysis->question->no_people && !analysis->question->pseudonym_key,
    };
    PT_EACH (PtFigures, step, analysis->trend)
        if (step != story->outsized)
            g_ptr_array_add(trend, step);
    return story;
}

const char *pt_story_name(const PtStory *story, const PtFigures *figures)
{
    const PtScope *scope = &figures->scope;

    switch (scope->kind) {
    case PT_SCOPE_UNRELEASED:
        return "Unreleased";
    case PT_SCOPE_ALL:
        return "All time";
    case PT_SCOPE_MONTH:
        return pt_say_date(story->words, scope->from, PT_DATE_MONTH);
    case PT_SCOPE_RANGE:
        return figures == story->now ? "This period" : "Baseline";
    default:
        return scope->name;
    }
}

const char *pt_story_in(const PtStory *story, const PtFigures *figures)
{
    switch (figures->scope.kind) {
    case PT_SCOPE_UNRELEASED:
        return "in the unreleased work";
    case PT_SCOPE_ALL:
        return "in all the history";
    case PT_SCOPE_RANGE:
        return figures == story->now ? "in this period" : "in the baseline";
    default:
        return pt_say(story->words, "in %s", pt_story_name(story, figures));
    }
}

const char *pt_story_in_before(const PtStory *story)
{
    const glong most_characters = 14;

    if (g_utf8_strlen(pt_story_name(story, story->before), -1) <= most_characters)
        return pt_story_in(story, story->before);
    return story->analysis->question->compare ? "in the baseline" : "before";
}

static gboolean same_scope(const PtFigures *a, const PtFigures *b)
{
    return b && a->scope.kind == b->scope.kind && g_strcmp0(a->scope.name, b->scope.name) == 0;
}

PtTone pt_story_tone(const PtStory *story, const PtFigures *figures)
{
    if (same_scope(figures, story->now))
        return PT_TONE_FOCUS;
    return same_scope(figures, story->before) ? PT_TONE_STRONG : PT_TONE_NORMAL;
}

const char *pt_story_at_end(const PtStory *story)
{
    const PtScope *scope = &story->now->scope;

    if (!story->period || story->unfinished)
        return pt_say(story->words, "on %s", pt_say_date(story->words, scope->as_of, PT_DATE_FULL));
    return pt_say(story->words, "at the end of %s",
                  scope->kind == PT_SCOPE_RANGE ? "the period" : pt_story_name(story, story->now));
}

static const char *without_owner(const PtRepo *repo)
{
    const char *slash = strrchr(repo->name, '/');

    return slash ? slash + 1 : repo->name;
}

const char *pt_story_repo(const PtStory *story, const PtRepo *repo)
{
    PT_EACH (PtRepo, other, story->analysis->repos)
        if (other != repo && g_ascii_strcasecmp(without_owner(other), without_owner(repo)) == 0)
            return repo->name;
    return without_owner(repo);
}

const char *pt_story_pull(const PtStory *story, const PtFacts *facts)
{

    return pt_say(story->words, "%s#%" G_GINT64_FORMAT,
                  story->analysis->repos->len > 1 ? pt_story_repo(story, facts->repo) : "",
                  facts->pull->number);
}

const char *pt_story_url(const PtStory *story, const PtFacts *facts)
{
    return pt_arena_keep(story->arena, pt_repo_pull_url(facts->repo, facts->pull->number), g_free);
}

gboolean pt_story_knows_reviews(const PtStory *story)
{
    return story->now->summary.reviewers >= 0;
}

const char *pt_story_why_no_waits(const PtStory *story)
{
    const PtWords *words = story->words;
    guint waits = story->now->summary.wait.n;

    if (waits >= PT_FEWEST)
        return NULL;
    if (!pt_story_knows_reviews(story))
        return "The source lacks reviews, so waits are not known.";
    if (waits == 0)
        return pt_say(words, "No wait for a first review began %s.", pt_story_in(story, story->now));
    return pt_say(words, "There %s only %s for a first review %s: too few to chart.",
                  waits == 1 ? "was" : "were", pt_say_count(words, waits, "wait"),
                  pt_story_in(story, story->now));
}

const char *pt_story_why_no_requests(const PtStory *story)
{
    const PtFigures *now = story->now;
    guint requests = pt_load_sum_requests(now->reviewers, 0).opened;

    if (!pt_story_knows_reviews(story))
        return "Response times are not known: the source lacks reviews.";
    if (requests >= PT_FEWEST)
        return NULL;
    if (now->lacking.timeline > 0)
        return "Response times are not shown: the source lacks review requests.";
    return pt_say(story->words, "Response times are not shown: %s%s to a person %s made %s.",
                  requests > 0 ? "only " : "", pt_say_count(story->words, requests, "review request"),
                  requests == 1 ? "was" : "were", pt_story_in(story, now));
}

const char *pt_story_review_noun(const PtStory *story)
{
    const PtLacking *lacking = &story->now->lacking;
    gboolean misses_approvals = lacking->comments > 0 && story->analysis->settings->approval_comments;

    return misses_approvals || lacking->tail > 0 ? "recorded review" : "review";
}

const char *pt_story_clock(const PtStory *story)
{
    return story->words->calendar->has_hours ? ", in working time" : "";
}

const char *pt_story_difference(const PtStory *story, gint64 now, gint64 before)
{
    if (now == before)
        return "the same";
    return pt_say(story->words, "%s %s", pt_say_number(story->words, ABS(now - before)),
                  now > before ? "more" : "fewer");
}

gint64 pt_story_median(const PtDistribution *distribution)
{
    return distribution->n >= PT_FEWEST ? distribution->p50 : PT_UNKNOWN;
}

gboolean pt_story_can_compare(const PtDistribution *now, const PtDistribution *before, PtChange change)
{
    return now->n >= PT_FEWEST && before->n >= PT_FEWEST && !isnan(change.p);
}

const char *pt_story_values(const PtStory *story, const PtDistribution *distribution)
{
    g_autoptr(GPtrArray) values = g_ptr_array_new();

    PT_EACH_VALUE (PtObservation, observation, distribution->observations)
        g_ptr_array_add(values,
                        (gpointer)pt_say(story->words, "%s%s", observation->censored ? "at least " : "",
                                         pt_say_duration(story->words, observation->seconds)));
    return pt_say_list(story->words, values, G_MAXUINT);
}

guint pt_story_count_long(const PtStory *story, const PtDistribution *distribution, PtSpan *span)
{
    *span = pt_words_get_span(story->words, PT_SPAN_WEEK);
    if (pt_waits_count_over(distribution, span->seconds) == 0)
        *span = pt_words_get_span(story->words, PT_SPAN_DAY);
    return pt_waits_count_over(distribution, span->seconds);
}
