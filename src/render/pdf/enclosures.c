#include "render/pdf/enclosures.h"

#include "base/deflate.h"
#include "base/each.h"

struct PtEnclosures {
    const PtRenderOptions *options;
    GArray *made;
    GThread *maker;
};

static gpointer make_all(gpointer data)
{
    const PtEnclosures *enclosures = data;

    for (guint i = 0; i < enclosures->options->attachment_count; i++) {
        PtEnclosure enclosure = {.attachment = &enclosures->options->attachments[i]};
        g_autoptr(GBytes) content = enclosure.attachment->make(enclosure.attachment->data);

        enclosure.size = g_bytes_get_size(content);
        enclosure.deflated = pt_deflate(g_bytes_get_data(content, NULL), enclosure.size);
        g_array_append_val(enclosures->made, enclosure);
    }
    return NULL;
}

PtEnclosures *pt_enclosures_start(const PtRenderOptions *options)
{
    PtEnclosures *enclosures = g_new(PtEnclosures, 1);

    *enclosures = (PtEnclosures){options, g_array_new(FALSE, FALSE, sizeof(PtEnclosure)), NULL};
    enclosures->maker = g_thread_try_new("attachments", make_all, enclosures, NULL);
    if (!enclosures->maker)
        make_all(enclosures);
    return enclosures;
}

const GArray *pt_enclosures_wait(PtEnclosures *enclosures)
{
    if (enclosures->maker)
        g_thread_join(g_steal_pointer(&enclosures->maker));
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
