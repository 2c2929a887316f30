/* What the collector asks of a forge. Each forge fills the table. */
#pragma once

#include <jansson.h>

#include "base/listener.h"
#include "model/allowance.h"
#include "model/forge-kind.h"
#include "model/repo.h"

/* Reads a pull request in the form of a backup, as pt_backup_read_pull() does. */
typedef PtPull *(*PtBackupReader)(const json_t *json, const char *path, GArray *accounts);

/* How to reach a forge. Any text may be NULL. */
typedef struct {
    const char *host;    /* The one in the repository's address. */
    const char *api_url; /* GitHub's GraphQL endpoint or another's API root, if not the host's usual one. */
    const char *proxy;   /* Replaces https_proxy and its kin. */
    const char *ca_file; /* The certificate authorities to trust, in PEM. */
    guint timeout_seconds;
    guint retries;     /* How often one request is tried again. */
    guint connections; /* How many requests may be in flight; 0 is 1. */
    const PtListener *listener;
    PtAllowance *allowance; /* The forge keeps it up to date. May be NULL. */
    PtForgeKind kind;
    PtBackupReader read_backup; /* For what comes over REST. Without it, no pull request is read that way. */
} PtForgeOptions;

#define PT_FORGE_TIMEOUT_SECONDS 60
#define PT_FORGE_RETRIES 8
/* GitHub asks for one at a time, on pain of its secondary rate limit. */
#define PT_FORGE_CONNECTIONS(kind) ((kind) == PT_FORGE_GITHUB ? 1U : 4U)
#define PT_FORGE_MOST_CONNECTIONS 16

/* All that is read of a repository afresh on every run. */
typedef struct {
    /* Its present name, tags, default branch, files and milestones, its open pull requests as index entries
     * with their accounts, and a gap for each list that could not be read. as_of is the server's time at the
     * first request. */
    PtRepo *repo;
    char *id; /* Survives a rename. */
    gboolean archived, fork;
    PtTime created_at;  /* Or PT_TIME_NONE. */
    GHashTable *labels; /* The set of interned names. */
    GHashTable *tips;   /* PtOid to PtTime *: the dates of the tagged commits and of the branch's head. */
    guint lacks;        /* PtOutlineList: those that could not be read whole. */
} PtOutline;

typedef enum {
    PT_OUTLINE_TAGS = 1 << 0,
    PT_OUTLINE_RELEASES = 1 << 1,
    PT_OUTLINE_MILESTONES = 1 << 2,
    PT_OUTLINE_LABELS = 1 << 3,
    PT_OUTLINE_OPEN_PULLS = 1 << 4,
    PT_OUTLINE_BRANCH = 1 << 5,
} PtOutlineList;

PtOutline *pt_outline_new(const char *name);
void pt_outline_free(PtOutline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtOutline, pt_outline_free)

typedef enum {
    PT_OLDEST_FIRST,
    PT_LAST_CHANGED_FIRST,
} PtIndexOrder;

typedef struct {
    /* PtPull, as PT_LACKS_DETAILS; also PT_LACKS_TAIL where the labels are in doubt. The merge commit
     * may not be the one that landed. */
    GPtrArray *pulls;
    GArray *accounts;   /* PtAccountLogin */
    guint refused;      /* Entries that were refused, so that not even their numbers are known. */
    gint64 total;       /* How many pull requests the repository has. */
    const char *cursor; /* Where to go on from. */
    gboolean enough;    /* Set this to end the walk. */
} PtIndexPage;

/* The slug that stands for all teams whose names could not be read. No real one has brackets. */
#define PT_HIDDEN_TEAM "(hidden)"

/* What could not be read of a pull request, beyond what PtLacks tells. The store keeps these numbers. */
typedef enum {
    PT_FETCH_LACKS_LABELS = 1 << 0,
    PT_FETCH_LACKS_TEAMS = 1 << 1,    /* The names of teams that were asked for a review. */
    PT_FETCH_LACKS_ALL = 1 << 2,      /* All of it: even the smallest request for it timed out. */
    PT_FETCH_LACKS_CLOSINGS = 1 << 3, /* When it was closed and reopened, though its reviews are known. */
} PtFetchLacks;

typedef struct {
    gint64 number;
    PtPull *pull; /* NULL if it is gone, was refused or timed out. The receiver may steal it. */
    gboolean gone;
    guint lacks;      /* PtFetchLacks */
    GArray *accounts; /* PtAccountLogin */
} PtFetchedPull;

/* Returns an empty array of PtFetchedPull that owns what they hold. */
GArray *pt_fetched_pulls_new(void);
/* Appends one of which only the @number is known. */
PtFetchedPull *pt_fetched_pulls_add(GArray *fetched, gint64 number);

typedef struct {
    char *name;
    gboolean archived, fork;
} PtListedRepo;

/* Returns an empty array of PtListedRepo that owns their names. */
GArray *pt_listed_repos_new(void);

/* A repository that is about to be read. */
typedef struct {
    const char *name;
    gboolean is_new; /* All of its index and history will be asked for. */
    /* At its last run: how many entries its outline had, and how many of those were open pull requests. Else
     * PT_UNKNOWN. */
    gint64 n_entries, n_open;
} PtComingRepo;

/* Each takes what one request brought. Returning FALSE ends the work. */
typedef gboolean (*PtIndexFunc)(PtIndexPage *page, void *data, GError **error);
typedef gboolean (*PtPullsFunc)(GArray *fetched, void *data, GError **error);
typedef gboolean (*PtCommitsFunc)(PtRepo *batch, void *data, GError **error);
typedef gboolean (*PtPathsFunc)(const PtRepo *batch, void *data, GError **error);

typedef struct PtForge PtForge;

/* All of these outlast passing faults and rate limits, and read every list to its end. */
typedef struct {
    PtOutline *(*read_outline)(PtForge *forge, const char *name, GError **error);
    /* Adds to @known all that the outline's tips reach, and passes on what is new, mostly with its marks.
     * What the forge does not serve stays missing. */
    gboolean (*read_history)(PtForge *forge, const PtOutline *outline, PtHistory *known, PtCommitsFunc func,
                             void *data, GError **error);
    /* @cursor is that of an earlier page, or NULL. A walk from the oldest may bring some entries before their
     * turn. */
    gboolean (*read_index)(PtForge *forge, const char *name, PtIndexOrder order, const char *cursor,
                           PtIndexFunc func, void *data, GError **error);
    /* @numbers holds gint64. A pull request may be passed on again, in a better reading, and may come with
     * what read_paths would tell, as PT_ASKED_PATHS. */
    gboolean (*read_pulls)(PtForge *forge, const char *name, const GArray *numbers, PtPullsFunc func,
                           void *data, GError **error);
    /* Passes on pull requests with only a number and paths, which are NULL if the forge cannot tell them all.
     * One that was refused is left out, and so is asked for again in a later run. */
    gboolean (*read_paths)(PtForge *forge, const char *name, const GArray *numbers, PtPathsFunc func,
                           void *data, GError **error);
    /* The same for the marks of commits that were read without them. @oids holds PtOid, and the histories
     * that are passed on only name them. */
    gboolean (*read_marks)(PtForge *forge, const char *name, const GArray *oids, PtCommitsFunc func,
                           void *data, GError **error);
    /* Adds to @batch, with their accounts, those of @names ("org/team") whose members the token may read, and
     * to @gone, borrowed from @names, those that no longer exist. */
    gboolean (*read_teams)(PtForge *forge, const GPtrArray *names, PtRepo *batch, GPtrArray *gone,
                           GError **error);
    /* Returns PtListedRepo. */
    GArray *(*read_repos)(PtForge *forge, const char *owner, GError **error);
    void (*close)(PtForge *forge);

    /* May be NULL. Hears that the outlines of @repos (PtComingRepo) are about to be read in this order, and
     * then probably the @teams (char), so that they can share requests. It sends nothing, and forgets what it
     * was told and has read ahead before. */
    void (*expect)(PtForge *forge, const GArray *repos, const GPtrArray *teams);
} PtForgeOps;

struct PtForge {
    const PtForgeOps *ops;
    const char *host; /* Of its web pages. */
};
