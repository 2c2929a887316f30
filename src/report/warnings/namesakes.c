/* A login is in use on two of a report's hosts, and nothing says that it is one person's. */
#include "stats/measures/namesakes.h"
#include "report/warnings/warnings.h"

#define MOST_NAMED 10

void pt_warn_namesakes(const PtAnalysis *analysis, const PtListener *listener)
{
    if (!pt_repos_span_hosts(analysis->repos))
        return;
    g_autoptr(GPtrArray) people = pt_namesakes_list(analysis->current->pulls);
    g_autoptr(GString) logins = g_string_new(NULL);

    if (!people->len)
        return;
    /* Under pseudonyms, the logins are no longer known. */
    for (guint i = 0; i < MIN(people->len, MOST_NAMED) && !analysis->question->pseudonym_key; i++)
        g_string_append_printf(logins, "%s%s", i ? ", " : ": ", ((const PtPerson *)people->pdata[i])->login);
    pt_notify(
        listener, PT_NOTICE_WARNING,
        "equal logins on different hosts are counted as one person (%u%s%s). To confirm one, add [person "
        "LOGIN] to the settings; to part two, give one a [person NAME] with 'logins = HOST/LOGIN'",
        people->len, logins->str, logins->len && people->len > MOST_NAMED ? " and others" : "");
}
