/* What a commit's message says, which is kept in place of its text. On GitLab, "#N" is an issue, and "!N"
 * takes its place below. */
#pragma once

#include "model/oid.h"
#include "model/repo-id.h"

/* The store keeps these numbers: add to the end only. */
typedef enum {
    PT_MARK_NAMES,             /* number: a line names that pull request. */
    PT_MARK_SUBJECT_NAMES,     /* number: the subject has "(#N)". */
    PT_MARK_SUBJECT_BACKPORTS, /* number: the subject speaks of a backport, and has "#N". */
    PT_MARK_PICKED_FROM,       /* oid */
    PT_MARK_REVERTS,           /* oid */
    PT_MARK_CO_AUTHOR,         /* text: an account. */
    PT_MARK_CO_AUTHOR_BY_NAME, /* text: the name of someone whose account is not known. */
    PT_MARK_ASSISTED,          /* text: an AI tool's name. */
    PT_MARK_REVERTS_PULL,      /* number: GitLab's "This reverts merge request !N". */
    PT_N_MARK_KINDS,
} PtMarkKind;

typedef struct {
    PtMarkKind kind;
    gint64 number;
    PtOid oid;
    const char *text; /* Interned. */
} PtMark;

/* The archive's words for the kinds, ending in NULL. */
extern const char *const pt_mark_kind_names[];

/* Returns the marks (PtMark) of a commit of @repo, or NULL if its @message has none. The caller owns them.
 * Thread-safe, and linear in the message's length. */
GArray *pt_marks_parse(const char *message, const PtRepoId *repo);
/* The same for a pull request's title, which is read as a subject. */
GArray *pt_marks_parse_title(const char *title, const PtRepoId *repo);

gboolean pt_title_is_revert(const char *title);
/* Returns N of the last "(#N)" in @title, or 0. */
gint64 pt_title_find_last_number(const char *title, const PtRepoId *repo);
