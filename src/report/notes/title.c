#include "report/notes/title.h"

#define MOST_PREFIXES 4

static const GRegex *get_prefix_pattern(void)
{
    static GRegex *pattern;

    if (g_once_init_enter(&pattern))
        g_once_init_leave(
            &pattern, g_regex_new("^(?|\\[([^][]{1,30})\\]:? *|"
                                  "(breaking changes?|[a-z][\\w.+-]{0,24}(?: ?[,/&] ?[\\w.+-]{1,24}){0,3})"
                                  " ?(?:\\(([^()]{1,40})\\))?(!)?: +)(?=\\S)",
                                  G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL));
    return pattern;
}

/* NULL for a group that is empty. */
static const char *fetch(PtArena *arena, const GMatchInfo *match, int group)
{
    const char *text = pt_arena_keep(arena, g_match_info_fetch(match, group), g_free);

    return text && *text ? text : NULL;
}

static void add_tags(PtArena *arena, GPtrArray *tags, const char *list)
{
    g_auto(GStrv) names = g_strsplit_set(list ? list : "", ",/&", -1);

    for (GStrv name = names; *name; name++)
        if (*g_strstrip(*name))
            g_ptr_array_add(tags, pt_arena_keep(arena, g_ascii_strdown(*name, -1), g_free));
}

/* As in "[release/1.10] Fix ...", which tells nothing of the change. */
static gboolean names_a_branch(const char *start, const char *prefix)
{
    return *start == '[' && prefix &&
           g_regex_match_simple("^([a-z]+[/_-])*v?\\d+(\\.(\\d+|x))+$", prefix,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

PtTitle pt_title_parse(PtArena *arena, const char *text)
{
    const char *whole = pt_arena_keep(arena, g_strstrip(g_strdup(text)), g_free);
    PtTitle title = {.whole = whole, .rest = whole, .body = whole, .tags = pt_arena_list(arena)};

    for (guint i = 0; i < MOST_PREFIXES; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        int end = 0;

        if (!g_regex_match(get_prefix_pattern(), title.body, 0, &match))
            break;
        const char *prefix = fetch(arena, match, 1), *scope = fetch(arena, match, 2);
        add_tags(arena, title.tags, names_a_branch(title.body, prefix) ? NULL : prefix);
        add_tags(arena, title.tags, scope);
        title.breaking |= fetch(arena, match, 3) != NULL;
        g_match_info_fetch_pos(match, 0, NULL, &end);
        title.body += end;
        if (i == 0 && title.tags->len > 0) {
            title.prefix = prefix;
            title.scope = scope;
            title.rest = title.body;
        }
    }
    return title;
}

const char *pt_title_drop_prefix(PtArena *arena, const PtTitle *title)
{
    return title->scope ? pt_arena_printf(arena, "%s: %s", title->scope, title->rest) : title->rest;
}

gboolean pt_title_reverts(const PtTitle *title)
{
    return g_ascii_strncasecmp(title->whole, "revert", sizeof "revert" - 1) == 0;
}
