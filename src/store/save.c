#include "store/save.h"

#include "base/each.h"
#include "store/logins.h"
#include "store/merge.h"

typedef struct {
    PtStore *store;
    const PtRepo *repo;
    gint64 id;
    gboolean synced;   /* The batch comes from the forge. */
    gboolean outdated; /* It is an import, and older than what is stored. */
    guint whole;       /* PtWhole */
    PtNames *names;
    PtNames *paths; /* NULL until needed. */
} Save;

static GByteArray *pack_paths(Save *save, const GPtrArray *paths)
{
    GByteArray *packed = g_byte_array_new();

    if (!save->paths)
        save->paths = pt_rows_get_names(save->store, PT_DICTIONARY_PATHS, save->id);
    pt_pack_paths(paths, save->paths, packed);
    return packed;
}

static void write_pull(Save *save, const PtPull *pull, PtTime seen_at)
{
    PtNames *names = save->names;
    g_autoptr(GByteArray) details = g_byte_array_new();
    g_autoptr(GByteArray) events = g_byte_array_new();

    pt_pack_details(pull, names, details);
    pt_pack_events(pull->events, names, events);
    pt_sql_run(
        save->store, "REPLACE INTO pulls (repo, " PT_PULL_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        "iiniiiinbi", save->id, pull->number, (int)pull->state, (gint64)pt_names_number(names, pull->author),
        pull->created_at, pull->closed_at, pull->updated_at, (int)pull->lacks, details, seen_at);
    pt_sql_run(save->store, "REPLACE INTO events VALUES (?, ?, ?)", "iib", save->id, pull->number, events);
    if (pull->paths) {
        g_autoptr(GByteArray) paths = pack_paths(save, pull->paths);
        pt_sql_run(save->store, "REPLACE INTO pull_paths VALUES (?, ?, ?)", "iib", save->id, pull->number,
                   paths);
    }
}

static PtPull *read_stored(const Save *save, const PtNames *names, gint64 number, PtTime *seen_at)
{
    g_autoptr(PtStatement) row =
        pt_sql_query(save->store, "SELECT " PT_PULL_COLUMNS " FROM pulls WHERE repo = ? AND number = ?", "ii",
                     save->id, number);

    if (!pt_sql_next(save->store, row))
        return NULL;
    PtPull *pull = pt_rows_read_pull(save->store, row, names);
    *seen_at = pt_sql_time(save->store, row, PT_PULL_COLUMN_SEEN_AT);
    g_auto(PtWalk) walk = pt_rows_walk_events(save->store, save->id);
    pull->events = pt_rows_read_events(&walk, number, names);
    return pull;
}

static void save_pulls(Save *save)
{
    PT_EACH (const PtPull, given, save->repo->pulls) {
        PtPull pull = *given;
        PtVersion incoming = {&pull, save->repo->as_of};
        PtVersion stored = {NULL, PT_TIME_NONE};
        g_autoptr(PtPull) old = read_stored(save, save->names, pull.number, &stored.seen_at);
        if (save->store->failure)
            return;
        stored.pull = old;
        pull.asked |=
            (pull.lacks & PT_LACKS_DETAILS ? 0U : PT_ASKED_EVENTS) | (pull.paths ? PT_ASKED_PATHS : 0U);
        g_autoptr(PtPull) merged = old ? pt_merge_pull(&stored, &incoming, save->synced) : NULL;
        write_pull(save, merged ? merged : &pull, MAX(stored.seen_at, incoming.seen_at));
    }
}

/* A commit never changes, so what any source knew of it stays. */
static void save_commit_sides(Save *save, guint index)
{
    const PtHistory *history = save->repo->history;
    const PtCommit *commit = pt_history_get(history, index);
    const GArray *marks = pt_history_get_marks(history, index);
    const GPtrArray *paths = pt_history_get_paths(history, index);

    if (marks && marks->len) {
        g_autoptr(GByteArray) packed = g_byte_array_new();
        pt_pack_marks(marks, save->names, packed);
        /* Only the forge knows the accounts behind co-authors' addresses. */
        pt_sql_run(save->store,
                   "INSERT INTO commit_marks VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET packed = ?3"
                   " WHERE ?4 OR NOT (SELECT synced FROM repos WHERE id = ?1)",
                   "iobn", save->id, &commit->oid, packed, save->synced);
    }
    if (paths) {
        g_autoptr(GByteArray) packed = pack_paths(save, paths);
        pt_sql_run(save->store, "REPLACE INTO commit_paths VALUES (?, ?, ?)", "iob", save->id, &commit->oid,
                   packed);
    }
}

static void save_commits(Save *save)
{
    const PtHistory *history = save->repo->history;
    g_autoptr(GByteArray) parents = g_byte_array_new();

    PT_EACH_VALUE (const PtCommit, commit, history->commits) {
        if (commit->asked)
            save_commit_sides(save, (guint)(commit - pt_history_get(history, 0)));
        if (commit->asked && !commit->known)
            pt_sql_run(save->store, "UPDATE commits SET asked = asked | ? WHERE repo = ? AND oid = ?", "nio",
                       (int)commit->asked, save->id, &commit->oid);
        if (!commit->known)
            continue;
        g_byte_array_set_size(parents, 0);
        for (guint i = 0; i < commit->n_parents; i++) {
            const PtOid *oid = &pt_history_get(history, pt_history_get_parent(history, commit, i))->oid;
            g_byte_array_append(parents, &oid->length, 1);
            g_byte_array_append(parents, oid->bytes, oid->length);
        }
        /* A history that was cut short shows its oldest commits without parents. */
        pt_sql_run(
            save->store,
            "INSERT INTO commits VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET asked = asked | ?5,"
            " parents = iif(length(parents) < length(?4), ?4, parents), at = coalesce(?3, at)"
            " WHERE length(parents) < length(?4) OR (at IS NULL AND parents = ?4) OR ?5 & ~asked",
            "ioibn", save->id, &commit->oid, commit->at, parents, (int)commit->asked);
    }
}

static void save_refs(const Save *save)
{
    const PtHistory *history = save->repo->history;

    if (save->whole & PT_WHOLE_TAGS)
        pt_sql_run(save->store, "DELETE FROM tags WHERE repo = ?", "i", save->id);
    /* A clone does not know when a tag's release was published, so an import leaves a known time alone. */
    PT_EACH (const PtTag, tag, history->tags)
        pt_sql_run(save->store,
                   "INSERT INTO tags VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET oid = ?3, at = ?4"
                   " WHERE ?5 OR (NOT ?6 AND (oid != ?3 OR at IS NULL))",
                   "isoinn", save->id, tag->name, &tag->oid, tag->at, save->synced, save->outdated);
    /* A clone has no as-of time; the date of its head tells whether it is behind. */
    if (history->default_branch)
        pt_sql_run(save->store,
                   "UPDATE repos SET default_branch = ?2, default_head = ?3 WHERE id = ?1 AND"
                   " (?4 OR default_branch IS NULL OR coalesce((SELECT at FROM commits WHERE repo = ?1 AND "
                   "oid = ?3) >="
                   " (SELECT at FROM commits WHERE repo = ?1 AND oid = default_head), NOT ?5))",
                   "isonn", save->id, history->default_branch, &history->default_head, save->synced,
                   save->outdated);
}

static void save_lists(const Save *save)
{
    if (save->whole & PT_WHOLE_MILESTONES)
        pt_sql_run(save->store, "DELETE FROM milestones WHERE repo = ?", "i", save->id);
    PT_EACH_VALUE (const PtMilestone, milestone, save->repo->milestones)
        pt_sql_run(save->store,
                   "INSERT INTO milestones VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET due_at = ?3, "
                   "closed_at = ?4"
                   " WHERE NOT ?5",
                   "isiin", save->id, milestone->title, milestone->due_at, milestone->closed_at,
                   save->outdated);

    if (save->whole & PT_WHOLE_TEAMS)
        pt_sql_run(save->store, "DELETE FROM teams WHERE repo = ?", "i", save->id);
    PT_EACH (const PtTeam, team, save->repo->teams) {
        g_autofree char *members = g_strjoinv("\n", team->members);
        pt_sql_run(
            save->store,
            "INSERT INTO teams VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET members = ?3 WHERE NOT ?4",
            "issn", save->id, team->name, members, save->outdated);
    }

    if (save->outdated)
        return;
    if (save->whole & PT_WHOLE_GAPS)
        pt_sql_run(save->store, "DELETE FROM gaps WHERE repo = ?", "i", save->id);
    PT_EACH (const char, gap, save->repo->gaps)
        pt_sql_run(save->store, "INSERT OR IGNORE INTO gaps VALUES (?, ?)", "is", save->id, gap);
}

static void save_files(const Save *save)
{
    GHashTableIter files;
    gpointer path = NULL, text = NULL;

    for (g_hash_table_iter_init(&files, save->repo->files); g_hash_table_iter_next(&files, &path, &text);)
        pt_sql_run(save->store,
                   "INSERT INTO files VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET text = ?3 WHERE NOT ?4",
                   "issn", save->id, path, text, save->outdated);
}

static void save_head(const Save *save)
{
    const PtRepo *repo = save->repo;

    if (!repo->host_assumed)
        pt_sql_run(save->store, "UPDATE repos SET host_assumed = 0 WHERE id = ? AND host_assumed", "i",
                   save->id);
    /* A source that does not name its forge reads as GitHub's. */
    if (repo->forge_id || repo->forge != PT_FORGE_GITHUB)
        pt_sql_run(save->store,
                   "UPDATE repos SET forge = iif(?1, ?1, forge), forge_id = coalesce(?2, forge_id) WHERE id "
                   "= ?3 AND (?4 OR NOT synced)",
                   "nsin", (int)repo->forge, repo->forge_id, save->id, save->synced);
    if (repo->as_of == PT_TIME_NONE || save->outdated)
        return;
    if (save->synced)
        pt_sql_run(save->store,
                   "UPDATE repos SET path = ?, as_of = ?, as_of_guessed = 0, lacks_pulls = ?, synced = 1 "
                   "WHERE id = ?",
                   "sini", repo->path, repo->as_of, repo->lacks_pulls, save->id);
    else
        pt_sql_run(save->store,
                   "UPDATE repos SET lacks_pulls = ?2 AND (lacks_pulls OR as_of IS NOT ?1), as_of = ?1, "
                   "as_of_guessed = ?3 WHERE id = ?4",
                   "inni", repo->as_of, repo->lacks_pulls, repo->as_of_guessed, save->id);
}

static gint64 find_or_add_repo(PtStore *store, const PtRepo *repo)
{
    PtRepoId which = pt_repo_get_id(repo);
    gint64 id = pt_rows_find_repo(store, &which);

    if (id)
        return id;
    pt_sql_run(store, "DELETE FROM former_names WHERE path = ? AND host = ?", "ss", repo->path, repo->host);
    pt_sql_run(store, "INSERT INTO repos (" PT_ID_COLUMNS ", host_assumed, synced) VALUES (?, ?, ?, ?, ?)",
               "nssnn", (int)repo->forge, repo->host, repo->path, repo->host_assumed, repo->synced);
    return sqlite3_last_insert_rowid(store->db);
}

static gboolean finish(const Save *save, GError **error)
{
    pt_rows_save_names(save->store, PT_DICTIONARY_NAMES);
    if (save->paths)
        pt_rows_save_names(save->store, PT_DICTIONARY_PATHS);
    if (save->store->failure)
        pt_sql_forget_dictionaries(save->store);
    return pt_sql_check(save->store, error);
}

gboolean pt_store_save(PtStore *store, const PtBatch *batch, GError **error)
{
    const PtRepo *repo = batch->repo;
    Save save = {.store = store, .repo = repo, .id = find_or_add_repo(store, repo), .synced = repo->synced};

    save.outdated = !save.synced &&
                    pt_sql_run(store, "SELECT as_of > ? FROM repos WHERE id = ?", "ii", repo->as_of, save.id);
    save.whole = save.outdated ? 0 : batch->whole;
    save.names = pt_rows_get_names(store, PT_DICTIONARY_NAMES, save.id);

    save_pulls(&save);
    save_commits(&save);
    save_refs(&save);
    save_lists(&save);
    save_files(&save);
    save_head(&save);
    pt_logins_save(store, save.id, repo);
    return finish(&save, error);
}

gboolean pt_store_save_paths(PtStore *store, const PtRepoId *which, const GPtrArray *pulls, GError **error)
{
    Save save = {.store = store, .id = pt_rows_find_repo(store, which)};

    save.names = pt_rows_get_names(store, PT_DICTIONARY_NAMES, save.id);
    PT_EACH (const PtPull, given, pulls) {
        PtTime seen_at = PT_TIME_NONE;
        g_autoptr(PtPull) pull = read_stored(&save, save.names, given->number, &seen_at);

        if (!pull || store->failure)
            continue;
        pull->asked |= PT_ASKED_PATHS;
        pull->paths = given->paths ? g_ptr_array_ref(given->paths) : NULL;
        /* Those of an earlier state of it must not pass for these. */
        if (!pull->paths)
            pt_sql_run(store, "DELETE FROM pull_paths WHERE repo = ? AND number = ?", "ii", save.id,
                       pull->number);
        write_pull(&save, pull, seen_at);
    }
    return finish(&save, error);
}
