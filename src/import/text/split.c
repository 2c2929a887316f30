#include "import/text/split.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "import/bounds.h"
#include "import/text/headers.h"
#include "import/text/prune.h"

/* An object that looks like a wrapper for this long is taken for one without waiting for its end. */
#define UNDECIDED_BYTES ((gsize)2 << 20)
#define WRAPPER_BYTES 65536 /* Of what a wrapper says. */
#define KEY_BYTES 100

struct PtSplitter {
    PtWindow window;
    GString *record;
    PtProfiles *profiles;
    guint64 dropped_events[PT_N_DROPPED_EVENTS];

    /* Of the present run. */
    PtTextFunc take;
    void *data;
    guint64 index;
    GString *page;      /* What the last HTTP headers said, until that is passed on. */
    guint64 page_first; /* The index of the first record after them. */
};

/* Where a value lies. */
typedef struct {
    const char *under;
    guint lists, depth;
} Nest;

typedef struct {
    GString *says;
    guint64 elements;
} Wrapper;

PtSplitter *pt_splitter_new(void)
{
    PtSplitter *splitter = g_new0(PtSplitter, 1);

    splitter->record = g_string_new(NULL);
    splitter->profiles = pt_profiles_new();
    splitter->page = g_string_new(NULL);
    return splitter;
}

void pt_splitter_free(PtSplitter *splitter)
{
    if (!splitter)
        return;
    pt_window_clear(&splitter->window);
    g_string_free(splitter->record, TRUE);
    pt_profiles_free(splitter->profiles);
    g_string_free(splitter->page, TRUE);
    g_free(splitter);
}

guint64 pt_splitter_count_dropped(const PtSplitter *splitter, guint kind)
{
    return splitter->dropped_events[kind];
}

static gboolean pass_on(PtSplitter *splitter, const GString *text, PtPlace place, gboolean repaired,
                        GError **error)
{
    place.index = ++splitter->index;
    return splitter->take(text, place, repaired, splitter->data, error);
}

static gboolean end_page(PtSplitter *splitter, GError **error)
{
    PtPlace place = {.line = splitter->window.line, .first = splitter->page_first, .outermost = TRUE};
    gboolean taken = !splitter->page->len || pass_on(splitter, splitter->page, place, FALSE, error);

    g_string_truncate(splitter->page, 0);
    return taken;
}

/* Skips headers too, which can stand in the middle of a list that gh has joined from several pages. */
static gboolean find_next(PtSplitter *splitter, int *next, GError **error)
{
    for (gboolean found = TRUE; found;) {
        if (!pt_window_skip_space(&splitter->window, next, error))
            return FALSE;
        if (*next != 'H')
            return TRUE;
        if (!end_page(splitter, error) || !pt_headers_read(&splitter->window, splitter->page, &found, error))
            return FALSE;
        splitter->page_first = splitter->index + 1;
    }
    return TRUE;
}

static gboolean fail_here(const PtSplitter *splitter, int next, const char *fault, GError **error)
{
    return pt_window_fail(&splitter->window, splitter->window.at, 0, next == EOF ? NULL : fault, error);
}

static gboolean refuse(const PtWindow *window, guint64 lines, const char *limit, GError **error)
{
    return pt_fail(error, PT_ERROR_INPUT,
                   "%s, line %" G_GUINT64_FORMAT ": past %s. Check that it is a dump of pull requests",
                   window->stream->name, window->line + lines, limit);
}

/* Prunes the next value into the splitter's record and moves past it, unless it is a wrapper. */
static gboolean scan(PtSplitter *splitter, gboolean wrapped, PtPrune *prune, GError **error)
{
    PtWindow *window = &splitter->window;

    for (;;) {
        const char *start = window->text->str + window->at;
        *prune = (PtPrune){.at = start,
                           .end = window->text->str + window->text->len,
                           .wrapped = wrapped,
                           .profiles = splitter->profiles,
                           .out = g_string_truncate(splitter->record, 0)};
        gboolean whole = pt_prune_value(prune);
        gboolean gave_up = !whole && !prune->fault && prune->at < prune->end;
        if (pt_prune_found_wrapper(prune) &&
            (whole || gave_up || (gsize)(prune->at - start) > UNDECIDED_BYTES))
            return TRUE;
        if (whole) {
            pt_window_pass(window, prune->at, prune->lines);
            return TRUE;
        }
        if (prune->past_limit)
            return refuse(window, prune->lines, prune->fault, error);
        if (prune->fault || window->ended)
            return pt_window_fail(window, (gsize)(prune->at - window->text->str), prune->lines, prune->fault,
                                  error);
        if (!pt_window_read_more(window, error))
            return FALSE;
    }
}

static gboolean take_record(PtSplitter *splitter, Nest nest, const PtPrune *prune, GError **error)
{
    PtPlace place = {.line = splitter->window.line - prune->lines, .under = nest.under, .lists = nest.lists};

    for (guint i = 0; i < PT_N_DROPPED_EVENTS; i++)
        splitter->dropped_events[i] += prune->dropped_events[i];
    return pass_on(splitter, splitter->record, place, prune->repaired, error);
}

static gboolean take_value(PtSplitter *splitter, Nest nest, int first, GError **error);
static gboolean take_wrapper(PtSplitter *splitter, Nest nest, GError **error);

/* Enters the list or object at which the window stands. */
static gboolean enter(PtSplitter *splitter, Nest *nest, int *next, GError **error)
{
    if (++nest->depth > PT_MAX_NESTING)
        return refuse(&splitter->window, 0, PT_NESTING_LIMIT, error);
    splitter->window.at++;
    return find_next(splitter, next, error);
}

/* Moves to the next member, or sets @more to FALSE and stays at the bracket @close. */
static gboolean go_on(PtSplitter *splitter, int close, int *next, gboolean *more, GError **error)
{
    if (!find_next(splitter, next, error))
        return FALSE;
    *more = *next == ',';
    if (!*more)
        return *next == close ||
               fail_here(splitter, *next, "a comma or a closing bracket was expected", error);
    splitter->window.at++;
    return find_next(splitter, next, error);
}

static gboolean take_list(PtSplitter *splitter, Nest nest, guint64 *elements, GError **error)
{
    int next = 0;

    if (!enter(splitter, &nest, &next, error))
        return FALSE;
    nest.lists++;
    for (gboolean more = next != ']'; more;) {
        *elements += next == '{';
        if (!take_value(splitter, nest, next, error) || !go_on(splitter, ']', &next, &more, error))
            return FALSE;
    }
    splitter->window.at++;
    return TRUE;
}

/* Takes a value at the top level or in a list. */
static gboolean take_value(PtSplitter *splitter, Nest nest, int first, GError **error)
{
    PtPrune prune;
    guint64 elements = 0;

    if (first == '[')
        return take_list(splitter, nest, &elements, error);
    if (!scan(splitter, nest.under != NULL, &prune, error))
        return FALSE;
    if (pt_prune_found_wrapper(&prune))
        return take_wrapper(splitter, nest, error);
    return (nest.under && first != '{') || take_record(splitter, nest, &prune, error);
}

/* Returns the key at which the window stands, cut to a sensible length. @first is the character there. */
static char *read_key(PtSplitter *splitter, int first, GError **error)
{
    PtPrune prune;

    if (first != '"') {
        fail_here(splitter, first, "a key in double quotes was expected", error);
        return NULL;
    }
    if (!scan(splitter, TRUE, &prune, error))
        return NULL;
    return g_utf8_make_valid(splitter->record->str + 1, (gssize)MIN(splitter->record->len - 2, KEY_BYTES));
}

static gboolean pass_colon(PtSplitter *splitter, int *next, GError **error)
{
    if (!find_next(splitter, next, error))
        return FALSE;
    if (*next != ':')
        return fail_here(splitter, *next, "a colon was expected", error);
    splitter->window.at++;
    return find_next(splitter, next, error);
}

static void note(Wrapper *wrapper, const char *key, const char *value)
{
    static const char *const wanted[] = {
        "pageInfo", "totalCount", "issueCount",    "total_count",  "incomplete_results",
        "errors",   "id",         "nameWithOwner", "owner",        "name",
        "url",      "repo",       "magic",         "backend_name", "timestamp",
        NULL};

    if (g_strv_contains(wanted, key) && wrapper->says->len + strlen(value) < WRAPPER_BYTES)
        g_string_append_printf(wrapper->says, "%s\"%s\":%s", wrapper->says->len > 1 ? "," : "", key, value);
}

static gboolean take_member(PtSplitter *splitter, Nest nest, Wrapper *wrapper, int next, GError **error)
{
    static const char *const plain_keys[] = {"data", "nodes", "edges", "node", "items", NULL};
    g_autofree char *key = read_key(splitter, next, error);
    PtPrune prune;

    if (!key || !pass_colon(splitter, &next, error))
        return FALSE;
    if (!g_strv_contains(plain_keys, key))
        nest.under = key;
    if (next == '[' && g_str_equal(key, "errors")) {
        if (!scan(splitter, TRUE, &prune, error))
            return FALSE;
        note(wrapper, key, g_str_equal(splitter->record->str, "[]") ? "false" : "true");
        return TRUE;
    }
    if (next == '[') {
        /* A query may ask for both `nodes` and `edges`. */
        guint64 elements = 0;
        gboolean taken = take_list(splitter, nest, &elements, error);
        wrapper->elements = MAX(wrapper->elements, elements);
        return taken;
    }
    if (!scan(splitter, TRUE, &prune, error))
        return FALSE;
    if (pt_prune_found_wrapper(&prune))
        return take_wrapper(splitter, nest, error);
    if (prune.has_fields)
        return take_record(splitter, nest, &prune, error);
    note(wrapper, key, splitter->record->str);
    return TRUE;
}

static gboolean take_wrapper(PtSplitter *splitter, Nest nest, GError **error)
{
    g_autoptr(GString) says = g_string_new("{");
    Wrapper wrapper = {says, 0};
    PtPlace place = {.line = splitter->window.line,
                     .lists = nest.lists,
                     .first = splitter->index + 1,
                     .outermost = !nest.under};
    int next = 0;

    place.under = nest.under = nest.under ? nest.under : "";
    if (!enter(splitter, &nest, &next, error))
        return FALSE;
    for (gboolean more = next != '}'; more;) {
        if (!take_member(splitter, nest, &wrapper, next, error) || !go_on(splitter, '}', &next, &more, error))
            return FALSE;
    }
    splitter->window.at++;
    place.elements = wrapper.elements;
    if (says->len == 1 && !place.outermost)
        return TRUE;
    return pass_on(splitter, g_string_append_c(says, '}'), place, FALSE, error);
}

static gboolean refuse_foreign(const PtWindow *window, GError **error)
{
    const char *text = window->text->str + window->at;
    const char *what = "is not JSON";

    if (*text == '<')
        what = "is an HTML or XML page, perhaps an error page saved in place of the data";
    else if (g_str_has_prefix(text, "SQLite format"))
        what = "is an SQLite database; a store is named with --db, and `pulltally export` turns it into an "
               "archive";
    return pt_fail(error, PT_ERROR_INPUT, "%s %s. `pulltally import --help` lists what can be imported",
                   window->stream->name, what);
}

gboolean pt_splitter_run(PtSplitter *splitter, PtStream *stream, PtTextFunc take, void *data, GError **error)
{
    int next = 0;

    pt_window_open(&splitter->window, stream);
    splitter->take = take;
    splitter->data = data;
    splitter->index = 0;
    for (gboolean first = TRUE; find_next(splitter, &next, error); first = FALSE) {
        if (next == EOF)
            return first ? pt_fail(error, PT_ERROR_INPUT, "%s is empty. Check the command that wrote it",
                                   stream->name)
                         : end_page(splitter, error);
        if (next != '[' && next != '{')
            return first ? refuse_foreign(&splitter->window, error)
                         : fail_here(splitter, next, "a record was expected", error);
        if (!take_value(splitter, (Nest){0}, next, error))
            return FALSE;
    }
    return FALSE;
}
