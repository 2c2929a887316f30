#include "stats/measures/drivers.h"

#include <math.h>

#include "base/each.h"

#define FEWEST_KEPT 20
#define FEWEST_TESTED 10
#define SIGNIFICANCE 0.05

const char *const pt_driver_verdict_names[] = {NULL, "slower", "faster", "more", "fewer"};

typedef struct {
    const PtReplayedPull *replayed;
    gboolean slow, now;
} Kept;

static PtSlowCount keep(GArray *kept, const PtScopeFigures *figures, PtPace pace, gint64 threshold,
                        gboolean now)
{
    PtSlowCount count = {0};

    PT_EACH (const PtReplayedPull, replayed, figures->pulls) {
        PtObservation seen = {0};

        if (!pt_pace_observe(figures, pace, replayed, &seen) ||
            pt_clock_between(replayed->clock, replayed->ready_at, figures->scope.as_of) <= threshold ||
            (seen.censored && seen.seconds <= threshold))
            continue;
        Kept one = {replayed, seen.seconds > threshold, now};
        g_array_append_val(kept, one);
        count.n++;
        count.slow += one.slow != 0;
    }
    return count;
}

static double slow_share(PtSlowCount count, PtSlowCount otherwise)
{
    return count.n ? (double)count.slow / count.n : (double)otherwise.slow / otherwise.n;
}

/* Kitagawa's decomposition, centred. */
static void decompose(PtDriver *driver, const PtDrivers *all)
{
    double weight_before = (double)driver->before.n / all->before.n;
    double weight_now = (double)driver->now.n / all->now.n;
    double slow_before = slow_share(driver->before, driver->now);
    double slow_now = slow_share(driver->now, driver->before);
    double overall = (slow_share(all->before, all->now) + slow_share(all->now, all->before)) / 2;

    /* Adding 0 turns a negative zero into a plain one. */
    driver->mix = (weight_now - weight_before) * ((slow_before + slow_now) / 2 - overall) + 0.0;
    driver->rate = (slow_now - slow_before) * (weight_before + weight_now) / 2;
}

static double effect_at(gconstpointer slot)
{
    const PtDriver *driver = *(PtDriver *const *)slot;

    return driver->mix + driver->rate;
}

static gint by_falling_effect(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE(effect_at(b), effect_at(a));
}

static gint by_falling_size_of_effect(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE(fabs(effect_at(b)), fabs(effect_at(a)));
}

static PtDriver *new_driver(PtArena *arena, const PtDimension *dimension, const char *group)
{
    PtDriver *driver = pt_arena_new0(arena, PtDriver);

    *driver = (PtDriver){.dimension = dimension,
                         .group = group,
                         .name = pt_arena_printf(arena, "%s: %s", dimension->name, group),
                         .slow_pulls = pt_arena_list(arena)};
    return driver;
}

/* The groups of one dimension. */
typedef struct {
    const PtDimension *dimension;
    GHashTable *by_group;
    GPtrArray *drivers;
    const PtDriver *unknown;
} Division;

static void count_in(PtArena *arena, Division *division, const Kept *one)
{
    const char *group = pt_dimension_get_group(division->dimension, one->replayed);
    PtDriver *driver = g_hash_table_lookup(division->by_group, group);

    if (!driver) {
        driver = new_driver(arena, division->dimension, group);
        g_hash_table_insert(division->by_group, (gpointer)group, driver);
        g_ptr_array_add(division->drivers, driver);
    }
    if (!pt_dimension_knows(division->dimension, one->replayed))
        division->unknown = driver;
    PtSlowCount *count = one->now ? &driver->now : &driver->before;
    count->n++;
    count->slow += one->slow != 0;
    if (one->now && one->slow)
        g_ptr_array_add(driver->slow_pulls, (gpointer)one->replayed);
}

static void add_groups(PtDrivers *all, const Division *division)
{
    if (division->drivers->len < 2)
        return;
    PT_EACH (PtDriver, driver, division->drivers) {
        driver->unknown = division->unknown;
        decompose(driver, all);
    }
    g_ptr_array_sort(division->drivers, by_falling_effect);
    g_ptr_array_extend(all->groups, division->drivers, NULL, NULL);
}

/* All dimensions in one pass, since fetching a pull request from memory costs more than placing it. */
static void divide(PtArena *arena, PtDrivers *all, const GPtrArray *dimensions, const GArray *kept)
{
    g_autoptr(GArray) divisions = g_array_new(FALSE, FALSE, sizeof(Division));

    PT_EACH (const PtDimension, dimension, dimensions) {
        GHashTable *by_group = g_hash_table_new(g_str_hash, g_str_equal);
        Division division = {dimension, pt_arena_keep(arena, by_group, (GDestroyNotify)g_hash_table_unref),
                             pt_arena_list(arena), NULL};
        g_array_append_val(divisions, division);
    }
    PT_EACH_VALUE (const Kept, one, kept) {
        PT_EACH_VALUE (Division, division, divisions)
            count_in(arena, division, one);
    }
    PT_EACH_VALUE (const Division, division, divisions)
        add_groups(all, division);
}

typedef struct {
    double value, variance;
} Estimate;

/* The log odds ratio of slow, in @a against @b. */
static Estimate odds_ratio(PtSlowCount a, PtSlowCount b)
{
    double cells[] = {a.slow + 0.5, a.n - a.slow + 0.5, b.slow + 0.5, b.n - b.slow + 0.5};

    return (Estimate){log(cells[0] * cells[3] / (cells[1] * cells[2])),
                      1 / cells[0] + 1 / cells[1] + 1 / cells[2] + 1 / cells[3]};
}

/* Returns 1 or -1 if @estimate is above or below 0 at the two-sided @level; else 0. */
static gint clear_sign(Estimate estimate, double level)
{
    return erfc(fabs(estimate.value) / sqrt(2 * estimate.variance)) < level ? PT_COMPARE(estimate.value, 0)
                                                                            : 0;
}

static PtSlowCount less(PtSlowCount a, PtSlowCount b)
{
    return (PtSlowCount){a.n - b.n, a.slow - b.slow};
}

static PtSlowCount plus(PtSlowCount a, PtSlowCount b)
{
    return (PtSlowCount){a.n + b.n, a.slow + b.slow};
}

static gboolean is_tested(const PtDriver *driver, const PtDrivers *all)
{
    return MAX(driver->before.n, driver->now.n) >= FEWEST_TESTED &&
           MIN(all->before.n - driver->before.n, all->now.n - driver->now.n) >= FEWEST_TESTED;
}

static PtDriverVerdict judge(const PtDriver *driver, const PtDrivers *all, double level)
{
    PtSlowCount rest_before = less(all->before, driver->before), rest_now = less(all->now, driver->now);
    Estimate own = odds_ratio(driver->now, driver->before), rest = odds_ratio(rest_now, rest_before);
    gint pace = clear_sign(own, level);

    if (pace && MIN(driver->before.n, driver->now.n) >= FEWEST_TESTED &&
        pace == clear_sign((Estimate){own.value - rest.value, own.variance + rest.variance}, level))
        return pace > 0 ? PT_DRIVER_SLOWER : PT_DRIVER_FASTER;

    gint share = clear_sign(
        odds_ratio((PtSlowCount){all->now.n, driver->now.n}, (PtSlowCount){all->before.n, driver->before.n}),
        level);
    Estimate pooled = odds_ratio(plus(driver->before, driver->now), plus(rest_before, rest_now));
    if (share && clear_sign(pooled, level) > 0)
        return share > 0 ? PT_DRIVER_MORE : PT_DRIVER_FEWER;
    return PT_DRIVER_NONE;
}

/* Sizes or paths that only one scope has, or only merged work, would look like a change in the work. So a
 * verdict must also hold without the group of the unknown, which itself gets none. */
static PtDriverVerdict judge_twice(const PtDriver *driver, const PtDrivers *all, double level)
{
    PtDriverVerdict verdict = judge(driver, all, level);
    const PtDriver *unknown = driver->unknown;

    if (!unknown)
        return verdict;
    PtDrivers known = {.before = less(all->before, unknown->before), .now = less(all->now, unknown->now)};
    return driver != unknown && is_tested(driver, &known) && judge(driver, &known, level) == verdict
               ? verdict
               : PT_DRIVER_NONE;
}

static void give_verdicts(PtDrivers *all)
{
    guint tested = 0;

    PT_EACH (const PtDriver, driver, all->groups)
        tested += is_tested(driver, all) != 0;
    PT_EACH (PtDriver, driver, all->groups) {
        if (is_tested(driver, all))
            driver->verdict = judge_twice(driver, all, SIGNIFICANCE / tested);
        if (driver->verdict)
            g_ptr_array_add(all->named, driver);
    }
    g_ptr_array_sort(all->named, by_falling_size_of_effect);
}

const PtDrivers *pt_drivers_new(PtArena *arena, const GPtrArray *dimensions, PtPace pace,
                                const PtScopeFigures *now, const PtScopeFigures *before)
{
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    gint64 threshold = pt_pace_get_distribution(before, pace)->p50;

    if (threshold == PT_UNKNOWN)
        return NULL;
    PtDrivers *all = pt_arena_new0(arena, PtDrivers);
    *all = (PtDrivers){threshold, .groups = pt_arena_list(arena), .named = pt_arena_list(arena)};
    all->before = keep(kept, before, pace, threshold, FALSE);
    all->now = keep(kept, now, pace, threshold, TRUE);
    if (MIN(all->before.n, all->now.n) < FEWEST_KEPT)
        return NULL;
    divide(arena, all, dimensions, kept);
    give_verdicts(all);
    return all;
}
