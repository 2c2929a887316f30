#include "render/pdf/update.h"

#include "base/deflate.h"
#include "base/each.h"

#include <string.h>

/* A reader unpacks a whole stream to get one of its objects. */
#define MOST_IN_A_STREAM 1000

/* A line of the cross-reference stream. */
typedef struct {
    int number;
    gboolean packed;
    guint32 place; /* The number of its stream if packed, else its offset in the file. */
    guint16 index; /* In that stream. */
} Entry;

struct PtPdfUpdate {
    qpdf_data pdf;
    GString *file;
    guint64 previous_table;
    int next_number;
    GArray *entries;
    /* The object stream being filled. */
    int stream;
    guint16 count;
    GString *offsets, *objects;
};

guint64 pt_pdf_find_table(const char *file, gsize size)
{
    const char *keyword = "startxref\n";
    gsize tail = MIN(size, 32);
    const char *found = memmem(file + size - tail, tail, keyword, strlen(keyword));

    return found ? g_ascii_strtoull(found + strlen(keyword), NULL, 10) : 0;
}

PtPdfUpdate *pt_pdf_update_new(qpdf_data pdf, GBytes *written)
{
    PtPdfUpdate *update = g_new(PtPdfUpdate, 1);
    GString *file = g_string_new_len(g_bytes_get_data(written, NULL), (gssize)g_bytes_get_size(written));

    *update = (PtPdfUpdate){
        .pdf = pdf,
        .file = file,
        .previous_table = pt_pdf_find_table(file->str, file->len),
        .next_number =
            qpdf_oh_get_int_value_as_int(pdf, qpdf_oh_get_key(pdf, qpdf_get_trailer(pdf), "/Size")),
        .entries = g_array_new(FALSE, FALSE, sizeof(Entry)),
        .offsets = g_string_new(NULL),
        .objects = g_string_new(NULL),
    };
    return update;
}

void pt_pdf_update_free(PtPdfUpdate *update)
{
    if (!update)
        return;
    if (update->file)
        g_string_free(update->file, TRUE);
    g_array_unref(update->entries);
    g_string_free(update->offsets, TRUE);
    g_string_free(update->objects, TRUE);
    g_free(update);
}

int pt_pdf_update_reserve(PtPdfUpdate *update)
{
    return update->next_number++;
}

static void place_here(PtPdfUpdate *update, int number)
{
    Entry entry = {.number = number, .place = (guint32)update->file->len};

    g_array_append_val(update->entries, entry);
}

static void write_stream(PtPdfUpdate *update, int number, const char *keys, const GString *content)
{
    g_autoptr(GBytes) deflated = pt_deflate(content->str, content->len);

    g_string_append_printf(update->file, "%d 0 obj\n<< %s /Filter /FlateDecode /Length %zu >>\nstream\n",
                           number, keys, g_bytes_get_size(deflated));
    g_string_append_len(update->file, g_bytes_get_data(deflated, NULL), (gssize)g_bytes_get_size(deflated));
    g_string_append(update->file, "\nendstream\nendobj\n");
}

static void write_objects(PtPdfUpdate *update)
{
    g_autofree char *keys =
        g_strdup_printf("/Type /ObjStm /N %u /First %zu", update->count, update->offsets->len);

    place_here(update, update->stream);
    write_stream(update, update->stream, keys,
                 g_string_append_len(update->offsets, update->objects->str, (gssize)update->objects->len));
    g_string_truncate(update->offsets, 0);
    g_string_truncate(update->objects, 0);
    update->count = 0;
}

void pt_pdf_update_set(PtPdfUpdate *update, int number, const GString *syntax)
{
    if (update->count == MOST_IN_A_STREAM)
        write_objects(update);
    if (update->count == 0)
        update->stream = pt_pdf_update_reserve(update);

    Entry entry = {number, TRUE, (guint32)update->stream, update->count++};

    g_array_append_val(update->entries, entry);
    g_string_append_printf(update->offsets, "%d %zu ", number, update->objects->len);
    g_string_append_len(update->objects, syntax->str, (gssize)syntax->len);
    g_string_append_c(update->objects, '\n');
}

static gint order_entries(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE(((const Entry *)a)->number, ((const Entry *)b)->number);
}

/* Appends the runs of consecutive numbers, each as its first and its length. */
static void append_runs(GString *keys, const GArray *entries)
{
    for (guint start = 0, end = 0; start < entries->len; start = end) {
        int first = g_array_index(entries, Entry, start).number;

        while (end < entries->len && g_array_index(entries, Entry, end).number == first + (int)(end - start))
            end++;
        g_string_append_printf(keys, " %d %u", first, end - start);
    }
}

static void write_table(PtPdfUpdate *update)
{
    static const char *const KEPT[] = {"/Root", "/Info", "/ID"};
    qpdf_data pdf = update->pdf;
    int number = pt_pdf_update_reserve(update);
    gsize offset = update->file->len;
    g_autoptr(GString) keys = g_string_new("/Type /XRef /W [1 4 2] /Index [");
    g_autoptr(GString) table = g_string_new(NULL);

    place_here(update, number);
    g_array_sort(update->entries, order_entries);
    PT_EACH_VALUE (const Entry, entry, update->entries) {
        guint32 place = GUINT32_TO_BE(entry->place);
        guint16 index = GUINT16_TO_BE(entry->index);

        g_string_append_c(table, entry->packed ? 2 : 1);
        g_string_append_len(table, (const char *)&place, sizeof place);
        g_string_append_len(table, (const char *)&index, sizeof index);
    }
    append_runs(keys, update->entries);
    g_string_append_printf(keys, " ] /Size %d /Prev %" G_GUINT64_FORMAT, update->next_number,
                           update->previous_table);
    for (gsize i = 0; i < G_N_ELEMENTS(KEPT); i++)
        g_string_append_printf(keys, " %s %s", KEPT[i],
                               qpdf_oh_unparse(pdf, qpdf_oh_get_key(pdf, qpdf_get_trailer(pdf), KEPT[i])));
    write_stream(update, number, keys->str, table);
    g_string_append_printf(update->file, "startxref\n%zu\n%%%%EOF\n", offset);
}

GBytes *pt_pdf_update_finish(PtPdfUpdate *update)
{
    if (update->count > 0)
        write_objects(update);
    write_table(update);
    return g_string_free_to_bytes(g_steal_pointer(&update->file));
}
