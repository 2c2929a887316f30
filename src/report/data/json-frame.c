#include "report/data/json-frame.h"

#include "base/each.h"
#include "base/json.h"

/* Rises only if a key changes its meaning, which none should. */
#define VERSION 1

static json_t *names_json(const char *const *names)
{
    json_t *array = json_array();

    for (; names && *names; names++)
        json_array_append_new(array, pt_json_text(*names));
    return array;
}

json_t *pt_json_filters(const PtQuestion *question)
{
    return json_pack("{so so so so}", "labels", names_json(question->labels), "excluded_labels",
                     names_json(question->excluded_labels), "teams", names_json(question->teams), "bases",
                     names_json(question->bases));
}

json_t *pt_json_clock(const PtCalendarSettings *calendar)
{
    return json_pack("{sb ss}", "working_time", calendar->has_hours, "zone",
                     g_time_zone_get_identifier(calendar->zone));
}

json_t *pt_json_frame(const PtAnalysis *analysis)
{
    json_t *repos = json_array();

    PT_EACH (const PtRepo, repo, analysis->repos)
        json_array_append_new(repos, json_pack("{so sb}", "name", pt_json_text(repo->name), "may_lack_pulls",
                                               repo->lacks_pulls));
    return json_pack("{si so so so so}", "version", VERSION, "repos", repos, "as_of",
                     pt_json_time(analysis->current->scope.as_of), "clock",
                     pt_json_clock(analysis->settings->calendar), "filters",
                     pt_json_filters(analysis->question));
}

json_t *pt_json_reference(const PtReplayedPull *replayed)
{
    g_autofree char *url = pt_repo_pull_url(replayed->repo, replayed->pull->number);

    return json_pack("{so sI so so so}", "repo", pt_json_text(replayed->repo->name), "number",
                     (json_int_t)replayed->pull->number, "title", pt_json_text(replayed->pull->title), "url",
                     pt_json_text(url), "author",
                     pt_json_text(replayed->author ? replayed->author->login : NULL));
}

GBytes *pt_json_finish(json_t *root)
{
    GBytes *file = pt_json_to_file(root, JSON_INDENT(2) | JSON_REAL_PRECISION(6));

    json_decref(root);
    return file;
}
