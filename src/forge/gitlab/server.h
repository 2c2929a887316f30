/* A GitLab server, what a run has learnt of it, and its paged lists. */
#pragma once

#include "forge/access.h"
#include "forge/rest/rest.h"

#define PT_GITLAB_PAGE 100

/* What is asked for each merge request on its own. */
typedef enum {
    PT_GITLAB_PART_NOTES,
    PT_GITLAB_PART_STATES,
    PT_GITLAB_PART_LABELS,
    PT_GITLAB_PART_DIFFS,
    PT_GITLAB_N_PARTS,
} PtGitlabPart;

typedef struct {
    const char *path;
    char *address;                       /* "projects/group%2Fname" */
    gboolean has_no_labels;              /* So it has no events of labels either. */
    gboolean refused[PT_GITLAB_N_PARTS]; /* Not to be asked for again. */
    GHashTable *measured;                /* PtPull, by number: sizes that came with paths, and await use. */
} PtGitlabProject;

typedef struct {
    PtForge forge;
    PtRest *rest;
    const PtListener *listener;
    guint connections;
    gboolean limited; /* There is no token, or a job's. HTTP 401 then speaks of one address only. */
    GHashTable *projects;

    gboolean without_graphql;
    guint graphql_failures; /* Queries given up in a row. */

    /* Sets of users' interned names. */
    GHashTable *bots, *looked_up;
    gboolean users_refused;
} PtGitlab;

PtGitlab *pt_gitlab_new(const PtAccess *access, const PtForgeOptions *options, GError **error);
void pt_gitlab_free(PtGitlab *gitlab);

/* Lends what is known of the project at @path. */
PtGitlabProject *pt_gitlab_get_project(PtGitlab *gitlab, const char *path);
/* Returns an empty batch of it. */
PtRepo *pt_gitlab_new_repo(const PtGitlab *gitlab, const char *path);

/* The PtRestFlags for what a report can do without. */
guint pt_gitlab_get_optional_flags(const PtGitlab *gitlab);
gboolean pt_gitlab_is_refusal(const PtRestReply *reply);
gboolean pt_gitlab_has_next_page(const PtRestReply *reply);

/* Returns a PtRestReply for each of @addresses, which have a query but no `page`, with all its pages joined.
 * Its JSON is a list, or NULL. */
GPtrArray *pt_gitlab_gather_lists(PtGitlab *gitlab, const GPtrArray *addresses, guint flags, GError **error);
/* The same for one. */
PtRestReply *pt_gitlab_get_list(PtGitlab *gitlab, const char *address, guint flags, GError **error);
