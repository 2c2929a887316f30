/* Compiles each regular expression once. The readers compile theirs for each file or reply, which is nothing
 * to a run but most of a fuzzer's time. The linker puts these in the place of GLib's functions. */
#include <glib.h>

/* In case some come from the input. */
#define MOST_KEPT 200

GRegex *__real_g_regex_new(const char *pattern, GRegexCompileFlags flags, GRegexMatchFlags match_flags,
                           GError **error);
GRegex *__wrap_g_regex_new(const char *pattern, GRegexCompileFlags flags, GRegexMatchFlags match_flags,
                           GError **error);
gboolean __wrap_g_regex_match_simple(const char *pattern, const char *text, GRegexCompileFlags flags,
                                     GRegexMatchFlags match_flags);
GStrv __wrap_g_regex_split_simple(const char *pattern, const char *text, GRegexCompileFlags flags,
                                  GRegexMatchFlags match_flags);

typedef struct {
    GRegex *regex;
    GRegexCompileFlags flags;
    GRegexMatchFlags match_flags;
} Kept;

GRegex *__wrap_g_regex_new(const char *pattern, GRegexCompileFlags flags, GRegexMatchFlags match_flags,
                           GError **error)
{
    static GHashTable *by_pattern;
    static GMutex lock;
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&lock);

    if (!by_pattern)
        by_pattern = g_hash_table_new(g_str_hash, g_str_equal);
    const Kept *kept = g_hash_table_lookup(by_pattern, pattern);
    if (kept && kept->flags == flags && kept->match_flags == match_flags)
        return g_regex_ref(kept->regex);
    GRegex *regex = __real_g_regex_new(pattern, flags, match_flags, error);
    if (regex && !kept && g_hash_table_size(by_pattern) < MOST_KEPT) {
        Kept fresh = {g_regex_ref(regex), flags, match_flags};
        g_hash_table_insert(by_pattern, g_strdup(pattern), g_memdup2(&fresh, sizeof fresh));
    }
    return regex;
}

gboolean __wrap_g_regex_match_simple(const char *pattern, const char *text, GRegexCompileFlags flags,
                                     GRegexMatchFlags match_flags)
{
    g_autoptr(GRegex) regex = __wrap_g_regex_new(pattern, flags, 0, NULL);

    return regex && g_regex_match(regex, text, match_flags, NULL);
}

GStrv __wrap_g_regex_split_simple(const char *pattern, const char *text, GRegexCompileFlags flags,
                                  GRegexMatchFlags match_flags)
{
    g_autoptr(GRegex) regex = __wrap_g_regex_new(pattern, flags, 0, NULL);

    return regex ? g_regex_split(regex, text, match_flags) : NULL;
}
