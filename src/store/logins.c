#include "store/logins.h"

#include "base/each.h"

#define WITH_LATEST                                                                                          \
    " FROM accounts AS seen JOIN latest_logins AS latest ON latest.id = seen.id"                             \
    " AND latest.host = (SELECT host FROM repos WHERE id = ?1) WHERE seen.repo = ?1"

void pt_logins_save(PtStore *store, gint64 repo, const PtRepo *batch)
{
    PT_EACH_VALUE (const PtAccountLogin, account, batch->accounts) {
        pt_sql_run(store, "INSERT OR IGNORE INTO accounts VALUES (?, ?, ?)", "iss", repo, account->login,
                   account->id);
        pt_sql_run(store,
                   "INSERT INTO latest_logins VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET login = ?3,"
                   " seen_at = ?4 WHERE seen_at IS NULL OR ?4 >= seen_at",
                   "sssi", batch->host, account->id, account->login, account->seen_at);
    }
}

void pt_logins_load(PtStore *store, gint64 repo, PtRepo *loaded)
{
    g_autoptr(PtStatement) rows = pt_sql_query(
        store, "SELECT DISTINCT latest.id, latest.login, seen_at" WITH_LATEST " ORDER BY 2, 1", "i", repo);

    while (pt_sql_next(store, rows)) {
        PtAccountLogin account = {g_intern_string(pt_sql_text(store, rows, 0)),
                                  g_intern_string(pt_sql_text(store, rows, 1)), pt_sql_time(store, rows, 2)};
        g_array_append_val(loaded->accounts, account);
    }
}

GHashTable *pt_logins_get_renames(PtStore *store, gint64 repo)
{
    GHashTable *renames = g_hash_table_lookup(store->renames, &repo);

    if (renames)
        return renames;
    renames = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(store->renames, g_memdup2(&repo, sizeof repo), renames);
    g_autoptr(PtStatement) rows =
        pt_sql_query(store,
                     "SELECT seen.login, latest.login" WITH_LATEST " GROUP BY seen.login"
                     " HAVING min(latest.login) = max(latest.login) AND latest.login != seen.login",
                     "i", repo);

    while (pt_sql_next(store, rows))
        g_hash_table_insert(renames, (gpointer)g_intern_string(pt_sql_text(store, rows, 0)),
                            (gpointer)g_intern_string(pt_sql_text(store, rows, 1)));
    return renames;
}

const char *pt_logins_follow(GHashTable *renames, const char *login)
{
    const char *latest = g_hash_table_lookup(renames, login);

    return latest ? latest : login;
}

void pt_logins_update_pull(GHashTable *renames, PtPull *pull)
{
    if (!g_hash_table_size(renames))
        return;
    pull->author = pt_logins_follow(renames, pull->author);
    pull->merged_by = pt_logins_follow(renames, pull->merged_by);
    pull->prompter = pt_logins_follow(renames, pull->prompter);
}

void pt_logins_update_events(GHashTable *renames, GArray *events)
{
    if (!events || !g_hash_table_size(renames))
        return;
    PT_EACH_VALUE (PtEvent, event, events) {
        event->actor = pt_logins_follow(renames, event->actor);
        if (event->kind == PT_EVENT_REQUESTED || event->kind == PT_EVENT_UNREQUESTED)
            event->subject = pt_logins_follow(renames, event->subject);
    }
}
