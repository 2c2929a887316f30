/* One record of a dump, in the model's terms. Parsing needs no other record, so any thread can do it. */
#pragma once

#include "dialect/gitlab/item.h"
#include "model/repo.h"

typedef enum {
    PT_RECORD_UNKNOWN,
    PT_RECORD_OTHER, /* Known, but of no use: an issue, a user. */
    /* An archive's. */
    PT_RECORD_ARCHIVE,
    PT_RECORD_COMMIT,
    PT_RECORD_BRANCH, /* The default one. */
    PT_RECORD_TAG,
    PT_RECORD_MILESTONE,
    PT_RECORD_TEAM,
    PT_RECORD_ACCOUNT,
    PT_RECORD_FILE,
    PT_RECORD_PULL,
    /* Other tools'. */
    PT_RECORD_WRAPPER,
    PT_RECORD_BACKUP_STATE,
    PT_RECORD_BACKUP_PULL,
    PT_RECORD_LISTED_PULL,  /* From `gh pr list`, or an IETF archive. */
    PT_RECORD_QUERIED_PULL, /* From a GraphQL reply. */
    /* These still have to be joined with their items, which may be in any file. */
    PT_RECORD_REST_PULL,
    PT_RECORD_REST_ITEM,
    PT_RECORD_GITLAB_PULL,
    PT_RECORD_GITLAB_ITEM,
    PT_RECORD_MIGRATED_PULL,
    PT_RECORD_MIGRATED_ITEM,
    PT_RECORD_MIGRATED_MILESTONE,
    PT_RECORD_MIGRATED_TEAM,
    PT_RECORD_MIGRATED_REPO,
} PtRecordKind;

typedef enum {
    PT_PAGING_UNKNOWN,
    PT_PAGING_MORE,
    PT_PAGING_LAST,
} PtPaging;

/* What a wrapper says of the pull requests in it. */
typedef struct {
    gint64 total; /* On all pages; or PT_UNKNOWN. */
    PtPaging paging;
    gboolean of_search; /* The total is of anything, in any repository. */
    gboolean failed;    /* The server reported errors, or gave up. */
    gboolean whole;     /* Its tool always saves them all. */
} PtPage;

/* A field that the kind has no use for is NULL, zero or PT_TIME_NONE. */
typedef struct {
    PtRecordKind kind;
    char *fault;      /* What is wrong with it, in which case only the kind and the type are valid. */
    const char *type; /* What it calls itself or is known to be, interned. */

    PtRepoId repo;        /* With no path, unless it names one. */
    const char *forge_id; /* The repository's, interned. */
    PtPull *pull;
    PtMilestone milestone; /* Also that of another tool's pull request. */
    char *name;            /* Of a branch, tag, team or file; the address of a migrated milestone. */
    PtOid oid;
    GArray *parents;  /* PtOid */
    char *text;       /* A commit's message, or that of a pull request's landed one; a file's text. */
    GArray *marks;    /* PtMark: what stands for a commit's message. */
    GPtrArray *paths; /* Interned: a commit's. */
    PtTime at;        /* Of a commit or tag; when an account was seen; the as-of time of an archive, backup or
                         wrapper. */
    GStrv texts;      /* A team's members; the gaps of an archive or backup. */
    gboolean lacks_pulls, as_of_guessed;
    GHashTable *account_ids;   /* By login; all interned. */
    GPtrArray *skipped_events; /* The interned kind of each. */
    gboolean labels_cut;
    PtPage page;

    /* For joining. */
    gint64 number;         /* Of the pull request that an item belongs to. */
    GArray *items;         /* PtItem */
    gint64 comment_count;  /* Or PT_UNKNOWN. */
    gboolean as_issue;     /* The pull request is told as an issue, so without its branches. */
    gboolean end_unknown;  /* It does not say whether it was merged or only closed. */
    gboolean has_requests; /* Someone has been asked to review it. */
    PtGitlabFacts *facts;
    gboolean closings_unknown; /* Its events may lack closings and reopenings. */
} PtRecord;

PtRecord *pt_record_new(void);
/* Returns a record with all that @record held, and leaves that empty. */
PtRecord *pt_record_steal(PtRecord *record);
void pt_record_free(PtRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtRecord, pt_record_free)

/* Sets the record's fault, unless it has one. */
void pt_record_fail(PtRecord *record, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Takes the repository from a path or an address, if @text is one and the record has none yet. */
void pt_record_set_repo(PtRecord *record, const char *text);
/* The same for @url, the address of a web page or of GitHub's API. Returns the number of the pull request or
 * issue that it leads to, or PT_UNKNOWN. */
gint64 pt_record_read_address(PtRecord *record, const char *url);
/* Notes that the interned @login has the forge's @id, unless either is missing. Returns @login. */
const char *pt_record_note_account(PtRecord *record, const char *login, const char *id);
void pt_record_skip_event(PtRecord *record, const char *kind);
