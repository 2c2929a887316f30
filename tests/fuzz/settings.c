/* The input is a settings file. */
#include "fuzz.h"

gboolean fuzz_read(const char *data, gsize size)
{
    g_autofree char *text = g_strndup(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(PtSettings) settings = pt_settings_parse(text, "input", &error);

    if (settings && fuzz_is_thorough())
        fuzz_report(fuzz_get_sample(), settings, NULL, size);
    return fuzz_check_outcome(settings != NULL, error);
}
