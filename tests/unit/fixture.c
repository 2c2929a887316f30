#include "fixture.h"

#include <string.h>

Fixture *fixture_new(const char *settings)
{
    Fixture *fixture = g_new0(Fixture, 1);
    g_autoptr(GError) error = NULL;

    fixture->repos = g_ptr_array_new_with_free_func((GDestroyNotify)pt_repo_free);
    fixture->settings = pt_settings_parse(settings ? settings : "", "test.ini", &error);
    g_assert_no_error(error);
    fixture->question = (PtQuestion){.kind = PT_SCOPE_ALL, .as_of = PT_TIME_NONE};
    fixture_add_repo(fixture, "acme/widgets");
    return fixture;
}

void fixture_free(Fixture *fixture)
{
    pt_plan_free(fixture->plan);
    pt_settings_free(fixture->settings);
    g_ptr_array_unref(fixture->repos);
    g_free(fixture);
}

void fixture_add_repo(Fixture *fixture, const char *name)
{
    fixture->repo = pt_repo_new(name);
    fixture->repo->as_of = AT(1000);
    g_ptr_array_add(fixture->repos, fixture->repo);
}

PtPull *fixture_open(Fixture *fixture, const char *author, double hours)
{
    PtPull *pull = pt_pull_new(fixture->repo->pulls->len + 1);
    g_autofree char *title = g_strdup_printf("Change %" G_GINT64_FORMAT, pull->number);

    pt_pull_set_title(pull, title);
    pull->author = g_intern_string(author);
    pull->base = g_intern_string("main");
    pull->created_at = AT(hours);
    g_ptr_array_add(fixture->repo->pulls, pull);
    return pull;
}

PtEvent *fixture_event(PtPull *pull, PtEventKind kind, const char *actor, double hours)
{
    PtEvent event = {.at = AT(hours), .actor = g_intern_string(actor), .kind = (guint8)kind};

    g_array_append_val(pull->events, event);
    return &g_array_index(pull->events, PtEvent, pull->events->len - 1);
}

void fixture_approve(PtPull *pull, const char *reviewer, double hours)
{
    fixture_event(pull, PT_EVENT_REVIEW, reviewer, hours)->verdict = PT_VERDICT_APPROVED;
}

void fixture_request(PtPull *pull, const char *subject, double hours)
{
    fixture_event(pull, PT_EVENT_REQUESTED, pull->author, hours)->subject = g_intern_string(subject);
}

void fixture_close(PtPull *pull, double hours)
{
    pull->state = PT_STATE_CLOSED;
    pull->closed_at = AT(hours);
}

void fixture_merge(Fixture *fixture, PtPull *pull, double hours)
{
    PtHistory *history = fixture->repo->history;
    PtOid parent = history->default_head;

    pull->state = PT_STATE_MERGED;
    pull->closed_at = AT(hours);
    pull->merge_oid = (PtOid){.length = 20};
    memcpy(pull->merge_oid.bytes, &pull->number, sizeof pull->number);
    pt_history_add_commit(history, &pull->merge_oid, &parent, parent.length ? 1 : 0, AT(hours));
    pt_history_set_default_branch(history, "main", &pull->merge_oid);
}

void fixture_tag(Fixture *fixture, const char *name, double hours)
{
    pt_history_set_tag(fixture->repo->history, name, &fixture->repo->history->default_head, AT(hours));
}

const PtAnalysis *fixture_try(Fixture *fixture, GError **error)
{
    pt_plan_free(fixture->plan);
    fixture->plan = pt_plan_new(fixture->repos, fixture->settings, &fixture->question, error);
    return fixture->plan ? pt_plan_analyse(fixture->plan) : NULL;
}

const PtAnalysis *fixture_analyse(Fixture *fixture, PtScopeKind kind, const char *name)
{
    g_autoptr(GError) error = NULL;

    fixture->question.kind = kind;
    fixture->question.name = name;
    const PtAnalysis *analysis = fixture_try(fixture, &error);
    g_assert_no_error(error);
    return analysis;
}
