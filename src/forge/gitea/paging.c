#include "forge/gitea/paging.h"

/* In a row, or in a timeline. Counts that call for more are wrong. */
#define MOST_HIDDEN_ROWS 5000

void pt_gitea_expect_list(PtRestReply *reply)
{
    if (json_is_array(reply->json))
        return;
    json_t *list = json_is_null(reply->json) ? json_array() : NULL;
    json_decref(reply->json);
    reply->json = list;
}

gboolean pt_gitea_repeats_page(const json_t *list, const json_t *page)
{
    size_t length = json_array_size(page), n_held = json_array_size(list);

    if (!length || length > n_held)
        return FALSE;
    for (size_t i = 0; i < length; i++) {
        if (!json_equal(json_array_get(page, i), json_array_get(list, n_held - length + i)))
            return FALSE;
    }
    return TRUE;
}

gboolean pt_gitea_list_goes_on(const PtRestReply *page, gint64 number, guint page_size, size_t n_before)
{
    gint64 length = (gint64)json_array_size(page->json), n_read = (gint64)n_before + length;
    gint64 n_rows = number * page_size;

    if (page->total == PT_UNKNOWN)
        return page->more || length >= page_size;
    if (n_read >= page->total)
        return FALSE;
    /* Where a list has smaller pages than were asked for, only its link tells. */
    return (length > 0 && page->more) || (n_rows < page->total && n_rows - n_read < MOST_HIDDEN_ROWS);
}

gboolean pt_gitea_timeline_goes_on(const PtGiteaTimelineWalk *walk)
{
    size_t n_events = json_array_size(walk->events);
    gint64 n_inline = 0;

    PT_EACH_JSON (review, walk->reviews)
        n_inline += CLAMP(pt_node_count(review, "comments_count"), 0, MOST_HIDDEN_ROWS);
    gint64 n_unexplained =
        (gint64)walk->n_pages * walk->page_size - (gint64)n_events - MIN(n_inline, MOST_HIDDEN_ROWS);

    /* Every event that counts moves the time of update, so none comes later. */
    if (n_events &&
        pt_node_time(json_array_get(walk->events, n_events - 1), "created_at") >= walk->updated_at)
        return n_unexplained <= 0;
    return !walk->last_was_empty || n_unexplained < walk->page_size;
}
