#include "import/gitlab-join.h"

#include "base/each.h"
#include "dialect/gitlab/events.h"
#include "import/bounds.h"

enum {
    DEFAULT_PAGE = 20,
    LONGEST_PAGE = 100,
};

typedef struct {
    guint notes, comments;
    gboolean has_end;
} Counts;

void pt_gitlab_join_note_bots(const PtGitlabFacts *facts, GHashTable *bots)
{
    PT_EACH_VALUE (const PtGitlabItem, item, facts->items) {
        if (item->user.bot == TRUE && item->user.name)
            g_hash_table_add(bots, (gpointer)item->user.name);
    }
}

static Counts count_items(const PtGitlabFacts *facts, PtSkipped *skipped)
{
    Counts counts = {0};

    PT_EACH_VALUE (const PtGitlabItem, item, facts->items) {
        counts.notes += item->list == PT_GITLAB_NOTES && item->nth == 0;
        counts.comments += item->kind == PT_GITLAB_COMMENT || item->kind == PT_GITLAB_DIFF_COMMENT;
        counts.has_end |= item->kind == PT_GITLAB_MERGED || item->kind == PT_GITLAB_CLOSED;
        if (item->kind == PT_GITLAB_UNREADABLE) {
            g_autofree char *kind = g_strdup_printf("unknown system note '%.24s...'", item->subject);
            pt_skipped_add_events(skipped, g_intern_string(kind), 1);
        }
    }
    return counts;
}

void pt_gitlab_join(PtRecord *record, const PtGitlabFacts *loose, gboolean complete, gboolean none_is_whole,
                    PtSkipped *skipped)
{
    PtGitlabFacts *facts = record->facts;
    PtPull *pull = record->pull;
    gboolean has_own_notes = !pull->lacks;

    pull->lacks = 0;
    if (loose)
        g_array_append_vals(facts->items, loose->items->data, loose->items->len);
    pt_gitlab_make_events(pull, facts);
    Counts counts = count_items(facts, skipped);
    /* Notes come newest first, so a list that was cut short lacks the first review, not the last. */
    gboolean seems_cut = !complete && (counts.notes == DEFAULT_PAGE || counts.notes == LONGEST_PAGE);
    gboolean has_notes = has_own_notes || ((counts.notes ? !seems_cut : none_is_whole) &&
                                           facts->n_comments <= counts.comments);

    if (!has_notes) {
        pull->lacks = PT_LACKS_LISTS;
        g_array_set_size(pull->events, 0);
    }
    record->closings_unknown = has_notes && pull->state != PT_STATE_OPEN && !counts.has_end;
    if (pull->events->len > PT_MAX_EVENTS)
        pt_record_fail(record, "it is past the limit of events on a merge request, %d", PT_MAX_EVENTS);
}
