/* A pull request as its source tells it.
 *
 * Accounts, labels, branches and milestones are interned strings (g_intern_string): they are never freed,
 * and equal ones have equal addresses. Apps' logins end in "[bot]", a deleted account is NULL, and teams are
 * spelt "org/team". All text is valid UTF-8. */
#pragma once

#include "model/asked.h"
#include "model/oid.h"
#include "model/time.h"

/* The store keeps the numbers of the enumerations below: add to their ends only. */

typedef enum {
    PT_STATE_OPEN,
    PT_STATE_MERGED,
    PT_STATE_CLOSED,
} PtState;

typedef enum {
    PT_EVENT_REVIEW,
    PT_EVENT_COMMENT,
    PT_EVENT_REQUESTED,
    PT_EVENT_UNREQUESTED,
    PT_EVENT_LABELED,
    PT_EVENT_UNLABELED,
    PT_EVENT_READY,
    PT_EVENT_DRAFT,
    PT_EVENT_CLOSED,
    PT_EVENT_REOPENED,
    PT_EVENT_PUSH,
} PtEventKind;

typedef enum {
    PT_VERDICT_COMMENTED,
    PT_VERDICT_APPROVED,
    PT_VERDICT_CHANGES_REQUESTED,
} PtVerdict;

/* What the source of a pull request did not have. */
typedef enum {
    PT_LACKS_TIMELINE = 1 << 0, /* Requests, drafts, closings and pushes. */
    PT_LACKS_REVIEWS = 1 << 1,  /* Submitted reviews: the review figures are unknown. */
    PT_LACKS_COMMENTS = 1 << 2, /* Plain comments, and so the approvals among them. */
    PT_LACKS_TAIL = 1 << 3,     /* Its reviews or comments were cut short or partly unreadable. */
    PT_LACKS_DETAILS = 1 << 4,  /* Only an index entry: its events have not been fetched yet. */
} PtLacks;

#define PT_LACKS_LISTS (PT_LACKS_TIMELINE | PT_LACKS_REVIEWS | PT_LACKS_COMMENTS)

/* The archive's and the JSON report's words for these, ending in NULL. */
extern const char *const pt_state_names[];
extern const char *const pt_event_kind_names[];
extern const char *const pt_verdict_names[];

typedef struct {
    PtTime at;
    const char *actor;
    const char *subject; /* The account or team asked, or the label. */
    guint8 kind;         /* PtEventKind */
    guint8 verdict;      /* PtVerdict, of a review. */
    guint8 dismissed;
    guint8 approves; /* Its text is approving. */
} PtEvent;

typedef struct {
    gint64 number;
    char *title; /* Never NULL. */
    const char *author;
    PtState state;
    gboolean draft;
    PtTime created_at;
    PtTime closed_at;  /* The merge time if merged; PT_TIME_NONE while open. */
    PtTime updated_at; /* The forge's own, or PT_TIME_NONE. */
    const char *merged_by;
    PtOid merge_oid; /* The landed commit. */
    guint
        merge_place; /* Its index in the history plus one, where that has been noted; else 0. Never stored. */
    const char *base;
    const char *head;     /* The branch that it came from, if that is in the same repository. */
    const char *prompter; /* Who set the agent that wrote it to work. */
    const char *milestone;
    GPtrArray *labels;                          /* Distinct interned names. */
    gint64 additions, deletions, changed_files; /* Or PT_UNKNOWN. */
    guint lacks;                                /* PtLacks */
    GArray *events; /* PtEvent, in the source's order. NULL until loaded from the store. */
    guint asked;    /* PtAsked */
    /* The files that it changed, interned. NULL if they are unknown or not loaded. Never changed once set. */
    GPtrArray *paths;
    gboolean
        landed_by_hand; /* The source has it as closed, and a commit shows that it landed. Never stored. */
} PtPull;

/* Returns an open pull request with no title, labels or events, and all else unknown. */
PtPull *pt_pull_new(gint64 number);
/* Returns a copy of @pull with a copy of @events (PtEvent) as its events, or with none for NULL. */
PtPull *pt_pull_copy(const PtPull *pull, GArray *events);
void pt_pull_free(PtPull *pull);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtPull, pt_pull_free)

void pt_pull_set_title(PtPull *pull, const char *title);
/* Ignores NULL and repeats. */
void pt_pull_add_label(PtPull *pull, const char *label);
/* Letter case does not matter. */
gboolean pt_pull_has_label(const PtPull *pull, const char *label);
/* @labels ends in NULL. */
gboolean pt_pull_has_any_label(const PtPull *pull, const char *const *labels);
/* Returns the lines added and deleted, or PT_UNKNOWN. */
gint64 pt_pull_get_lines(const PtPull *pull);
/* Returns the latest time that it or its events, which must be loaded, tell of. */
PtTime pt_pull_get_last_activity(const PtPull *pull);

/* Orders by the time of merging or closing, and then by number. */
gint pt_pull_compare_closings(const PtPull *a, const PtPull *b);

/* Returns the interned account for @login, less any spaces round it; NULL for NULL, "" and GitHub's "ghost".
 */
const char *pt_account_intern(const char *login, gboolean typed_as_bot);

/* Tells whether a line of @text approves, as "LGTM" and "utACK 1a2b3c" do. Thread-safe; takes NULL. */
gboolean pt_text_is_approving(const char *text);
