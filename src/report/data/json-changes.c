#include "report/data/json-changes.h"

#include "base/each.h"
#include "report/data/rows.h"

static json_t *login_json(const PtPerson *person)
{
    return pt_json_text(person ? person->login : NULL);
}

static json_t *change_json(const PtShippedChange *change)
{
    const PtReplayedPull *replayed = change->replayed;
    g_autofree char *url = pt_repo_pull_url(replayed->repo, replayed->pull->number);
    json_t *co_authors = json_array();

    PT_EACH (const PtPerson, person, change->co_authors)
        json_array_append_new(co_authors, login_json(person));
    /* clang-format off */
    return json_pack("{so sI so so so so so so sb so sb sb}",
        "repo", pt_json_text(replayed->repo->name),
        "number", (json_int_t)replayed->pull->number,
        "title", pt_json_text(replayed->pull->title),
        "url", pt_json_text(url),
        "author", login_json(replayed->author),
        "prompter", login_json(change->author != replayed->author ? change->author : NULL),
        "co_authors", co_authors,
        "co_author_names", pt_json_texts(change->co_author_names),
        "backported", change->backported,
        "via", pt_json_amount(change->via ? change->via->pull->number : PT_UNKNOWN),
        "cancelled", change->cancelled,
        "assisted", change->assisted);
    /* clang-format on */
}

static json_t *train_json(const PtAnalysis *analysis)
{
    const PtTrain *train = analysis->current->scope.train;
    const PtChanges *changes = analysis->changes;

    /* clang-format off */
    return json_pack("{so so sb so sI sI sI sI}",
        "name", pt_json_text(train ? train->name : NULL),
        "folders", pt_json_texts(changes->folders.folders),
        "folder_found", changes->folders.found,
        "other_folders", pt_json_texts(changes->folders.others),
        "left_out", (json_int_t)changes->folders.left_out,
        "paths_unknown", (json_int_t)changes->folders.unknown,
        "commits", (json_int_t)changes->commits,
        "messages_unknown", (json_int_t)changes->unread_commits);
    /* clang-format on */
}

void pt_json_add_changes(json_t *root, const PtAnalysis *analysis, gboolean with_rows)
{
    const PtChanges *changes = analysis->changes;
    json_t *summary = json_object_get(root, "summary");
    json_t *rows = changes && with_rows ? json_array() : json_null();
    gboolean has_messages = changes && (!changes->commits || changes->unread_commits < changes->commits);

    pt_json_put_amount(summary, "shipped", changes ? (gint64)changes->shipped : PT_UNKNOWN);
    pt_json_put_amount(summary, "backported", changes ? (gint64)changes->backported : PT_UNKNOWN);
    pt_json_put_amount(summary, "credited", changes ? (gint64)changes->credited->len : PT_UNKNOWN);
    pt_json_put_amount(summary, "assisted", has_messages ? (gint64)changes->assisted : PT_UNKNOWN);
    pt_json_put(root, "train", changes ? train_json(analysis) : json_null());
    for (guint i = 0; changes && with_rows && i < changes->all->len; i++)
        json_array_append_new(rows, change_json(changes->all->pdata[i]));
    pt_json_put(root, "changes", rows);
}
