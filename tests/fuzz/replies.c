/* The input is what GitHub answers during two syncs, a reply on each line:
 *
 *   OPERATION <tab> STATUS <tab> BODY [<tab> HEADER <tab> VALUE]...
 *
 * A request gets the first unused line of its operation, which for a GET is REST. Nothing is sent: the linker
 * puts the functions below in the place of pt_http_start(), pt_http_finish() and g_usleep(). record.py writes
 * the seeds. */
#include "fuzz.h"

#include <jansson.h>

#include "base/error.h"
#include "import/formats/backup.h"
#include "net/http.h"
#include "store/load.h"
#include "sync/sync.h"

#define REPO "acme/widgets"

gboolean __wrap_pt_http_start(PtHttp *http, const PtHttpRequest *request, void *tag, GError **error);
PtHttpReply *__wrap_pt_http_finish(PtHttp *http, void **tag, GError **error);
void __wrap_g_usleep(gulong microseconds);

static GStrv unused_lines;
/* Of the one request in flight. */
static PtHttpReply *next_reply;
static void *next_tag;

static PtHttpReply *parse_reply(const char *line)
{
    g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
    guint count = g_strv_length(fields);
    PtHttpReply *reply = pt_http_reply_new();

    reply->status = (long)(g_ascii_strtoull(fields[1], NULL, 10) % 1000);
    reply->broken = reply->status ? NULL : "the connection broke";
    g_string_assign(reply->body, count > 2 ? fields[2] : "");
    pt_http_reply_set_header(reply, "date", "Wed, 01 Apr 2026 00:00:00 GMT");
    for (guint i = 3; i + 1 < count; i += 2)
        pt_http_reply_set_header(reply, fields[i], fields[i + 1]);
    return reply;
}

gboolean __wrap_pt_http_start(G_GNUC_UNUSED PtHttp *http, const PtHttpRequest *request, void *tag,
                              GError **error)
{
    json_auto_t *query = request->json ? json_loads(request->json, 0, NULL) : NULL;
    const char *operation = query ? json_string_value(json_object_get(query, "operationName")) : "REST";

    g_assert(operation);
    g_clear_pointer(&next_reply, pt_http_reply_free); /* Its request was dropped. */
    g_autofree char *start = g_strconcat(operation, "\t", NULL);
    for (GStrv line = unused_lines; *line; line++) {
        if (g_str_has_prefix(*line, start)) {
            next_reply = parse_reply(*line);
            next_tag = tag;
            **line = '\0';
            return TRUE;
        }
    }
    return pt_fail(error, PT_ERROR_NETWORK, "no reply is left for %s", operation);
}

PtHttpReply *__wrap_pt_http_finish(G_GNUC_UNUSED PtHttp *http, void **tag, G_GNUC_UNUSED GError **error)
{
    *tag = next_tag;
    return g_steal_pointer(&next_reply);
}

void __wrap_g_usleep(G_GNUC_UNUSED gulong microseconds)
{
}

static gboolean sync_sides(PtSync *sync, const PtRepo *repo, GError **error)
{
    for (guint i = 0; i < repo->pulls->len; i++)
        pt_sync_want_paths(sync, repo, repo->pulls->pdata[i]);
    for (guint i = 0; i < repo->history->commits->len; i++)
        pt_sync_want_marks(sync, repo, pt_history_get(repo->history, i));
    return pt_sync_wanted(sync, repo, error);
}

static gboolean sync_once(PtStore *store, gboolean among_others)
{
    PtSyncOptions options = {
        .forge = {.api_url = "http://127.0.0.1/graphql", .retries = 2, .read_backup = pt_backup_read_pull}};
    g_autoptr(PtSync) sync = pt_sync_new(store, &options);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) listed = pt_sync_list_repos(sync, "acme", NULL);
    PtRepoId id;

    pt_sync_expect(sync, REPO);
    if (among_others)
        pt_sync_expect(sync, "acme/zines");
    g_autoptr(PtRepo) repo =
        pt_sync_index(sync, REPO, NULL, &id, &error) ? pt_store_load(store, &id, &error) : NULL;
    gboolean synced =
        repo && pt_sync_details(sync, repo, repo->pulls, &error) && sync_sides(sync, repo, &error);

    return fuzz_check_outcome(synced, error);
}

gboolean fuzz_read(const char *data, gsize size)
{
    g_autoptr(PtStore) store = fuzz_store_new();
    g_autofree char *text = g_strndup(data, size);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    gboolean among_others = strstr(text, "\nSurvey\t") != NULL;

    g_setenv("GH_TOKEN", "made-up", TRUE);
    g_setenv("GH_ENTERPRISE_TOKEN", "made-up", TRUE);
    unused_lines = lines;
    gboolean synced = sync_once(store, among_others);
    synced &= sync_once(store, among_others);

    g_autofree char *archive = fuzz_export(store);
    g_assert(archive); /* No reply may leave a store that counts as damaged. */
    fuzz_report(store, NULL, NULL, size);
    return synced;
}
