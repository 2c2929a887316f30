/* The input is an archive or another tool's dump. */
#include "fuzz.h"

#include "import/import.h"

static void check_round_trip(const char *archive)
{
    g_autoptr(PtStore) copy = fuzz_store_new();
    g_autofree char *again = fuzz_import(copy, archive, strlen(archive)) ? fuzz_export(copy) : NULL;

    g_assert_cmpstr(again, ==, archive);
}

static gboolean read_into_store(const char *data, gsize size)
{
    g_autoptr(PtStore) store = fuzz_store_new();
    gboolean accepted = fuzz_import(store, data, size);
    g_autofree char *archive = fuzz_export(store);

    g_assert(archive && (accepted || !*archive));
    if (*archive)
        check_round_trip(archive);
    fuzz_report(store, NULL, NULL, size);
    return accepted;
}

static gboolean check_batch(const PtBatch *batch, G_GNUC_UNUSED void *data, G_GNUC_UNUSED GError **error)
{
    g_assert(batch->repo->host && pt_repo_path_is_valid(batch->repo->path));
    return TRUE;
}

gboolean fuzz_read(const char *data, gsize size)
{
    g_autoptr(GError) error = NULL;

    if (fuzz_is_thorough())
        return read_into_store(data, size);
    gboolean accepted = pt_import_read_text(&(PtImport){.take = check_batch}, "input", data, size, &error);
    return fuzz_check_outcome(accepted, error);
}
