#include "forge/rest/lists.h"

#include "base/error.h"

#define MOST_PAGES 10000

gboolean pt_rest_check_page(const PtRest *rest, guint number, GError **error)
{
    return number <= MOST_PAGES ||
           pt_fail(error, PT_ERROR_INPUT,
                   "a list from %s is past the limit of %d pages. Check --api-url and any proxy",
                   pt_rest_get_host(rest), MOST_PAGES);
}

GPtrArray *pt_rest_gather_lists(PtRest *rest, const GPtrArray *addresses, guint flags,
                                const PtRestPaging *paging, GError **error)
{
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)pt_rest_reply_free);
    g_autofree guint *open = g_new(guint, addresses->len);
    guint n_open = addresses->len;

    g_ptr_array_set_size(lists, (gint)addresses->len);
    for (guint i = 0; i < n_open; i++)
        open[i] = i;
    for (guint number = 1; n_open && (!paging->most_pages || number <= paging->most_pages); number++) {
        g_autoptr(GPtrArray) asked = pt_addresses_new();
        guint n_asked = n_open;

        if (!pt_rest_check_page(rest, number, error))
            return NULL;
        for (guint i = 0; i < n_asked; i++)
            paging->add_page(paging->forge, asked, addresses->pdata[open[i]], number);
        g_autoptr(GPtrArray) pages = pt_rest_gather(rest, asked, flags, error);
        if (!pages)
            return NULL;
        n_open = 0;
        for (guint i = 0; i < n_asked; i++) {
            if (paging->take_page(paging->forge, (PtRestReply **)&lists->pdata[open[i]],
                                  (PtRestReply **)&pages->pdata[i], number))
                open[n_open++] = open[i];
        }
    }
    return g_steal_pointer(&lists);
}
