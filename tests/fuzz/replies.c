/* The input is what GitHub answers, a reply on each line:
 *
 *   OPERATION <tab> STATUS <tab> BODY [<tab> HEADER <tab> VALUE]...
 *
 * A request gets the first unused line of its operation, which for a GET is REST. The forge is asked once for
 * each thing that the input has a line about. A thorough reading also runs two syncs, in which a recording
 * answers what the input does not.
 *
 * Nothing is sent: the linker puts the functions below in the place of pt_http_start(), pt_http_finish() and
 * g_usleep(). record.py writes the long seeds. */
#include "fuzz.h"
#include "questions.h"

#include <stdlib.h>

#include "base/error.h"
#include "forge/forge.h"
#include "import/formats/backup.h"
#include "net/http.h"
#include "store/load.h"
#include "sync/sync.h"

#define SEEDS "tests/fuzz/seeds/replies/"
#define QUERY_START "{\"operationName\":\""

gboolean __wrap_pt_http_start(PtHttp *http, const PtHttpRequest *request, void *tag, GError **error);
PtHttpReply *__wrap_pt_http_finish(PtHttp *http, void **tag, GError **error);
void __wrap_g_usleep(gulong microseconds);

static const PtForgeOptions options = {
    .api_url = "http://127.0.0.1/graphql", .retries = 2, .read_backup = pt_backup_read_pull};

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
    g_assert(!request->json || g_str_has_prefix(request->json, QUERY_START));
    const char *name = request->json ? request->json + strlen(QUERY_START) : "REST";
    g_autofree char *operation = g_strndup(name, strcspn(name, "\""));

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
    PtSyncOptions chosen = {.forge = options};
    g_autoptr(PtSync) sync = pt_sync_new(store, &chosen);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) listed = pt_sync_list_repos(sync, "acme", NULL);
    PtRepoId id;

    pt_sync_expect(sync, FUZZ_REPO);
    if (among_others)
        pt_sync_expect(sync, "acme/zines");
    g_autoptr(PtRepo) repo =
        pt_sync_index(sync, FUZZ_REPO, NULL, &id, &error) ? pt_store_load(store, &id, &error) : NULL;
    gboolean synced =
        repo && pt_sync_details(sync, repo, repo->pulls, &error) && sync_sides(sync, repo, &error);

    return fuzz_check_outcome(synced, error);
}

/* `pulltally sync`, which is what was recorded, asks for no paths or messages by themselves. */
static char *read_recording(void)
{
    g_autofree char *plain = fuzz_read_file(SEEDS "plain");
    g_autofree char *paths = fuzz_read_file(SEEDS "one-paths");
    g_autofree char *messages = fuzz_read_file(SEEDS "one-messages");

    return g_strconcat(plain, paths, paths, messages, messages, NULL);
}

static gboolean sync_twice(const char *text)
{
    static char *recording;
    g_autoptr(PtStore) store = fuzz_store_new();

    if (!recording)
        recording = read_recording();
    g_autofree char *all = g_strjoin("\n", "", text, recording, NULL);
    g_auto(GStrv) lines = g_strsplit(all, "\n", -1);
    gboolean among_others = strstr(text, "\"r1\"") != NULL; /* A survey has a second repository. */

    unused_lines = lines;
    gboolean synced = sync_once(store, among_others);
    synced &= sync_once(store, among_others);

    g_autofree char *archive = fuzz_export(store);
    g_assert(archive); /* No reply may leave a store that counts as damaged. */
    fuzz_report(store, NULL, NULL, strlen(text));
    return synced;
}

static gboolean ask_forge(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(PtForge) forge = pt_forge_open(&options, NULL);

    unused_lines = lines;
    return fuzz_ask_forge(forge, lines);
}

gboolean fuzz_read(const char *data, gsize size)
{
    static gboolean has_token;
    g_autofree char *text = g_strndup(data, size);

    if (!has_token)
        has_token = clearenv() == 0 && g_setenv("GH_TOKEN", "made-up", TRUE) &&
                    g_setenv("GH_ENTERPRISE_TOKEN", "made-up", TRUE);
    gboolean answered = ask_forge(text);
    if (!fuzz_is_thorough())
        return answered;
    gboolean synced = sync_twice(text);
    gboolean is_recording = strstr(text, "Repositories\t") && strstr(text, "Pulls\t");
    return is_recording ? synced : answered;
}
