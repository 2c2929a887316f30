#include "stats/measures/namesakes.h"

#include "base/each.h"

gboolean pt_repos_span_hosts(const GPtrArray *repos)
{
    PT_EACH (const PtRepo, repo, repos) {
        if (repo->host != ((const PtRepo *)repos->pdata[0])->host)
            return TRUE;
    }
    return FALSE;
}

/* @hosts has the one host of each person, or NULL for one who is in @found already. */
static void meet(GHashTable *hosts, const PtPerson *person, const char *host, GPtrArray *found)
{
    gpointer first = NULL;

    if (!person || person->bot || person->configured)
        return;
    if (!g_hash_table_lookup_extended(hosts, person, NULL, &first)) {
        g_hash_table_insert(hosts, (gpointer)person, (gpointer)host);
    } else if (first && first != host) {
        g_hash_table_insert(hosts, (gpointer)person, NULL);
        g_ptr_array_add(found, (gpointer)person);
    }
}

GPtrArray *pt_namesakes_list(const GPtrArray *pulls)
{
    g_autoptr(GHashTable) hosts = g_hash_table_new(NULL, NULL);
    GPtrArray *found = g_ptr_array_new();

    PT_EACH (const PtReplayedPull, replayed, pulls) {
        meet(hosts, replayed->author, replayed->repo->host, found);
        PT_EACH_VALUE (const PtMoment, moment, replayed->moments)
            meet(hosts, moment->actor, replayed->repo->host, found);
        PT_EACH_VALUE (const PtRequest, request, replayed->requests)
            meet(hosts, request->person, replayed->repo->host, found);
    }
    g_ptr_array_sort(found, pt_person_order);
    return found;
}
