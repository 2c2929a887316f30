#include "base/input.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"

GBytes *pt_input_read(const char *path, guint most_mib, const char *what, const char *advice, GError **error)
{
    gsize most = (gsize)most_mib << 20;
    g_autofree char *bytes = g_malloc(most + 1);
    FILE *file = fopen(path, "rb");
    gsize size = file ? fread(bytes, 1, most + 1, file) : 0;
    int cause = !file || ferror(file) ? errno : 0;

    if (file)
        fclose(file);
    if (cause)
        pt_fail(error, PT_ERROR_USAGE, "cannot read the %s %s: %s. %s", what, path, g_strerror(cause),
                advice);
    else if (size > most)
        pt_fail(error, PT_ERROR_USAGE, "%s is over the %u MiB that the %s may take. %s", path, most_mib, what,
                advice);
    else
        return g_bytes_new(bytes, size);
    return NULL;
}

char *pt_input_read_text(const char *path, const char *what, const char *advice, GError **error)
{
    g_autoptr(GBytes) bytes = pt_input_read(path, 1, what, advice, error);
    gsize size = 0;

    if (!bytes)
        return NULL;
    const char *text = g_bytes_get_data(bytes, &size);
    if (size > 0 && memchr(text, '\0', size)) {
        pt_fail(error, PT_ERROR_USAGE, "%s:1: this is not UTF-8 text. Save the file as UTF-8", path);
        return NULL;
    }
    return g_strndup(size > 0 ? text : "", size);
}
