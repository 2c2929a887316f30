#include "model/mark.h"

#include <string.h>

#include "model/automation.h"
#include "model/pull.h"

#define MAX_DIGITS 10
#define MAX_NAME_BYTES 120
#define SPACES " \t"
#define PATH_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_./"

const char *const pt_mark_kind_names[] = {
    "names",     "subject_names",     "subject_backports", "picked_from",  "reverts",
    "co_author", "co_author_by_name", "assisted",          "reverts_pull", NULL};

static const struct {
    const char *address, *tool;
} tool_addresses[] = {
    {"noreply@anthropic.com", "Claude"}, {"cursoragent@cursor.com", "Cursor"},
    {"noreply@openai.com", "Codex"},     {"codex@openai.com", "Codex"},
    {"noreply@aider.chat", "aider"},     {"aider@aider.chat", "aider"},
};

typedef struct {
    const PtRepoId *repo;
    const char *host;
    GArray *marks;
} Reading;

static void add(const Reading *reading, PtMark mark)
{
    if (mark.number > 0 || mark.oid.length || mark.text)
        g_array_append_val(reading->marks, mark);
}

/* Returns what follows @start in @text, which may be NULL; or NULL if it does not start so. */
static const char *after(const char *text, const char *start)
{
    return text && g_ascii_strncasecmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

static gboolean is_word(const char *text, gsize length, const char *word)
{
    return strlen(word) == length && g_ascii_strncasecmp(text, word, length) == 0;
}

/* Returns 0 unless @text, which may be NULL, starts with a whole number. */
static gint64 read_number(const char *text)
{
    gsize digits = text ? strspn(text, G_CSET_DIGITS) : 0;

    if (!digits || digits > MAX_DIGITS || g_ascii_isalpha(text[digits]))
        return 0;
    return g_ascii_strtoll(text, NULL, 10);
}

static char get_sign(const PtRepoId *repo)
{
    return *pt_forge_kind_get_nouns(repo->forge)->sign;
}

/* Tells whether the @length bytes before a sign make it a pull request of this repository. */
static gboolean is_ours(const Reading *reading, const char *prefix, gsize length)
{
    const char *path = reading->repo->path;

    if (!length || is_word(prefix, length, path))
        return TRUE;
    /* GitLab's short form is the project's name, and GitHub's the owner's. */
    if (reading->repo->forge == PT_FORGE_GITLAB)
        return strchr(path, '/') && is_word(prefix, length, strrchr(path, '/') + 1);
    return strcspn(path, "/") == length && g_ascii_strncasecmp(prefix, path, length) == 0;
}

static gint64 read_address(const Reading *reading, const char *text)
{
    const char *at = after(text, "https://") ? after(text, "https://") : after(text, "http://");

    if (!after(at, reading->host))
        at = after(at, "www.");
    at = after(after(after(at, reading->host), "/"), reading->repo->path);
    return read_number(after(at, pt_forge_kind_get_traits(reading->repo->forge)->pull_page));
}

static gint64 find_reference(const Reading *reading, const char *text)
{
    gsize length = strspn(text, PATH_CHARACTERS);

    if (text[length] == get_sign(reading->repo) && is_ours(reading, text, length))
        return read_number(text + length + 1);
    return read_address(reading, text + (*text == '<'));
}

static void read_reference(const Reading *reading, const char *text)
{
    add(reading, (PtMark){.kind = PT_MARK_NAMES, .number = find_reference(reading, text)});
}

static void read_reverted_pull(const Reading *reading, const char *text)
{
    add(reading, (PtMark){.kind = PT_MARK_REVERTS_PULL, .number = find_reference(reading, text)});
}

static void read_oid(const Reading *reading, PtMarkKind kind, const char *text)
{
    g_autofree char *hex = g_strndup(text, strspn(text, G_CSET_DIGITS "abcdefABCDEF"));
    PtMark mark = {.kind = kind};

    pt_oid_parse(&mark.oid, hex);
    add(reading, mark);
}

static void read_picked(const Reading *reading, const char *text)
{
    read_oid(reading, PT_MARK_PICKED_FROM, text);
}

static void read_reverted(const Reading *reading, const char *text)
{
    read_oid(reading, PT_MARK_REVERTS, text);
}

/* Returns, interned, the words of @text up to one of @stops or a mail address; or NULL. */
static const char *read_name(const char *text, const char *stops)
{
    gsize length = strcspn(text, stops);
    const char *sign = memchr(text, '@', length);

    if (sign) {
        for (length = (gsize)(sign - text); length && !strchr(SPACES, text[length - 1]);)
            length--;
    }
    g_autofree char *name = g_strstrip(g_strdelimit(g_strndup(text, length), "\"\t", ' '));
    return *name && strlen(name) <= MAX_NAME_BYTES && g_utf8_validate(name, -1, NULL) ? g_intern_string(name)
                                                                                      : NULL;
}

static void read_tool(const Reading *reading, const char *text)
{
    const char *name = read_name(text, "<(:,");

    add(reading, (PtMark){.kind = PT_MARK_ASSISTED, .text = name ? name : g_intern_static_string("unnamed")});
}

/* Returns the account in one of the addresses that a forge gives out to hide the real ones, or NULL. */
static const char *find_account(const Reading *reading, const char *address)
{
    PtForgeKind forge = reading->repo->forge;
    const char *sign = strchr(address, '@');
    const char *host = after(sign, forge == PT_FORGE_GITEA ? "@noreply." : "@users.noreply.");
    const char *login = address + strspn(address, G_CSET_DIGITS);

    if (!host || (!(strlen(host) == strcspn(reading->host, ":/") && after(reading->host, host)) &&
                  (forge != PT_FORGE_GITHUB || g_ascii_strcasecmp(host, PT_DEFAULT_HOST) != 0)))
        return NULL;
    login = login > address && *login == (forge == PT_FORGE_GITLAB ? '-' : '+') ? login + 1 : address;
    g_autofree char *copy = g_strndup(login, (gsize)(sign - login));
    if (strlen(copy) > MAX_NAME_BYTES || copy[strspn(copy, PATH_CHARACTERS "[]")] || strchr(copy, '/'))
        return NULL;
    return pt_account_intern(copy, FALSE);
}

static const char *find_tool(const char *address, const char *account)
{
    for (gsize i = 0; i < G_N_ELEMENTS(tool_addresses); i++) {
        if (g_ascii_strcasecmp(address, tool_addresses[i].address) == 0)
            return g_intern_static_string(tool_addresses[i].tool);
    }
    if (account && g_ascii_strcasecmp(account, "Copilot") == 0)
        return g_intern_static_string("Copilot");
    return account && g_str_has_suffix(account, "[bot]") &&
                   pt_automation_look_up(account) == PT_AUTOMATION_AGENT
               ? account
               : NULL;
}

static void read_co_author(const Reading *reading, const char *text)
{
    const char *start = strchr(text, '@');

    while (start && start > text && !strchr("<" SPACES, start[-1]))
        start--;
    if (strchr(text, '<'))
        start = strchr(text, '<') + 1;
    g_autofree char *address = start ? g_strstrip(g_strndup(start, strcspn(start, ">"))) : g_strdup("");
    const char *account = find_account(reading, address);
    const char *tool = find_tool(address, account);

    if (tool)
        add(reading, (PtMark){.kind = PT_MARK_ASSISTED, .text = tool});
    else if (account)
        add(reading, (PtMark){.kind = PT_MARK_CO_AUTHOR, .text = account});
    else
        add(reading, (PtMark){.kind = PT_MARK_CO_AUTHOR_BY_NAME, .text = read_name(text, "<")});
}

static void read_line(const Reading *reading, const char *line, gsize length)
{
    static const struct {
        const char *start;
        void (*read)(const Reading *reading, const char *rest);
        PtForgeKind only_on; /* GitHub's forms are in use everywhere. */
    } forms[] = {
        {"(cherry picked from commit ", read_picked, PT_FORGE_GITHUB},
        {"Rebased-From:", read_picked, PT_FORGE_GITHUB},
        {"This reverts commit ", read_reverted, PT_FORGE_GITHUB},
        {"Github-Pull:", read_reference, PT_FORGE_GITHUB},
        {"Closes ", read_reference, PT_FORGE_GITHUB},
        {"Closes:", read_reference, PT_FORGE_GITHUB},
        {"PR-URL:", read_reference, PT_FORGE_GITHUB},
        {"Pull Request resolved:", read_reference, PT_FORGE_GITHUB},
        {"Co-authored-by:", read_co_author, PT_FORGE_GITHUB},
        {"Assisted-by:", read_tool, PT_FORGE_GITHUB},
        {"Made-with:", read_tool, PT_FORGE_GITHUB},
        {"See merge request ", read_reference, PT_FORGE_GITLAB},
        {"Part-of:", read_reference, PT_FORGE_GITLAB},
        {"This reverts merge request ", read_reverted_pull, PT_FORGE_GITLAB},
        {"Reviewed-on:", read_reference, PT_FORGE_GITEA},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        const char *rest =
            g_ascii_tolower(*line) == g_ascii_tolower(*forms[i].start) ? after(line, forms[i].start) : NULL;

        if (rest && (forms[i].only_on == PT_FORGE_GITHUB || forms[i].only_on == reading->repo->forge)) {
            g_autofree char *copy = g_strndup(rest, length - (gsize)(rest - line));
            forms[i].read(reading, g_strstrip(copy));
            return;
        }
    }
}

static gboolean speaks_of_backport(const char *subject)
{
    g_autofree char *lower = g_ascii_strdown(subject, -1);

    return strstr(lower, "backport") || strstr(lower, "cherry-pick") || strstr(lower, "cherry pick") ||
           strstr(lower, "cherrypick");
}

/* In running text, "#12/#13" and "PR#12" are ours, and "gui#12" is not. */
static gboolean is_ours_in_text(const Reading *reading, const char *subject, const char *sign)
{
    const char *start = sign;

    while (start > subject && g_ascii_isalnum(sign[-1]) && strchr(PATH_CHARACTERS, start[-1]))
        start--;
    gsize length = (gsize)(sign - start);
    gboolean is_noun =
        is_word(start, length, *sign == '#' ? "PR" : "MR") || is_word(start, length, "backport");
    return is_ours(reading, start, is_noun ? 0 : length);
}

static gboolean is_in_brackets(const char *text, const char *sign)
{
    return sign > text && sign[-1] == '(' && sign[1 + strspn(sign + 1, G_CSET_DIGITS)] == ')';
}

static void read_subject(const Reading *reading, const char *subject)
{
    char own = get_sign(reading->repo);

    if (pt_title_is_revert(subject) || !strchr(subject, own))
        return;
    gboolean backports = speaks_of_backport(subject);

    for (const char *sign = strchr(subject, own); sign; sign = strchr(sign + 1, own)) {
        gboolean bracketed = is_in_brackets(subject, sign);

        if ((bracketed || backports) && is_ours_in_text(reading, subject, sign))
            add(reading, (PtMark){.kind = bracketed ? PT_MARK_SUBJECT_NAMES : PT_MARK_SUBJECT_BACKPORTS,
                                  .number = read_number(sign + 1)});
    }
}

static Reading start_reading(const PtRepoId *repo)
{
    return (Reading){repo, repo->host ? repo->host : PT_DEFAULT_HOST,
                     g_array_new(FALSE, FALSE, sizeof(PtMark))};
}

static GArray *end_reading(const Reading *reading)
{
    g_autoptr(GArray) marks = reading->marks;

    return marks->len ? g_steal_pointer(&marks) : NULL;
}

GArray *pt_marks_parse(const char *message, const PtRepoId *repo)
{
    Reading reading = start_reading(repo);
    const char *line = message + strspn(message, "\r\n");
    g_autofree char *subject = g_strndup(line, strcspn(line, "\r\n"));

    read_subject(&reading, subject);
    for (; *line; line += strspn(line, "\r\n")) {
        gsize length = strcspn(line, "\r\n");
        read_line(&reading, line, length);
        line += length;
    }
    return end_reading(&reading);
}

GArray *pt_marks_parse_title(const char *title, const PtRepoId *repo)
{
    Reading reading = start_reading(repo);

    read_subject(&reading, title);
    return end_reading(&reading);
}

gboolean pt_title_is_revert(const char *title)
{
    return after(title, "Revert") != NULL;
}

gint64 pt_title_find_last_number(const char *title, const PtRepoId *repo)
{
    gint64 last = 0;

    for (const char *sign = strchr(title, get_sign(repo)); sign; sign = strchr(sign + 1, *sign)) {
        if (is_in_brackets(title, sign))
            last = read_number(sign + 1);
    }
    return last;
}
