#include "app/session.h"

#include "base/error.h"
#include "import/formats/backup.h"
#include "import/git/extract.h"
#include "report/warnings/idle-calendar.h"
#include "store/find.h"

#define SETTINGS_FILE "pulltally.ini"
/* The end of the year 9999. */
#define LATEST_DATE G_GINT64_CONSTANT(253402300799)

const char *pt_version(void)
{
    return "0.1.0";
}

static PtSettings *load_settings(const PtOptions *options, GError **error)
{
    g_autofree char *in_folder = g_build_filename(g_get_user_config_dir(), "pulltally", SETTINGS_FILE, NULL);
    g_autofree char *beside = g_build_filename(g_get_user_config_dir(), SETTINGS_FILE, NULL);
    const char *const usual[] = {SETTINGS_FILE, in_folder, beside};

    if (options->config)
        return pt_settings_load(options->config, error);
    for (guint i = 0; i < G_N_ELEMENTS(usual); i++)
        if (g_file_test(usual[i], G_FILE_TEST_EXISTS))
            return pt_settings_load(usual[i], error);
    return pt_settings_parse("", NULL, error);
}

static gboolean read_file_date(PtTime *date, GError **error)
{
    const char *fixed = g_getenv("SOURCE_DATE_EPOCH");

    *date = g_get_real_time() / G_USEC_PER_SEC;
    if (!fixed || !*fixed || g_ascii_string_to_signed(fixed, 10, 0, LATEST_DATE, date, NULL))
        return TRUE;
    return pt_fail(error, PT_ERROR_USAGE,
                   "SOURCE_DATE_EPOCH is '%s'. Set it to a number of seconds since 1970, or unset it", fixed);
}

PtSession *pt_session_open(const PtOptions *options, PtNoticeFunc notice, void *data, GError **error)
{
    g_autoptr(PtSession) session = g_new0(PtSession, 1);

    session->options = options;
    session->arena = pt_arena_new();
    session->syncs = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pt_sync_free);
    session->listener = (PtListener){notice, data};
    session->patience_us = options->max_wait_seconds * G_USEC_PER_SEC;
    session->store_path = options->db
                              ? g_strdup(options->db)
                              : g_build_filename(g_get_user_data_dir(), "pulltally", "pulltally.db", NULL);
    session->settings = load_settings(options, error);
    if (!session->settings || !read_file_date(&session->created_at, error))
        return NULL;
    pt_warn_of_idle_calendar(session->settings, &session->listener);
    return g_steal_pointer(&session);
}

void pt_session_close(PtSession *session)
{
    if (!session)
        return;
    g_hash_table_unref(session->syncs);
    pt_store_close(session->store);
    pt_arena_free(session->arena);
    pt_settings_free(session->settings);
    g_free(session->store_path);
    g_free(session);
}

void pt_session_watch(PtSession *session, PtProgressFunc func, void *data)
{
    session->watcher = (PtWatcher){func, data};
}

PtStore *pt_session_get_store(PtSession *session, gboolean create, GError **error)
{
    if (create && !session->store_made)
        g_clear_pointer(&session->store, pt_store_close);
    if (!session->store) {
        session->store = pt_store_open(session->store_path, create, &session->listener, error);
        session->store_made = create && session->store;
    }
    return session->store;
}

gboolean pt_session_read(PtSession *session, PtReadFunc read, void *data, GError **error)
{
    PtStore *store = pt_session_get_store(session, FALSE, error);

    return store && pt_store_read(store, read, data, error);
}

/* A connection lasts longer than the options' present values may. */
static const char *keep(PtSession *session, const char *text)
{
    return pt_arena_keep(session->arena, g_strdup(text), g_free);
}

/* A full sync asks the forge for everything. */
static const PtCloneReader *find_clone(PtSession *session)
{
    PtCloneReader *reader = pt_arena_new0(session->arena, PtCloneReader);

    return !session->options->full && pt_git_open_reader(".", reader) ? reader : NULL;
}

static PtAllowance *make_allowance(PtSession *session)
{
    PtAllowance *allowance = pt_arena_new0(session->arena, PtAllowance);

    allowance->patience_us = session->patience_us < 0 ? NULL : &session->patience_us;
    return allowance;
}

PtSync *pt_session_connect(PtSession *session, const PtRepoId *id, GError **error)
{
    const PtOptions *options = session->options;
    PtSync *by_default = g_hash_table_lookup(session->syncs, NULL);

    if (options->offline) {
        pt_fail(error, PT_ERROR_USAGE, "cannot sync %s while offline. Leave out --offline", id->path);
        return NULL;
    }
    if (by_default && id->host && pt_sync_get_host(by_default) == id->host)
        return by_default;
    PtStore *store = pt_session_get_store(session, TRUE, error);
    if (store && !g_hash_table_contains(session->syncs, id->host)) {
        PtSyncOptions sync = {
            .forge = {.kind = id->forge,
                      .host = id->host,
                      .api_url = id->forge == pt_options_get_api_forge(options)
                                     ? keep(session, options->api_url)
                                     : NULL,
                      .proxy = keep(session, options->proxy),
                      .ca_file = keep(session, options->ca_file),
                      .timeout_seconds = options->timeout_seconds,
                      .retries = options->retries,
                      .connections =
                          options->connections ? options->connections : PT_FORGE_CONNECTIONS(id->forge),
                      .listener = &session->listener,
                      .allowance = make_allowance(session),
                      .read_backup = pt_backup_read_pull},
            .full = options->full,
            .clone = find_clone(session),
            .watcher = &session->watcher,
        };
        g_hash_table_insert(session->syncs, (gpointer)id->host, pt_sync_new(store, &sync));
    }
    return g_hash_table_lookup(session->syncs, id->host);
}

static PtSync *connect_for(PtSession *session, const PtRepoId *named, GError **error)
{
    PtStore *store = pt_session_get_store(session, FALSE, error);
    PtRepoId located = *named, stored;
    PtProvenance provenance = PT_NOT_STORED;

    if (!store || !pt_store_find(store, named, &stored, error) ||
        !pt_store_get_provenance(store, &stored, &provenance, error))
        return NULL;
    if (provenance == PT_SYNCED || provenance == PT_IMPORTED) {
        located.forge = named->forge == PT_FORGE_GITHUB ? stored.forge : named->forge;
        /* A bare name means the host that the repository came from. */
        located.host = named->host ? named->host : stored.host;
    }
    return pt_session_connect(session, &located, error);
}

void pt_session_expect(PtSession *session, const PtRepoId *named)
{
    /* What fails here fails again in its turn. */
    PtSync *sync = connect_for(session, named, NULL);

    if (sync)
        pt_sync_expect(sync, named->path);
}

PtSync *pt_session_sync_index(PtSession *session, const PtRepoId *named, const char *const *teams,
                              PtRepoId *present, GError **error)
{
    PtSync *sync = connect_for(session, named, error);

    return sync && pt_sync_index(sync, named->path, teams, present, error) ? sync : NULL;
}
