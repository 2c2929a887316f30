/* Equal logins on different hosts, which count as one person unless the settings part them. */
#pragma once

#include "stats/replay/replayed.h"

/* Tells whether @repos (PtRepo) are on more than one host. */
gboolean pt_repos_span_hosts(const GPtrArray *repos);

/* Returns, by login, the people (PtPerson) who took part in @pulls (PtReplayedPull) on several hosts, and
 * whom no [person] vouches for. The caller owns the array. */
GPtrArray *pt_namesakes_list(const GPtrArray *pulls);
