#include "base/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/error.h"

static gboolean cannot_write(const char *path, const char *reason, GError **error)
{
    return pt_fail(error, PT_ERROR_OUTPUT,
                   "cannot write %s: %s. Check the folder and its free space, or choose another path", path,
                   reason);
}

static gboolean write_stream(FILE *stream, const char *name, GBytes *content, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(content, &size);

    if (!stream || (size && fwrite(data, 1, size, stream) != size) || fflush(stream) != 0)
        return cannot_write(name, g_strerror(errno), error);
    return TRUE;
}

gboolean pt_output_write(const char *path, GBytes *content, GError **error)
{
    struct stat status;

    if (g_str_equal(path, "-"))
        return write_stream(stdout, "standard output", content, error);

    /* Renaming a file over a device or a pipe would destroy it. */
    gboolean exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        FILE *stream = fopen(path, "wb");
        gboolean written = write_stream(stream, path, content, error);
        if (stream)
            fclose(stream);
        return written;
    }

    g_autofree char *target = realpath(path, NULL);
    g_autoptr(GError) cause = NULL;
    gsize size = 0;
    const char *data = g_bytes_get_data(content, &size);
    if (g_file_set_contents_full(target ? target : path, size ? data : "", (gssize)size,
                                 G_FILE_SET_CONTENTS_CONSISTENT, exists ? (int)(status.st_mode & 0777) : 0666,
                                 &cause))
        return TRUE;
    /* GLib's message names its temporary file; only the reason at its end helps. */
    const char *reason = g_strrstr(cause->message, ": ");
    return cannot_write(path, reason ? reason + 2 : cause->message, error);
}
