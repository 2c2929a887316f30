#include "import/prune.h"

#include <string.h>

#include "import/bounds.h"

#define REPLACEMENT "\xEF\xBF\xBD"
#define LONGEST_KEY 22

/* Every key that a reader looks at, by length. A digit before one keeps it only down to that depth, where a
 * record's own keys are at depth 1. */
static const char *const *const wanted_keys[LONGEST_KEY + 1] = {
#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
    [2] = KEYS("at", "3id"),
    [3] = KEYS("oid", "ref", "1sha", "2url"),
    [4] = KEYS("base", "body", "date", "1gaps", "1host", "kind", "name", "1pull", "repo", "slug", "type",
               "user"),
    [5] = KEYS("actor", "1as_of", "draft", "dueOn", "event", "label", "1lacks", "login", "state", "title"),
    [6] = KEYS("author", "due_at", "due_on", "1events", "is_bot", "labels", "number"),
    [7] = KEYS("1commits", "1default", "1isDraft", "1members", "1parents", "1partial", "1reviews", "subject",
               "verdict", "1version"),
    [8] = KEYS("approves", "1closedAt", "comments", "1mergedAt", "1mergedBy", "1timeline"),
    [9] = KEYS("additions", "closed_at", "commit_id", "committer", "createdAt", "deletions", "dismissed",
               "full_name", "merge_sha", "merged_at", "merged_by", "milestone", "review_id", "1updatedAt"),
    [10] = KEYS("created_at", "1event_data", "2updated_at"),
    [11] = KEYS("1baseRefName", "1last_backup", "1mergeCommit", "1review_data", "submittedAt"),
    [12] = KEYS("1changedFiles", "1comment_data", "1failed_pulls", "submitted_at"),
    [13] = KEYS("changed_files", "committedDate", "1timeline_data"),
    [14] = KEYS("requested_team"),
    [16] = KEYS("dismissed_review", "merge_commit_sha"),
    [18] = KEYS("requested_reviewer"),
    [20] = KEYS("1comment_regular_data"),
    [22] = KEYS("pull_request_review_id"),
#undef KEYS
};

static gboolean is_wanted(const char *key, gsize length, guint depth)
{
    for (const char *const *entry = length <= LONGEST_KEY ? wanted_keys[length] : NULL; entry && *entry;
         entry++) {
        gboolean shallow = g_ascii_isdigit(**entry);
        const char *name = *entry + shallow;
        if (*name == *key && memcmp(name, key, length) == 0)
            return !shallow || depth <= (guint)(**entry - '0');
    }
    return FALSE;
}

/* Half of a timeline is about who follows or mentions the pull request. */
static gboolean is_unread_event(const char *object)
{
    static const char start[] = "{\"event\":\"";
    static const char *const names[] = {"subscribed\"", "unsubscribed\"", "mentioned\"", "referenced\"",
                                        "cross-referenced\""};

    for (gsize i = 0; strncmp(object, start, strlen(start)) == 0 && i < G_N_ELEMENTS(names); i++) {
        if (strncmp(object + strlen(start), names[i], strlen(names[i])) == 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean fail(PtPrune *prune, const char *fault)
{
    prune->fault = prune->at < prune->end ? fault : NULL;
    return FALSE;
}

static gboolean refuse(PtPrune *prune, const char *fault)
{
    prune->past_limit = TRUE;
    prune->fault = fault;
    return FALSE;
}

static char peek(PtPrune *prune)
{
    for (; *prune->at == ' ' || *prune->at == '\n' || *prune->at == '\r' || *prune->at == '\t'; prune->at++)
        prune->lines += *prune->at == '\n';
    return *prune->at;
}

static gboolean skip_string(PtPrune *prune)
{
    for (prune->at++;; prune->at += 2) {
        prune->at += strcspn(prune->at, "\"\\\n");
        if (*prune->at == '"') {
            prune->at++;
            return TRUE;
        }
        if (*prune->at != '\\')
            return fail(prune, *prune->at ? "a line ends inside a text" : "a text holds a NUL byte");
        if (prune->at + 1 == prune->end) {
            prune->at++;
            return fail(prune, NULL);
        }
    }
}

/* Returns the code unit of a \uXXXX at @text, or -1. */
static int read_escape(const char *text)
{
    int unit = 0;

    if (text[0] != '\\' || text[1] != 'u')
        return -1;
    for (int i = 2; i < 6; i++) {
        if (!g_ascii_isxdigit(text[i]))
            return -1;
        unit = unit * 16 + g_ascii_xdigit_value(text[i]);
    }
    return unit;
}

static void copy_valid(PtPrune *prune, const char *text, const char *end)
{
    const char *bad = NULL;

    for (; !g_utf8_validate_len(text, (gsize)(end - text), &bad); text = bad + 1) {
        g_string_append_len(prune->out, text, bad - text);
        g_string_append(prune->out, REPLACEMENT);
        prune->repaired = TRUE;
    }
    g_string_append_len(prune->out, text, end - text);
}

/* Copies the string from @text up to where the scan stands. Jansson would refuse a whole record for one NUL,
 * lone surrogate or invalid byte in it. */
static void copy_string(PtPrune *prune, const char *text)
{
    const char *from = text;

    while ((text = memchr(text, '\\', (gsize)(prune->at - text)))) {
        int unit = read_escape(text);
        if ((unit & ~0x3FF) == 0xD800 && (read_escape(text + 6) & ~0x3FF) == 0xDC00) {
            text += 12;
        } else if (unit == 0 || (unit & ~0x7FF) == 0xD800) {
            copy_valid(prune, from, text);
            g_string_append(prune->out, REPLACEMENT);
            prune->repaired = TRUE;
            from = text += 6;
        } else {
            text += 2;
        }
    }
    copy_valid(prune, from, prune->at);
}

static gboolean skip_word(PtPrune *prune)
{
    const char *start = prune->at;

    if (*start == '-' || g_ascii_isdigit(*start)) {
        prune->at += strspn(start, "0123456789+-.eE");
        return prune->at < prune->end || fail(prune, NULL);
    }
    const char *word = *start == 't' ? "true" : *start == 'f' ? "false" : "null";
    for (; *word; word++, prune->at++) {
        if (*prune->at != *word)
            return fail(prune, "a value was expected");
    }
    return TRUE;
}

static gboolean scan_value(PtPrune *prune, guint depth, gboolean keep);

/* Scans an element of a list, or a key and its value. */
static gboolean scan_item(PtPrune *prune, gboolean has_key, guint depth, gboolean keep)
{
    if (has_key && peek(prune) != '"')
        return fail(prune, "a key in double quotes was expected");
    const char *key = prune->at;
    if (has_key && !skip_string(prune))
        return FALSE;
    gssize key_size = prune->at - key;

    if (has_key && peek(prune) != ':')
        return fail(prune, "a colon was expected");
    prune->at += has_key;
    /* Below a record's own keys, null says no more than absence. */
    if (!keep ||
        (has_key && (!is_wanted(key + 1, (gsize)key_size - 2, depth) || (depth > 1 && peek(prune) == 'n'))))
        return scan_value(prune, depth, FALSE);

    GString *out = prune->out;
    gsize before = out->len;
    if (!strchr("{[", out->str[before - 1]))
        g_string_append_c(out, ',');
    if (has_key)
        g_string_append_c(g_string_append_len(out, key, key_size), ':');
    gsize value = out->len;
    if (!scan_value(prune, depth, TRUE))
        return FALSE;
    if (!has_key && is_unread_event(out->str + value))
        g_string_truncate(out, before);
    return TRUE;
}

static gboolean scan_container(PtPrune *prune, guint depth, gboolean keep)
{
    char open = *prune->at;
    char close = open == '{' ? '}' : ']';

    if (depth > PT_MAX_NESTING)
        return refuse(prune, "the limit of nesting, " G_STRINGIFY(PT_MAX_NESTING) " levels");
    if (keep)
        g_string_append_c(prune->out, open);
    prune->at++;
    for (gboolean more = peek(prune) != close; more; prune->at += more) {
        if (!scan_item(prune, open == '{', depth, keep))
            return FALSE;
        more = peek(prune) == ',';
        if (!more && *prune->at != close)
            return fail(prune, "a comma or a closing bracket was expected");
    }
    prune->at++;
    if (keep)
        g_string_append_c(prune->out, close);
    return TRUE;
}

static gboolean scan_value(PtPrune *prune, guint depth, gboolean keep)
{
    char first = peek(prune);
    const char *start = prune->at;

    if (keep && ++prune->values > PT_MAX_RECORD_VALUES)
        return refuse(prune, "the limit of values in a record, " G_STRINGIFY(PT_MAX_RECORD_VALUES));
    if (first == '{' || first == '[')
        return scan_container(prune, depth + 1, keep);
    if (!(first == '"' ? skip_string(prune) : skip_word(prune)))
        return FALSE;
    if (keep && first == '"')
        copy_string(prune, start);
    else if (keep)
        g_string_append_len(prune->out, start, prune->at - start);
    return TRUE;
}

gboolean pt_prune_value(PtPrune *prune)
{
    prune->values = 0;
    return scan_value(prune, 0, TRUE);
}
