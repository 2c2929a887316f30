/* Settings that are words and lists. */
#include "settings/values.h"

#include <string.h>

#include "base/error.h"
#include "base/flavor.h"
#include "model/repo.h"
#include "settings/paper.h"
#include "settings/syntax.h"

static gboolean set_list(void *field, GStrv list)
{
    g_strfreev(*(GStrv *)field);
    *(GStrv *)field = list;
    return TRUE;
}

char *pt_value_cut_comments(char *text)
{
    for (char *mark = text; (mark = strchr(mark, '#')); mark++) {
        if (mark != text && !g_ascii_isspace(mark[-1]))
            continue;
        gsize length = strcspn(mark, "\n");
        /* The comma that joins the next line stays. */
        memset(mark, ' ', mark[length] ? length - 1 : length);
    }
    return text;
}

char *pt_value_trim(char *text)
{
    return pt_ini_unquote(pt_value_cut_comments(text));
}

/* "[Type] Bug" and "[WIP]" are labels. */
static gboolean is_bracketed_list(const char *text)
{
    if (*text != '[' || !g_str_has_suffix(text, "]"))
        return FALSE;
    return strchr("\"']", text[1 + strspn(text + 1, ", \t")]) || (strchr(text, ',') && !strchr(text, ']')[1]);
}

char *pt_value_open_list(char *text)
{
    if (!is_bracketed_list(g_strstrip(g_strdelimit(text, "\n", ' '))))
        return pt_ini_unquote(text);
    text[strlen(text) - 1] = ' ';
    text[0] = ' ';
    return g_strstrip(text);
}

GStrv pt_value_split(char *text)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_auto(GStrv) parts = g_strsplit_set(pt_value_open_list(pt_value_cut_comments(text)), ",; \t\"'", -1);

    for (GStrv part = parts; *part; part++)
        if (**part)
            g_strv_builder_add(words, *part);
    return g_strv_builder_end(words);
}

gboolean pt_value_text(char *text, void *field, G_GNUC_UNUSED GError **error)
{
    g_free(*(char **)field);
    *(char **)field = *pt_ini_unquote(text) ? g_strdup(text) : NULL;
    return TRUE;
}

gboolean pt_value_labels(char *text, void *field, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();

    for (const char *at = text; *(at += strspn(at, ", \t\n"));) {
        const char *closing = pt_ini_find_closing_quote(at);
        const char *end = closing ? closing : at;
        end += strcspn(end, ",");
        g_autofree char *label = g_strndup(at, (gsize)(end - at));
        if (*pt_ini_unquote(label))
            g_strv_builder_add(labels, label);
        at = end;
    }
    return set_list(field, g_strv_builder_end(labels));
}

gboolean pt_value_label_list(char *text, void *field, GError **error)
{
    return pt_value_labels(pt_value_open_list(text), field, error);
}

gboolean pt_value_words(char *text, void *field, G_GNUC_UNUSED GError **error)
{
    return set_list(field, pt_value_split(text));
}

/* "./docs", "/docs" and "docs\\" mean "docs", and the root means everything. */
static void add_path(GStrvBuilder *paths, char *path)
{
    g_strdelimit(path, "\\", '/');
    while (*path == '/' || g_str_has_prefix(path, "./"))
        path++;
    g_strv_builder_add(paths, g_str_equal(path, ".") || !path[strspn(path, "*/")] ? "*" : path);
}

gboolean pt_value_paths(char *text, void *field, GError **error)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    gboolean quoted = strpbrk(pt_value_open_list(pt_value_cut_comments(text)), "\"'") != NULL;
    g_auto(GStrv) typed = quoted ? NULL : pt_value_split(text);

    /* Only in quotes does a name hold a space. */
    if (quoted && !pt_value_labels(text, &typed, error))
        return FALSE;
    for (GStrv path = typed; *path; path++)
        add_path(paths, *path);
    return set_list(field, g_strv_builder_end(paths));
}

#define LOGIN "[\\w.-]+(\\[bot\\])?"

static gboolean read_logins(const char *pattern, char *text, void *field, GError **error)
{
    g_autoptr(GRegex) form = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_auto(GStrv) logins = pt_value_split(text);

    for (GStrv login = logins; *login; login++) {
        if (**login == '@')
            memmove(*login, *login + 1, strlen(*login));
        if (!g_regex_match(form, *login, 0, NULL))
            return pt_fail(error, PT_ERROR_USAGE, "'%s' is not a login. List whole logins, as in 'ann, bob'",
                           *login);
    }
    return set_list(field, g_steal_pointer(&logins));
}

gboolean pt_value_logins(char *text, void *field, GError **error)
{
    return read_logins("^" LOGIN "$", text, field, error);
}

gboolean pt_value_accounts(char *text, void *field, GError **error)
{
    return read_logins("^([\\w-]+(\\.[\\w-]+)+/)?" LOGIN "$", text, field, error);
}

gboolean pt_value_repos(char *text, void *field, GError **error)
{
    g_auto(GStrv) repos = pt_value_split(text);

    for (GStrv repo = repos; *repo; repo++) {
        PtRepoId id;
        if (!pt_repo_id_parse(*repo, &id, error))
            return FALSE;
    }
    return set_list(field, g_steal_pointer(&repos));
}

gboolean pt_value_switch(char *text, void *field, GError **error)
{
    static const char *const on[] = {"on", "yes", "true", "1", NULL};
    static const char *const off[] = {"off", "no", "false", "0", NULL};
    g_autofree char *word = g_ascii_strdown(pt_value_trim(text), -1);

    if (!g_strv_contains(on, word) && !g_strv_contains(off, word))
        return pt_fail(error, PT_ERROR_USAGE, "'%s' is neither on nor off. Write one of those", text);
    *(gboolean *)field = g_strv_contains(on, word);
    return TRUE;
}

gboolean pt_value_flavor(char *text, void *field, GError **error)
{
    return pt_flavor_parse(pt_value_trim(text), field, error);
}

gboolean pt_value_paper(char *text, void *field, GError **error)
{
    return pt_paper_parse(pt_value_trim(text), field, error);
}

gboolean pt_value_colour(char *text, void *field, GError **error)
{
    char *digits = pt_ini_unquote(text);

    digits = pt_value_trim(digits + (*digits == '#'));
    digits += *digits == '#';
    gsize length = strlen(digits);
    if ((length != 3 && length != 6) || strspn(digits, "0123456789abcdefABCDEF") != length)
        return pt_fail(error, PT_ERROR_USAGE, "'%s' is not a colour. Write it in hex, as in #0072B2", text);
    *(gint32 *)field = 0;
    for (gsize i = 0; i < 6; i++)
        *(gint32 *)field = *(gint32 *)field * 16 + g_ascii_xdigit_value(digits[i * length / 6]);
    return TRUE;
}
