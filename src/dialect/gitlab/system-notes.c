#include "dialect/gitlab/system-notes.h"

#include <string.h>

#define NAME_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.-"
#define WITHDRAWAL "removed review request for"
enum {
    WORDS_KEPT = 3,
    LETTERS_KEPT = 40,
    LONGEST_NAME = 255,
};

/* How the sentences begin, in any letter case. The first that fits wins. */
static const struct {
    PtGitlabItemKind kind;
    const char *pattern;
} sentences[] = {
    {PT_GITLAB_APPROVED, "approved this merge request"},
    {PT_GITLAB_UNAPPROVED, "unapproved this merge request|reset approvals from"},
    {PT_GITLAB_CHANGES_REQUESTED, "requested changes"},
    {PT_GITLAB_REVIEWED, "left review comments"},
    {PT_GITLAB_REQUESTED, "(?:requested review from|" WITHDRAWAL ") @"},
    {PT_GITLAB_READY, "marked this merge request as \\**ready"
                      "|unmarked (?:this merge request )?as a \\**(?:work in progress|draft)"},
    {PT_GITLAB_DRAFT, "marked (?:this merge request )?as (?:a )?\\**(?:work in progress|draft)"},
    {PT_GITLAB_PUSH, "added \\d{1,9} (?:new )?commit"},
    {PT_GITLAB_CLOSED, "(?:status changed to )?closed\\b"},
    {PT_GITLAB_REOPENED, "(?:status changed to )?reopened\\b"},
    {PT_GITLAB_MERGED, "(?:status changed to )?merged\\b"},
    {PT_GITLAB_IDLE,
     "mentioned in |(?:un|re)?assigned |(?:<p>)?changed |resolved all |(?:un)?locked |created |picked "
     "|(?:deleted|restored) |(?:title|milestone|target branch|assignee) (?:changed|removed)"
     "|(?:enabled|disabled|cancell?ed|aborted) (?:an |the )?automatic|started a \\[?merge train"
     "|(?:added|removed) this merge request (?:to|from) the \\[?merge train"
     "|(?:added|removed) (?:~|assignee|all assignees|milestone|time |attention |the relation|the bypass)"
     "|(?:added|subtracted) [\\w ]{1,40} of (?:time )?spent|marked (?:the (?:task|checklist)|as related)"
     "|requested attention |bypassed reviews "},
};

static GRegex *compile(void)
{
    g_autoptr(GString) all = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(sentences); i++)
        g_string_append_printf(all, "%s(%s)", i ? "|" : "", sentences[i].pattern);
    return g_regex_new(all->str, G_REGEX_CASELESS | G_REGEX_ANCHORED | G_REGEX_RAW, 0, NULL);
}

static PtGitlabItemKind find_kind(const char *text)
{
    static GRegex *regex;
    g_autoptr(GMatchInfo) match = NULL;

    if (g_once_init_enter(&regex))
        g_once_init_leave(&regex, compile());
    /* The count of matches ends with the last group that took part. */
    return g_regex_match(regex, text, 0, &match) ? sentences[g_match_info_get_match_count(match) - 2].kind
                                                 : PT_GITLAB_UNREADABLE;
}

static void add(GArray *items, PtGitlabItem *note, PtGitlabItemKind kind, const char *subject)
{
    note->kind = kind;
    note->subject = subject;
    g_array_append_val(items, *note);
    note->nth++;
}

/* Adds an item for each "@name" from @text up to @end. */
static void add_named(GArray *items, PtGitlabItem *note, PtGitlabItemKind kind, const char *text,
                      const char *end)
{
    while ((text = memchr(text, '@', (gsize)(end - text)))) {
        gsize length = MIN(strspn(text + 1, NAME_LETTERS), LONGEST_NAME);

        /* No name ends in a dot, but a sentence may. */
        while (length && text[length] == '.')
            length--;
        g_autofree char *name = g_strndup(++text, length);
        if (length)
            add(items, note, kind, pt_account_intern(name, FALSE));
    }
}

static void add_requests(GArray *items, PtGitlabItem *note, const char *line)
{
    const char *end = line + strlen(line);
    const char *withdrawal = strstr(line, WITHDRAWAL);

    if (g_str_has_suffix(line, " and removed approval"))
        add_named(items, note, PT_GITLAB_UNAPPROVED, line, end);
    add_named(items, note, PT_GITLAB_REQUESTED, line, withdrawal ? withdrawal : end);
    if (withdrawal)
        add_named(items, note, PT_GITLAB_UNREQUESTED, withdrawal, end);
}

/* Enough to tell its kind, and too little to hold a name, a number or a link. */
static const char *first_words(const char *line)
{
    gsize length = MIN(strspn(line, G_CSET_a_2_z G_CSET_A_2_Z " "), LETTERS_KEPT);
    g_autofree char *words = g_ascii_strdown(line, (gssize)length);
    guint spaces = 0;

    for (char *at = words; *at; at++) {
        if (*at == ' ' && ++spaces == WORDS_KEPT) {
            *at = '\0';
            break;
        }
    }
    return g_intern_string(*g_strchomp(words) ? words : "other");
}

void pt_gitlab_read_system_note(const char *text, PtGitlabItem note, GArray *items)
{
    text += strspn(text, " \t\r\n_");
    g_autofree char *line = g_strchomp(g_strndup(text, strcspn(text, "\n")));
    PtGitlabItemKind kind = find_kind(line);

    note.nth = 0;
    if (kind == PT_GITLAB_REQUESTED)
        add_requests(items, &note, line);
    else if (kind == PT_GITLAB_UNAPPROVED && strchr(line, '@'))
        add_named(items, &note, kind, line, line + strlen(line));
    else if (kind != PT_GITLAB_UNREADABLE)
        add(items, &note, kind, kind == PT_GITLAB_UNAPPROVED ? note.user.name : NULL);
    if (!note.nth)
        add(items, &note, PT_GITLAB_UNREADABLE, first_words(line));
}
