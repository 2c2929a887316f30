#include "net/limits.h"

#include "base/error.h"

void pt_limits_read(PtAllowance *allowance, const PtHttpReply *reply)
{
    static const struct {
        const char *limit, *remaining, *reset;
        gint64 window_seconds;
    } styles[] = {{"x-ratelimit-limit", "x-ratelimit-remaining", "x-ratelimit-reset", PT_HOUR},
                  {"ratelimit-limit", "ratelimit-remaining", "ratelimit-reset", PT_MINUTE}};
    const char *resource = g_hash_table_lookup(reply->headers, "x-ratelimit-resource");

    /* GitHub counts the odd request over REST apart. */
    if (!allowance || (resource && !g_str_equal(resource, "graphql")))
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(styles); i++) {
        gint64 limit = pt_http_reply_get_number(reply, styles[i].limit);
        gint64 remaining = pt_http_reply_get_number(reply, styles[i].remaining);
        PtTime reset = pt_http_reply_get_number(reply, styles[i].reset);

        if (limit <= 0 || remaining < 0 || remaining > G_MAXINT32 || reset <= 0)
            continue;
        gint64 seconds = MIN(pt_http_reply_seconds_until(reply, reset), PT_DAY);
        pt_allowance_note(allowance, remaining, g_get_monotonic_time() + seconds * G_USEC_PER_SEC);
        allowance->limit = limit;
        allowance->window_seconds = styles[i].window_seconds;
        return;
    }
}

gboolean pt_limits_grant_wait(PtAllowance *allowance, gint64 wait_us, const char *server, const char *reason,
                              GError **error)
{
    if (!allowance)
        return TRUE;
    if (allowance->patience_us && wait_us > *allowance->patience_us) {
        g_autofree char *wait = pt_wait_format((double)wait_us / G_USEC_PER_SEC);

        return pt_fail(
            error, PT_ERROR_NETWORK,
            "stopped, as %s asks for a wait of %s (%s), which is more than --max-wait leaves. What "
            "was fetched is saved: run the command again in %s to go on",
            server, wait, reason, wait);
    }
    if (allowance->patience_us)
        *allowance->patience_us -= wait_us;
    allowance->waited_us += wait_us;
    return TRUE;
}
