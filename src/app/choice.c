#include "app/choice.h"

#include "app/hosts.h"
#include "app/org.h"
#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "import/clone.h"
#include "report/words/storing.h"
#include "store/find.h"

static void add_once(GArray *ids, const PtRepoId *id)
{
    PT_EACH_VALUE (const PtRepoId, other, ids) {
        if (pt_repo_id_equal(other, id))
            return;
    }
    g_array_append_vals(ids, id, 1);
}

static gboolean add_typed(PtSession *session, GArray *ids, const char *typed, GError **error)
{
    PtRepoId id;

    if (!pt_hosts_locate(session, typed, &id, error))
        return FALSE;
    add_once(ids, &id);
    return TRUE;
}

static gboolean add_current(PtSession *session, GArray *ids, GError **error)
{
    g_autofree char *address = pt_clone_find_remote(".");

    address = address ? address : pt_hosts_find_job_repo();
    if (address)
        return add_typed(session, ids, address, error);
    return pt_fail(
        error, PT_ERROR_USAGE,
        "no repository was named. Give one as OWNER/NAME, set repos under [report] in pulltally.ini, "
        "or run this in a clone");
}

static GArray *list_named(PtSession *session, const PtQuery *query, gboolean from_store, GError **error)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(PtRepoId));
    g_autoptr(GArray) of_org = pt_org_list(session, query, from_store, error);

    if (!of_org)
        return NULL;
    for (GStrv typed = query->repos || query->org.name ? query->repos : session->settings->repos;
         typed && *typed; typed++)
        if (!add_typed(session, ids, *typed, error))
            return NULL;
    PT_EACH_VALUE (const PtRepoId, id, of_org)
        add_once(ids, id);
    if ((!ids->len && !add_current(session, ids, error)) ||
        (!from_store && !pt_hosts_check_api(session, (const PtRepoId *)ids->data, ids->len, error)))
        return NULL;
    return g_steal_pointer(&ids);
}

GArray *pt_choice_list_named(PtSession *session, const PtQuery *query, GError **error)
{
    return list_named(session, query, session->options->offline, error);
}

static gboolean explain_absence(PtSession *session, PtStore *store, const PtRepoId *named, GError **error)
{
    g_autoptr(GArray) ids = pt_store_list(store, error);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    const char *name = pt_repo_id_get_full_name(named);

    if (!ids)
        return FALSE;
    if (!ids->len)
        return pt_fail(error, PT_ERROR_NOT_FOUND,
                       "%s is not in the store %s, which is empty. Run 'pulltally sync %s', or import a dump",
                       name, session->store_path, name);
    PT_EACH_VALUE (const PtRepoId, id, ids)
        g_ptr_array_add(names, (gpointer)(named->host ? pt_repo_id_get_full_name(id) : id->path));
    g_autofree char *nearest = pt_text_nearest(name, (const char *const *)names->pdata, 3);
    return pt_fail(error, PT_ERROR_NOT_FOUND,
                   "%s is not in the store. Did you mean %s? To fetch it, run 'pulltally sync %s'", name,
                   nearest, name);
}

gboolean pt_choice_find_stored(PtSession *session, PtStore *store, const PtRepoId *named, PtRepoId *found,
                               GError **error)
{
    if (!pt_store_find(store, named, found, error))
        return FALSE;
    if (!found->path)
        return explain_absence(session, store, named, error);
    pt_storing_warn_of_other_host(&session->listener, named, found);
    return TRUE;
}

typedef struct {
    PtSession *session;
    gboolean or_all;
    PtReadChosenFunc read;
    void *data;
} Reading;

static GArray *list_stored(const Reading *reading, PtStore *store, GError **error)
{
    const PtQuery *query = reading->session->options->query;

    if (reading->or_all && !query->repos && !query->org.name && !pt_org_has_filters(&query->org))
        return pt_store_list(store, error);

    g_autoptr(GArray) names = list_named(reading->session, query, TRUE, error);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(PtRepoId));
    if (!names)
        return NULL;
    PT_EACH_VALUE (const PtRepoId, named, names) {
        PtRepoId found;

        if (!pt_choice_find_stored(reading->session, store, named, &found, error))
            return NULL;
        add_once(ids, &found);
    }
    return g_steal_pointer(&ids);
}

static gboolean read_chosen(PtStore *store, void *data, GError **error)
{
    const Reading *reading = data;
    g_autoptr(GArray) ids = list_stored(reading, store, error);

    return ids && reading->read(store, ids, reading->data, error);
}

gboolean pt_choice_read_stored(PtSession *session, gboolean or_all, PtReadChosenFunc read, void *data,
                               GError **error)
{
    return pt_session_read(session, read_chosen, &(Reading){session, or_all, read, data}, error);
}

char *pt_session_find_repo(PtSession *session, const char *name, GError **error)
{
    PtStore *store = pt_session_get_store(session, FALSE, error);
    g_autoptr(GArray) ids = store ? pt_store_list(store, error) : NULL;
    g_autoptr(GString) found = g_string_new(NULL);
    guint count = 0;

    if (!ids)
        return NULL;
    PT_EACH_VALUE (const PtRepoId, id, ids) {
        const char *slash = strrchr(id->path, '/');

        if (slash && pt_text_equal_caseless(slash + 1, name))
            g_string_append_printf(found, "%s%s", count++ ? " or " : "", pt_repo_id_get_full_name(id));
    }
    if (count == 1)
        return g_strdup(found->str);
    if (count)
        pt_fail(error, PT_ERROR_USAGE, "the store has %u repositories named %s. Write %s", count, name,
                found->str);
    else
        pt_fail(error, PT_ERROR_NOT_FOUND,
                "the store has no repository named %s. Write it as OWNER/NAME, or paste its address", name);
    return NULL;
}
