#include "stats/plan/chapters.h"

#include "base/each.h"
#include "base/text.h"
#include "stats/plan/data-time.h"
#include "stats/select/period.h"

static PtTime find_first_creation(const GPtrArray *repos)
{
    PtTime first = G_MAXINT64;

    PT_EACH (const PtRepo, repo, repos)
        PT_EACH (const PtPull, pull, repo->pulls)
            first = MIN(first, pull->created_at);
    return first;
}

static void add_quarters(PtChapters *chapters, const PtAlmanac *almanac, PtTime from)
{
    PtScope quarter = {0};

    pt_period_parse(almanac, PT_SCOPE_QUARTER, "this", &quarter, NULL);
    if (quarter.from >= almanac->now)
        quarter = pt_period_previous(almanac, &quarter);
    /* One from before 1970 has no name that a question could give. */
    do {
        g_ptr_array_insert(chapters->quarters, 0, (gpointer)quarter.name);
        quarter = pt_period_previous(almanac, &quarter);
    } while (quarter.to > from && quarter.from >= 0);
}

/* A tag named "latest" cannot be asked for: the word means the latest release. */
static gboolean is_within(const PtRelease *release, PtTime since, PtTime as_of)
{
    return release->at >= since && (as_of == PT_TIME_NONE || release->at < as_of) &&
           !pt_text_equal_caseless(release->tag->name, "latest");
}

static const PtRelease *find_latest(PtReleases *releases, const PtTrain *train, PtTime since, PtTime as_of)
{
    const PtRelease *latest = pt_releases_get_latest(releases, train);

    for (guint steps = train->releases->len; latest && steps > 0; steps--) {
        if (is_within(latest, since, as_of))
            return latest;
        latest = pt_releases_get_previous(releases, latest);
    }
    return NULL;
}

/* Unreleased work starts at the latest tag, so at an earlier time there is none to be had. */
static gboolean has_unreleased(PtReleases *releases, PtTime as_of)
{
    const PtHistory *history = pt_releases_get_repo(releases)->history;
    const PtRelease *latest = pt_releases_get_latest(releases, NULL);

    return latest && is_within(latest, PT_TIME_NONE, as_of) &&
           pt_history_find(history, &history->default_head) != PT_NO_COMMIT;
}

static void add_releases(PtChapters *chapters, guint repo, PtReleases *releases, PtTime since, PtTime as_of)
{
    const GPtrArray *trains = pt_releases_get_trains(releases);
    const PtRelease *latest = trains->len ? find_latest(releases, trains->pdata[0], since, as_of) : NULL;

    PT_EACH (const PtTrain, train, trains) {
        PT_EACH (const PtRelease, release, train->releases) {
            if (is_within(release, since, as_of))
                g_array_append_vals(chapters->releases,
                                    &(PtReleaseChapter){repo, release->tag->name, release == latest}, 1);
        }
    }
    if (has_unreleased(releases, as_of))
        g_array_append_vals(chapters->releases, &(PtReleaseChapter){.repo = repo}, 1);
}

const PtChapters *pt_chapters_new(PtArena *arena, const GPtrArray *repos, const PtSettings *settings,
                                  const PtQuestion *question, GError **error)
{
    PtChapters *chapters = pt_arena_new0(arena, PtChapters);
    PtAnalysis timed = {.repos = repos, .question = question};
    PtScope range = {.from = PT_TIME_NONE};

    if (!pt_data_time_settle(&timed, error))
        return NULL;
    const PtAlmanac almanac = {arena, settings->calendar->zone, settings->fiscal_year_start, timed.data_at};

    if (question->since && !pt_period_parse_range(&almanac, question->since, NULL, 0, &range, error))
        return NULL;
    *chapters = (PtChapters){pt_arena_list(arena), pt_arena_array(arena, sizeof(PtReleaseChapter))};
    add_quarters(chapters, &almanac, MAX(range.from, find_first_creation(repos)));
    for (guint i = 0; i < repos->len; i++) {
        g_autoptr(PtReleases) releases = pt_releases_new(repos->pdata[i], settings, NULL);

        add_releases(chapters, i, releases, range.from, question->as_of);
    }
    return chapters;
}
