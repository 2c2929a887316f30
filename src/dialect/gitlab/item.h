/* What GitLab tells of a merge request, without any of its texts. Items may come in any order, and twice. */
#pragma once

#include "model/pull.h"

typedef enum {
    /* From the merge request itself, with no time. */
    PT_GITLAB_PERSON,   /* Its author, or who merged it. */
    PT_GITLAB_REVIEWER, /* Someone who is one now. */

    PT_GITLAB_COMMENT,
    PT_GITLAB_DIFF_COMMENT,
    PT_GITLAB_APPROVED,
    PT_GITLAB_CHANGES_REQUESTED,
    PT_GITLAB_REVIEWED,
    PT_GITLAB_UNAPPROVED, /* The subject's approval is gone. */
    PT_GITLAB_REQUESTED,
    PT_GITLAB_UNREQUESTED,
    PT_GITLAB_READY,
    PT_GITLAB_DRAFT,
    PT_GITLAB_PUSH,
    PT_GITLAB_CLOSED,
    PT_GITLAB_REOPENED,
    PT_GITLAB_MERGED,
    PT_GITLAB_LABELED,
    PT_GITLAB_UNLABELED,
    PT_GITLAB_IDLE,       /* Understood, and of no bearing on any figure. */
    PT_GITLAB_UNREADABLE, /* A system note that was not understood. The subject is its first words. */
} PtGitlabItemKind;

/* Where an item is from. Each list numbers its own. */
typedef enum {
    PT_GITLAB_OWN_FIELDS,
    PT_GITLAB_NOTES,
    PT_GITLAB_STATE_EVENTS,
    PT_GITLAB_LABEL_EVENTS,
} PtGitlabList;

typedef struct {
    const char *name; /* Interned, never with "[bot]"; NULL if the account is deleted. */
    gint64 id;        /* Or PT_UNKNOWN. */
    int bot;          /* TRUE, FALSE or PT_UNKNOWN. */
} PtGitlabUser;

typedef struct {
    PtGitlabItemKind kind;
    PtGitlabList list;
    gint64 id; /* Or PT_UNKNOWN. */
    guint nth; /* Among those that one note gave. */
    gboolean approves;
    PtTime at;
    PtGitlabUser user;
    const char *subject; /* Interned: a user's name or a label. */
} PtGitlabItem;

/* What a merge request has beside the fields of a PtPull. */
typedef struct {
    GArray *items;             /* PtGitlabItem */
    gint64 id, project_id;     /* The server's own numbers, or PT_UNKNOWN. */
    gint64 n_comments;         /* As the merge request states it, or PT_UNKNOWN. */
    gboolean lists_reviewers;  /* Its items hold all present reviewers. */
    gboolean before_reviewers; /* Its server is too old to have any, so nobody is known to have been asked. */
    gboolean end_guessed;      /* It has ended without a time for that, so its last update stands in. */
} PtGitlabFacts;

PtGitlabFacts *pt_gitlab_facts_new(void);
void pt_gitlab_facts_free(PtGitlabFacts *facts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtGitlabFacts, pt_gitlab_facts_free)

/* Returns, interned, the global id of the "User" or "Project" numbered @id; NULL for PT_UNKNOWN. */
const char *pt_gitlab_global_id(const char *type, gint64 id);
