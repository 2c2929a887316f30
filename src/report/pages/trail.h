/* What a figure counts, noted where it is shown. That costs little: only a format that can use a trail has it
 * followed, by evidence/evidence.h. */
#pragma once

#include "report/pages/context.h"

typedef enum {
    /* What reviewers did. */
    PT_TRAIL_ANY_PART, /* Reviewed or were asked to. */
    PT_TRAIL_REVIEWED,
    PT_TRAIL_BOT_WRITTEN,
    PT_TRAIL_GIVEN, /* Reviewed, without bots' work. */
    PT_TRAIL_RECEIVED,
    PT_TRAIL_APPROVED,
    PT_TRAIL_FIRST,
    PT_TRAIL_ROUNDS,
    /* Requests to reviewers or teams. */
    PT_TRAIL_ANY_REQUEST,
    PT_TRAIL_ASKED,
    PT_TRAIL_ANSWERED, /* These four are in the order of PtRequestEnd. */
    PT_TRAIL_WITHDRAWN,
    PT_TRAIL_LAPSED,
    PT_TRAIL_PENDING,
    PT_TRAIL_BY_BOTS,
    PT_TRAIL_UNDONE,
    PT_TRAIL_RESPONSE,
    /* What became of pull requests. */
    PT_TRAIL_OPENED,
    PT_TRAIL_MERGED,
    PT_TRAIL_WAIT,
    PT_TRAIL_UNTIL_MERGE,
    PT_TRAIL_TO_MERGE,
    PT_TRAIL_MEAN_REVIEWERS,
    PT_TRAIL_MEAN_ROUNDS,
    PT_TRAIL_AGENT_REVIEWED,
    PT_TRAIL_LISTED, /* All that it is given. Its name is its whole heading. */
    PT_TRAIL_HELD,   /* The same, of open ones, with whom they wait on. */
    PT_N_TRAIL_KINDS,
} PtTrailKind;

/* Whose figure it is. What is left NULL narrows nothing. */
typedef struct {
    const char *name;              /* Ends a heading: "alice", "by alice", "in widgets". */
    const char *id;                /* The same for an address. */
    const PtScopeFigures *figures; /* By default, the report's own. */
    const GPtrArray *pulls;        /* To look among, in place of all those of the figures. */
    const GPtrArray *people;       /* PtPerson: who reviewed or was asked. */
    const GPtrArray *teams;        /* Names: which were asked. */
    const GPtrArray *authors;      /* PtPerson, or NULL for deleted accounts. */
    gboolean other_authors;        /* All but those. */
    const char *label;
} PtWhose;

struct PtTrail {
    PtTrailKind kind;
    PtWhose whose;
};

/* The results belong to the context. A report that shows no single pull request gets no trails, but NULL. */
const PtTrail *pt_trail_new(const PtPageContext *context, PtTrailKind kind, PtWhose whose);
const PtTrail *pt_trail_to_list(const PtPageContext *context, const char *id, const char *heading,
                                const GPtrArray *pulls);

PtWhose pt_whose_reviews(const PtPageContext *context, const PtPerson *person);
/* Those of the PtReviewer rows from @first up to @end, as "12 others". */
PtWhose pt_whose_other_reviews(const PtPageContext *context, const GPtrArray *reviewers, guint first,
                               guint end);
/* Those of the members of @team or, without @within, of everyone else. */
PtWhose pt_whose_team_reviews(const PtPageContext *context, const char *team, gboolean within);
/* @author is NULL for deleted accounts. */
PtWhose pt_whose_work(const PtPageContext *context, const PtPerson *author);
PtWhose pt_whose_label(const PtPageContext *context, const char *label, const PtScopeFigures *figures);
