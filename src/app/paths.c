/* Whether a file may be written where the user asked. */
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/session.h"
#include "base/error.h"
#include "base/output.h"

static gboolean is_same_file(const struct stat *status, const char *path)
{
    struct stat other;

    return path && stat(path, &other) == 0 && status->st_dev == other.st_dev &&
           status->st_ino == other.st_ino;
}

/* Returns what the file of @status is to the session, or NULL. */
static const char *name_input(const PtSession *session, const struct stat *status)
{
    if (is_same_file(status, session->store_path))
        return "store";
    if (is_same_file(status, session->settings->path))
        return "settings file";
    return S_ISREG(status->st_mode) && is_same_file(status, session->options->commentary) ? "commentary"
                                                                                          : NULL;
}

gboolean pt_session_check_path(const PtSession *session, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    struct stat status;

    if (g_str_equal(path, "-"))
        return TRUE;
    if (g_str_has_suffix(path, "/") || g_file_test(path, G_FILE_TEST_IS_DIR))
        return pt_fail(error, PT_ERROR_OUTPUT, "%s is a folder. Name a file in it", path);
    if (stat(path, &status) != 0)
        return errno == ENAMETOOLONG
                   ? pt_fail(error, PT_ERROR_OUTPUT, "the name %s is too long. Choose a shorter one", path)
                   : pt_output_check_folder(folder, error);
    if (name_input(session, &status))
        return pt_fail(error, PT_ERROR_USAGE,
                       "%s is the %s, which would be lost. Choose another path with -o", path,
                       name_input(session, &status));
    if (access(path, W_OK) != 0)
        return pt_fail(error, PT_ERROR_OUTPUT, "cannot write %s: %s. Choose another path with -o", path,
                       g_strerror(errno));
    return !S_ISREG(status.st_mode) || pt_output_check_folder(folder, error);
}
