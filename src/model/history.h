/* A repository's commit graph, tags and default branch. */
#pragma once

#include "base/arena.h"
#include "model/asked.h"
#include "model/mark.h"
#include "model/pull.h"

#define PT_NO_COMMIT G_MAXUINT

typedef struct {
    PtOid oid;
    guint8 asked;                  /* PtAsked */
    gboolean known;                /* FALSE for one that has only been named as a parent. */
    PtTime at;                     /* The committer date, or PT_TIME_NONE. */
    guint first_parent, n_parents; /* A range of PtHistory.parents. */
} PtCommit;

typedef struct {
    char *name;
    PtOid oid; /* The commit's. */
    PtTime at; /* When it was published or tagged, or PT_TIME_NONE. */
} PtTag;

/* Read the fields freely; change them through the functions. A damaged source may hold cycles. */
typedef struct {
    GArray *commits;      /* PtCommit */
    GArray *parents;      /* guint: indexes into commits. */
    GPtrArray *tags;      /* PtTag, in no order. */
    char *default_branch; /* Or NULL. */
    PtOid default_head;

    /* Private. */
    GHashTable *tag_index;
    GHashTable *paths; /* By commit index. */
    GPtrArray *marks;  /* Views in the arena, by commit index, up to the last commit that has any. */
    PtArena *arena;
    struct PtCommitSlot *slots;
    guint slot_bits;
} PtHistory;

PtHistory *pt_history_new(void);
void pt_history_free(PtHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtHistory, pt_history_free)

/* Adds a commit, in any order. Returns FALSE, and changes nothing, if it is known already. */
gboolean pt_history_add_commit(PtHistory *history, const PtOid *oid, const PtOid *parents, guint n_parents,
                               PtTime at);
/* The same, and faster, for a few dozen @commits (PtCommit) whose parents are ranges of @parents (PtOid). */
void pt_history_add_commits(PtHistory *history, const GArray *commits, const GArray *parents);
/* Returns the index of @oid, which is only named, and so not known, if it is new. */
guint pt_history_name_commit(PtHistory *history, const PtOid *oid);
/* These take over what the commit number @index is found to have: PtMark, or the interned paths in which it
 * differs from its first parent. NULL says that its source has none. */
void pt_history_set_marks(PtHistory *history, guint index, GArray *marks);
void pt_history_set_paths(PtHistory *history, guint index, GPtrArray *paths);
/* The same for marks that stay the caller's. */
void pt_history_copy_marks(PtHistory *history, guint index, const GArray *marks);
/* These lend them, the marks as a view, or return NULL if there are none or they are not loaded. */
const GArray *pt_history_get_marks(const PtHistory *history, guint index);
const GPtrArray *pt_history_get_paths(const PtHistory *history, guint index);
gboolean pt_history_has_marks(const PtHistory *history);
/* Returns the commits (guint) whose marks are loaded, in order. The caller owns the array. */
GArray *pt_history_list_marked(const PtHistory *history);

/* Adds or moves a tag. */
void pt_history_set_tag(PtHistory *history, const char *name, const PtOid *oid, PtTime at);
void pt_history_set_default_branch(PtHistory *history, const char *name, const PtOid *head);

/* Returns the index of the known commit @oid, or PT_NO_COMMIT. */
guint pt_history_find(const PtHistory *history, const PtOid *oid);
/* The same for the commit in which @pull, of this history's repository, landed. */
guint pt_history_find_merge(const PtHistory *history, const PtPull *pull);
/* Looks those up for @pulls (PtPull) at once, so that asking costs nothing from then on. */
void pt_history_note_merges(const PtHistory *history, const GPtrArray *pulls);
const PtTag *pt_history_get_tag(const PtHistory *history, const char *name);

/* Returns each commit's first parent, or its own index if it has none. These are far quicker to follow than
 * the commits. The caller owns them. */
guint *pt_history_dup_first_parents(const PtHistory *history);

static inline const PtCommit *pt_history_get(const PtHistory *history, guint index)
{
    return &g_array_index(history->commits, PtCommit, index);
}

/* Returns the index of parent @nth of @commit. */
static inline guint pt_history_get_parent(const PtHistory *history, const PtCommit *commit, guint nth)
{
    return g_array_index(history->parents, guint, commit->first_parent + nth);
}
