#include "stats/people/owners.h"

#include <string.h>

#include "base/each.h"
#include "base/text.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
    PtArena *arena;
    GPtrArray *groups;
    GHashTable *seen; /* Teams, and sets of people as their sorted logins. */
} Reader;

static const char *find_text(const PtRepo *repo)
{
    /* In the order in which the forges look. */
    static const char *const paths[] = {".github/CODEOWNERS", "CODEOWNERS",        "docs/CODEOWNERS",
                                        ".gitlab/CODEOWNERS", ".gitea/CODEOWNERS", ".forgejo/CODEOWNERS"};

    for (guint i = 0; i < G_N_ELEMENTS(paths); i++) {
        const char *text = g_hash_table_lookup(repo->files, paths[i]);
        if (text)
            return g_str_has_prefix(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
    }
    return "";
}

/* The last word of "/src/wallet/", "*.md" or "Web app" that could name a team. */
static const char *name_after(PtArena *arena, const char *owned)
{
    g_auto(GStrv) parts = g_strsplit(owned, "/", -1);
    g_autoptr(GRegex) gaps = g_regex_new("[^\\pL\\pM\\pN_]+", 0, 0, NULL);

    for (guint i = g_strv_length(parts); i-- > 0;) {
        g_autofree char *lower = g_utf8_strdown(parts[i], -1);
        g_autofree char *word = g_regex_replace_literal(gaps, lower, -1, 0, " ", 0, NULL);

        if (*g_strstrip(word))
            return pt_arena_printf(arena, "%s", g_strdelimit(word, " ", '-'));
    }
    return "maintainers";
}

static void add_group(Reader *reader, const char *key, PtOwners owners)
{
    if (g_hash_table_add(reader->seen, (gpointer)key))
        g_ptr_array_add(reader->groups,
                        pt_arena_keep(reader->arena, g_memdup2(&owners, sizeof owners), g_free));
}

static void read_owners(Reader *reader, const char *owned, const char *rest)
{
    g_auto(GStrv) words = g_strsplit_set(rest, " \t\r,", -1);
    GPtrArray *members = pt_arena_list(reader->arena);
    g_autoptr(GString) key = g_string_new(NULL);

    for (GStrv word = words; *word && **word != '#'; word++) {
        /* An address stands for nobody whom we know, and "@@" for a role. */
        if (**word != '@' || !(*word)[1] || (*word)[1] == '@')
            continue;
        const char *name = pt_arena_printf(reader->arena, "%s", *word + 1);
        if (strchr(name, '/'))
            add_group(reader, name, (PtOwners){name, owned, pt_arena_list(reader->arena)});
        else if (!g_ptr_array_find_with_equal_func(members, name, pt_text_equal_caseless, NULL))
            g_ptr_array_add(members, (gpointer)name);
    }
    g_ptr_array_sort(members, pt_text_order_caseless);
    PT_EACH (const char, login, members)
        g_string_append_printf(key, "%s ", login);
    if (members->len > 1)
        add_group(reader, pt_arena_printf(reader->arena, "%s", key->str),
                  (PtOwners){name_after(reader->arena, owned), owned, members});
}

GPtrArray *pt_owners_list(PtArena *arena, const PtRepo *repo)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
    /* A section of GitLab's, as in "^[Docs][2] @ann", or else a pattern, in which a space may be escaped. */
    g_autoptr(GRegex) rule =
        g_regex_new("^[ \\t]*(?|\\^?\\[([^]\\n]+)\\](?:\\[\\d+\\])?|(?!#)((?:\\\\.|\\S)++))[ \\t]+(.*)$",
                    G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    Reader reader = {arena, pt_arena_list(arena), seen};

    for (g_regex_match(rule, find_text(repo), 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *rest = g_match_info_fetch(match, 2);

        read_owners(&reader, pt_arena_keep(arena, g_match_info_fetch(match, 1), g_free), rest);
    }
    return reader.groups;
}
