#include "report/pages/context.h"

#include <math.h>
#include <string.h>

#include "report/words/nouns.h"
#include "stats/measures/waits.h"
#include "stats/measures/workload.h"
#include "stats/select/patch.h"

#define MOST_SHORT_NAME_CHARS 14

/* A first release holds all the history before it. */
static gboolean dwarfs(const PtScopeFigures *first, guint merged)
{
    return merged > 0 && first->summary.merged > 3 * merged;
}

static const PtScopeFigures *find_outsized(const PtAnalysis *analysis)
{
    const GPtrArray *trend = analysis->trend;
    guint largest = 0;

    if (!analysis->trend_from_start || trend->len < 3)
        return NULL;
    for (guint i = 1; i < trend->len; i++)
        largest = MAX(largest, ((const PtScopeFigures *)trend->pdata[i])->summary.merged);
    const PtScopeFigures *first = trend->pdata[0];
    return dwarfs(first, largest) ? first : NULL;
}

static const char *name_step(const PtAnalysis *analysis)
{
    if (!pt_scope_is_period(&analysis->current->scope))
        return "release";
    if (analysis->trend->len == 0)
        return "week";
    switch (((const PtScopeFigures *)analysis->trend->pdata[0])->scope.kind) {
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

static gboolean is_stub(const PtScope *step)
{
    static const gint64 days[] = {
        [PT_SCOPE_QUARTER] = 91, [PT_SCOPE_MONTH] = 30, [PT_SCOPE_YEAR] = 365, [PT_SCOPE_RANGE] = 7};

    return pt_scope_is_period(step) &&
           2 * (MIN(step->to, step->as_of) - step->from) < days[step->kind] * PT_DAY;
}

gboolean pt_context_is_patch(const PtPageContext *context, const PtScopeFigures *figures)
{
    return figures->scope.kind == PT_SCOPE_RELEASE &&
           pt_release_is_patch(context->analysis->releases->pdata[0], figures->scope.release);
}

/* A baseline that the user chose stands. */
static const PtScopeFigures *find_peer(const PtPageContext *context)
{
    const PtScopeFigures *before = context->before;

    if (context->analysis->question->compare)
        return before;
    if (before && context->analysis->trend_from_start && before == context->analysis->trend->pdata[0] &&
        dwarfs(before, context->now->summary.merged))
        return NULL;
    if (!pt_context_is_patch(context, context->now))
        return before;
    for (guint i = context->trend->len; i-- > 0;)
        if (context->trend->pdata[i] != context->now &&
            pt_context_is_patch(context, context->trend->pdata[i]))
            return context->trend->pdata[i];
    return NULL;
}

const PtPageContext *pt_context_new(PtArena *arena, const PtAnalysis *analysis)
{
    PtPageContext *context = pt_arena_new0(arena, PtPageContext);
    PtWords *words = pt_arena_new0(arena, PtWords);
    GPtrArray *trend = pt_arena_list(arena);
    const PtScope *scope = &analysis->current->scope;
    gboolean period = pt_scope_is_period(scope);

    *words = (PtWords){arena, analysis->settings->calendar, pt_nouns_choose(analysis->repos)};
    *context = (PtPageContext){
        .arena = arena,
        .words = words,
        .analysis = analysis,
        .now = analysis->current,
        .before = analysis->previous,
        .trend = trend,
        .outsized = find_outsized(analysis),
        .step = name_step(analysis),
        .period = period,
        .unfinished = scope->kind == PT_SCOPE_UNRELEASED || scope->unfinished,
        .outruns_data = scope->kind == PT_SCOPE_RELEASE && scope->release->at > analysis->data_at,
        .people = !analysis->question->no_people,
        .pulls = pt_question_shows_pulls(analysis->question),
        .anonymous = scope->anonymous,
        .notes = pt_arena_new0(arena, const PtNotes *),
        .by_repo = pt_arena_keep(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref),
        .by_team = pt_arena_keep(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref),
    };
    PT_EACH (PtScopeFigures, step, analysis->trend) {
        if (is_stub(&step->scope))
            context->stubs++;
        else if (step != context->outsized)
            g_ptr_array_add(trend, step);
    }
    context->peer = find_peer(context);
    return context;
}

const PtNotes *pt_context_get_notes(const PtPageContext *context)
{
    if (!*context->notes)
        *context->notes = pt_notes_new(context->arena, context->analysis);
    return *context->notes;
}

static gboolean has_earlier_history(const PtPageContext *context, const PtScopeFigures *figures)
{
    const PtScope *scope = &figures->scope;

    if (scope->kind == PT_SCOPE_ALL)
        return FALSE;
    /* Whoever is not new had a merge before. */
    if (figures->summary.newcomers < (gint)figures->summary.authors)
        return TRUE;
    PT_EACH (const PtScopeFigures, step, context->analysis->trend)
        if (step->summary.merged > 0 && step != figures && step->scope.to != PT_TIME_NONE &&
            step->scope.to <= scope->from)
            return TRUE;
    return scope->from != PT_TIME_NONE && context->analysis->extent.first_created_at < scope->from;
}

gint pt_context_count_new(const PtPageContext *context, const PtScopeFigures *figures)
{
    gint newcomers = figures->summary.newcomers;

    return newcomers > 0 && !has_earlier_history(context, figures) ? 0 : newcomers;
}

const char *pt_context_name(const PtPageContext *context, const PtScopeFigures *figures)
{
    const PtScope *scope = &figures->scope;

    switch (scope->kind) {
    case PT_SCOPE_UNRELEASED:
        return "Unreleased";
    case PT_SCOPE_ALL:
        return "All time";
    case PT_SCOPE_MONTH:
        return pt_say_date(context->words, scope->from, PT_DATE_MONTH);
    case PT_SCOPE_RANGE:
        return figures == context->now ? "This period" : "Baseline";
    default:
        return scope->name;
    }
}

const char *pt_context_in(const PtPageContext *context, const PtScopeFigures *figures)
{
    switch (figures->scope.kind) {
    case PT_SCOPE_UNRELEASED:
        return "in the unreleased work";
    case PT_SCOPE_ALL:
        return "in all the history";
    case PT_SCOPE_RANGE:
        return figures == context->now ? "in this period" : "in the baseline";
    default:
        return pt_say(context->words, "in %s", pt_context_name(context, figures));
    }
}

const char *pt_context_in_before(const PtPageContext *context)
{
    if (g_utf8_strlen(pt_context_name(context, context->before), -1) <= MOST_SHORT_NAME_CHARS)
        return pt_context_in(context, context->before);
    return context->analysis->question->compare ? "in the baseline" : "before";
}

const char *pt_context_in_peer(const PtPageContext *context)
{
    if (context->peer == context->before)
        return pt_context_in_before(context);
    return g_utf8_strlen(pt_context_name(context, context->peer), -1) <= MOST_SHORT_NAME_CHARS
               ? pt_context_in(context, context->peer)
               : "in the last patch";
}

static gboolean same_scope(const PtScopeFigures *a, const PtScopeFigures *b)
{
    return b && a->scope.kind == b->scope.kind && g_strcmp0(a->scope.name, b->scope.name) == 0;
}

PtTone pt_context_tone(const PtPageContext *context, const PtScopeFigures *figures)
{
    if (same_scope(figures, context->now))
        return PT_TONE_FOCUS;
    return same_scope(figures, context->before) ? PT_TONE_STRONG : PT_TONE_NORMAL;
}

const char *pt_context_in_step(const PtPageContext *context, const PtScopeFigures *step)
{
    if (step->scope.kind != PT_SCOPE_RANGE)
        return pt_context_in(context, step);
    return pt_say(context->words, "in the week of %s",
                  pt_say_date(context->words, step->scope.from, PT_DATE_DAY));
}

const char *pt_context_at_end(const PtPageContext *context)
{
    const PtScope *scope = &context->now->scope;

    if (!context->period || context->unfinished)
        return context->analysis->undated
                   ? "at the last update"
                   : pt_say(context->words, "on %s", pt_say_date(context->words, scope->as_of, PT_DATE_FULL));
    return pt_say(context->words, "at the end of %s",
                  scope->kind == PT_SCOPE_RANGE ? "the period" : pt_context_name(context, context->now));
}

static const char *without_owner(const PtRepo *repo)
{
    const char *slash = strrchr(repo->name, '/');

    return slash ? slash + 1 : repo->name;
}

const char *pt_context_repo(const PtPageContext *context, const PtRepo *repo)
{
    PT_EACH (PtRepo, other, context->analysis->repos)
        if (!g_str_equal(other->name, repo->name) &&
            g_ascii_strcasecmp(without_owner(other), without_owner(repo)) == 0)
            return repo->name;
    return without_owner(repo);
}

const char *pt_context_pull(const PtPageContext *context, const PtReplayedPull *replayed)
{
    return pt_say_reference(context->words,
                            context->analysis->repos->len > 1 ? pt_context_repo(context, replayed->repo) : "",
                            replayed->repo, replayed->pull->number);
}

const char *pt_context_url(const PtPageContext *context, const PtReplayedPull *replayed)
{
    return pt_arena_keep(context->arena, pt_repo_pull_url(replayed->repo, replayed->pull->number), g_free);
}

gboolean pt_context_knows_reviews(const PtPageContext *context)
{
    return context->now->summary.reviewers >= 0;
}

gboolean pt_context_knows_opening(const PtReplayedPull *replayed)
{
    return !(replayed->pull->lacks & PT_LACKS_TIMELINE) || replayed->pull->created_at != replayed->end_at;
}

gboolean pt_context_knows_openings(const PtScopeFigures *figures)
{
    guint instant = 0;

    if (!figures->lacking.timeline)
        return TRUE;
    PT_EACH (const PtReplayedPull, replayed, figures->pulls)
        instant += pt_scope_figures_counts_merge(figures, replayed) && !pt_context_knows_opening(replayed);
    return instant * 2 <= figures->summary.merged;
}

const char *pt_context_why_no_waits(const PtPageContext *context)
{
    const PtWords *words = context->words;
    guint waits = context->now->summary.wait.n;

    if (waits >= PT_FEWEST)
        return NULL;
    if (!pt_context_knows_reviews(context))
        return "The source lacks reviews, so waits are not known.";
    if (waits == 0)
        return pt_say(words, "No wait for a first review began %s.", pt_context_in(context, context->now));
    return pt_say(words, "There %s only %s for a first review %s: too few to chart.",
                  waits == 1 ? "was" : "were", pt_say_count(words, waits, "wait"),
                  pt_context_in(context, context->now));
}

const char *pt_context_why_no_requests(const PtPageContext *context)
{
    const PtScopeFigures *now = context->now;
    guint requests = pt_workload_sum_requests(now->reviewers, 0).opened;

    if (!pt_context_knows_reviews(context))
        return "Response times are not known: the source lacks reviews.";
    if (requests >= PT_FEWEST)
        return NULL;
    if (now->lacking.timeline > 0)
        return "Response times are not shown: the source lacks review requests.";
    return pt_say(context->words, "Response times are not shown: %s%s to a person %s made %s.",
                  requests > 0 ? "only " : "", pt_say_count(context->words, requests, "review request"),
                  requests == 1 ? "was" : "were", pt_context_in(context, now));
}

const char *pt_context_review_noun(const PtPageContext *context)
{
    const PtLackCounts *lacking = &context->now->lacking;
    gboolean misses_approvals = lacking->comments > 0 && context->analysis->settings->approval_comments;

    return misses_approvals || lacking->tail > 0 ? "recorded review" : "review";
}

const char *pt_context_clock(const PtPageContext *context)
{
    return context->words->calendar->has_hours ? ", in working time" : "";
}

const char *pt_context_difference(const PtPageContext *context, gint64 now, gint64 before)
{
    if (now == before)
        return "the same";
    return pt_say(context->words, "%s %s", pt_say_number(context->words, ABS(now - before)),
                  now > before ? "more" : "fewer");
}

gint64 pt_context_median(const PtDistribution *distribution)
{
    return distribution->n >= PT_FEWEST ? distribution->p50 : PT_UNKNOWN;
}

gint64 pt_context_trend_median(const PtDistribution *distribution)
{
    return distribution->n >= PT_FEWEST_FOR_TREND ? distribution->p50 : PT_UNKNOWN;
}

gboolean pt_context_can_compare(const PtDistribution *now, const PtDistribution *before, PtChange change)
{
    return now->n >= PT_FEWEST && before->n >= PT_FEWEST && !isnan(change.p);
}

const char *pt_context_values(const PtPageContext *context, const PtDistribution *distribution)
{
    g_autoptr(GPtrArray) values = g_ptr_array_new();

    if (context->anonymous)
        return pt_say(context->words, "%s, withheld", pt_say_count(context->words, distribution->n, "value"));
    PT_EACH_VALUE (PtObservation, observation, distribution->observations)
        g_ptr_array_add(values,
                        (gpointer)pt_say(context->words, "%s%s", observation->censored ? "at least " : "",
                                         pt_say_duration(context->words, observation->seconds)));
    return pt_say_list(context->words, values, G_MAXUINT);
}

guint pt_context_count_long(const PtPageContext *context, const PtDistribution *distribution, PtSpan *span)
{
    *span = pt_words_get_span(context->words, PT_SPAN_WEEK);
    if (pt_waits_count_over(distribution, span->seconds) == 0)
        *span = pt_words_get_span(context->words, PT_SPAN_DAY);
    return pt_waits_count_over(distribution, span->seconds);
}
