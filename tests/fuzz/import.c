/* The input is an archive or another tool's dump. */
#include "fuzz.h"

static void check_round_trip(const char *archive)
{
    g_autoptr(PtStore) copy = fuzz_store_new();
    g_autofree char *again = fuzz_import(copy, archive, strlen(archive)) ? fuzz_export(copy) : NULL;

    g_assert_cmpstr(again, ==, archive);
}

gboolean fuzz_read(const char *data, gsize size)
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
