#include "model/repo-id.h"

#include <string.h>

#include "base/error.h"

/* What follows "owner/name" in the addresses of GitHub's and Gitea's pages. GitLab has "/-/" instead. */
static const char *const page_words[] = {
    "actions",   "activity",    "archive",     "blame",    "blob",     "branches", "commit",     "commits",
    "compare",   "deployments", "discussions", "find",     "forks",    "graphs",   "issues",     "labels",
    "milestone", "milestones",  "network",     "packages", "projects", "pull",     "pulls",      "pulse",
    "raw",       "releases",    "search",      "security", "settings", "src",      "stargazers", "tags",
    "tree",      "watchers",    "wiki",        NULL};

PtRepoId pt_repo_id_make(const char *host, const char *path)
{
    g_autofree char *lower = host ? g_ascii_strdown(host, -1) : NULL;
    PtRepoId id = {PT_FORGE_GITHUB, g_intern_string(lower), g_intern_string(path)};

    pt_forge_kind_of_host(lower, &id.forge);
    return id;
}

const char *pt_repo_host_behind_ssh(const char *host)
{
    if (g_ascii_strcasecmp(host, "ssh.github.com") == 0)
        return "github.com";
    return g_ascii_strcasecmp(host, "altssh.gitlab.com") == 0 ? "gitlab.com" : host;
}

gboolean pt_repo_host_is_public(const char *host)
{
    PtForgeKind kind = PT_FORGE_GITHUB;

    return pt_forge_kind_of_host(host, &kind) || g_str_has_suffix(host, ".ghe.com");
}

gboolean pt_repo_host_is_within(const char *host, const char *whole)
{
    return g_str_has_prefix(whole, host) && strchr(":/", whole[strlen(host)]);
}

static gboolean is_segment(const char *text, gsize length)
{
    static const char allowed[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-";

    return strspn(text, allowed) == length && strspn(text, ".") < length && !(length == 1 && *text == '-');
}

gboolean pt_repo_path_is_valid(const char *path)
{
    if (!strchr(path, '/') || strchr(".-", *path))
        return FALSE;
    for (;; path++) {
        gsize length = strcspn(path, "/");

        if (!is_segment(path, length))
            return FALSE;
        path += length;
        if (!*path)
            return TRUE;
    }
}

static gboolean cut_suffix(char *text, const char *suffix)
{
    gssize start = (gssize)strlen(text) - (gssize)strlen(suffix);

    if (start <= 0 || g_ascii_strcasecmp(text + start, suffix) != 0)
        return FALSE;
    text[start] = '\0';
    return TRUE;
}

static gboolean starts_page(const char *rest)
{
    g_autofree char *word = g_ascii_strdown(rest, (gssize)strcspn(rest, "/"));

    return g_strv_contains(page_words, word);
}

void pt_repo_path_cut_page(char *path)
{
    char *slash = strchr(path, '/');

    while (slash && (slash = strchr(slash + 1, '/')) && !starts_page(slash + 1))
        continue;
    if (slash)
        *slash = '\0';
}

/* Ends @path where the repository's own ends and that of one of its web pages begins. */
static void cut_page(PtRepoId *id, char *path)
{
    char *dash = strstr(path, "/-/");
    char *second = strchr(path, '/');
    char *third = second ? strchr(second + 1, '/') : NULL;
    gboolean known = pt_repo_host_is_public(id->host);

    if (dash && (!known || id->forge == PT_FORGE_GITLAB)) {
        id->forge = PT_FORGE_GITLAB;
        *dash = '\0';
    } else if (third && id->forge != PT_FORGE_GITLAB && (known || starts_page(third + 1))) {
        *third = '\0';
    }
}

/* @end is where the host ends in an address. */
static const char *add_port(const char *host, const char *end)
{
    guint64 port = *end == ':' ? g_ascii_strtoull(end + 1, NULL, 10) : 0;
    g_autofree char *both = g_strdup_printf("%s:%" G_GUINT64_FORMAT, host, port);

    return port && port != 80 && port != 443 ? g_intern_string(both) : host;
}

static gboolean read_address(const char *text, PtRepoAddress *address)
{
    PtRepoId *id = &address->id;
    enum {
        WEB_HOST = 1,
        GIT_HOST,
        SCP_HOST,
        BARE_HOST,
        PATH
    };
    static const char pattern[] =
        "^\\s*(?:https?://(?:[^/]*@)?(?:www\\.)?([\\w.-]+)(?::\\d+)?/"
        "|(?:ssh|git)://(?:[^/]*@)?([\\w.-]+)(?::\\d+)?/"
        "|[\\w.-]+@([\\w.-]+):/?"
        "|(?:www\\.)?([\\w-]+\\.[\\w.-]+|localhost(?=:))(?::\\d+)?/(?=[^/\\s]+/[^/\\s])"
        ")?(\\S+)\\s*$";
    static GRegex *regex;
    g_autoptr(GMatchInfo) match = NULL;

    if (g_once_init_enter(&regex))
        g_once_init_leave(&regex, g_regex_new(pattern, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL));
    if (!g_regex_match(regex, text, 0, &match))
        return FALSE;

    int form = WEB_HOST, start = -1, end = -1;
    while (form < PATH && (!g_match_info_fetch_pos(match, form, &start, &end) || start < 0))
        form++;
    g_autofree char *host = form < PATH ? g_match_info_fetch(match, form) : NULL;
    g_autofree char *path = g_match_info_fetch(match, PATH);
    *id = pt_repo_id_make(host ? pt_repo_host_behind_ssh(host) : NULL, NULL);
    if (host)
        path[strcspn(path, "?#")] = '\0';
    cut_suffix(path, "/");
    gboolean on_web = form == WEB_HOST || form == BARE_HOST, of_clone = cut_suffix(path, ".git");
    address->on_web = on_web;
    address->host_with_port = on_web ? add_port(id->host, text + end) : id->host;
    address->whole_path = g_intern_string(path);
    if (on_web && !of_clone) {
        cut_page(id, path);
        if (cut_suffix(path, ".git") || id->forge == PT_FORGE_GITLAB)
            address->whole_path = g_intern_string(path);
    }
    id->path = pt_repo_path_is_valid(path) ? g_intern_string(path) : NULL;
    return id->path != NULL;
}

gboolean pt_repo_address_parse(const char *text, PtRepoAddress *address, GError **error)
{
    /* What comes before an @ may be a token. */
    const char *after_user = strrchr(text, '@');

    return read_address(text, address) ||
           pt_fail(error, PT_ERROR_USAGE,
                   "'%s' is not a repository. Write it as OWNER/NAME, or paste its address",
                   after_user ? after_user + 1 : text);
}

gboolean pt_repo_id_parse(const char *text, PtRepoId *id, GError **error)
{
    PtRepoAddress address = {0};
    gboolean read = pt_repo_address_parse(text, &address, error);

    *id = address.id;
    return read;
}

gboolean pt_repo_id_equal(const PtRepoId *a, const PtRepoId *b)
{
    return a->host == b->host && g_ascii_strcasecmp(a->path, b->path) == 0;
}

const char *pt_repo_id_get_name(const PtRepoId *id)
{
    return g_strcmp0(id->host, PT_DEFAULT_HOST) == 0 ? id->path : pt_repo_id_get_full_name(id);
}

const char *pt_repo_id_get_full_name(const PtRepoId *id)
{
    g_autofree char *name = id->host ? g_strconcat(id->host, "/", id->path, NULL) : NULL;

    return name ? g_intern_string(name) : id->path;
}
