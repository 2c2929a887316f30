/* The GitLab and Gitea servers that the user names, as opposed to those that a clone or its settings name.
 * @environment is as from g_get_environ(). */
#pragma once

#include "model/forge-kind.h"

typedef struct {
    char *host; /* "host[:port][/folder]" of its web pages, in lower case. */
    GUri *api;  /* The root of its REST API, which ends in a slash. */
} PtServer;

/* Reads a host, the address of a server's web pages, or that of its API. */
PtServer *pt_server_new(PtForgeKind kind, const char *address, GError **error);
void pt_server_free(PtServer *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtServer, pt_server_free)

/* These return NULL for none. The first is that of GITLAB_HOST or GITEA_HOST, and fails if it is malformed;
 * the second is the one whose CI job this is. */
PtServer *pt_server_from_variable(PtForgeKind kind, GStrv environment, GError **error);
PtServer *pt_server_from_job(PtForgeKind kind, GStrv environment);

/* Tells whether this is a job of that forge's CI, even one whose server's address will not do. */
gboolean pt_job_is_of(PtForgeKind kind, GStrv environment);
/* Returns the path of the repository whose CI job this is, or NULL. */
const char *pt_job_get_path(PtForgeKind kind, GStrv environment);

/* Tells which forge has its API at @api_url. One of no known shape is GitHub's. */
PtForgeKind pt_forge_kind_of_api(const char *api_url);

/* Returns the name of the first of @names, which ends in NULL, that is set and not blank; or NULL. */
const char *pt_environment_find(GStrv environment, const char *const *names);
