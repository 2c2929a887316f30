#include "report/warnings/own-words.h"

#include "base/each.h"

#define MOST_LISTED 8
#define LEAST_NAME_BYTES 3
/* A pull request's number or address, or else a word. */
#define LETTERS "[a-zA-Z0-9\\x80-\\xFF]++"
#define WORDS                                                                                                \
    "(?<![&\\w])[#!]\\d+\\b|/(?:pulls?|merge_requests)/\\d+|(?:(?<!\\w)@)?" LETTERS "(?:[-_.]" LETTERS       \
    "){0,9}+"

static void add_name(GHashTable *names, const char *name)
{
    if (name && strlen(name) >= LEAST_NAME_BYTES && !g_str_has_suffix(name, "[bot]"))
        g_hash_table_add(names, g_utf8_casefold(name, -1));
}

static void add_logins(GHashTable *names, const PtRepo *repo)
{
    g_autoptr(GHashTable) logins = g_hash_table_new(NULL, NULL);

    PT_EACH (const PtPull, pull, repo->pulls) {
        g_hash_table_add(logins, (gpointer)pull->author);
        g_hash_table_add(logins, (gpointer)pull->merged_by);
        for (guint i = 0; pull->events && i < pull->events->len; i++)
            g_hash_table_add(logins, (gpointer)g_array_index(pull->events, PtEvent, i).actor);
    }

    g_autoptr(GList) distinct = g_hash_table_get_keys(logins);

    for (const GList *login = distinct; login; login = login->next)
        add_name(names, login->data);
}

static GHashTable *list_names(const PtAnalysis *analysis)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    PT_EACH (const PtRepo, repo, analysis->sources)
        add_logins(names, repo);
    PT_EACH (const PtPersonSettings, person, analysis->settings->persons) {
        g_auto(GStrv) words = g_strsplit(person->name ? person->name : "", " ", -1);

        for (GStrv word = words; *word; word++)
            add_name(names, *word);
        for (GStrv login = person->logins; *login; login++)
            add_name(names, *login);
    }
    return names;
}

/* Leaves only letters beyond ASCII, so that words can be matched as bytes: UTF-8 is validated at every match.
 */
static char *blank_out_symbols(const char *text)
{
    GString *plain = g_string_new(NULL);

    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);

        g_string_append_unichar(plain, c < 0x80 || g_unichar_isalnum(c) || g_unichar_ismark(c) ? c : ' ');
    }
    return g_string_free(plain, FALSE);
}

/* Returns the first few of what @text has that would identify someone, each once. */
static GPtrArray *find_names(const PtAnalysis *analysis, const char *text)
{
    GPtrArray *found = g_ptr_array_new_null_terminated(MOST_LISTED, g_free, TRUE);
    g_autoptr(GHashTable) names = list_names(analysis);
    g_autoptr(GRegex) words = g_regex_new(WORDS, G_REGEX_RAW, 0, NULL);
    g_autofree char *plain = blank_out_symbols(text);
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(words, plain, 0, &match); g_match_info_matches(match) && found->len <= MOST_LISTED;
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 0);
        g_autofree char *folded = g_utf8_casefold(word, -1);

        if ((strchr("@#!/", *word) || g_hash_table_contains(names, folded)) &&
            !g_ptr_array_find_with_equal_func(found, word, g_str_equal, NULL))
            g_ptr_array_add(found, g_steal_pointer(&word));
    }
    return found;
}

void pt_warn_of_names(const PtAnalysis *analysis, const char *what, const char *text,
                      const PtListener *listener)
{
    if (!text || pt_question_shows_pulls(analysis->question))
        return;

    g_autoptr(GPtrArray) found = find_names(analysis, text);
    gboolean more = found->len > MOST_LISTED;

    if (found->len == 0)
        return;
    g_ptr_array_set_size(found, (gint)MIN(found->len, MOST_LISTED));

    g_autofree char *list = g_strjoinv(", ", (GStrv)found->pdata);

    pt_notify(
        listener, PT_NOTICE_WARNING,
        "%s is shown as it was written, even with --%s, and it names %s%s. Reword it before you share the "
        "report",
        what, analysis->question->no_people ? "no-people" : "anonymize", list, more ? " and more" : "");
}
