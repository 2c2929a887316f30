#include "model/pull.h"

#include "base/each.h"

const char *const pt_state_names[] = {"open", "merged", "closed", NULL};
const char *const pt_event_kind_names[] = {"review",  "comment",   "requested", "unrequested",
                                           "labeled", "unlabeled", "ready",     "draft",
                                           "closed",  "reopened",  "push",      NULL};
const char *const pt_verdict_names[] = {"commented", "approved", "changes_requested", NULL};

PtPull *pt_pull_new(gint64 number)
{
    PtPull *pull = g_new(PtPull, 1);

    *pull = (PtPull){
        .number = number,
        .title = g_strdup(""),
        .created_at = PT_TIME_NONE,
        .closed_at = PT_TIME_NONE,
        .updated_at = PT_TIME_NONE,
        .labels = g_ptr_array_new(),
        .additions = PT_UNKNOWN,
        .deletions = PT_UNKNOWN,
        .changed_files = PT_UNKNOWN,
        .events = g_array_new(FALSE, FALSE, sizeof(PtEvent)),
    };
    return pull;
}

PtPull *pt_pull_copy(const PtPull *pull, GArray *events)
{
    PtPull *copy = g_memdup2(pull, sizeof *pull);

    copy->merge_place = 0;
    copy->title = g_strdup(pull->title);
    copy->labels = g_ptr_array_copy(pull->labels, NULL, NULL);
    copy->events = events ? g_array_copy(events) : g_array_new(FALSE, FALSE, sizeof(PtEvent));
    copy->paths = pull->paths ? g_ptr_array_ref(pull->paths) : NULL;
    return copy;
}

void pt_pull_free(PtPull *pull)
{
    if (!pull)
        return;
    g_free(pull->title);
    g_ptr_array_unref(pull->labels);
    g_clear_pointer(&pull->events, g_array_unref);
    g_clear_pointer(&pull->paths, g_ptr_array_unref);
    g_free(pull);
}

void pt_pull_set_title(PtPull *pull, const char *title)
{
    g_free(pull->title);
    pull->title = g_utf8_make_valid(title ? title : "", -1);
}

void pt_pull_add_label(PtPull *pull, const char *label)
{
    const char *name = g_intern_string(label);

    if (name && !g_ptr_array_find(pull->labels, name, NULL))
        g_ptr_array_add(pull->labels, (gpointer)name);
}

gboolean pt_pull_has_label(const PtPull *pull, const char *label)
{
    PT_EACH (const char, name, pull->labels) {
        if (g_ascii_strcasecmp(name, label) == 0)
            return TRUE;
    }
    return FALSE;
}

gboolean pt_pull_has_any_label(const PtPull *pull, const char *const *labels)
{
    while (*labels && !pt_pull_has_label(pull, *labels))
        labels++;
    return *labels != NULL;
}

gint64 pt_pull_get_lines(const PtPull *pull)
{
    gint64 lines = 0;

    if (pull->additions < 0 || pull->deletions < 0 ||
        __builtin_add_overflow(pull->additions, pull->deletions, &lines))
        return PT_UNKNOWN;
    return lines;
}

PtTime pt_pull_get_last_activity(const PtPull *pull)
{
    PtTime last = MAX(pull->created_at, MAX(pull->closed_at, pull->updated_at));

    PT_EACH_VALUE (const PtEvent, event, pull->events) {
        /* A commit's date is whatever its author's clock said. */
        if (event->kind != PT_EVENT_PUSH)
            last = MAX(last, event->at);
    }
    return last;
}

const char *pt_account_intern(const char *login, gboolean typed_as_bot)
{
    if (login && *login && (g_ascii_isspace(*login) || g_ascii_isspace(login[strlen(login) - 1]))) {
        g_autofree char *bare = g_strstrip(g_strdup(login));
        return pt_account_intern(bare, typed_as_bot);
    }
    if (!login || !*login || g_ascii_strcasecmp(login, "ghost") == 0)
        return NULL;
    if (!typed_as_bot || g_str_has_suffix(login, "[bot]"))
        return g_intern_string(login);
    g_autofree char *suffixed = g_strconcat(login, "[bot]", NULL);
    return g_intern_string(suffixed);
}

gboolean pt_text_is_approving(const char *text)
{
    /* Matched over the whole text at once, so the spaces in it must not be line ends. */
    static const char pattern[] = "^(?:[^\\S\\r\\n]|[*_])*+(?:(?i:/?lgtm|/approve)\\b(?![^\\S\\r\\n]+cancel)"
                                  "|(?i:(?:re|ut|t|cr|tested|untested|code[- ]review)[- ]?)*ACK\\b"
                                  "|@?bors:? r[+=])";
    static GRegex *regex;

    if (g_once_init_enter(&regex))
        g_once_init_leave(&regex, g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_NEWLINE_ANYCRLF, 0, NULL));
    return text && g_regex_match(regex, text, 0, NULL);
}

gint pt_pull_compare_closings(const PtPull *a, const PtPull *b)
{
    return a->closed_at != b->closed_at ? PT_COMPARE(a->closed_at, b->closed_at)
                                        : PT_COMPARE(a->number, b->number);
}
