#include "report/commentary/commentary.h"

#define MOST_WARNINGS 20

G_LOCK_DEFINE_STATIC(warned);

PtCommentary *pt_commentary_new(PtArena *arena, const char *path, const PtListener *listener)
{
    PtCommentary *commentary = pt_arena_new0(arena, PtCommentary);

    commentary->path = pt_arena_printf(arena, "%s", path);
    commentary->listener = listener;
    commentary->warned = pt_arena_keep(arena, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                                       (GDestroyNotify)g_hash_table_unref);
    return commentary;
}

static gboolean has_said_enough(const PtCommentary *commentary)
{
    G_LOCK(warned);
    guint said = g_hash_table_size(commentary->warned);
    G_UNLOCK(warned);

    return said > MOST_WARNINGS;
}

void pt_commentary_warn(const PtCommentary *commentary, const char *at, const char *format, ...)
{
    va_list arguments;

    if (has_said_enough(commentary))
        return;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *text =
        at ? g_strdup_printf("%s:%u: %s", commentary->path, pt_commentary_find_line(commentary, at), what)
           : g_strdup_printf("%s: %s", commentary->path, what);

    G_LOCK(warned);
    guint said = g_hash_table_size(commentary->warned);
    gboolean is_new = said <= MOST_WARNINGS && g_hash_table_add(commentary->warned, g_strdup(text));
    G_UNLOCK(warned);

    if (is_new && said < MOST_WARNINGS)
        pt_notify(commentary->listener, PT_NOTICE_WARNING, "%s", text);
    else if (is_new)
        pt_notify(commentary->listener, PT_NOTICE_WARNING, "%s: there are more warnings than these %d",
                  commentary->path, MOST_WARNINGS);
}

guint pt_commentary_find_line(const PtCommentary *commentary, const char *at)
{
    guint line = 1;

    for (const char *end = commentary->source; (end = memchr(end, '\n', (gsize)(at - end))); end++)
        line++;
    return line;
}
