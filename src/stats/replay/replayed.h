/* What follows from one pull request's events, as things stood at some time. Durations are on the report's
 * clock, and PT_UNKNOWN where they do not apply. */
#pragma once

#include "base/arena.h"
#include "stats/people/people.h"

typedef enum {
    PT_OUTCOME_DRAFT,      /* Never ready. */
    PT_OUTCOME_REVIEWED,   /* Reviewed at or after it first became ready. */
    PT_OUTCOME_EARLY,      /* Over, with reviews of its draft alone. */
    PT_OUTCOME_WAITING,    /* Open without such a review. */
    PT_OUTCOME_UNREVIEWED, /* Ended without a review. */
    PT_OUTCOME_UNKNOWN,    /* The source lacks its reviews. */
} PtOutcome;

typedef enum {
    PT_STAGE_DRAFT,
    PT_STAGE_WAIT,
    PT_STAGE_REVIEW,
    PT_STAGE_MERGE,
    PT_STAGE_CLOSED,
    PT_N_STAGES,
} PtStage;

typedef enum {
    PT_REQUEST_ANSWERED,
    PT_REQUEST_WITHDRAWN,
    PT_REQUEST_LAPSED,
    PT_REQUEST_PENDING,
    PT_N_REQUEST_ENDS,
} PtRequestEnd;

/* Who can move a pull request on. */
typedef enum {
    PT_TURN_REVIEWERS,
    PT_TURN_AUTHOR,
    PT_TURN_MERGE, /* It is approved, and waits for whoever may merge. */
    PT_N_TURNS,
    PT_TURN_DRAFT = PT_N_TURNS, /* Only in a PtStanding. */
    PT_TURN_NONE,               /* It has ended, or the source cannot tell. */
} PtTurn;

/* What makes a merge worth a look. None is misconduct. */
typedef enum {
    PT_DEPTH_UNAPPROVED,     /* Reviewed, but never approved. */
    PT_DEPTH_OVER_OBJECTION, /* A request for changes was never lifted. */
    PT_DEPTH_CHANGED_AFTER_APPROVAL,
    PT_DEPTH_QUICK, /* 100 lines or more, approved within five minutes. */
    PT_N_DEPTHS,
} PtDepth;

/* The JSON report's words for these. */
extern const char *const pt_outcome_names[];
extern const char *const pt_stage_names[];
extern const char *const pt_request_end_names[];
extern const char *const pt_turn_names[];
extern const char *const pt_depth_names[];

/* What an event counted as. */
typedef enum {
    PT_ROLE_OTHER,     /* Neither a review nor a comment. */
    PT_ROLE_REVIEW,    /* A review that does not approve. */
    PT_ROLE_APPROVAL,  /* A review too. */
    PT_ROLE_REPLY,     /* Another person's comment. */
    PT_ROLE_BY_AUTHOR, /* Ignored, like those below. */
    PT_ROLE_BY_BOT,
    PT_ROLE_AFTER_END,
} PtRole;

typedef struct {
    PtTime at; /* Not before the creation. */
    const PtEvent *event;
    const PtPerson *actor;
    PtRole role;
    PtTurn turn; /* After it, by the events alone. */
} PtMoment;

static inline gboolean pt_moment_is_review(const PtMoment *moment)
{
    return moment->role == PT_ROLE_REVIEW || moment->role == PT_ROLE_APPROVAL;
}

/* A stretch in which the clock stood. */
typedef struct {
    PtTime from, to;
    PtStage stage;         /* Draft or closed. */
    gint64 seconds_before; /* In the earlier pauses, on the main clock. */
} PtPause;

typedef struct {
    const PtPerson *person; /* Who was asked, or NULL for a team. */
    const char *team;
    const PtMoment *opening;
    PtTime opened_at, ended_at;
    PtRequestEnd end;
    gboolean covered; /* It lapsed, but someone else reviewed after it opened. */
    gint64 seconds;   /* On the person's own calendar, if they have one. */
} PtRequest;

#define PT_FLEETING_SECONDS (5 * PT_MINUTE)

/* Requests that say little about whoever was asked. One of both kinds is fleeting. */
static inline gboolean pt_request_is_fleeting(const PtRequest *request)
{
    return request->end == PT_REQUEST_WITHDRAWN &&
           request->ended_at - request->opened_at < PT_FLEETING_SECONDS;
}

static inline gboolean pt_request_is_by_bot(const PtRequest *request)
{
    return !pt_request_is_fleeting(request) && pt_person_is_bot(request->opening->actor);
}

/* From the author's handing work back to the next review. */
typedef struct {
    PtTime from;
    gint64 seconds;
    gboolean unfinished;
} PtReReview;

typedef struct {
    gboolean known;             /* Not without a timeline and all the reviews. */
    gint64 seconds[PT_N_TURNS]; /* They add up to ready_seconds. */
    const GArray *re_reviews;   /* A view of PtReReview, in order; NULL if there are none. */
} PtTurns;

#define PT_DORMANT_DAYS 90

/* How an open pull request stands at as-of. */
typedef struct {
    PtTurn turn;              /* Corrected by the rules' approvals and author_labels. */
    PtTime since;             /* When that turn began; PT_TIME_NONE for a draft or an unknown turn. */
    gint64 seconds;           /* Ready time since then. */
    guint approvals;          /* People who approve. */
    const char *author_label; /* The one that keeps the work with the author, or NULL. */
    PtTime active_at;         /* The last thing that a person did, or else its creation; or PT_TIME_NONE. */
    gboolean dormant;         /* That is PT_DORMANT_DAYS ago or more, by the wall clock. */
    /* On whom it waits: PtPerson, and teams' names. For a draft and in the author's turn, the author. In the
     * reviewers', those with a pending request and those who object; with no such request, its reviewers so
     * far, less those whose approval no push has outdated. Both are empty where nobody in particular is due.
     */
    GPtrArray *people, *teams;
    gboolean asked; /* It is the reviewers' turn, and a request is pending. */
} PtStanding;

typedef struct {
    const PtRepo *repo;
    const PtPull *pull;
    const PtPerson *author;
    const char *release;  /* The first that holds it, or NULL. */
    gboolean first_merge; /* Its author's first, in all the report's repositories. */
    gboolean returning;   /* Its author had a merge in its repository before opening it. */
    /* The names of the areas in which it changed files, the one with most of them first. NULL if unknown. */
    const GPtrArray *areas;
    PtState state;
    PtOutcome outcome;
    PtTime end_at;
    PtTime ready_at;              /* When it first became ready, or PT_TIME_NONE. */
    const PtMoment *first_review; /* At or after that, or NULL. */
    gint64 wait_seconds;          /* Censored unless it has a first review. */
    gint64 first_response_seconds, to_approval_seconds, to_merge_seconds;
    gint64 stages[PT_N_STAGES]; /* With an unknown outcome, wait, review and merge are unknown. */
    guint reviews;              /* Submissions, by anyone who counts. */
    guint reviewers;            /* Named humans. */
    guint rounds;
    gint64 ready_seconds; /* From creation to end. */
    PtTurns turns;
    gint8 depth[PT_N_DEPTHS];   /* TRUE, FALSE or PT_UNKNOWN. Never TRUE unless it is merged. */
    const PtStanding *standing; /* NULL unless it is open. */
    PtClock *clock;             /* The main one. */
    /* These are views: see base/arena.h. */
    const GArray *moments;  /* PtMoment: all events before as-of, in order. */
    const GArray *pauses;   /* PtPause, in order. */
    const GArray *requests; /* PtRequest, by opening. */
} PtReplayedPull;

/* How to read events. */
typedef struct {
    PtPeople *people;
    PtClock *clock;
    gboolean approval_comments;
    guint approvals;                  /* How many an open pull request needs. */
    const char *const *author_labels; /* Or NULL. */
    struct PtScratch *scratch;
} PtRules;

/* Returns the time from @from to @to, less its pauses. */
gint64 pt_replayed_ready_time(const PtReplayedPull *replayed, PtClock *clock, PtTime from, PtTime to);

/* Returns the pause that holds @time, or NULL. */
const PtPause *pt_replayed_find_pause(const PtReplayedPull *replayed, PtTime time);
