#include "stats/measures/facets.h"

#include <string.h>

#include "base/each.h"
#include "base/lookaside.h"
#include "base/text.h"

static PtFacet *add_facet(PtArena *arena, GPtrArray *facets, const char *name)
{
    PtFacet *facet = pt_arena_new0(arena, PtFacet);

    *facet = (PtFacet){name, pt_arena_list(arena)};
    g_ptr_array_add(facets, facet);
    return facet;
}

static gboolean is_priority(const char *label)
{
    return g_ascii_toupper(label[0]) == 'P' && label[1] >= '0' && label[1] <= '4' &&
           !g_ascii_isalnum(label[2]);
}

/* Returns the name of the facet that @label suggests, or NULL. */
static const char *suggested_name(PtArena *arena, const char *label)
{
    gsize length = strcspn(label, ":/");

    if (is_priority(label))
        return "priority";
    if (!label[length] || !label[length + 1])
        return NULL;
    char *name = g_strstrip((char *)pt_arena_keep(arena, g_strndup(label, length), g_free));
    return *name ? name : NULL;
}

GPtrArray *pt_facets_find(PtArena *arena, const GPtrArray *labels)
{
    g_autoptr(GHashTable) named = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
    g_autoptr(GPtrArray) candidates = g_ptr_array_new();
    GPtrArray *facets = pt_arena_list(arena);

    PT_EACH (char, label, labels) {
        const char *name = suggested_name(arena, label);
        if (!name)
            continue;
        PtFacet *facet = g_hash_table_lookup(named, name);
        if (!facet) {
            facet = add_facet(arena, candidates, name);
            g_hash_table_insert(named, (gpointer)name, facet);
        }
        g_ptr_array_add(facet->labels, label);
    }
    PT_EACH (PtFacet, facet, candidates) {
        g_ptr_array_sort(facet->labels, pt_text_order_caseless);
        if (facet->labels->len >= 2)
            g_ptr_array_add(facets, facet);
    }
    return facets;
}

GPtrArray *pt_facets_list_given(PtArena *arena, const PtSettings *settings)
{
    GPtrArray *list = pt_arena_list(arena);

    PT_EACH (PtFacetSettings, given, settings->facets) {
        PtFacet *facet = add_facet(arena, list, given->name);
        for (char **label = given->labels; *label; label++)
            g_ptr_array_add(facet->labels, *label);
    }
    return list;
}

static GPtrArray *list_candidates(PtArena *arena, const PtSettings *settings, const PtScopeFigures *figures)
{
    GPtrArray *list = pt_facets_list_given(arena, settings);

    if (list->len > 0)
        return list;
    PT_EACH (PtLabel, label, figures->labels)
        g_ptr_array_add(list, (gpointer)label->name);
    return pt_facets_find(arena, list);
}

GPtrArray *pt_facets_choose(PtArena *arena, const PtSettings *settings, const PtScopeFigures *figures)
{
    const GPtrArray *candidates = list_candidates(arena, settings, figures);
    GPtrArray *chosen = pt_arena_list(arena);
    guint merged = figures->summary.merged;

    PT_EACH (PtFacet, facet, candidates) {
        guint covered = merged - pt_facet_count(arena, facet, figures).none;
        if (covered > 0 && (settings->facets->len > 0 || covered * 4 >= merged))
            g_ptr_array_add(chosen, facet);
    }
    return chosen;
}

PtFacetCounts pt_facet_count(PtArena *arena, const PtFacet *facet, const PtScopeFigures *figures)
{
    PtFacetCounts counts = {.only = pt_arena_keep(arena, g_new0(guint, facet->labels->len + 1), g_free)};
    g_autoptr(GHashTable) places = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
    PtLookaside met = {0};

    for (guint i = 0; i < facet->labels->len; i++)
        g_hash_table_insert(places, facet->labels->pdata[i], &counts.only[i]);
    PT_EACH (PtReplayedPull, replayed, figures->pulls) {
        guint *carried = NULL;
        gboolean several = FALSE;

        if (!pt_scope_figures_counts_merge(figures, replayed))
            continue;
        PT_EACH (char, label, replayed->pull->labels) {
            guint *place = pt_lookaside_find(&met, places, label);

            several = several || (place && carried && place != carried);
            carried = place ? place : carried;
        }
        if (several)
            counts.several++;
        else if (carried)
            ++*carried;
        else
            counts.none++;
    }
    return counts;
}

guint pt_labels_count(const PtScopeFigures *figures, const char *label)
{
    const PtLabel *counted = g_hash_table_lookup(figures->by_label, label);

    return counted ? counted->pulls : 0;
}

guint pt_labels_count_bare(const PtScopeFigures *figures)
{
    guint count = 0;

    PT_EACH (PtReplayedPull, replayed, figures->pulls)
        count += pt_scope_figures_counts_merge(figures, replayed) && replayed->pull->labels->len == 0;
    return count;
}
