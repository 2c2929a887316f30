#include "stats/measures/distribution.h"

#include <math.h>

#include "base/each.h"
#include "base/sort.h"

#define TOLERANCE 1e-9
#define Z_95 1.959963984540054
#define SIGNIFICANCE 0.05

void pt_observe(GArray *observations, gint64 seconds, gboolean censored)
{
    PtObservation observation = {seconds, censored};

    g_array_append_val(observations, observation);
}

/* Walks sorted observations, one distinct duration at a time. */
typedef struct {
    const PtDistribution *distribution;
    guint next;
} Cursor;

static guint at_risk(const Cursor *cursor)
{
    return cursor->distribution->n - cursor->next;
}

static const PtObservation *observation_at(const PtDistribution *distribution, guint index)
{
    return &g_array_index(distribution->observations, PtObservation, index);
}

static gint64 next_duration(const Cursor *cursor)
{
    return at_risk(cursor) ? observation_at(cursor->distribution, cursor->next)->seconds : G_MAXINT64;
}

/* Steps over the observations of @seconds, and returns how many of them ended. */
static guint take(Cursor *cursor, gint64 seconds)
{
    guint ended = 0;

    for (; at_risk(cursor) && next_duration(cursor) == seconds; cursor->next++)
        ended += !observation_at(cursor->distribution, cursor->next)->censored;
    return ended;
}

GArray *pt_distribution_curve(const PtDistribution *distribution)
{
    GArray *curve = g_array_new(FALSE, FALSE, sizeof(PtStep));
    PtStep step = {.survival = 1};

    for (Cursor cursor = {distribution, 0}; at_risk(&cursor);) {
        double risk = at_risk(&cursor);
        step.seconds = next_duration(&cursor);
        double ended = take(&cursor, step.seconds);
        if (ended == 0)
            continue;
        step.survival *= (risk - ended) / risk;
        step.greenwood = ended < risk ? step.greenwood + ended / (risk * (risk - ended)) : INFINITY;
        g_array_append_val(curve, step);
    }
    return curve;
}

/* The curve itself for a @z of 0, else an edge of its log-log band, which is undefined where the curve is 0.
 */
static double height(const PtStep *step, double z)
{
    if (z == 0)
        return step->survival;
    if (step->survival <= 0)
        return NAN;
    return pow(step->survival, exp(z * sqrt(step->greenwood) / -log(step->survival)));
}

static gint64 crossing(const GArray *curve, double z, double level, gint64 longest)
{
    for (guint i = 0; i < curve->len; i++) {
        const PtStep *step = &g_array_index(curve, PtStep, i);
        double value = height(step, z);
        if (value < level - TOLERANCE)
            return step->seconds;
        if (value <= level + TOLERANCE)
            return (step->seconds + (i + 1 < curve->len ? step[1].seconds : longest)) / 2;
    }
    return PT_UNKNOWN;
}

static gboolean is_shorter(const PtObservation *a, const PtObservation *b)
{
    return a->seconds < b->seconds;
}

PT_DEFINE_SORT(sort_observations, PtObservation, is_shorter)

static gint64 longest_of(const PtDistribution *distribution)
{
    return distribution->n ? observation_at(distribution, distribution->n - 1)->seconds : PT_UNKNOWN;
}

PtDistribution pt_distribution_of(GArray *observations)
{
    PtDistribution result = {.n = observations->len, .observations = observations};

    sort_observations((PtObservation *)(void *)observations->data, observations->len);
    PT_EACH_VALUE (PtObservation, observation, observations)
        result.censored += observation->censored != 0;

    g_autoptr(GArray) curve = pt_distribution_curve(&result);
    gint64 longest = longest_of(&result);
    result.p50 = crossing(curve, 0, 0.5, longest);
    result.p75 = crossing(curve, 0, 0.25, longest);
    result.p90 = crossing(curve, 0, 0.1, longest);
    result.p50_low = crossing(curve, Z_95, 0.5, longest);
    result.p50_high = crossing(curve, -Z_95, 0.5, longest);
    return result;
}

double pt_distribution_share_within(const PtDistribution *distribution, gint64 seconds)
{
    g_autoptr(GArray) curve = pt_distribution_curve(distribution);
    double survival = 1;

    PT_EACH_VALUE (PtStep, step, curve) {
        if (step->seconds <= seconds)
            survival = step->survival;
    }
    return seconds > longest_of(distribution) && survival > 0 ? NAN : 1 - survival;
}

/* Those at risk at one duration. Each one's score is the index of its distribution. */
typedef struct {
    double count, scores, squares;
    double ended, ended_scores;
} RiskSet;

static RiskSet take_shortest(Cursor *cursors, guint count)
{
    RiskSet set = {0};
    gint64 seconds = G_MAXINT64;

    for (guint i = 0; i < count; i++)
        seconds = MIN(seconds, next_duration(&cursors[i]));
    for (guint i = 0; i < count; i++) {
        double risk = at_risk(&cursors[i]);
        double ended = take(&cursors[i], seconds);

        set.count += risk;
        set.scores += risk * i;
        set.squares += risk * i * i;
        set.ended += ended;
        set.ended_scores += ended * i;
    }
    return set;
}

PtChange pt_distribution_trend(const PtDistribution *const *series, guint count)
{
    g_autofree Cursor *cursors = g_new0(Cursor, count);
    double excess = 0;
    double variance = 0;

    for (guint i = 0; i < count; i++)
        cursors[i].distribution = series[i];
    for (RiskSet set = take_shortest(cursors, count); set.count > 1; set = take_shortest(cursors, count)) {
        double mean = set.scores / set.count;
        double spread = set.squares / set.count - mean * mean;

        excess += set.ended_scores - set.ended * mean;
        variance += set.ended * spread * (set.count - set.ended) / (set.count - 1);
    }
    if (variance <= 0)
        return (PtChange){PT_CHANGE_UNCLEAR, NAN};
    double p = erfc(fabs(excess) / sqrt(2 * variance));
    if (p >= SIGNIFICANCE)
        return (PtChange){PT_CHANGE_UNCLEAR, p};
    return (PtChange){excess > 0 ? PT_CHANGE_FASTER : PT_CHANGE_SLOWER, p};
}

PtChange pt_distribution_compare(const PtDistribution *now, const PtDistribution *before)
{
    return pt_distribution_trend((const PtDistribution *const[]){before, now}, 2);
}
