#include "import/text/prune.h"

#include <string.h>

#include "import/bounds.h"

#define REPLACEMENT "\xEF\xBF\xBD"
#define LONGEST_KEY 22
#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Every key that a reader looks at, by length. A digit before one keeps it only down to that depth, where a
 * record's own keys are at depth 1. A "+" keeps it only below them. */
static const char *const *const wanted_keys[LONGEST_KEY + 1] = {
    [2] = KEYS("at", "id"),
    [3] = KEYS("oid", "ref", "1sha", "2url", "1iid", "bot"),
    [4] = KEYS("2head", "5path", "1text", "base", "body", "date", "1gaps", "1host", "kind", "name", "+node",
               "1pull", "repo", "slug", "type", "user"),
    [5] = KEYS("1files", "1marks", "1paths", "actor", "1as_of", "draft", "dueOn", "+edges", "event", "1forge",
               "1issue", "label", "1lacks", "login", "+nodes", "state", "title", "1notes"),
    [6] = KEYS("author", "1closed", "commit", "due_at", "due_on", "1events", "is_bot", "labels", "1merged",
               "number", "review", "1webUrl", "system", "1action"),
    [7] = KEYS("2message", "1commits", "1default", "1isDraft", "1members", "node_id", "1parents", "1partial",
               "1reviews", "1seen_at", "subject", "verdict", "1version", "1web_url", "2dueDate"),
    [8] = KEYS("1prompter", "1forge_id", "approves", "1closedAt", "comments", "2html_url", "1mergedAt",
               "1mergedBy", "pageInfo", "1timeline", "username", "2due_date"),
    [9] = KEYS("additions", "2assignees", "closed_at", "commit_id", "committer", "createdAt", "deletions",
               "dismissed", "full_name", "1issue_url", "merge_sha", "merged_at", "merged_by", "milestone",
               "review_id", "1updatedAt", "1reviewers", "1mergeUser", "1diffStats", "2fileCount"),
    [10] = KEYS("__typename", "created_at", "1event_data", "1label_name", "2repository", "totalCount",
                "2updated_at", "1merge_user"),
    [11] = KEYS("1baseRefName", "1headRefName", "hasNextPage", "1last_backup", "1mergeCommit", "1review_data",
                "submittedAt", "1noteable_id", "1resource_id", "1diffHeadSha"),
    [12] = KEYS("1changedFiles", "combinedSlug", "1comment_data", "1failed_pulls", "1organization",
                "2pull_request", "resourcePath", "1reviews_data", "submitted_at", "1noteable_iid",
                "1targetBranch", "1sourceBranch"),
    [13] = KEYS("1as_of_guessed", "changed_files", "1comments_data", "committedDate", "2nameWithOwner",
                "1timelineItems", "1timeline_data", "1noteable_type", "1resource_type", "1target_branch",
                "1source_branch"),
    [14] = KEYS("1baseRepository", "1headRepository", "requested_team", "1mergeCommitSha", "1userNotesCount"),
    [15] = KEYS("hasPreviousPage", "1review_requests", "1sourceProjectId", "1targetProjectId"),
    [16] = KEYS("dismissed_review", "merge_commit_sha", "1pull_request_url", "1work_in_progress",
                "1user_notes_count", "1diffStatsSummary"),
    [17] = KEYS("1isCrossRepository", "requestedReviewer", "1source_project_id", "1target_project_id",
                "1squash_commit_sha"),
    [18] = KEYS("requested_reviewer"),
    [19] = KEYS("1headRepositoryOwner", "previousReviewState", "1pull_request_review"),
    [20] = KEYS("1comment_regular_data", "1review_comments_data"),
    [22] = KEYS("pull_request_review_id"),
};

static gboolean is_wanted(const char *key, gsize length, guint depth)
{
    for (const char *const *entry = length <= LONGEST_KEY ? wanted_keys[length] : NULL; entry && *entry;
         entry++) {
        gboolean marked = **entry <= '9';
        const char *name = *entry + marked;
        if (name[0] == key[0] && name[length - 1] == key[length - 1] && memcmp(name, key, length) == 0)
            return !marked || (**entry == '+' ? depth > 1 : depth <= (guint)(**entry - '0'));
    }
    return FALSE;
}

/* In these two, @key is in its quotes. */
#define IS_KEY(key, size, name) ((size) == sizeof(name) + 1 && memcmp((key) + 1, name, sizeof(name) - 1) == 0)

static gboolean is_among(const char *key, gsize size, const char *const *names)
{
    for (; *names; names++) {
        if (**names == key[1] && strlen(*names) == size - 2 && memcmp(*names, key + 1, size - 2) == 0)
            return TRUE;
    }
    return FALSE;
}

/* Tells whether the value at which the scan stands, below a record's own keys, is of no use although its key
 * is wanted. */
static gboolean is_of_no_use(const PtPrune *prune, const char *key, gsize size, guint depth)
{
    gboolean in_element = (prune->lists >> (depth - 2) & 1) != 0;

    /* Null mostly says no more than absence. */
    if (*prune->at == 'n')
        return !IS_KEY(key, size, "author") && !IS_KEY(key, size, "merged_at") &&
               !IS_KEY(key, size, "submittedAt");
    /* Numeric ids are read of the elements of lists, and node ids of accounts and repositories, which are
     * none. */
    if (*prune->at != '"')
        return !in_element && IS_KEY(key, size, "id");
    if (IS_KEY(key, size, "node_id"))
        return in_element;
    /* Neither a pull request's own text nor an inline comment's can approve. */
    if (IS_KEY(key, size, "body"))
        return depth == 2 || depth == prune->inline_comment_depth;
    if (IS_KEY(key, size, "path") || IS_KEY(key, size, "commit_id"))
        return depth == prune->inline_comment_depth;
    return IS_KEY(key, size, "type") && strncmp(prune->at, "\"User\"", strlen("\"User\"")) == 0;
}

/* Notes what one of the value's own keys says of it. @first is the first character of the key's value. */
static void note_shape(PtPrune *prune, const char *key, gsize size, char first)
{
    if (first != '{' && first != '[') {
        prune->typed |= first == '"' && IS_KEY(key, size, "type");
        prune->has_fields |= is_among(key, size,
                                      KEYS("type", "state", "created_at", "event", "last_backup", "closedAt",
                                           "mergedAt", "baseRefName", "isDraft", "merged"));
        return;
    }
    prune->has_containers = TRUE;
    prune->has_fields |=
        is_among(key, size, prune->wrapped ? KEYS("author") : KEYS("author", "pull", "events", "base"));
    prune->has_wrapping |= is_among(key, size,
                                    KEYS("data", "nodes", "edges", "node", "items", "pulls", "pullRequests",
                                         "pullRequest", "associatedPullRequests"));
}

gboolean pt_prune_found_wrapper(const PtPrune *prune)
{
    return !prune->typed && (prune->has_wrapping || (prune->has_containers && !prune->has_fields));
}

const char *const pt_prune_dropped_events[PT_N_DROPPED_EVENTS] = {"subscribed", "unsubscribed", "mentioned",
                                                                  "referenced", "cross-referenced"};

static gboolean drop_event(PtPrune *prune, const char *object)
{
    static const char start[] = "{\"event\":\"";

    if (strncmp(object, start, strlen(start)) != 0)
        return FALSE;
    const char *name = object + strlen(start);
    for (gsize i = 0; i < PT_N_DROPPED_EVENTS; i++) {
        gsize length = strlen(pt_prune_dropped_events[i]);
        if (strncmp(name, pt_prune_dropped_events[i], length) == 0 && name[length] == '"') {
            prune->dropped_events[i]++;
            return TRUE;
        }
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
    const char *at = prune->at;

    for (; *at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'; at++) {
        if (*at == '\n')
            prune->lines++;
    }
    prune->at = at;
    return *at;
}

/* Returns the next quote, backslash, line end or NUL. Most texts are too short to repay a call of strcspn(),
 * so this tests eight bytes at a time. */
static inline const char *find_string_stop(const char *at, const char *end)
{
    const guint64 ones = G_GUINT64_CONSTANT(0x0101010101010101);

    for (guint64 word; end - at >= (gssize)sizeof word; at += sizeof word) {
        memcpy(&word, at, sizeof word);
        word = GUINT64_FROM_LE(word);
        guint64 stops = (((word ^ ones * '"') - ones) | ((word ^ ones * '\\') - ones) | (word - ones * ' ')) &
                        ~word & ones << 7;
        if (stops) {
            at += __builtin_ctzll(stops) / 8;
            if (*at == '"' || *at == '\\')
                return at;
            break;
        }
    }
    return at + strcspn(at, "\"\\\n");
}

static gboolean skip_string(PtPrune *prune)
{
    for (prune->at++;; prune->at += 2) {
        prune->at = find_string_stop(prune->at, prune->end);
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

/* Scans the object at which the scan stands, or else repeats what that gave before. */
static gboolean scan_profile(PtPrune *prune, guint depth)
{
    const PtProfile *known = pt_profiles_find(prune->profiles, prune->at, prune->end, depth);
    const char *start = prune->at;
    gsize before = prune->out->len;
    guint values = prune->values;
    guint64 lines = prune->lines;

    if (known && values + known->values <= PT_MAX_RECORD_VALUES) {
        g_string_append_len(prune->out, known->kept, (gssize)known->kept_size);
        prune->at += known->whole_size;
        prune->values += known->values;
        prune->lines += known->lines;
        return TRUE;
    }
    if (!scan_value(prune, depth, TRUE))
        return FALSE;
    PtProfile profile = {
        start, prune->out->str + before, (gsize)(prune->at - start),   prune->out->len - before,
        depth, prune->values - values,   (guint)(prune->lines - lines)};
    /* A repair must be told each time, and the dropped events of a list counted. */
    if (!prune->repaired && !strstr(profile.kept, ":["))
        pt_profiles_add(prune->profiles, &profile);
    return TRUE;
}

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
    if (!keep)
        return scan_value(prune, depth, FALSE);
    char first = peek(prune);
    if (has_key && depth == 1) {
        note_shape(prune, key, (gsize)key_size, first);
        if (prune->wrapped && prune->has_wrapping && !prune->typed)
            return fail(prune, NULL);
    }
    if (has_key && IS_KEY(key, (gsize)key_size, "diff_hunk"))
        prune->inline_comment_depth = depth;
    if (has_key && (!is_wanted(key + 1, (gsize)key_size - 2, depth) ||
                    (depth > 1 && is_of_no_use(prune, key, (gsize)key_size, depth))))
        return scan_value(prune, depth, FALSE);

    GString *out = prune->out;
    gsize before = out->len;
    if (out->str[before - 1] != '{' && out->str[before - 1] != '[')
        g_string_append_c(out, ',');
    if (has_key)
        g_string_append_c(g_string_append_len(out, key, key_size), ':');
    gsize value = out->len;
    if (has_key && first == '{' &&
        (IS_KEY(key, (gsize)key_size, "user") || IS_KEY(key, (gsize)key_size, "actor")))
        return scan_profile(prune, depth);
    if (!scan_value(prune, depth, TRUE))
        return FALSE;
    if (!has_key && drop_event(prune, out->str + value))
        g_string_truncate(out, before);
    return TRUE;
}

static gboolean scan_container(PtPrune *prune, guint depth, gboolean keep)
{
    char open = *prune->at;
    char close = open == '{' ? '}' : ']';

    if (depth > PT_MAX_NESTING)
        return refuse(prune, PT_NESTING_LIMIT);
    if (keep) {
        g_string_append_c(prune->out, open);
        prune->lists = (prune->lists & ~((guint64)1 << (depth - 1))) | (guint64)(open == '[') << (depth - 1);
    }
    prune->at++;
    for (gboolean more = peek(prune) != close; more; prune->at += more) {
        if (!scan_item(prune, open == '{', depth, keep))
            return FALSE;
        more = peek(prune) == ',';
        if (!more && *prune->at != close)
            return fail(prune, "a comma or a closing bracket was expected");
    }
    prune->at++;
    if (depth == prune->inline_comment_depth)
        prune->inline_comment_depth = 0;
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
