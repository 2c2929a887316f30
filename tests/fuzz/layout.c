/* The input is a layout file. */
#include "fuzz.h"

gboolean fuzz_read(const char *data, gsize size)
{
    g_autofree char *text = g_strndup(data, size);
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GError) error = NULL;
    const PtLayout *layout = pt_layout_parse(arena, text, "input", &error);

    if (layout && fuzz_is_thorough())
        fuzz_report(fuzz_get_sample(), NULL, layout, size);
    return fuzz_check_outcome(layout != NULL, error);
}
