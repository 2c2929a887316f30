/* Which GitLab or Gitea is meant, and the token that is for it. GitHub has github/access.h. */
#pragma once

#include "forge/ops.h"

typedef struct {
    /* ".../api/v4/" or ".../api/v1/", with the slash: an address relative to it is "projects/1", and GitLab's
     * GraphQL is "../graphql". */
    GUri *api;
    char *host;               /* For PtForge and PtRepo: "host[:port][/folder]" of its web pages. */
    char *token;              /* NULL if there is none for this server. Public data may need none. */
    const char *token_source; /* With a token: "GITLAB_TOKEN", "the glab client". */
    char *advice;  /* How to give it a token: a sentence, without its full stop, to end an error. */
    char *ca_file; /* Or NULL. */
} PtAccess;

/* Sends nothing. @environment is as from g_get_environ(). */
PtAccess *pt_access_find(const PtForgeOptions *options, GStrv environment, GError **error);
void pt_access_free(PtAccess *access);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtAccess, pt_access_free)

/* Returns, interned, the host that pt_access_find() would choose. */
const char *pt_access_find_host(const PtForgeOptions *options, GStrv environment, GError **error);
