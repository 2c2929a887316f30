#include "stats/shipped/contents.h"

#include "base/each.h"
#include "stats/select/placement.h"

typedef struct {
    PtArena *arena;
    PtReleases *releases;
    const PtRepo *repo;
    PtBelonging *belonging;
    PtTrain *train;
    PtTime as_of;
    guint tip;
    PtHolding *tag;        /* Of the tip alone, made when first needed. */
    GHashTable *own;       /* PtContent, by PtPull: the release's pull requests. */
    GHashTable *originals; /* Likewise. */
    GHashTable *backports; /* The set of PtPull. */
    PtContents *contents;
} Search;

static guint find_tip(const PtHistory *history, const PtTrain *train, guint position)
{
    if (train && position < train->releases->len)
        return ((const PtRelease *)train->releases->pdata[position])->commit;
    return pt_history_find(history, &history->default_head);
}

void pt_contents_list_commits(PtReleases *releases, PtTrain *train, guint position, GArray *commits)
{
    const PtHistory *history = pt_releases_get_repo(releases)->history;
    const PtReach *reach = pt_holding_get_reach(pt_placement_get_holding(releases, train));
    g_autofree guint8 *seen = g_new0(guint8, history->commits->len + 1);
    guint tip = find_tip(history, train, position);
    guint next = commits->len;

    if (tip == PT_NO_COMMIT || pt_reach_find(reach, tip) != position)
        return;
    seen[tip] = TRUE;
    for (g_array_append_val(commits, tip); next < commits->len; next++) {
        const PtCommit *commit = pt_history_get(history, g_array_index(commits, guint, next));
        for (guint nth = 0; nth < commit->n_parents; nth++) {
            guint parent = pt_history_get_parent(history, commit, nth);
            if (!seen[parent] && pt_history_get(history, parent)->known &&
                pt_reach_find(reach, parent) == position)
                g_array_append_val(commits, parent);
            seen[parent] = TRUE;
        }
    }
}

PtPull *pt_contents_find_named(const PtRepo *repo, PtBelonging *belonging, const PtMark *mark)
{
    if (mark->kind == PT_MARK_PICKED_FROM) {
        guint commit = pt_history_find(repo->history, &mark->oid);
        return commit == PT_NO_COMMIT ? NULL : pt_belonging_find(belonging, commit);
    }
    gboolean copies = mark->number && mark->kind != PT_MARK_REVERTS_PULL;
    PtPull *pull = copies ? pt_repo_get_pull(repo, mark->number) : NULL;
    return pull && pull->state == PT_STATE_MERGED ? pull : NULL;
}

static PtContent *add_content(const Search *search, GHashTable *table, PtPull *pull)
{
    PtContent *content = pt_arena_new0(search->arena, PtContent);

    *content = (PtContent){.pull = pull, .commits = pt_arena_array(search->arena, sizeof(guint))};
    g_hash_table_insert(table, pull, content);
    g_ptr_array_add(search->contents->changes, content);
    return content;
}

static gboolean admit(const Search *search, PtPull *pull)
{
    const GPtrArray *trains = pt_releases_get_trains(search->releases);

    if (!search->train)
        return TRUE;
    PtAdmission admission = pt_folders_judge(pt_releases_get_folders(search->releases), search->train, pull);
    if (admission == PT_REFUSED_BY_PATHS)
        g_ptr_array_add(search->contents->left_out, pull);
    /* With no paths at all, no folder was found that it could be outside. */
    if (admission == PT_ADMITTED_UNSEEN ||
        (admission == PT_ADMITTED && pt_folders_may_narrow(trains, search->train) &&
         !pt_train_has_labels(search->train) && !pt_folders_find_paths(search->repo->history, pull)))
        g_ptr_array_add(search->contents->unseen, pull);
    return admission <= PT_ADMITTED_UNSEEN;
}

static void add_own(const Search *search, guint position)
{
    PtHolding *holding = pt_placement_get_holding(search->releases, search->train);

    PT_EACH (PtPull, pull, search->repo->pulls) {
        if (pt_holding_find(holding, pull).position == position && pull->closed_at < search->as_of &&
            pull->created_at < search->as_of && admit(search, pull))
            add_content(search, search->own, pull);
    }
}

static gboolean tag_holds(Search *search, const PtPull *pull)
{
    if (!search->tag) {
        g_autoptr(GArray) tips = g_array_new(FALSE, FALSE, sizeof(guint));
        g_array_append_val(tips, search->tip);
        search->tag = pt_holding_new(pt_releases_get_carriers(search->releases),
                                     pt_releases_get_trunk(search->releases), tips);
    }
    return pt_holding_find(search->tag, pull).position == 0;
}

static void find_originals(Search *search, const GArray *marks)
{
    for (guint i = 0; marks && i < marks->len; i++) {
        PtPull *named =
            pt_contents_find_named(search->repo, search->belonging, &g_array_index(marks, PtMark, i));

        if (named && named->closed_at < search->as_of && named->created_at < search->as_of &&
            !g_hash_table_contains(search->originals, named) && !tag_holds(search, named))
            add_content(search, search->originals, named)->backported = TRUE;
    }
}

static void note_backport(const Search *search, PtPull *pull, const GArray *marks)
{
    for (guint i = 0; marks && i < marks->len; i++) {
        PtContent *original =
            g_hash_table_lookup(search->originals, pt_contents_find_named(search->repo, search->belonging,
                                                                          &g_array_index(marks, PtMark, i)));

        if (!original)
            continue;
        g_hash_table_add(search->backports, pull);
        if (!original->via || pull->number < original->via->number)
            original->via = pull;
    }
}

static void read_titles(Search *search)
{
    PtRepoId id = pt_repo_get_id(search->repo);

    for (guint i = 0; i < g_hash_table_size(search->own); i++) {
        PtPull *pull = ((const PtContent *)search->contents->changes->pdata[i])->pull;
        g_autoptr(GArray) marks = pt_marks_parse_title(pull->title, &id);

        find_originals(search, marks);
        note_backport(search, pull, marks);
    }
}

static void read_commits(Search *search)
{
    const PtHistory *history = search->repo->history;

    PT_EACH_VALUE (const guint, commit, search->contents->commits)
        find_originals(search, pt_history_get_marks(history, *commit));
    for (guint commit = 0; commit < history->commits->len; commit++) {
        PtPull *pull = pt_belonging_find(search->belonging, commit);
        PtContent *own = pull ? g_hash_table_lookup(search->own, pull) : NULL;
        PtContent *content = own || !pull ? own : g_hash_table_lookup(search->originals, pull);

        if (content)
            g_array_append_val(content->commits, commit);
        if (own)
            note_backport(search, pull, pt_history_get_marks(history, commit));
    }
}

static gint order_by_number(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE((*(PtContent *const *)a)->pull->number, (*(PtContent *const *)b)->pull->number);
}

static void sort_out(const Search *search)
{
    PtContents *contents = search->contents;
    const PtFolders *folders = pt_releases_get_folders(search->releases);
    gint kept = 0;

    g_ptr_array_sort(contents->changes, order_by_number);
    PT_EACH (PtContent, content, contents->changes) {
        if (g_hash_table_contains(search->backports, content->pull))
            g_ptr_array_add(contents->backports, content->pull);
        else if (!content->backported || !search->train ||
                 pt_folders_admit(folders, search->train, content->pull))
            contents->changes->pdata[kept++] = content;
    }
    g_ptr_array_set_size(contents->changes, kept);
}

PtContents *pt_contents_find(PtArena *arena, PtReleases *releases, PtBelonging *belonging, PtTrain *train,
                             guint position, PtTime as_of)
{
    const PtRepo *repo = pt_releases_get_repo(releases);
    PtContents *contents = pt_arena_new0(arena, PtContents);
    g_autoptr(GHashTable) own = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) originals = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) backports = g_hash_table_new(NULL, NULL);
    Search search = {
        arena, releases, repo,      belonging, train,   as_of, find_tip(repo->history, train, position),
        NULL,  own,      originals, backports, contents};

    *contents = (PtContents){pt_arena_list(arena), pt_arena_list(arena), pt_arena_list(arena),
                             pt_arena_list(arena), pt_arena_array(arena, sizeof(guint))};
    add_own(&search, position);
    pt_contents_list_commits(releases, train, position, contents->commits);
    read_titles(&search);
    if (pt_history_has_marks(repo->history))
        read_commits(&search);
    sort_out(&search);
    pt_holding_free(search.tag);
    return contents;
}
