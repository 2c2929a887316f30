/* What every part of a report starts from: the analysis, and one way to speak of its scopes and figures. */
#pragma once

#include "base/each.h"
#include "document/document.h"
#include "report/notes/notes.h"
#include "report/words/words.h"
#include "stats/plan/analysis.h"

/* The fewest observations that carry a median or a share, a point of a trend, and a 90th percentile. */
#define PT_FEWEST 5
#define PT_FEWEST_FOR_TREND 10
#define PT_FEWEST_FOR_P90 20

typedef struct {
    PtArena *arena;
    const PtWords *words;
    const PtAnalysis *analysis;
    const PtScopeFigures *now;
    const PtScopeFigures *before; /* Or NULL. */
    /* What counts are set beside: the same, but for a patch release the last patch release. Or NULL. */
    const PtScopeFigures *peer;
    const GPtrArray *trend;         /* PtScopeFigures: the analysis's, without @outsized and stubs. */
    const PtScopeFigures *outsized; /* A first release that would dwarf the others, or NULL. */
    guint stubs;                    /* Steps that the period cuts to under half their length. */
    const char *step;               /* What the trend goes by: "release", "week", "month" and so on. */
    gboolean period;
    gboolean unfinished;   /* More may yet join the scope: unreleased work, or a period cut short. */
    gboolean outruns_data; /* The release was tagged after the data ends. */
    gboolean people;       /* People may be named, if only by pseudonyms. */
    gboolean pulls;        /* Single pull requests may be shown. */
    gboolean anonymous; /* Durations are rounded, and no single observation or person's duration is shown. */
    const PtNotes **notes; /* Private: see pt_context_get_notes(). */
    /* Private to side-by-side.c: lists of PtGroup, by @now, which differs in some copies of a context. */
    GHashTable *by_repo, *by_team;
} PtPageContext;

/* The result belongs to @arena, as does the text that the functions below return. */
const PtPageContext *pt_context_new(PtArena *arena, const PtAnalysis *analysis);

/* Lends the release notes, which it arranges at the first call. NULL where there are none: see notes.h. */
const PtNotes *pt_context_get_notes(const PtPageContext *context);

/* How many of the contributors in @figures are called new: none where the data has no earlier history, and
 * PT_UNKNOWN where the source cannot tell. */
gint pt_context_count_new(const PtPageContext *context, const PtScopeFigures *figures);

/* A label: "v1.2.0", "Unreleased", "2026-Q3". */
const char *pt_context_name(const PtPageContext *context, const PtScopeFigures *figures);
/* For prose: "in v1.2.0", "in the unreleased work". */
const char *pt_context_in(const PtPageContext *context, const PtScopeFigures *figures);
/* The same for a step of the trend: "in the week of 3 Aug". */
const char *pt_context_in_step(const PtPageContext *context, const PtScopeFigures *step);
/* The scope that is compared with, where room is short: "in v1.1.0", or "before" for a long name. */
const char *pt_context_in_before(const PtPageContext *context);
const char *pt_context_in_peer(const PtPageContext *context);
/* Tells whether @figures are those of a patch release. */
gboolean pt_context_is_patch(const PtPageContext *context, const PtScopeFigures *figures);
/* The focus for the report's scope, strong for the one that it is compared with, and else normal. */
PtTone pt_context_tone(const PtPageContext *context, const PtScopeFigures *figures);
/* "at the end of 2026-Q3", or "on 3 August 2026". */
const char *pt_context_at_end(const PtPageContext *context);

/* "#12" or "!12", with its repository if there are several. */
const char *pt_context_pull(const PtPageContext *context, const PtReplayedPull *replayed);
/* The address of its page, or NULL. */
const char *pt_context_url(const PtPageContext *context, const PtReplayedPull *replayed);
/* The name of @repo, without its owner unless another repository has the same name. */
const char *pt_context_repo(const PtPageContext *context, const PtRepo *repo);

/* Tells whether the source can say who reviewed. */
gboolean pt_context_knows_reviews(const PtPageContext *context);
/* Tells whether it can say how long merging took. One made from commits alone gives most merges no time at
 * all. */
gboolean pt_context_knows_openings(const PtScopeFigures *figures);
/* The same for one pull request. */
gboolean pt_context_knows_opening(const PtReplayedPull *replayed);
/* Why waits cannot be charted, or NULL if there are enough of them. */
const char *pt_context_why_no_waits(const PtPageContext *context);
/* Why requests to people are left out, or NULL if there are enough of them. */
const char *pt_context_why_no_requests(const PtPageContext *context);
/* "review", or "recorded review" where the source may have missed some. */
const char *pt_context_review_noun(const PtPageContext *context);
/* ", in working time" or "", to end a subtitle. */
const char *pt_context_clock(const PtPageContext *context);
/* "22 more", "3 fewer", "the same". */
const char *pt_context_difference(const PtPageContext *context, gint64 now, gint64 before);

/* The median if there are enough observations for one, else PT_UNKNOWN. */
gint64 pt_context_median(const PtDistribution *distribution);
/* The same for a point of a trend. */
gint64 pt_context_trend_median(const PtDistribution *distribution);
/* Tells whether both scopes have enough observations for @change to be told. */
gboolean pt_context_can_compare(const PtDistribution *now, const PtDistribution *before, PtChange change);
/* "2 h, 5 h and at least 3 d"; in an anonymous report, "three values, withheld". */
const char *pt_context_values(const PtPageContext *context, const PtDistribution *distribution);
/* Counts the observations over a week or, if there are none, over a day; and sets @span to which. */
guint pt_context_count_long(const PtPageContext *context, const PtDistribution *distribution, PtSpan *span);

/* How many of @count rows to show by name, so that a row of others stands for two or more. */
static inline guint pt_context_fold(guint count, guint most)
{
    return count <= most + 1 ? count : most;
}
