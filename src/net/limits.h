/* Keeps an allowance up to date. Both take NULL for one that nobody watches. */
#pragma once

#include "model/allowance.h"
#include "net/reply.h"

/* Reads GitHub's X-RateLimit headers, or GitLab's RateLimit ones. */
void pt_limits_read(PtAllowance *allowance, const PtHttpReply *reply);

/* Counts a wait that @server asks for. Fails if that would take the run past --max-wait. */
gboolean pt_limits_grant_wait(PtAllowance *allowance, gint64 wait_us, const char *server, const char *reason,
                              GError **error);
