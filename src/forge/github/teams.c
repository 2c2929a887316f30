/* The members of teams. */
#include "base/each.h"
#include "forge/github/accounts.h"
#include "forge/github/client.h"
#include "forge/github/reads.h"

enum {
    TEAMS_PER_REQUEST = 25
};

typedef struct {
    char *name;
    PtCursor cursor;
    GPtrArray *members; /* Interned. */
    GArray *accounts;   /* PtAccountLogin */
    gboolean gone;
} Job;

typedef struct {
    GPtrArray *jobs;  /* Job */
    GPtrArray *asked; /* Job: those in the last request. */
} Work;

static void job_free(gpointer data)
{
    Job *job = data;

    g_free(job->name);
    pt_cursor_clear(&job->cursor);
    g_ptr_array_unref(job->members);
    g_array_unref(job->accounts);
    g_free(job);
}

static Job *get_job(GPtrArray *jobs, const char *name)
{
    PT_EACH (Job, job, jobs) {
        if (g_str_equal(job->name, name))
            return job;
    }
    Job *job = g_new(Job, 1);
    *job = (Job){.name = g_strdup(name),
                 .members = g_ptr_array_new_null_terminated(1, NULL, TRUE),
                 .accounts = g_array_new(FALSE, FALSE, sizeof(PtAccountLogin))};
    g_ptr_array_add(jobs, job);
    return job;
}

GPtrArray *pt_github_list_team_jobs(const GPtrArray *names)
{
    GPtrArray *jobs = g_ptr_array_new_with_free_func(job_free);

    PT_EACH (const char, name, names)
        get_job(jobs, name);
    return jobs;
}

static gboolean ask(void *data, const PtPace *pace, PtGql *query)
{
    Work *work = data;

    g_ptr_array_set_size(work->asked, 0);
    PT_EACH (Job, job, work->jobs) {
        if (job->cursor.done || work->asked->len == pace->count)
            continue;
        g_auto(GStrv) parts = g_strsplit(job->name, "/", 2);
        const char *organization = pt_gql_bind_text(query, "organization", "String!", parts[0]);
        pt_gql_add(query, "t%u:organization(login:%s){team(slug:%s){", work->asked->len, organization,
                   pt_gql_bind_text(query, "slug", "String!", parts[1]));
        pt_gql_add_list(query, "members", "", pace->nested, &job->cursor, "...Who");
        pt_gql_add(query, "}}");
        g_ptr_array_add(work->asked, job);
    }
    return work->asked->len > 0;
}

static gboolean take(void *data, const PtGithubReply *reply, GError **error)
{
    const Work *work = data;

    for (guint i = 0; i < work->asked->len; i++) {
        Job *job = work->asked->pdata[i];
        g_autofree char *path = g_strdup_printf("t%u.team.members", i);
        const json_t *list = pt_node_get(reply->data, path), *nodes = json_object_get(list, "nodes");

        pt_github_list_accounts(json_object_get(list, "nodes"), reply->date, job->accounts);
        for (size_t nth = 0; nth < json_array_size(nodes); nth++) {
            const char *login = pt_account_intern(pt_node_text(json_array_get(nodes, nth), "login"), FALSE);

            if (login)
                g_ptr_array_add(job->members, (gpointer)login);
        }
        /* A team that is refused is null too, but comes with an error. */
        g_autofree char *alias = g_strdup_printf("t%u", i);
        job->gone = json_is_null(json_object_get(json_object_get(reply->data, alias), "team")) &&
                    !pt_github_reply_find_error(reply, alias, NULL);
        if (!pt_cursor_advance(&job->cursor, list, error))
            return FALSE;
    }
    return TRUE;
}

gboolean pt_github_read_teams(PtForge *forge, const GPtrArray *names, PtRepo *batch, GPtrArray *gone,
                              GError **error)
{
    static const PtPaging paging = {"Teams", TEAMS_PER_REQUEST, ask, take, .needs_teams = TRUE};
    PtGithub *github = (PtGithub *)forge;
    g_autoptr(GPtrArray) jobs =
        github->team_jobs ? g_ptr_array_ref(github->team_jobs) : pt_github_list_team_jobs(names);
    g_autoptr(GPtrArray) asked = g_ptr_array_new();

    PT_EACH (const char, name, names)
        get_job(jobs, name);
    if (!pt_github_page(github, &paging, &(Work){jobs, asked}, error))
        return FALSE;
    PT_EACH (const char, name, names) {
        const Job *job = get_job(jobs, name);

        g_array_append_vals(batch->accounts, job->accounts->data, job->accounts->len);
        if (job->gone)
            g_ptr_array_add(gone, (gpointer)name);
        else if (job->cursor.done && !job->cursor.lacks)
            g_ptr_array_add(batch->teams, pt_team_new(name, (const char *const *)job->members->pdata));
    }
    return TRUE;
}
