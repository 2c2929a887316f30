#include "app/session.h"

#include "base/error.h"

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

static void warn_of_idle_settings(const PtSession *session)
{
    const PtCalendarSettings *calendar = session->settings->calendar;

    if (!calendar->has_hours && !session->settings->calendars->len &&
        (calendar->days != PT_WEEKDAYS || calendar->holidays->len))
        pt_notify(&session->listener, PT_NOTICE_WARNING,
                  "%s: days and holidays count only in working time. Add 'hours = 09:00-17:00' to [calendar]",
                  session->settings->path);
}

PtSession *pt_session_open(const PtOptions *options, PtNoticeFunc notice, void *data, GError **error)
{
    g_autoptr(PtSession) session = g_new0(PtSession, 1);

    session->options = options;
    session->syncs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)pt_sync_free);
    session->listener = (PtListener){notice, data};
    session->store_path = options->db
                              ? g_strdup(options->db)
                              : g_build_filename(g_get_user_data_dir(), "pulltally", "pulltally.db", NULL);
    session->settings = load_settings(options, error);
    if (!session->settings || !read_file_date(&session->created_at, error))
        return NULL;
    warn_of_idle_settings(session);
    return g_steal_pointer(&session);
}

void pt_session_close(PtSession *session)
{
    if (!session)
        return;
    g_hash_table_unref(session->syncs);
    pt_store_close(session->store);
    pt_settings_free(session->settings);
    g_free(session->store_path);
    g_free(session);
}

PtStore *pt_session_get_store(PtSession *session, gboolean create, GError **error)
{
    if (create && !session->store_made)
        g_clear_pointer(&session->store, pt_store_close);
    if (!session->store) {
        session->store = pt_store_open(session->store_path, create, error);
        session->store_made = create && session->store;
    }
    return session->store;
}

PtSync *pt_session_connect(PtSession *session, const PtRepoName *repo, GError **error)
{
    const PtOptions *options = session->options;

    if (options->offline) {
        pt_fail(error, PT_ERROR_USAGE, "cannot sync %s while offline. Leave out --offline", repo->name);
        return NULL;
    }
    const char *host = repo->host ? repo->host : "";
    PtStore *store = pt_session_get_store(session, TRUE, error);
    PtSyncOptions sync = {
        .forge = {repo->host, options->api_url, options->proxy, options->ca_file, options->timeout_seconds,
                  options->retries, &session->listener},
        .full = options->full,
        .teams = (const char *const *)options->teams,
    };
    if (store && !g_hash_table_contains(session->syncs, host))
        g_hash_table_insert(session->syncs, g_strdup(host), pt_sync_new(store, &sync));
    return g_hash_table_lookup(session->syncs, host);
}
