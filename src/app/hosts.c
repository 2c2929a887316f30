#include "app/hosts.h"

#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "forge/access.h"
#include "forge/servers.h"
#include "store/find.h"

/* That @host, which may have a port and a folder, runs @forge. */
typedef struct {
    const char *host;
    PtForgeKind forge;
} Claim;

typedef struct {
    PtSession *session;
    GStrv environment;
    GArray *stored; /* PtRepoId */
    GArray *claims; /* Claim, the most trusted first. */
    guint n_firm;   /* So many of them outweigh --forge. */
} Knowledge;

static const PtForgeKind others[] = {PT_FORGE_GITLAB, PT_FORGE_GITEA};

static void clear_knowledge(Knowledge *knowledge)
{
    g_strfreev(knowledge->environment);
    g_clear_pointer(&knowledge->stored, g_array_unref);
    g_clear_pointer(&knowledge->claims, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Knowledge, clear_knowledge)

static void add_claim(Knowledge *knowledge, const char *host, PtForgeKind forge)
{
    g_array_append_vals(knowledge->claims, &(Claim){g_intern_string(host), forge}, 1);
}

static void add_server(Knowledge *knowledge, PtServer *taken, PtForgeKind forge)
{
    g_autoptr(PtServer) server = taken;

    if (server)
        add_claim(knowledge, server->host, forge);
}

/* An import that names no forge reads as GitHub's, which says nothing of its host. */
static gboolean add_stored(Knowledge *knowledge, PtStore *store, GError **error)
{
    const char *last = NULL;

    PT_EACH_VALUE (const PtRepoId, id, knowledge->stored) {
        PtProvenance provenance = PT_SYNCED;

        if (id->host == last)
            continue;
        if (id->forge == PT_FORGE_GITHUB && !pt_store_get_provenance(store, id, &provenance, error))
            return FALSE;
        if (provenance == PT_SYNCED)
            add_claim(knowledge, last = id->host, id->forge);
    }
    return TRUE;
}

static gboolean gather(Knowledge *knowledge, PtSession *session, GError **error)
{
    const PtOptions *options = session->options;
    PtStore *store = pt_session_get_store(session, FALSE, error);
    PtForgeKind of_api = pt_options_get_api_forge(options);

    *knowledge = (Knowledge){session, g_get_environ(), store ? pt_store_list(store, error) : NULL,
                             g_array_new(FALSE, FALSE, sizeof(Claim)), 0};
    if (options->api_url && of_api != PT_FORGE_GITHUB)
        add_server(knowledge, pt_server_new(of_api, options->api_url, NULL), of_api);
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        add_server(knowledge, pt_server_from_variable(others[i], knowledge->environment, NULL), others[i]);
        add_server(knowledge, pt_server_from_job(others[i], knowledge->environment), others[i]);
    }
    if (!knowledge->stored || !add_stored(knowledge, store, error))
        return FALSE;
    knowledge->n_firm = knowledge->claims->len;
    PT_EACH (const PtHostSettings, host, session->settings->hosts)
        add_claim(knowledge, host->name, host->forge);
    return TRUE;
}

/* Returns @path without the folder of @host, or NULL if there is none or it does not start with that. */
static const char *skip_folder(const char *host, const char *path)
{
    const char *folder = strchr(host, '/');
    gsize length = folder ? strlen(++folder) : 0;

    if (!folder)
        return NULL;
    return g_ascii_strncasecmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

/* Of several servers in folders of one host, it is the one whose folder the address has. */
static const Claim *find_claim(const Knowledge *knowledge, const PtRepoAddress *address)
{
    const Claim *first = NULL;

    PT_EACH_VALUE (const Claim, claim, knowledge->claims) {
        const char *host = claim->forge == PT_FORGE_GITHUB ? address->id.host : address->host_with_port;

        if (!pt_repo_host_is_within(host, claim->host))
            continue;
        if (!strchr(claim->host, '/') || skip_folder(claim->host, address->whole_path))
            return claim;
        first = first ? first : claim;
    }
    return first;
}

/* GitLab's older addresses have no "/-/". */
static void settle_gitlab_path(PtRepoId *id)
{
    g_autoptr(GRegex) page = g_regex_new("/merge_requests/\\d+(/.*)?$", G_REGEX_RAW, 0, NULL);
    g_autofree char *path = g_regex_replace_literal(page, id->path, -1, 0, "", 0, NULL);

    id->path = g_intern_string(path);
}

/* Gitea's paths have two parts, so any before them are the server's folder. */
static void settle_gitea_path(PtRepoId *id)
{
    g_autofree char *path = g_strdup(id->path);
    char *name = NULL, *owner = NULL;

    pt_repo_path_cut_page(path);
    name = strrchr(path, '/');
    owner = name ? g_strrstr_len(path, name - path, "/") : NULL;
    id->path = g_intern_string(owner ? owner + 1 : path);
    if (owner) {
        g_autofree char *host = g_strdup_printf("%s/%.*s", id->host, (int)(owner - path), path);
        id->host = pt_repo_id_make(host, NULL).host;
    }
}

static void place_on_host(const Knowledge *knowledge, const PtRepoAddress *address, PtRepoId *id)
{
    const PtOptions *options = knowledge->session->options;
    const Claim *claim = find_claim(knowledge, address);
    gboolean firm = claim && claim < &g_array_index(knowledge->claims, Claim, knowledge->n_firm);

    if (id->forge != PT_FORGE_GITHUB)
        claim = claim && claim->forge == id->forge ? claim : NULL;
    else if (claim && (firm || !options->has_forge))
        id->forge = claim->forge;
    else if (options->has_forge || options->api_url)
        id->forge = pt_options_get_api_forge(options);
    if (id->forge == PT_FORGE_GITHUB)
        return;
    id->host = claim ? claim->host : address->host_with_port;
    /* An SSH address has no folder before the repository's path. */
    const char *inside = address->on_web ? skip_folder(id->host, address->whole_path) : NULL;
    id->path = inside ? inside : address->whole_path;
    (id->forge == PT_FORGE_GITEA ? settle_gitea_path : settle_gitlab_path)(id);
}

/* A job on GitLab that has a token for GitHub may well report on a repository there. */
static gboolean is_of_job(const Knowledge *knowledge, PtForgeKind forge, const char *path)
{
    static const char *const for_github[] = {"GH_TOKEN", "GITHUB_TOKEN", "GH_HOST", NULL};
    const char *own = pt_job_get_path(forge, knowledge->environment);

    return own && (forge == PT_FORGE_GITEA || pt_text_equal_caseless(own, path) ||
                   !pt_environment_find(knowledge->environment, for_github));
}

static PtForgeKind choose_for_bare_name(const Knowledge *knowledge, const char *path)
{
    const PtOptions *options = knowledge->session->options;

    if (options->has_forge || options->api_url)
        return pt_options_get_api_forge(options);
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        if (is_of_job(knowledge, others[i], path))
            return others[i];
    return strchr(path, '/') != strrchr(path, '/') ? PT_FORGE_GITLAB : PT_FORGE_GITHUB;
}

static gboolean place_on_usual_host(const Knowledge *knowledge, PtRepoId *id, GError **error)
{
    PtForgeOptions options = {.kind = id->forge, .api_url = knowledge->session->options->api_url};

    if (id->forge != PT_FORGE_GITHUB)
        id->host = pt_access_find_host(&options, knowledge->environment, error);
    return id->forge == PT_FORGE_GITHUB || id->host;
}

/* It means what the store holds under that name, unless --forge asks for another forge's. */
static gboolean place_bare_name(const Knowledge *knowledge, PtRepoId *id, GError **error)
{
    const PtOptions *options = knowledge->session->options;
    const PtRepoId *held = NULL;
    guint n_held = 0, n_others = 0;

    PT_EACH_VALUE (const PtRepoId, stored, knowledge->stored) {
        if (!pt_text_equal_caseless(stored->path, id->path))
            continue;
        gboolean wanted = !options->has_forge || stored->forge == options->forge;
        held = wanted ? stored : held;
        n_held += wanted ? 1 : 0;
        n_others += wanted ? 0 : 1;
    }
    id->forge = held ? held->forge : choose_for_bare_name(knowledge, id->path);
    if (n_others && n_held == 1)
        id->host = held->host;
    else if (n_others && !held && id->forge == PT_FORGE_GITHUB)
        id->host = g_intern_static_string(PT_DEFAULT_HOST);
    return held || (options->offline && !n_others) || place_on_usual_host(knowledge, id, error);
}

static gboolean place(const Knowledge *knowledge, const PtRepoAddress *address, PtRepoId *id, GError **error)
{
    *id = address->id;
    if (!id->host)
        return place_bare_name(knowledge, id, error);
    if (!pt_repo_host_is_public(id->host))
        place_on_host(knowledge, address, id);
    return TRUE;
}

gboolean pt_hosts_locate(PtSession *session, const char *typed, PtRepoId *id, GError **error)
{
    g_auto(Knowledge) knowledge = {0};
    PtRepoAddress address;

    if (!pt_repo_address_parse(typed, &address, error) || !gather(&knowledge, session, error) ||
        !place(&knowledge, &address, id, error))
        return FALSE;
    return pt_repo_path_is_valid(id->path) ||
           pt_fail(error, PT_ERROR_USAGE,
                   "%s is not a repository. Write it as OWNER/NAME, or paste its address",
                   pt_repo_id_get_full_name(id));
}

gboolean pt_hosts_locate_import(PtSession *session, const char *typed, PtRepoId *id, GError **error)
{
    g_auto(Knowledge) knowledge = {0};
    PtRepoId stored;

    if (!pt_repo_id_parse(typed, id, error))
        return FALSE;
    if (!id->host && !session->options->has_forge)
        return TRUE;
    if (!pt_hosts_locate(session, typed, id, error) || !gather(&knowledge, session, error) ||
        !pt_store_find_present(pt_session_get_store(session, FALSE, NULL), id, &stored, error))
        return FALSE;
    if (!id->host && id->forge != PT_FORGE_GITHUB)
        id->host = stored.host;
    return id->host || place_on_usual_host(&knowledge, id, error);
}

gboolean pt_hosts_locate_owner(PtSession *session, const char *typed, PtRepoId *id, GError **error)
{
    g_auto(Knowledge) knowledge = {0};
    /* It is read as the address of one of its repositories would be. */
    g_autofree char *member = g_build_path("/", typed, "_", NULL);
    PtRepoAddress address;

    if (!pt_repo_address_parse(member, &address, NULL) || !g_str_has_suffix(address.id.path, "/_"))
        return pt_fail(error, PT_ERROR_USAGE,
                       "the organization is not a plain name or an address. Give it as in '--org acme' or "
                       "'--org gitlab.com/acme/tools'");
    if (!gather(&knowledge, session, error) || !place(&knowledge, &address, id, error))
        return FALSE;
    g_autofree char *owner = g_path_get_dirname(id->path);
    /* No group has this name, with which GitLab starts the address of a group's page. */
    gboolean of_page = id->forge == PT_FORGE_GITLAB && g_str_has_prefix(owner, "groups/");
    id->path = g_intern_string(of_page ? strchr(owner, '/') + 1 : owner);
    return id->forge == PT_FORGE_GITLAB || !strchr(owner, '/') ||
           pt_fail(error, PT_ERROR_USAGE,
                   "the organization is not a plain name. Only GitLab's groups nest: for one, add --forge "
                   "gitlab");
}

char *pt_hosts_find_job_repo(void)
{
    g_auto(GStrv) environment = g_get_environ();

    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autoptr(PtServer) server = pt_server_from_job(others[i], environment);
        const char *path = pt_job_get_path(others[i], environment);

        if (server && path)
            return g_strdup_printf("https://%s/%s", server->host, path);
    }
    return NULL;
}

gboolean pt_hosts_check_api(const PtSession *session, const PtRepoId *ids, guint count, GError **error)
{
    const PtOptions *options = session->options;
    PtForgeKind of_api = pt_options_get_api_forge(options);

    if (!options->api_url || options->offline)
        return TRUE;
    for (guint i = 0; i < count; i++)
        if (ids[i].forge == of_api)
            return TRUE;
    const PtRepoId *first = ids;
    return pt_fail(error, PT_ERROR_USAGE,
                   "%s is on %s, but --api-url is taken as %s's. If it is %s's, add --forge %s",
                   pt_repo_id_get_full_name(first), pt_forge_kind_get_traits(first->forge)->name,
                   pt_forge_kind_get_traits(of_api)->name, pt_forge_kind_get_traits(first->forge)->name,
                   pt_forge_kind_get_traits(first->forge)->key);
}
