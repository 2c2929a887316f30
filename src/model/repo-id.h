/* Which repository is meant: a forge, a host and a path of any depth. */
#pragma once

#include "model/forge-kind.h"

#define PT_DEFAULT_HOST "github.com"

/* Its texts are interned, so it is copied freely. A host runs one forge, so the host and the path tell
 * repositories apart. */
typedef struct {
    PtForgeKind forge;
    const char *host; /* "host[:port][/folder]" of its web pages, in lower case; NULL if nobody said. */
    const char *path; /* "owner/name", "group/sub/project". Letter case does not matter. */
} PtRepoId;

/* @host may be NULL. The forge is the one that the host is known to run, or else GitHub. */
PtRepoId pt_repo_id_make(const char *host, const char *path);

/* Reads a path, "host/path", an HTTPS or SSH address, or the address of a page in the repository. */
gboolean pt_repo_id_parse(const char *text, PtRepoId *id, GError **error);

/* An address, with what matters only once its host is known not to be GitHub's. Its texts are interned. */
typedef struct {
    PtRepoId id;
    gboolean on_web;            /* It is not an SSH address. */
    const char *host_with_port; /* With the port of a web address, unless that is the usual one. */
    const char *whole_path;     /* Not cut at a word that starts a page on GitHub, such as "issues". */
} PtRepoAddress;

gboolean pt_repo_address_parse(const char *text, PtRepoAddress *address, GError **error);

/* Ends @path before the first word, past its second, that starts a page on GitHub or Gitea. */
void pt_repo_path_cut_page(char *path);

/* Tells whether @host is one of the forges' own services, whose name tells all about it. */
gboolean pt_repo_host_is_public(const char *host);
/* Tells whether @whole is @host, perhaps with a port or a folder that @host does not give. */
gboolean pt_repo_host_is_within(const char *host, const char *whole);

/* Returns the host of a forge's web pages if @host is where it takes SSH on port 443; else @host. */
const char *pt_repo_host_behind_ssh(const char *host);

/* Tells whether @path is a repository's, and nothing more. */
gboolean pt_repo_path_is_valid(const char *path);

/* Tells whether it is the same host, or the lack of one, and the same path. */
gboolean pt_repo_id_equal(const PtRepoId *a, const PtRepoId *b);

/* Returns, interned, the path alone on the default host or none, and else pt_repo_id_get_full_name(). */
const char *pt_repo_id_get_name(const PtRepoId *id);
/* Returns "host/path", interned, or the path if there is no host. */
const char *pt_repo_id_get_full_name(const PtRepoId *id);
