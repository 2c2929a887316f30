#include "app/many.h"

#include "base/each.h"
#include "report/words/many.h"

/* Each holds its own releases and replays, so memory grows with their number. */
#define MOST_WORKERS 8
#define MOST_WARNINGS 10

typedef struct {
    GPtrArray *warnings;
    GError *error;
} Outcome;

typedef struct {
    PtSnapshot *snapshot;
    const PtLooks *looks;
    PtVisitFunc visit;
    void *data;
    GArray *outcomes; /* Outcome, one for each query. */
    gint next, done, failed;
} Work;

static void outcome_clear(gpointer data)
{
    Outcome *outcome = data;

    g_clear_pointer(&outcome->warnings, g_ptr_array_unref);
    g_clear_error(&outcome->error);
}

static void keep_warning(PtNotice kind, const char *line, void *data)
{
    Outcome *outcome = data;

    if (kind == PT_NOTICE_WARNING)
        g_ptr_array_add(outcome->warnings, g_strdup(line));
}

static gboolean make_one(const Work *work, PtMemo *memo, guint index)
{
    Outcome *outcome = &g_array_index(work->outcomes, Outcome, index);
    PtSession quiet = *work->snapshot->session;

    quiet.listener = (PtListener){keep_warning, outcome};
    outcome->warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(PtReport) report =
        pt_report_new_among(&quiet, work->snapshot, index, work->looks, memo, &outcome->error);

    return report && work->visit(report, index, work->data, &outcome->error);
}

/* @listener may be NULL. */
static void work_through(Work *work, const PtListener *listener)
{
    g_autoptr(PtMemo) memo = pt_memo_new();

    while (!g_atomic_int_get(&work->failed)) {
        guint index = (guint)g_atomic_int_add(&work->next, 1);

        if (index >= work->outcomes->len)
            return;
        pt_many_tell_progress(listener, (guint)g_atomic_int_get(&work->done), work->outcomes->len);
        if (!make_one(work, memo, index))
            g_atomic_int_set(&work->failed, TRUE);
        g_atomic_int_inc(&work->done);
    }
}

static gpointer help(gpointer work)
{
    work_through(work, NULL);
    return NULL;
}

static void pass_on_warnings(const GArray *outcomes, const PtListener *listener)
{
    g_autoptr(GHashTable) heard = g_hash_table_new(g_str_hash, g_str_equal);

    PT_EACH_VALUE (const Outcome, outcome, outcomes) {
        if (!outcome->warnings)
            continue;
        PT_EACH (char, line, outcome->warnings) {
            if (g_hash_table_add(heard, line) && g_hash_table_size(heard) <= MOST_WARNINGS)
                pt_notify(listener, PT_NOTICE_WARNING, "%s", line);
        }
    }
    if (g_hash_table_size(heard) > MOST_WARNINGS)
        pt_many_warn_of_more(listener, g_hash_table_size(heard) - MOST_WARNINGS);
}

gboolean pt_many_visit(PtSnapshot *snapshot, const PtLooks *looks, PtVisitFunc visit, void *data,
                       GError **error)
{
    const PtListener *listener = &snapshot->session->listener;
    guint count = snapshot->inquiries->len;
    g_autoptr(GArray) outcomes = g_array_new(FALSE, TRUE, sizeof(Outcome));
    Work work = {snapshot, looks, visit, data, g_array_set_size(outcomes, count), .next = 0};
    GThread *helpers[MOST_WORKERS] = {0};

    g_array_set_clear_func(outcomes, outcome_clear);
    for (guint i = 1; i < MIN(MIN(g_get_num_processors(), count), MOST_WORKERS); i++)
        helpers[i] = g_thread_try_new("reports", help, &work, NULL);
    work_through(&work, listener);
    for (guint i = 1; i < MOST_WORKERS; i++)
        if (helpers[i])
            g_thread_join(helpers[i]);
    pass_on_warnings(outcomes, listener);
    PT_EACH_VALUE (Outcome, outcome, outcomes) {
        if (outcome->error) {
            g_propagate_error(error, g_steal_pointer(&outcome->error));
            return FALSE;
        }
    }
    return TRUE;
}
