/* All that is known of one repository. */
#pragma once

#include "model/history.h"
#include "model/pull.h"
#include "model/repo-id.h"

typedef struct {
    const char *title;        /* Interned. */
    PtTime due_at, closed_at; /* Or PT_TIME_NONE. */
} PtMilestone;

typedef struct {
    char *name; /* "org/team" */
    GStrv members;
} PtTeam;

PtTeam *pt_team_new(const char *name, const char *const *members);
void pt_team_free(PtTeam *team);

/* A login under which a source showed an account. */
typedef struct {
    const char *id;    /* The forge's own, which survives a change of login. Both are interned. */
    const char *login; /* As pt_account_intern() gives it. */
    PtTime seen_at;    /* When the source was true or, failing that, of the pull request that showed it. */
} PtAccountLogin;

typedef struct {
    PtForgeKind forge; /* These three as in PtRepoId, but there is always a host. */
    const char *host, *path;
    gboolean host_assumed; /* In a batch: the source names no host, so this is the default one. */
    char *name; /* To show: its path, with the host where another repository at hand has that path too. */
    const char *forge_id;   /* The forge's own, interned, which survives a rename; or NULL. */
    PtTime as_of;           /* When the data was true; PT_TIME_NONE if only history is known. */
    gboolean as_of_guessed; /* The source did not say, so that is the time of the last thing in it. */
    gboolean synced;        /* It came from the forge, not by import. */
    gboolean lacks_pulls;   /* The source may have left pull requests out, so nobody is known to be new. */
    GPtrArray *pulls;       /* PtPull, by rising number. */
    PtHistory *history;
    GArray *milestones; /* PtMilestone */
    GPtrArray *teams;   /* PtTeam: those whose members the source gave. */
    GPtrArray *names;   /* Interned: the accounts, labels and other names in all its stored pull requests. */
    GPtrArray *gaps;    /* A sentence for each thing that could not be read. */
    GArray *accounts;   /* PtAccountLogin. The store loads them only when asked. */
    /* By path, the text of those of its files that bear on reports; NULL for one that it does not have. The
     * store loads them only when asked. */
    GHashTable *files;
} PtRepo;

PtRepo *pt_repo_new_for(const PtRepoId *id);
/* The same for @path on no named host. */
PtRepo *pt_repo_new(const char *path);
void pt_repo_free(PtRepo *repo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtRepo, pt_repo_free)

/* Also sets the forge, if the host is known to run one. */
void pt_repo_set_host(PtRepo *repo, const char *host);

static inline PtRepoId pt_repo_get_id(const PtRepo *repo)
{
    return (PtRepoId){repo->forge, repo->host, repo->path};
}

/* Puts the host into the names of those of @repos (PtRepo) that share a path. */
void pt_repos_tell_apart(const GPtrArray *repos);

/* Returns the pull request @number, or NULL. */
PtPull *pt_repo_get_pull(const PtRepo *repo, gint64 number);
/* Returns the address of its web page; NULL for 0, the number of one that a report hides. */
char *pt_repo_pull_url(const PtRepo *repo, gint64 number);
/* Returns the address of the page that lists what the tag or branch @to holds and @from does not. */
char *pt_repo_comparison_url(const PtRepo *repo, const char *from, const char *to);
