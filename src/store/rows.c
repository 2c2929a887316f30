#include "store/rows.h"

static const struct {
    const char *select, *insert;
} dictionary_sql[] = {
    [PT_DICTIONARY_NAMES] = {"SELECT number, text FROM names WHERE repo = ? AND number >= ? ORDER BY number",
                             "INSERT INTO names VALUES (?, ?, ?)"},
    [PT_DICTIONARY_PATHS] = {"SELECT number, text FROM paths WHERE repo = ? AND number >= ? ORDER BY number",
                             "INSERT INTO paths VALUES (?, ?, ?)"},
};

PtRepoId pt_rows_read_id(PtStore *store, PtStatement *row)
{
    guint64 forge = (guint64)sqlite3_column_int64(row, 0);

    if (forge >= PT_N_FORGES)
        pt_sql_damaged(store, "a repository's forge is unknown");
    return (PtRepoId){forge < PT_N_FORGES ? (PtForgeKind)forge : PT_FORGE_GITHUB,
                      g_intern_string(pt_sql_text(store, row, 1)),
                      g_intern_string(pt_sql_text(store, row, 2))};
}

gint64 pt_rows_find_repo(PtStore *store, const PtRepoId *id)
{
    return pt_sql_run(store, "SELECT id FROM repos WHERE path = ? AND host = ?", "ss", id->path, id->host);
}

PtNames *pt_rows_get_names(PtStore *store, PtDictionaryKind kind, gint64 repo)
{
    PtDictionary *dictionary = &store->dictionaries[kind];

    if (!dictionary->names || dictionary->repo != repo) {
        pt_names_free(dictionary->names);
        *dictionary = (PtDictionary){.names = pt_names_new(), .repo = repo};
    }
    /* Names are only ever added, so those read before still hold. */
    GPtrArray *texts = dictionary->names->texts;
    g_autoptr(PtStatement) rows =
        pt_sql_query(store, dictionary_sql[kind].select, "ii", repo, (gint64)texts->len);
    while (pt_sql_next(store, rows)) {
        if (sqlite3_column_int64(rows, 0) != texts->len)
            pt_sql_damaged(store, "a name is missing");
        g_ptr_array_add(texts, (gpointer)g_intern_string(pt_sql_text(store, rows, 1)));
    }
    dictionary->stored = texts->len;
    return dictionary->names;
}

void pt_rows_save_names(PtStore *store, PtDictionaryKind kind)
{
    PtDictionary *dictionary = &store->dictionaries[kind];
    const GPtrArray *texts = dictionary->names->texts;

    for (; dictionary->stored < texts->len; dictionary->stored++)
        pt_sql_run(store, dictionary_sql[kind].insert, "iis", dictionary->repo, (gint64)dictionary->stored,
                   texts->pdata[dictionary->stored]);
}

PtPull *pt_rows_read_pull(PtStore *store, PtStatement *row, const PtNames *names)
{
    PtPull *pull = g_new(PtPull, 1);
    guint64 author = (guint64)sqlite3_column_int64(row, 2);

    *pull = (PtPull){
        .number = sqlite3_column_int64(row, 0),
        .state = (PtState)sqlite3_column_int(row, 1),
        .author = author < names->texts->len ? names->texts->pdata[author] : NULL,
        .created_at = pt_sql_time(store, row, 3),
        .closed_at = pt_sql_time(store, row, 4),
        .updated_at = pt_sql_time(store, row, 5),
        .lacks = (guint)sqlite3_column_int(row, 6),
        .labels = g_ptr_array_new(),
    };
    const guint8 *details = sqlite3_column_blob(row, 7);
    if (!pt_unpack_details(details, (gsize)sqlite3_column_bytes(row, 7), names, pull) ||
        author >= names->texts->len || pull->state > PT_STATE_CLOSED || pull->created_at == PT_TIME_NONE ||
        (pull->state != PT_STATE_OPEN && pull->closed_at == PT_TIME_NONE))
        pt_sql_damaged(store, "a pull request is unreadable");
    return pull;
}

PtWalk pt_rows_walk_events(PtStore *store, gint64 repo)
{
    return (PtWalk){store, "SELECT packed, number FROM events WHERE repo = ? AND number >= ? ORDER BY number",
                    .repo = repo};
}

GArray *pt_rows_read_events(PtWalk *walk, gint64 number, const PtNames *names)
{
    PtStatement *row = pt_walk_find(walk, number);
    GArray *events = NULL;

    if (row) {
        const guint8 *packed = sqlite3_column_blob(row, 0);
        events = pt_unpack_events(packed, (gsize)sqlite3_column_bytes(row, 0), names);
    }
    if (!events)
        pt_sql_damaged(walk->store, "a pull request's events are unreadable");
    return events;
}
