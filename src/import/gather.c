#include "import/gather.h"

#include "base/error.h"
#include "base/text.h"
#include "import/dumps.h"
#include "import/gitlab-items.h"

struct PtGather {
    const PtImport *import;
    PtSkipped *skipped;
    PtDumps *spread;             /* Of all sources. */
    PtGitlabItems *gitlab_items; /* Likewise. */
    const char *spread_path;     /* The first source that added to them, or NULL. */
    const char *idle_path;       /* The first that held nothing but may belong with them, or NULL. */
    guint64 records, records_before_stream;
    gboolean any;

    /* Of the present source. */
    const char *path;
    PtDumps *own;
    gboolean has_own, has_spread;
    gboolean in_archive;
    PtPendingRepo *archive; /* NULL in an archive of a repository that is not wanted. */
};

PtGather *pt_gather_new(const PtImport *import, PtSkipped *skipped)
{
    PtGather *gather = g_new(PtGather, 1);

    *gather = (PtGather){.import = import,
                         .skipped = skipped,
                         .spread = pt_dumps_new(import, skipped),
                         .gitlab_items = pt_gitlab_items_new()};
    return gather;
}

void pt_gather_free(PtGather *gather)
{
    if (!gather)
        return;
    pt_dumps_free(gather->own);
    pt_dumps_free(gather->spread);
    pt_gitlab_items_free(gather->gitlab_items);
    g_free(gather);
}

void pt_gather_start_source(PtGather *gather, const char *path)
{
    pt_dumps_free(gather->own);
    gather->own = pt_dumps_new(gather->import, gather->skipped);
    gather->path = path;
    gather->has_own = gather->has_spread = FALSE;
}

static gboolean refuse(const PtOrigin *origin, const char *fault, GError **error)
{
    g_autofree char *line = pt_text_one_line(fault);

    return pt_fail(error, PT_ERROR_INPUT,
                   "%s, line %" G_GUINT64_FORMAT
                   ": %s. Nothing was imported; correct the file or make it again",
                   origin->name, origin->place.line, line);
}

static gboolean end_archive(PtGather *gather, GError **error)
{
    gather->in_archive = FALSE;
    gather->archive = NULL;
    return pt_dumps_end_archive(gather->own, error);
}

static gboolean skip(const PtGather *gather, const PtRecord *record, const PtOrigin *origin)
{
    const char *under = origin->place.under;

    pt_skipped_add_records(gather->skipped,
                           record->type      ? record->type
                           : under && *under ? g_intern_string(under)
                                             : "other",
                           1);
    return TRUE;
}

/* Later archives may have more types of record, a folder may have other files, and a wrapper other lists. So
 * may several sources, as when the shell names each file of a folder. */
static gboolean take_unknown(const PtGather *gather, const PtRecord *record, const PtOrigin *origin,
                             GError **error)
{
    g_autofree char *name = g_path_get_basename(origin->name);

    if (gather->in_archive || origin->place.under || g_str_equal(name, "schema.json") ||
        (origin->member ? !pt_source_is_in(origin->member, "pulls") : record->type != NULL))
        return skip(gather, record, origin);
    return pt_fail(error, PT_ERROR_INPUT,
                   "%s, line %" G_GUINT64_FORMAT ": this JSON is neither an archive nor a pull request. "
                   "`pulltally import --help` lists what can be imported",
                   origin->name, origin->place.line);
}

static gboolean take_dumped(PtGather *gather, PtRecordKind kind, PtRecord *record, const PtOrigin *origin,
                            GError **error)
{
    if (gather->in_archive)
        return refuse(origin, "this record of the archive has no 'type'", error);
    if (kind == PT_RECORD_BACKUP_PULL || kind == PT_RECORD_LISTED_PULL) {
        gather->has_own = TRUE;
        return pt_dumps_add(gather->own, kind, record, origin, error);
    }
    gather->has_spread = TRUE;
    if (kind == PT_RECORD_GITLAB_ITEM) {
        pt_gitlab_items_add(gather->gitlab_items, record);
        return TRUE;
    }
    if (kind == PT_RECORD_GITLAB_PULL)
        pt_gitlab_items_add_owner(gather->gitlab_items, record);
    return pt_dumps_add(gather->spread, kind, record, origin, error);
}

static void keep_state(const PtGather *gather, PtRecord *record, const PtOrigin *origin)
{
    g_autofree char *folder = origin->member ? g_path_get_dirname(origin->member) : NULL;

    if (folder)
        pt_dumps_add_state(gather->own, record, folder);
}

static gboolean route(PtGather *gather, PtRecord *record, const PtOrigin *origin, GError **error)
{
    switch (record->kind) {
    case PT_RECORD_UNKNOWN:
        return take_unknown(gather, record, origin, error);
    case PT_RECORD_OTHER:
        return skip(gather, record, origin);
    case PT_RECORD_ARCHIVE:
        gather->has_own = gather->in_archive = TRUE;
        return pt_dumps_start_archive(gather->own, record, origin, &gather->archive, error);
    case PT_RECORD_WRAPPER:
        pt_dumps_add_wrapper(gather->own, record, &origin->place);
        pt_dumps_add_wrapper(gather->spread, record, &origin->place);
        return TRUE;
    case PT_RECORD_BACKUP_STATE:
        keep_state(gather, record, origin);
        return TRUE;
    case PT_RECORD_BACKUP_PULL:
    case PT_RECORD_LISTED_PULL:
    case PT_RECORD_QUERIED_PULL:
    case PT_RECORD_GITLAB_PULL:
    case PT_RECORD_GITLAB_ITEM:
        return take_dumped(gather, record->kind, record, origin, error);
    case PT_RECORD_REST_PULL:
    case PT_RECORD_REST_ITEM:
        return take_dumped(gather, PT_RECORD_REST_PULL, record, origin, error);
    case PT_RECORD_MIGRATED_TEAM:
        pt_dumps_add_team(gather->spread, record);
        return TRUE;
    case PT_RECORD_MIGRATED_PULL:
    case PT_RECORD_MIGRATED_ITEM:
    case PT_RECORD_MIGRATED_MILESTONE:
    case PT_RECORD_MIGRATED_REPO:
        return take_dumped(gather, PT_RECORD_MIGRATED_PULL, record, origin, error);
    default:
        if (!gather->in_archive)
            return refuse(origin, "an archive must start with a record of the type 'archive'", error);
        return !gather->archive || pt_pending_add(gather->archive, record, error);
    }
}

gboolean pt_gather_take(PtRecord *record, const PtOrigin *origin, void *data, GError **error)
{
    PtGather *gather = data;
    PtOrigin running = *origin;

    if (origin->place.index == 1) {
        gather->records_before_stream = gather->records;
        if (!end_archive(gather, error))
            return FALSE;
    }
    gather->records = running.place.index += gather->records_before_stream;
    running.place.first += gather->records_before_stream;
    if (gather->in_archive && record->kind >= PT_RECORD_MIGRATED_PULL)
        return skip(gather, record, origin);
    if (record->fault)
        return refuse(origin, record->fault, error);
    for (guint i = 0; record->skipped_events && i < record->skipped_events->len; i++)
        pt_skipped_add_events(gather->skipped, record->skipped_events->pdata[i], 1);
    return route(gather, record, &running, error);
}

static gboolean refuse_idle(const char *path, GError **error)
{
    return pt_fail(
        error, PT_ERROR_INPUT,
        "%s holds no pull requests and no archive. `pulltally import --help` lists what can be imported",
        path);
}

gboolean pt_gather_end_source(PtGather *gather, GError **error)
{
    if (gather->has_own && gather->has_spread) {
        pt_dumps_set_mixed(gather->own);
        pt_dumps_set_mixed(gather->spread);
    }
    if (gather->has_spread && !gather->spread_path)
        gather->spread_path = gather->path;
    if (!gather->has_own && !gather->has_spread && !gather->idle_path)
        gather->idle_path = gather->path;
    return end_archive(gather, error) && pt_dumps_finish(gather->own, gather->path, &gather->any, error);
}

gboolean pt_gather_finish(PtGather *gather, GError **error)
{
    if (gather->idle_path && !gather->spread_path)
        return refuse_idle(gather->idle_path, error);
    if (!gather->spread_path)
        return TRUE;
    if (!pt_gitlab_items_release(gather->gitlab_items, gather->spread, gather->spread_path, gather->skipped,
                                 error) ||
        !pt_dumps_finish(gather->spread, gather->spread_path, &gather->any, error))
        return FALSE;
    return gather->any || pt_fail(error, PT_ERROR_INPUT,
                                  "%s holds no pull request that can be imported. Name reviews and comments "
                                  "in one command with their pull requests, and save those with merged_at",
                                  gather->spread_path);
}
