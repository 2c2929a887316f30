#include "stats/measures/dimensions.h"

#include "base/each.h"
#include "base/text.h"

#define MEDIUM_LINES 50
#define LARGE_LINES 250

static const char *const own_names[] = {"repo", "team", "size", "author", "facet", "area"};

static PtDimension *add_dimension(PtArena *arena, GPtrArray *dimensions, PtDimensionKind kind,
                                  GHashTable *groups)
{
    PtDimension *dimension = pt_arena_new0(arena, PtDimension);

    *dimension =
        (PtDimension){kind, own_names[kind],
                      groups ? pt_arena_keep(arena, groups, (GDestroyNotify)g_hash_table_unref) : NULL};
    g_ptr_array_add(dimensions, dimension);
    return dimension;
}

static GHashTable *map_teams(const PtSettings *settings, const PtPeople *people, guint least_members)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    GHashTable *team_of = g_hash_table_new(NULL, NULL);

    PT_EACH (const PtTeam, team, settings->teams)
        g_ptr_array_add(names, team->name);
    g_ptr_array_extend_and_steal(names, pt_people_list_teams(people));
    PT_EACH (char, name, names) {
        GHashTable *members = pt_people_get_members(people, name);
        GHashTableIter each;
        gpointer person = NULL;

        if (!members || g_hash_table_size(members) < least_members)
            continue;
        for (g_hash_table_iter_init(&each, members); g_hash_table_iter_next(&each, &person, NULL);) {
            if (!g_hash_table_contains(team_of, person))
                g_hash_table_insert(team_of, person, name);
        }
    }
    return team_of;
}

/* A facet that was found in the labels is their prefix, which a group's name would say twice. */
static const char *without_prefix(const char *label)
{
    const char *rest = label + strcspn(label, ":/");

    rest += strspn(rest, ":/ ");
    return *rest ? rest : label;
}

static void add_facet(PtArena *arena, GPtrArray *dimensions, const PtFacet *facet, gboolean found)
{
    PtDimension *dimension = add_dimension(arena, dimensions, PT_DIMENSION_FACET,
                                           g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless));

    dimension->name = facet->name;
    for (PtDimensionKind kind = 0; kind < G_N_ELEMENTS(own_names); kind++) {
        if (kind != PT_DIMENSION_FACET && pt_text_equal_caseless(facet->name, own_names[kind]))
            dimension->name = pt_arena_printf(arena, "%s label", facet->name);
    }
    PT_EACH (char, label, facet->labels)
        g_hash_table_insert(dimension->groups, label, found ? (gpointer)without_prefix(label) : label);
}

static gboolean knows_who_is_new(const PtScopeFigures *figures)
{
    PT_EACH (const PtReplayedPull, replayed, figures->pulls) {
        if (replayed->repo->lacks_pulls)
            return FALSE;
    }
    return TRUE;
}

GPtrArray *pt_dimensions_list(PtArena *arena, const PtSettings *settings, const PtPeople *people,
                              guint least_members, const PtScopeFigures *now, const PtScopeFigures *before)
{
    GPtrArray *dimensions = pt_arena_list(arena);
    gboolean found = !settings->facets->len;
    const GPtrArray *facets =
        found ? pt_facets_choose(arena, settings, now) : pt_facets_list_given(arena, settings);

    add_dimension(arena, dimensions, PT_DIMENSION_REPO, NULL);
    add_dimension(arena, dimensions, PT_DIMENSION_TEAM, map_teams(settings, people, least_members));
    add_dimension(arena, dimensions, PT_DIMENSION_SIZE, NULL);
    if (knows_who_is_new(now) && knows_who_is_new(before))
        add_dimension(arena, dimensions, PT_DIMENSION_AUTHOR, NULL);
    PT_EACH (const PtFacet, facet, facets)
        add_facet(arena, dimensions, facet, found);
    add_dimension(arena, dimensions, PT_DIMENSION_AREA, NULL);
    return dimensions;
}

static const char *size_of(const PtPull *pull)
{
    gint64 lines = pt_pull_get_lines(pull);

    if (lines == PT_UNKNOWN)
        return "unknown";
    return lines < MEDIUM_LINES ? "small" : lines < LARGE_LINES ? "medium" : "large";
}

static const char *label_of(GHashTable *groups, const PtPull *pull)
{
    const char *carried = NULL;

    PT_EACH (const char, label, pull->labels) {
        const char *group = g_hash_table_lookup(groups, label);
        if (group && carried && group != carried)
            return "several";
        carried = group ? group : carried;
    }
    return carried;
}

static const char *or_none(const char *group)
{
    return group ? group : "none";
}

const char *pt_dimension_get_group(const PtDimension *dimension, const PtReplayedPull *replayed)
{
    switch (dimension->kind) {
    case PT_DIMENSION_REPO:
        return replayed->repo->name;
    case PT_DIMENSION_TEAM:
        return or_none(g_hash_table_lookup(dimension->groups, replayed->author));
    case PT_DIMENSION_SIZE:
        return size_of(replayed->pull);
    case PT_DIMENSION_AUTHOR:
        return replayed->returning ? "returning" : "new";
    case PT_DIMENSION_FACET:
        return or_none(label_of(dimension->groups, replayed->pull));
    default:
        return or_none(replayed->areas && replayed->areas->len ? replayed->areas->pdata[0] : NULL);
    }
}

gboolean pt_dimension_knows(const PtDimension *dimension, const PtReplayedPull *replayed)
{
    if (dimension->kind == PT_DIMENSION_SIZE)
        return pt_pull_get_lines(replayed->pull) != PT_UNKNOWN;
    return dimension->kind != PT_DIMENSION_AREA || replayed->areas;
}
