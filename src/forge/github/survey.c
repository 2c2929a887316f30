#include "forge/github/survey.h"

#include "base/each.h"
#include "forge/github/reads.h"
#include "forge/github/short-histories.h"

enum {
    MOST_REPOS = 40,
    /* A request holds about so many entries of lists for each repository that its pace allows. */
    ENTRIES_PER_REPO = 75,
    /* What a repository is taken to have at most, and before its first run. */
    MOST_ENTRIES = 300,
    SHORT_PAGE = 20,
    NEW_INDEX_PAGE = 50,
    /* After so many surveys of one repository have timed out in a row, there are no more. */
    MOST_FAILURES = 3,
};

typedef struct {
    PtComingRepo repo;    /* Its name is interned. */
    gboolean tried;       /* It is not to be in another survey. */
    PtGithubReply *reply; /* As if it had been asked for alone; or NULL. */
} Place;

struct PtSurvey {
    GArray *places;
    guint next;     /* The first place whose outline has not been read. */
    Place *current; /* That of the last outline, while its reply is of use; or NULL. */
    PtPace pace;
    guint failures;
    guint n_asked; /* From the next place on. */
};

static void place_clear(gpointer place)
{
    g_clear_pointer(&((Place *)place)->reply, pt_github_reply_free);
}

PtSurvey *pt_survey_new(const GArray *repos)
{
    PtSurvey *survey = g_new(PtSurvey, 1);

    *survey =
        (PtSurvey){.places = g_array_new(FALSE, FALSE, sizeof(Place)), .pace = pt_pace_start(MOST_REPOS)};
    g_array_set_clear_func(survey->places, place_clear);
    PT_EACH_VALUE (const PtComingRepo, repo, repos) {
        Place place = {.repo = *repo};

        place.repo.name = g_intern_string(repo->name);
        g_array_append_val(survey->places, place);
    }
    return survey;
}

void pt_survey_free(PtSurvey *survey)
{
    g_array_unref(survey->places);
    g_free(survey);
}

static Place *get_ahead(const PtSurvey *survey, guint nth)
{
    return survey->next + nth < survey->places->len
               ? &g_array_index(survey->places, Place, survey->next + nth)
               : NULL;
}

static gint64 weigh(const PtComingRepo *repo)
{
    return repo->is_new || repo->n_entries < 0 ? MOST_ENTRIES
                                               : MIN(repo->n_entries, MOST_ENTRIES - SHORT_PAGE) + SHORT_PAGE;
}

static guint count_fitting(const PtSurvey *survey)
{
    gint64 room = (gint64)survey->pace.count * ENTRIES_PER_REPO;
    guint count = 0;

    while (count < survey->pace.count && get_ahead(survey, count) &&
           (room -= weigh(&get_ahead(survey, count)->repo)) >= 0)
        count++;
    return MAX(count, 1);
}

static void ask_for(const PtComingRepo *repo, PtGql *query)
{
    pt_gql_open_repository(query, repo->name);
    /* Each pull request that a page could hold costs a hundredth of a point. */
    pt_github_ask_outline(query, repo->n_open > SHORT_PAGE / 2 ? PT_PAGE_MOST : SHORT_PAGE);
    pt_github_ask_changes(query, repo->is_new ? NEW_INDEX_PAGE : SHORT_PAGE);
    if (repo->is_new)
        pt_github_ask_short_history(query);
    pt_gql_add(query, "}");
}

static gboolean ask(void *data, G_GNUC_UNUSED const PtPace *pace, PtGql *query)
{
    PtSurvey *survey = data;

    if (get_ahead(survey, 0)->tried)
        return FALSE;
    survey->n_asked = count_fitting(survey);
    for (guint i = 0; i < survey->n_asked; i++) {
        pt_gql_add(query, "r%u:", i);
        ask_for(&get_ahead(survey, i)->repo, query);
    }
    return TRUE;
}

static gboolean has_stray_error(const PtGithubReply *reply)
{
    for (size_t i = 0; i < json_array_size(reply->errors); i++) {
        if (!json_array_size(json_object_get(json_array_get(reply->errors, i), "path")))
            return TRUE;
    }
    return FALSE;
}

/* Returns NULL if there is an error that may concern it, so that it is asked for alone. */
static PtGithubReply *cut_out(const PtGithubReply *reply, const char *alias)
{
    json_t *node = json_object_get(reply->data, alias);

    if (!pt_node_text(node, "nameWithOwner") || pt_github_reply_find_error(reply, alias, NULL) ||
        has_stray_error(reply))
        return NULL;
    PtGithubReply *part = g_new(PtGithubReply, 1);
    *part = (PtGithubReply){
        .kind = PT_REPLY_DATA, .date = reply->date, .root = json_pack("{s:O}", "repository", node)};
    part->data = part->root;
    return part;
}

static gboolean take(void *data, const PtGithubReply *reply, G_GNUC_UNUSED GError **error)
{
    PtSurvey *survey = data;

    for (guint i = 0; i < survey->n_asked; i++) {
        g_autofree char *alias = g_strdup_printf("r%u", i);
        Place *place = get_ahead(survey, i);

        place->tried = TRUE;
        place->reply = cut_out(reply, alias);
    }
    survey->failures = 0;
    pt_pace_grow(&survey->pace);
    return TRUE;
}

static gboolean rescue(void *data, gboolean *rescued, G_GNUC_UNUSED GError **error)
{
    PtSurvey *survey = data;

    *rescued = TRUE;
    if (survey->n_asked == 1) {
        get_ahead(survey, 0)->tried = TRUE;
        survey->failures++;
    }
    while (count_fitting(survey) > MAX(survey->n_asked / 2, 1))
        pt_pace_shrink(&survey->pace);
    return TRUE;
}

static gboolean look_ahead(PtGithub *github, GError **error)
{
    static const PtPaging paging = {"Survey", MOST_REPOS, ask, take, .rescue = rescue};
    PtSurvey *survey = github->survey;
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();

    if (get_ahead(survey, 0)->tried || survey->failures >= MOST_FAILURES)
        return TRUE;
    if (!pt_github_page(github, &paging, survey, error))
        return FALSE;
    for (guint i = 0; i < survey->n_asked; i++) {
        const PtGithubReply *reply = get_ahead(survey, i)->reply;

        if (reply)
            g_ptr_array_add(nodes, json_object_get(reply->data, "repository"));
    }
    return pt_github_complete_short_histories(github, nodes, error);
}

/* Goes on to the place of @name, and tells whether one is left. */
static gboolean move_to(PtSurvey *survey, const char *name)
{
    if (survey->current)
        place_clear(g_steal_pointer(&survey->current));
    for (guint i = 0; get_ahead(survey, i); i++) {
        if (g_str_equal(get_ahead(survey, i)->repo.name, name)) {
            survey->next += i;
            return TRUE;
        }
    }
    return FALSE;
}

PtOutline *pt_survey_read_outline(PtForge *forge, const char *name, GError **error)
{
    PtGithub *github = (PtGithub *)forge;
    PtSurvey *survey = github->survey;

    if (!survey || !move_to(survey, name))
        return pt_github_read_outline(forge, name, NULL, error);
    if (!look_ahead(github, error))
        return NULL;
    survey->current = get_ahead(survey, 0);
    survey->next++;
    return pt_github_read_outline(forge, name, survey->current->reply, error);
}

/* Returns the reply that the last outline began with, if it is about @name. */
static const PtGithubReply *get_current(const PtForge *forge, const char *name)
{
    const PtSurvey *survey = ((const PtGithub *)forge)->survey;
    const PtGithubReply *reply = survey && survey->current ? survey->current->reply : NULL;

    return reply && pt_node_is(reply->data, "repository.nameWithOwner", name) ? reply : NULL;
}

gboolean pt_survey_read_index(PtForge *forge, const char *name, PtIndexOrder order, const char *cursor,
                              PtIndexFunc func, void *data, GError **error)
{
    const PtGithubReply *reply = get_current(forge, name);
    json_t *node = reply ? json_object_get(reply->data, "repository") : NULL;
    gboolean whole = reply && !cursor && pt_github_has_whole_index(reply);
    gboolean serves =
        whole || (!cursor && order == PT_LAST_CHANGED_FIRST && pt_node_get(node, "changed.nodes"));
    gboolean read =
        pt_github_read_index(forge, name, order, cursor, serves ? reply : NULL, func, data, error);

    /* Only what changed between the pages of a walk is looked for by another, which must be fresh. */
    if (!whole)
        json_object_del(node, "changed");
    return read;
}

gboolean pt_survey_read_history(PtForge *forge, const PtOutline *outline, PtHistory *known,
                                PtCommitsFunc func, void *data, GError **error)
{
    const PtGithubReply *reply = get_current(forge, outline->repo->path);
    const json_t *nodes =
        reply ? pt_github_get_short_history(json_object_get(reply->data, "repository")) : NULL;
    PtRepoId id = pt_repo_get_id(outline->repo);
    g_autoptr(PtRepo) batch = pt_repo_new(outline->repo->name);

    return (!pt_github_take_commits(nodes, &id, known, batch->history) || func(batch, data, error)) &&
           pt_github_read_history(forge, outline, known, func, data, error);
}
