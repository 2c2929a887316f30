#include "report/pages/evidence/evidence.h"

#include "base/text.h"
#include "report/pages/evidence/outcomes.h"
#include "report/pages/evidence/reviewing.h"

typedef struct {
    const PtPageContext *context;
    PtEvidence *evidence;
    GPtrArray *outside;
    PtArena *scratch;
    GHashTable *parts;                /* PtParts, by the list of pull requests that they are of. */
    GHashTable *rows;                 /* From 1, by PtReplayedPull. */
    GHashTable *by_key;               /* PtEvidenceList */
    GHashTable *by_author, *by_label; /* Lists of the scope's own pull requests. */
} Gathering;

static void file_pull(Gathering *gathering, GHashTable *index, gconstpointer key,
                      const PtReplayedPull *replayed)
{
    GPtrArray *pulls = g_hash_table_lookup(index, key);

    if (!pulls) {
        pulls = pt_arena_list(gathering->scratch);
        g_hash_table_insert(index, (gpointer)key, pulls);
    }
    if (pulls->len == 0 || pulls->pdata[pulls->len - 1] != replayed)
        g_ptr_array_add(pulls, (gpointer)replayed);
}

/* Spares each of many authors and labels a search through all the scope's pull requests. */
static PtTrail narrow(const Gathering *gathering, const PtTrail *trail)
{
    const PtWhose *whose = &trail->whose;
    const GPtrArray *fewer = NULL;
    PtTrail narrowed = *trail;

    if (whose->label)
        fewer = g_hash_table_lookup(gathering->by_label, whose->label);
    else if (whose->authors && whose->authors->len == 1 && !whose->other_authors)
        fewer = g_hash_table_lookup(gathering->by_author, whose->authors->pdata[0]);
    if (fewer && whose->pulls == gathering->context->now->pulls)
        narrowed.whose.pulls = fewer;
    return narrowed;
}

static const PtParts *get_parts(Gathering *gathering, const PtWhose *whose)
{
    const PtParts *parts = g_hash_table_lookup(gathering->parts, whose->pulls);

    if (!parts) {
        parts = pt_parts_new(gathering->scratch, &whose->figures->scope, whose->pulls);
        g_hash_table_insert(gathering->parts, (gpointer)whose->pulls, (gpointer)parts);
    }
    return parts;
}

static void add_row(Gathering *gathering, const PtReplayedPull *replayed)
{
    g_hash_table_insert(gathering->rows, (gpointer)replayed,
                        GUINT_TO_POINTER(g_hash_table_size(gathering->rows) + 1));
}

static guint get_row(Gathering *gathering, const PtReplayedPull *replayed)
{
    if (!g_hash_table_contains(gathering->rows, replayed)) {
        add_row(gathering, replayed);
        g_ptr_array_add(gathering->outside, (gpointer)replayed);
    }
    return GPOINTER_TO_UINT(g_hash_table_lookup(gathering->rows, replayed)) - 1;
}

static gint by_row(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE(((const PtEvidenceEntry *)a)->row, ((const PtEvidenceEntry *)b)->row);
}

static PtEvidenceList *new_list(Gathering *gathering, const PtTrail *trail, const PtFound *found)
{
    const PtPageContext *context = gathering->context;
    const PtWords *words = context->words;
    const PtWhose *whose = &trail->whose;
    PtEvidenceList *list = pt_arena_new0(context->arena, PtEvidenceList);
    gboolean earlier = whose->figures != context->now;

    *list = (PtEvidenceList){
        .key = pt_arena_printf(context->arena, "%s%s%s%s", found->key, earlier ? "-before" : "",
                               whose->id ? "/" : "", whose->id ? whose->id : ""),
        .title = pt_say(words, "%s: %s", found->heading,
                        found->amount ? found->amount : pt_say_pulls(words, found->pulls->len)),
        .text = pt_say_also(words, found->text,
                            earlier && context->period ? "Each is shown as it stood then." : NULL),
        .remark_title = found->remark_title,
        .entries = pt_arena_array(context->arena, sizeof(PtEvidenceEntry)),
    };
    PT_EACH_VALUE (const PtFoundPull, pull, found->pulls) {
        PtEvidenceEntry entry = {get_row(gathering, pull->replayed), pull->remark, pull->value};

        g_array_append_val(list->entries, entry);
    }
    if (trail->kind < PT_TRAIL_LISTED)
        g_array_sort(list->entries, by_row);
    return list;
}

static gboolean are_alike(const PtEvidenceList *a, const PtEvidenceList *b)
{
    if (!g_str_equal(a->title, b->title) || a->entries->len != b->entries->len)
        return FALSE;
    for (guint i = 0; i < a->entries->len; i++) {
        const PtEvidenceEntry *first = &g_array_index(a->entries, PtEvidenceEntry, i),
                              *second = &g_array_index(b->entries, PtEvidenceEntry, i);

        if (first->row != second->row || g_strcmp0(first->remark, second->remark) != 0)
            return FALSE;
    }
    return TRUE;
}

/* A figure that stands in two places has one list. The "others" of two tables need not be the same. */
static const PtEvidenceList *file_list(Gathering *gathering, PtEvidenceList *list)
{
    const char *stem = list->key;
    const PtEvidenceList *twin = NULL;

    for (guint i = 2; (twin = g_hash_table_lookup(gathering->by_key, list->key)); i++) {
        if (are_alike(twin, list))
            return twin;
        list->key = pt_arena_printf(gathering->context->arena, "%s~%u", stem, i);
    }
    g_hash_table_insert(gathering->by_key, (gpointer)list->key, list);
    g_ptr_array_add(gathering->evidence->lists, list);
    return list;
}

static void follow(Gathering *gathering, const PtTrail *trail)
{
    if (!trail || g_hash_table_contains(gathering->evidence->by_trail, trail))
        return;
    g_autoptr(GArray) pulls = g_array_new(FALSE, FALSE, sizeof(PtFoundPull));
    PtFound found = {.pulls = pulls};
    PtTrail narrowed = narrow(gathering, trail);

    if (trail->kind <= PT_TRAIL_RESPONSE)
        pt_follow_reviewing(gathering->context, trail, get_parts(gathering, &trail->whose), &found);
    else
        pt_follow_outcomes(gathering->context, &narrowed, &found);
    if (pulls->len > 0)
        g_hash_table_insert(gathering->evidence->by_trail, (gpointer)trail,
                            (gpointer)file_list(gathering, new_list(gathering, trail, &found)));
}

static void follow_chart(Gathering *gathering, const PtChart *chart)
{
    PT_EACH (const PtCategory, category, chart->categories) {
        follow(gathering, category->trail);
        if (category->details)
            PT_EACH_VALUE (const PtDetail, detail, category->details)
                follow(gathering, detail->trail);
    }
    PT_EACH (const PtSeries, series, chart->series)
        PT_EACH_VALUE (const PtPoint, point, series->points)
            follow(gathering, point->trail);
}

static void follow_block(Gathering *gathering, const PtBlock *block)
{
    follow(gathering, block->trail);
    PT_EACH (const PtItem, item, block->items)
        follow(gathering, item->trail);
    PT_EACH (const PtRow, row, block->rows)
        PT_EACH_VALUE (const PtCell, cell, row->cells)
            follow(gathering, cell->trail);
    if (block->chart)
        follow_chart(gathering, block->chart);
}

PtEvidence *pt_evidence_gather(const PtPageContext *context, const PtDocument *document, GPtrArray *outside)
{
    g_autoptr(PtArena) scratch = pt_arena_new();
    g_autoptr(GHashTable) parts = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) by_author = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_label = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
    PtEvidence *evidence = pt_arena_new0(context->arena, PtEvidence);
    Gathering gathering = {context, evidence, outside, scratch, parts, rows, by_key, by_author, by_label};

    evidence->lists = pt_arena_list(context->arena);
    evidence->by_trail =
        pt_arena_keep(context->arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    PT_EACH (const PtReplayedPull, replayed, context->now->pulls) {
        add_row(&gathering, replayed);
        file_pull(&gathering, by_author, replayed->author, replayed);
        PT_EACH (const char, label, replayed->pull->labels)
            file_pull(&gathering, by_label, label, replayed);
    }
    PT_EACH (const PtSection, section, document->sections)
        PT_EACH (const PtBlock, block, section->blocks)
            follow_block(&gathering, block);
    return evidence;
}
