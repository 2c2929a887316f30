#include "sync/ledger.h"

#include "forge/forge.h"
#include "store/notes.h"
#include "store/save.h"

#define NOTE "sync"

static json_t *get_object(const json_t *note, const char *key)
{
    json_t *value = json_object_get(note, key);

    return json_is_object(value) ? json_incref(value) : json_object();
}

static gint64 get_count(const json_t *note, const char *key)
{
    const json_t *value = json_object_get(note, key);

    return json_is_integer(value) ? json_integer_value(value) : PT_UNKNOWN;
}

PtLedger *pt_ledger_load(PtStore *store, const PtRepoId *repo, GError **error)
{
    g_autofree char *text = NULL;

    if (!pt_store_get_note(store, repo, NOTE, &text, error))
        return NULL;
    json_auto_t *note = json_loads(text ? text : "{}", 0, NULL);
    PtLedger *ledger = g_new(PtLedger, 1);
    *ledger = (PtLedger){
        .id = g_strdup(json_string_value(json_object_get(note, "id"))),
        .archived = json_is_true(json_object_get(note, "archived")),
        .fork = json_is_true(json_object_get(note, "fork")),
        .watermark = pt_time_parse(json_string_value(json_object_get(note, "watermark"))),
        .walk_began = pt_time_parse(json_string_value(json_object_get(note, "walk_began"))),
        .walk_cursor = g_strdup(json_string_value(json_object_get(note, "walk_cursor"))),
        .surplus = json_integer_value(json_object_get(note, "surplus")),
        .has_origins = json_is_true(json_object_get(note, "origins")),
        .n_entries = get_count(note, "entries"),
        .n_open = get_count(note, "open"),
        .teams = get_object(note, "teams"),
        .lacks = get_object(note, "unread"),
        .gaps = json_incref(json_object_get(note, "gaps")),
        .store = store,
        .repo = *repo,
    };
    return ledger;
}

PtLedger *pt_ledger_begin(PtStore *store, const PtRepoId *repo, GError **error)
{
    if (!pt_store_begin(store, error))
        return NULL;
    PtLedger *ledger = pt_ledger_load(store, repo, error);
    if (ledger)
        ledger->in_transaction = TRUE;
    else
        pt_store_rollback(store);
    return ledger;
}

void pt_ledger_free(PtLedger *ledger)
{
    if (!ledger)
        return;
    if (ledger->in_transaction)
        pt_store_rollback(ledger->store);
    g_free(ledger->id);
    g_free(ledger->walk_cursor);
    json_decref(ledger->teams);
    json_decref(ledger->lacks);
    json_decref(ledger->gaps);
    g_free(ledger);
}

guint pt_ledger_get_lacks(const PtLedger *ledger, gint64 number)
{
    g_autofree char *key = g_strdup_printf("%" G_GINT64_FORMAT, number);

    return (guint)json_integer_value(json_object_get(ledger->lacks, key));
}

void pt_ledger_set_lacks(PtLedger *ledger, gint64 number, guint lacks)
{
    g_autofree char *key = g_strdup_printf("%" G_GINT64_FORMAT, number);

    if (lacks)
        json_object_set_new(ledger->lacks, key, json_integer(lacks));
    else
        json_object_del(ledger->lacks, key);
}

static void add_pull_gap(const PtLedger *ledger, PtFetchLacks what, const char *start, const char *end,
                         GPtrArray *gaps)
{
    const char *number = NULL;
    json_t *lacks = NULL;
    guint count = 0;

    json_object_foreach (ledger->lacks, number, lacks)
        count += (json_integer_value(lacks) & what) != 0;
    if (count)
        g_ptr_array_add(
            gaps,
            g_strdup_printf("%s %u %s %s", start, count,
                            pt_nouns_for_count(pt_forge_kind_get_nouns(ledger->repo.forge), count), end));
}

static void list_gaps(const PtLedger *ledger, GPtrArray *gaps)
{
    const char *team = NULL;
    json_t *value = NULL;
    size_t i = 0;

    g_ptr_array_set_size(gaps, 0);
    json_array_foreach (ledger->gaps, i, value) {
        if (json_is_string(value))
            g_ptr_array_add(gaps, g_strdup(json_string_value(value)));
    }
    add_pull_gap(ledger, PT_FETCH_LACKS_ALL, "The forge timed out on",
                 "whose reviews are therefore not known.", gaps);
    add_pull_gap(ledger, PT_FETCH_LACKS_LABELS, "The labels of", "could not all be read.", gaps);
    add_pull_gap(
        ledger, PT_FETCH_LACKS_CLOSINGS, "The closings and reopenings of",
        "could not be read, so any time spent closed counts as waiting. Run sync --full with a token "
        "that has the scope read_api.",
        gaps);
    add_pull_gap(ledger, PT_FETCH_LACKS_TEAMS, "Review requests to teams on",
                 "count as to one team, " PT_HIDDEN_TEAM
                 ", since the token may not read teams. Give it read:org and run sync --full.",
                 gaps);
    json_object_foreach (ledger->teams, team, value) {
        if (!json_is_true(value))
            g_ptr_array_add(gaps,
                            g_strdup_printf("The members of %s could not be read from the forge.", team));
    }
}

static char *format_note(const PtLedger *ledger)
{
    g_autofree char *watermark = pt_time_format(ledger->watermark);
    g_autofree char *walk_began = pt_time_format(ledger->walk_began);
    json_auto_t *note = json_pack(
        "{s:s*,s:b,s:b,s:s*,s:s*,s:s*,s:I,s:O,s:O,s:O*,s:b,s:I,s:I}", "id", ledger->id, "archived",
        ledger->archived, "fork", ledger->fork, "watermark", watermark, "walk_began", walk_began,
        "walk_cursor", ledger->walk_cursor, "surplus", (json_int_t)ledger->surplus, "teams", ledger->teams,
        "unread", ledger->lacks, "gaps", ledger->gaps, "origins", ledger->has_origins, "entries",
        (json_int_t)ledger->n_entries, "open", (json_int_t)ledger->n_open);

    return json_dumps(note, JSON_COMPACT | JSON_SORT_KEYS);
}

gboolean pt_ledger_commit(PtLedger *ledger, PtRepo *batch, guint whole, GError **error)
{
    g_autofree char *note = format_note(ledger);
    PtBatch saved = {batch, whole};

    batch->forge = ledger->repo.forge;
    batch->host = ledger->repo.host;
    batch->host_assumed = FALSE;
    batch->synced = TRUE;
    /* Until an index is whole, the gaps of an earlier import still hold. */
    if (ledger->gaps) {
        list_gaps(ledger, batch->gaps);
        saved.whole |= PT_WHOLE_GAPS;
    }
    if (!pt_store_save(ledger->store, &saved, error) ||
        !pt_store_set_note(ledger->store, &ledger->repo, NOTE, note, error) ||
        !pt_store_commit(ledger->store, error))
        return FALSE;
    ledger->in_transaction = FALSE;
    return TRUE;
}
