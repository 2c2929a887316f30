#include "stats/select/folders.h"

#include <string.h>

#include "base/arena.h"
#include "base/each.h"

struct PtFolders {
    PtArena *arena;
    const PtHistory *history;
    gboolean several; /* Trains. */
    GHashTable *paths;
    GHashTable *covered; /* Those of the paths that lie in a train's folder. */
    GPtrArray *all;
    GHashTable *parents; /* The top-level folders that those lie in. */
};

static gboolean has_paths(const PtTrain *train)
{
    return train->settings && *train->settings->paths;
}

static gboolean takes_everything(const PtTrain *train)
{
    return has_paths(train) && g_strv_contains((const char *const *)train->settings->paths, "*");
}

static gboolean looks_for_folder(const PtTrain *train)
{
    return !has_paths(train) && !pt_train_has_labels(train);
}

static gboolean may_have_folder(const GPtrArray *trains, const PtTrain *train)
{
    return looks_for_folder(train) ? *train->name && trains->len > 1
                                   : has_paths(train) && !takes_everything(train);
}

gboolean pt_folders_may_apply(const GPtrArray *trains)
{
    PT_EACH (const PtTrain, train, trains) {
        if (may_have_folder(trains, train))
            return TRUE;
    }
    return FALSE;
}

gboolean pt_folders_may_narrow(const GPtrArray *trains, const PtTrain *train)
{
    return looks_for_folder(train) ? pt_folders_may_apply(trains) : may_have_folder(trains, train);
}

gboolean pt_folder_holds(const char *folder, const char *path)
{
    gsize length = strlen(folder) - (g_str_has_suffix(folder, "/") ? 1 : 0);

    if (!strpbrk(folder, "*?"))
        return strncmp(folder, path, length) == 0 && (path[length] == '/' || !path[length]);
    g_autofree char *inside = g_strdup_printf("%.*s/*", (int)length, folder);
    return g_pattern_match_simple(folder, path) || g_pattern_match_simple(inside, path);
}

char *pt_folders_dup_folder(const char *path, guint depth)
{
    const char *end = path;

    for (; depth; depth--) {
        end = strchr(end, '/');
        if (!end)
            return NULL;
        end++;
    }
    return g_strndup(path, (gsize)(end - path));
}

/* Returns what a train's name and its folder's have in common. */
static char *dup_key(const char *name)
{
    g_autofree char *last = g_path_get_basename(name);

    return g_strdelimit(g_utf8_strdown(last, -1), "_", '-');
}

static gboolean is_better_folder(const char *folder, const char *other)
{
    gboolean deep = strchr(folder, '/')[1] != '\0';

    return deep != (strchr(other, '/')[1] != '\0') ? !deep : strcmp(folder, other) < 0;
}

/* Returns the best folder for each key. */
static GHashTable *index_folders(const gpointer *paths, guint count)
{
    GHashTable *by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < count; i++) {
        for (guint depth = 1; paths[i] && depth <= PT_MAX_FOUND_DEPTH; depth++) {
            char *folder = pt_folders_dup_folder(paths[i], depth);
            if (!folder || !g_hash_table_add(seen, folder))
                continue;
            g_autofree char *key = dup_key(folder);
            const char *other = g_hash_table_lookup(by_key, key);
            if (!other || is_better_folder(folder, other))
                g_hash_table_insert(by_key, g_steal_pointer(&key), g_strdup(folder));
        }
    }
    return by_key;
}

static const char *find_folder(GHashTable *by_key, const PtTrain *train)
{
    g_autofree char *key = dup_key(train->name);

    return *train->name && looks_for_folder(train) ? g_hash_table_lookup(by_key, key) : NULL;
}

gboolean pt_folders_may_apply_among(const GPtrArray *trains, const GPtrArray *paths)
{
    g_autoptr(GHashTable) by_key = index_folders(paths->pdata, paths->len);

    PT_EACH (const PtTrain, train, trains) {
        if (may_have_folder(trains, train) && (has_paths(train) || find_folder(by_key, train)))
            return TRUE;
    }
    return FALSE;
}

const GPtrArray *pt_folders_find_paths(const PtHistory *history, const PtPull *pull)
{
    if (pull->paths || pull->state != PT_STATE_MERGED)
        return pull->paths;
    guint commit = pt_history_find_merge(history, pull);
    return commit == PT_NO_COMMIT ? NULL : pt_history_get_paths(history, commit);
}

gboolean pt_folders_lack_paths(const PtHistory *history, const PtPull *pull)
{
    guint commit = pt_history_find_merge(history, pull);

    return !(pull->asked & PT_ASKED_PATHS) &&
           (commit == PT_NO_COMMIT || !(pt_history_get(history, commit)->asked & PT_ASKED_PATHS));
}

static void give_folders(PtFolders *folders, const GPtrArray *trains)
{
    guint count = 0;
    g_autofree gpointer *paths = g_hash_table_get_keys_as_array(folders->paths, &count);
    g_autoptr(GHashTable) by_key = index_folders(paths, folders->several ? count : 0);
    g_autoptr(GHashTable) given = g_hash_table_new(g_str_hash, g_str_equal);

    PT_EACH (PtTrain, train, trains) {
        const char *found = find_folder(by_key, train);

        train->folders = pt_arena_list(folders->arena);
        if (found)
            g_ptr_array_add(train->folders, (gpointer)pt_arena_printf(folders->arena, "%s", found));
        for (guint i = 0; has_paths(train) && !takes_everything(train) && train->settings->paths[i]; i++)
            g_ptr_array_add(train->folders, train->settings->paths[i]);
        PT_EACH (char, folder, train->folders) {
            if (strchr(folder, '/'))
                g_hash_table_add(folders->parents, pt_folders_dup_folder(folder, 1));
            if (g_hash_table_add(given, folder))
                g_ptr_array_add(folders->all, folder);
        }
    }
}

/* Found folders may be thousands, so they are looked up; those of the settings are tried in turn. */
static void find_covered(PtFolders *folders, const GPtrArray *trains)
{
    g_autoptr(GHashTable) found = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) typed = g_ptr_array_new();
    GHashTableIter paths;
    gpointer path = NULL;

    PT_EACH (const PtTrain, train, trains) {
        if (has_paths(train))
            g_ptr_array_extend(typed, train->folders, NULL, NULL);
        else if (train->folders->len)
            g_hash_table_add(found, train->folders->pdata[0]);
    }
    for (g_hash_table_iter_init(&paths, folders->paths); g_hash_table_iter_next(&paths, &path, NULL);) {
        gboolean covered = g_ptr_array_find_with_equal_func(typed, path, (GEqualFunc)pt_folder_holds, NULL);
        for (guint depth = 1; depth <= PT_MAX_FOUND_DEPTH && !covered; depth++) {
            g_autofree char *folder = pt_folders_dup_folder(path, depth);
            covered = folder && g_hash_table_contains(found, folder);
        }
        if (covered)
            g_hash_table_add(folders->covered, path);
    }
}

static void gather_paths(PtFolders *folders, const PtRepo *repo)
{
    PT_EACH (const PtPull, pull, repo->pulls) {
        const GPtrArray *paths = pt_folders_find_paths(repo->history, pull);
        for (guint i = 0; paths && i < paths->len; i++)
            g_hash_table_add(folders->paths, paths->pdata[i]);
    }
}

static GHashTable *new_set(PtArena *arena)
{
    return pt_arena_keep(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
}

PtFolders *pt_folders_new(const PtRepo *repo, const GPtrArray *trains)
{
    PtArena *arena = pt_arena_new();
    PtFolders *folders = g_new(PtFolders, 1);

    *folders = (PtFolders){arena,
                           repo->history,
                           trains->len > 1,
                           new_set(arena),
                           new_set(arena),
                           pt_arena_list(arena),
                           pt_arena_keep(arena, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                                         (GDestroyNotify)g_hash_table_unref)};
    if (pt_folders_may_apply(trains))
        gather_paths(folders, repo);
    give_folders(folders, trains);
    find_covered(folders, trains);
    return folders;
}

void pt_folders_free(PtFolders *folders)
{
    if (folders)
        pt_arena_free(folders->arena);
    g_free(folders);
}

const GPtrArray *pt_folders_get_all(const PtFolders *folders)
{
    return folders->all;
}

GHashTable *pt_folders_get_paths(const PtFolders *folders)
{
    return folders->paths;
}

PtAdmitRule pt_folders_get_rule(const PtFolders *folders, const PtTrain *train)
{
    if (has_paths(train))
        return takes_everything(train) ? PT_ADMIT_ALL : PT_ADMIT_BY_SETTINGS;
    if (pt_train_has_labels(train))
        return PT_ADMIT_BY_LABEL;
    if (pt_train_get_whole(train)->folders->len)
        return PT_ADMIT_BY_FOUND_FOLDER;
    return folders->all->len ? PT_ADMIT_THE_REST : PT_ADMIT_ALL;
}

gboolean pt_folders_cover(const PtFolders *folders, const GPtrArray *paths)
{
    PT_EACH (const char, path, paths) {
        if (!g_hash_table_contains(folders->covered, path))
            return FALSE;
    }
    return paths->len > 0;
}

static gboolean touches(const PtFolders *folders, const PtTrain *train, const GPtrArray *paths)
{
    PT_EACH (const char, path, paths) {
        if (g_hash_table_contains(folders->covered, path) &&
            g_ptr_array_find_with_equal_func(pt_train_get_whole(train)->folders, path,
                                             (GEqualFunc)pt_folder_holds, NULL))
            return TRUE;
    }
    return FALSE;
}

PtAdmission pt_folders_judge(const PtFolders *folders, const PtTrain *train, const PtPull *pull)
{
    PtAdmitRule rule = pt_folders_get_rule(folders, train);

    if (rule == PT_ADMIT_ALL || (pt_train_has_labels(train) &&
                                 pt_pull_has_any_label(pull, (const char *const *)train->settings->labels)))
        return PT_ADMITTED;
    if (rule == PT_ADMIT_BY_LABEL)
        return PT_REFUSED_BY_LABELS;
    const GPtrArray *paths = pt_folders_find_paths(folders->history, pull);
    if (!paths)
        return PT_ADMITTED_UNSEEN;
    if (rule == PT_ADMIT_THE_REST ? !pt_folders_cover(folders, paths) : touches(folders, train, paths))
        return PT_ADMITTED;
    return PT_REFUSED_BY_PATHS;
}

/* Goes down into a folder such as "packages/", which holds the trains' own. */
static char *dup_free_folder(const PtFolders *folders, const char *path)
{
    g_autofree char *top = pt_folders_dup_folder(path, 1);

    if (!top || *top == '.' || g_hash_table_contains(folders->covered, path))
        return NULL;
    return g_hash_table_contains(folders->parents, top) ? pt_folders_dup_folder(path, 2)
                                                        : g_steal_pointer(&top);
}

char *pt_folders_guess(const PtFolders *folders, const PtRepo *repo)
{
    typedef struct {
        guint merges;
        const PtPull *last;
    } Use;
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    char *best = NULL;
    guint most = 0;

    PT_EACH (const PtPull, pull, repo->pulls) {
        const GPtrArray *paths =
            pull->state == PT_STATE_MERGED ? pt_folders_find_paths(repo->history, pull) : NULL;
        for (guint i = 0; paths && i < paths->len; i++) {
            g_autofree char *folder = dup_free_folder(folders, paths->pdata[i]);
            Use *use = folder ? g_hash_table_lookup(uses, folder) : NULL;
            if (folder && !use)
                g_hash_table_insert(uses, g_strdup(folder), use = g_new0(Use, 1));
            if (!use || use->last == pull)
                continue;
            *use = (Use){use->merges + 1, pull};
            if (use->merges > most) {
                most = use->merges;
                g_free(best);
                best = g_steal_pointer(&folder);
            }
        }
    }
    return best;
}
