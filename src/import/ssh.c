#include "import/ssh.h"

#include "base/program.h"
#include "model/repo-id.h"

/* Nothing that ssh could take for an option, or a shell for more than a word. */
#define HOST "[A-Za-z0-9_][A-Za-z0-9_.-]*"

/* Returns the first group of @pattern in @text, or NULL; sets @second, if given, to the second. */
static char *find(const char *pattern, const char *text, char **second)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    if (!g_regex_match(regex, text, 0, &match))
        return NULL;
    if (second)
        *second = g_match_info_fetch(match, 2);
    return g_match_info_fetch(match, 1);
}

/* Only the user's own configuration has a say: a clone's core.sshCommand is never run. */
static char *ask_ssh(const char *alias)
{
    const char *command[] = {"ssh", "-G", "-o", "CanonicalizeHostname=no", "--", alias, NULL};
    g_auto(GStrv) environment = g_get_environ();
    g_autofree char *output = pt_program_ask(command, NULL, environment);

    return output ? find("(?m)^hostname (" HOST ")$", output, NULL) : NULL;
}

static gboolean is_public_forge(const char *host)
{
    return pt_repo_host_is_public(pt_repo_host_behind_ssh(host));
}

/* A server's real name may lead to a tunnel or a bare IP address, where its web pages are not. */
static gboolean is_alias_of(const char *name, const char *host)
{
    return is_public_forge(host) || !strchr(name, '.') || g_str_has_prefix(name, host);
}

char *pt_ssh_resolve_address(const char *address)
{
    g_autofree char *path = NULL;
    g_autofree char *name = find("^(?|(?:git\\+)?ssh://(?:[^/]*@)?(" HOST ")(?::\\d+)?/"
                                 "|(?:[^/:]*@)?(" HOST "):(?!//|:)/?)(.+)$",
                                 address, &path);

    if (!name)
        return g_strdup(address);
    g_autofree char *host = is_public_forge(name) ? NULL : ask_ssh(name);
    return g_strdup_printf("ssh://%s/%s", host && is_alias_of(name, host) ? host : name, path);
}
