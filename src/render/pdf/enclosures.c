#include "render/pdf/enclosures.h"

#include "base/deflate.h"
#include "base/each.h"
#include "base/worker.h"

struct PtEnclosures {
    GArray *made;
    PtWorker *maker;
};

static void make(gpointer data)
{
    PtEnclosure *enclosure = data;
    g_autoptr(GBytes) content = enclosure->attachment->make(enclosure->attachment->data);

    enclosure->size = g_bytes_get_size(content);
    enclosure->deflated = pt_deflate(g_bytes_get_data(content, NULL), enclosure->size);
}

PtEnclosures *pt_enclosures_start(const PtRenderOptions *options)
{
    PtEnclosures *enclosures = g_new(PtEnclosures, 1);

    *enclosures = (PtEnclosures){g_array_new(FALSE, FALSE, sizeof(PtEnclosure)), pt_worker_new()};
    for (guint i = 0; i < options->attachment_count; i++)
        g_array_append_vals(enclosures->made, &(PtEnclosure){.attachment = &options->attachments[i]}, 1);
    /* The JSON comes last by name, and takes longest. */
    for (guint i = enclosures->made->len; i-- > 0;)
        pt_worker_add(enclosures->maker, make, &g_array_index(enclosures->made, PtEnclosure, i));
    return enclosures;
}

const GArray *pt_enclosures_wait(PtEnclosures *enclosures)
{
    pt_worker_finish(g_steal_pointer(&enclosures->maker));
    return enclosures->made;
}

void pt_enclosures_free(PtEnclosures *enclosures)
{
    if (!enclosures)
        return;
    pt_enclosures_wait(enclosures);
    PT_EACH_VALUE (PtEnclosure, enclosure, enclosures->made)
        g_bytes_unref(enclosure->deflated);
    g_array_unref(enclosures->made);
    g_free(enclosures);
}
