#include "stats/plan/unmatched.h"

#include <string.h>

#include "base/each.h"
#include "base/text.h"
#include "stats/select/releases.h"

#define BOT_SUFFIX "[bot]"
/* Each costs a comparison with every known name. */
#define MOST_SUGGESTIONS 50
#define MOST_TYPOS 2

typedef struct {
    PtArena *arena;
    const PtAnalysis *analysis;
    GHashTable *known[PT_N_NAME_KINDS]; /* Filled when first needed. */
    const char *section, *section_name;
    guint suggestions;
    GArray *found;
} Search;

static const char *strip_suffix(PtArena *arena, const char *login)
{
    if (!g_str_has_suffix(login, BOT_SUFFIX))
        return login;
    return pt_arena_printf(arena, "%.*s", (int)(strlen(login) - strlen(BOT_SUFFIX)), login);
}

static void list_tags(const Search *search, guint index, GHashTable *known)
{
    const PtRepo *repo = search->analysis->repos->pdata[index];

    PT_EACH (const PtTag, tag, repo->history->tags)
        g_hash_table_add(known, tag->name);
}

static void list_trains(const Search *search, guint index, GHashTable *known)
{
    PT_EACH (const PtTrain, train, pt_releases_get_trains(search->analysis->releases->pdata[index]))
        g_hash_table_add(known, (gpointer)train->name);
}

static void list_logins(const Search *search, guint index, GHashTable *known)
{
    const PtRepo *repo = search->analysis->repos->pdata[index];

    PT_EACH (char, name, repo->names) {
        if (!strpbrk(name, " /:"))
            g_hash_table_add(known, (gpointer)strip_suffix(search->arena, name));
    }
    PT_EACH (const PtTeam, team, repo->teams) {
        for (GStrv member = team->members; *member; member++)
            g_hash_table_add(known, *member);
    }
}

static void list_paths(const Search *search, guint index, GHashTable *known)
{
    GHashTableIter paths;
    gpointer path = NULL;

    g_hash_table_iter_init(
        &paths, pt_folders_get_paths(pt_releases_get_folders(search->analysis->releases->pdata[index])));
    while (g_hash_table_iter_next(&paths, &path, NULL)) {
        g_hash_table_add(known, path);
        for (guint depth = 1;; depth++) {
            g_autofree char *folder = pt_folders_dup_folder(path, depth);
            if (!folder)
                break;
            if (!g_hash_table_contains(known, folder))
                g_hash_table_add(known, pt_arena_keep(search->arena, g_steal_pointer(&folder), g_free));
        }
    }
}

static GHashTable *get_known(Search *search, PtNameKind kind)
{
    static void (*const list[PT_N_NAME_KINDS])(const Search *, guint, GHashTable *) = {
        [PT_NAME_TAGS] = list_tags,
        [PT_NAME_TRAIN] = list_trains,
        [PT_NAME_LOGIN] = list_logins,
        [PT_NAME_PATH] = list_paths,
    };

    if (kind == PT_NAME_LABEL)
        return search->analysis->labels;
    if (search->known[kind])
        return search->known[kind];
    GHashTable *known = kind == PT_NAME_TAGS || kind == PT_NAME_PATH
                            ? g_hash_table_new(g_str_hash, g_str_equal)
                            : g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
    for (guint i = 0; i < search->analysis->repos->len; i++)
        list[kind](search, i, known);
    return search->known[kind] = pt_arena_keep(search->arena, known, (GDestroyNotify)g_hash_table_unref);
}

static gboolean is_matched_by(gpointer name, G_GNUC_UNUSED gpointer value, gpointer pattern)
{
    return g_pattern_spec_match_string(pattern, name);
}

static gboolean is_in_folder(gpointer path, G_GNUC_UNUSED gpointer value, gpointer folder)
{
    return pt_folder_holds(folder, path);
}

/* @typed is "HOST/LOGIN". One for a host that the report does not have is no mistake. */
static gboolean has_login_on_host(const Search *search, const char *typed)
{
    gsize length = strcspn(typed, "/");
    gboolean has_host = FALSE;

    PT_EACH (const PtRepo, repo, search->analysis->repos) {
        if (strcspn(repo->host, ":/") != length || g_ascii_strncasecmp(repo->host, typed, length) != 0)
            continue;
        has_host = TRUE;
        if (g_ptr_array_find_with_equal_func(repo->names, typed + length + 1, pt_text_equal_caseless, NULL))
            return TRUE;
    }
    return !has_host;
}

static gboolean matches(Search *search, PtNameKind kind, const char *typed)
{
    GHashTable *known = get_known(search, kind);

    /* With no paths at all, the report says that they are unknown. */
    if (kind == PT_NAME_PATH)
        return !g_hash_table_size(known) || g_hash_table_find(known, is_in_folder, (gpointer)typed);
    if (kind == PT_NAME_LOGIN && strchr(typed, '/'))
        return has_login_on_host(search, typed);
    if (kind != PT_NAME_TAGS)
        return g_hash_table_contains(known,
                                     kind == PT_NAME_LOGIN ? strip_suffix(search->arena, typed) : typed);
    g_autoptr(GPatternSpec) pattern = g_pattern_spec_new(typed);
    return g_hash_table_find(known, is_matched_by, pattern) != NULL;
}

static void suggest(Search *search, PtUnmatched *miss)
{
    GHashTableIter names;
    gpointer name = NULL;
    guint least = G_MAXUINT;
    /* A pattern is compared by what stands before its first wildcard. */
    gsize length = strcspn(miss->typed, miss->kind == PT_NAME_TAGS || miss->kind == PT_NAME_PATH ? "*?" : "");
    g_autofree char *typed = g_strndup(miss->typed, length);

    g_hash_table_iter_init(&names, get_known(search, miss->kind));
    while (g_hash_table_iter_next(&names, &name, NULL)) {
        g_autofree char *start = miss->typed[length] ? g_strndup(name, length) : NULL;
        guint distance = pt_text_count_edits(typed, start ? start : name);
        if (distance < least || (distance == least && g_strcmp0(name, miss->nearest) > 0)) {
            least = distance;
            miss->nearest = name;
        }
    }
    miss->close = least <= MOST_TYPOS && 2 * (gsize)least <= length;
}

static void check(Search *search, PtNameKind kind, char *const *list)
{
    for (; *list; list++) {
        PtUnmatched miss = {kind, search->section, search->section_name, *list, NULL, FALSE};
        if (matches(search, kind, *list))
            continue;
        if (search->suggestions++ < MOST_SUGGESTIONS)
            suggest(search, &miss);
        /* Someone who only reviews may be in the events that have not been fetched. */
        if (kind != PT_NAME_LOGIN || miss.close || !search->analysis->lacks_some_reviews)
            g_array_append_val(search->found, miss);
    }
}

static Search *in_section(Search *search, const char *section, const char *name)
{
    search->section = section;
    search->section_name = name;
    return search;
}

static void check_train(Search *search, const PtTrainSettings *train)
{
    check(in_section(search, "train", train->name), PT_NAME_LABEL, train->labels);
    check(search, PT_NAME_TAGS, train->tags);
    check(search, PT_NAME_PATH, train->paths);
    /* One with patterns may have any name. */
    if (!*train->tags && (*train->name || *train->labels || *train->paths))
        check(search, PT_NAME_TRAIN, (char *[]){train->name, NULL});
}

/* The heading of a [person], which comes first, may be a name that they have on no forge. */
static void check_person(Search *search, const PtPersonSettings *person)
{
    check(in_section(search, "person", person->id), PT_NAME_LOGIN,
          person->logins + (person->logins[1] != NULL));
}

GArray *pt_unmatched_find(PtArena *arena, const PtAnalysis *analysis)
{
    const PtSettings *settings = analysis->settings;
    Search search = {
        .arena = arena, .analysis = analysis, .found = pt_arena_array(arena, sizeof(PtUnmatched))};

    PT_EACH (const PtTrainSettings, train, settings->trains)
        check_train(&search, train);
    PT_EACH (const PtFacetSettings, facet, settings->facets)
        check(in_section(&search, "facet", facet->name), PT_NAME_LABEL, facet->labels);
    check(in_section(&search, "people", ""), PT_NAME_LOGIN, settings->bots);
    check(&search, PT_NAME_LOGIN, settings->humans);
    PT_EACH (const PtPersonSettings, person, settings->persons)
        check_person(&search, person);
    PT_EACH (const PtTeam, team, settings->teams)
        check(in_section(&search, "team", team->name), PT_NAME_LOGIN, team->members);
    PT_EACH (const PtCalendarSettings, calendar, settings->calendars)
        check(in_section(&search, "calendar", calendar->name), PT_NAME_LOGIN, calendar->members);
    return search.found;
}
