/* Which forge a repository's host runs. */
#pragma once

#include "app/session.h"

/* pt_repo_id_parse(), and then what the options, the environment, the settings and the store know of the
 * host: its forge, its port and its folder. A bare name gains a host only if it is not GitHub's. */
gboolean pt_hosts_locate(PtSession *session, const char *typed, PtRepoId *id, GError **error);

/* The same for what an import is to be stored as. A bare name is left to the source, unless --forge is given.
 */
gboolean pt_hosts_locate_import(PtSession *session, const char *typed, PtRepoId *id, GError **error);

/* The same for an organisation, whose name may start with a host. The path of @id is then its name. */
gboolean pt_hosts_locate_owner(PtSession *session, const char *typed, PtRepoId *id, GError **error);

/* Returns the address of the repository whose CI job this is, or NULL. */
char *pt_hosts_find_job_repo(void);

/* Fails if --api-url is for a forge that none of the @count @ids is on. */
gboolean pt_hosts_check_api(const PtSession *session, const PtRepoId *ids, guint count, GError **error);
