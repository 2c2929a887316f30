/* Fetches what the events of some pull requests are made from, in rounds that share the connections. */
#pragma once

#include "forge/gitea/events.h"
#include "forge/gitea/server.h"

typedef struct {
    PtPull *pull; /* Borrowed. */
    char *timeline_address, *reviews_address;
    PtGiteaDetails details;
    gboolean is_paged; /* Its timeline is, and pages remain. */
} PtGiteaJob;

PtGiteaJob *pt_gitea_job_new(const PtGiteaRepo *repo, PtPull *pull);
void pt_gitea_job_free(PtGiteaJob *job);

/* Fills in the details of @jobs (PtGiteaJob). */
gboolean pt_gitea_read_details(PtGitea *gitea, const PtGiteaRepo *repo, const GPtrArray *jobs,
                               GError **error);
