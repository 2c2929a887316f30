#include "app/pseudonym-key.h"

#include <glib/gstdio.h>

#include "base/error.h"

#define KEY_VARIABLE "PULLTALLY_ANONYMIZE_KEY"

char *pt_pseudonym_key_load(GError **error)
{
    const char *given = g_getenv(KEY_VARIABLE);

    if (given && *given)
        return g_strdup(given);

    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "pulltally", NULL);
    g_autofree char *path = g_build_filename(folder, "anonymize.key", NULL);
    g_autofree char *fresh = g_uuid_string_random();
    g_autofree char *key = NULL;
    g_autoptr(GError) cause = NULL;

    g_mkdir_with_parents(folder, 0700);
    if ((g_file_test(path, G_FILE_TEST_EXISTS) ||
         g_file_set_contents_full(path, fresh, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &cause)) &&
        g_file_get_contents(path, &key, NULL, &cause) && *g_strstrip(key))
        return g_steal_pointer(&key);
    pt_fail(error, PT_ERROR_FAILED,
            "cannot use the key for pseudonyms in %s: %s. Set " KEY_VARIABLE " to a secret of your own", path,
            cause ? cause->message : "it is empty");
    return NULL;
}
