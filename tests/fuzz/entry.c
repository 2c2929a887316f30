/* libFuzzer's way in. With FUZZ_SHARE=N, one input in N is read thoroughly; without, each is. The input's own
 * bytes decide, so that it does the same when it is run again. */
#include "fuzz.h"
#include "mutate.h"

#include <sqlite3.h>
#include <stdint.h>
#include <stdlib.h>
#include <zlib.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static gulong share = 1;
static gboolean thorough;
static gulong n_accepted, n_thorough;

gboolean fuzz_is_thorough(void)
{
    return thorough;
}

static void print_counts(void)
{
    g_printerr("stat::accepted: %lu\nstat::thorough: %lu\n", n_accepted, n_thorough);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer sets the signature. */
int LLVMFuzzerInitialize(G_GNUC_UNUSED int *argc, G_GNUC_UNUSED char ***argv)
{
    const char *chosen = g_getenv("FUZZ_SHARE");

    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); /* It takes a lock for each allocation. */
    if (chosen)
        share = MAX(g_ascii_strtoull(chosen, NULL, 10), 1);
    return atexit(print_counts);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    gulong checksum = crc32_z(0, data, size);

    thorough = checksum % share == 0;
    n_thorough += thorough != FALSE;
    if (fuzz_read((const char *)data, size)) {
        n_accepted++;
        fuzz_note_accepted(checksum);
    }
    return 0;
}
