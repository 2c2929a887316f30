#include "app/query.h"

#include "base/error.h"

#define FIELD(name) .offset = offsetof(PtQuery, name)

#define MOST_HISTORY 36

static gboolean set_history(void *owner, const PtOption *option, const char *value, GError **error)
{
    if (!pt_option_read_count(owner, option, value, 0, MOST_HISTORY, error))
        return FALSE;
    G_STRUCT_MEMBER(guint, owner, option->offset)++;
    return TRUE;
}

const PtOption pt_query_options[] = {
    {"org", pt_option_set_text, FIELD(org.name)},
    {"include", pt_option_add_names, FIELD(org.include)},
    {"exclude", pt_option_add_names, FIELD(org.exclude)},
    {"archived", pt_option_set_switch, FIELD(org.archived)},
    {"forks", pt_option_set_switch, FIELD(org.forks)},
    {"repo", pt_option_add_repo, FIELD(repos)},
    {"release", pt_option_set_text, FIELD(question.name), .scope = PT_SCOPE_RELEASE},
    {"unreleased", .scope = PT_SCOPE_UNRELEASED},
    {"milestone", pt_option_set_text, FIELD(question.name), .scope = PT_SCOPE_MILESTONE},
    {"quarter", pt_option_set_text, FIELD(question.name), .scope = PT_SCOPE_QUARTER},
    {"month", pt_option_set_text, FIELD(question.name), .scope = PT_SCOPE_MONTH},
    {"year", pt_option_set_text, FIELD(question.name), .scope = PT_SCOPE_YEAR},
    {"since", pt_option_set_text, FIELD(question.since), .scope = PT_SCOPE_RANGE},
    {"until", pt_option_set_text, FIELD(question.until), .scope = PT_SCOPE_RANGE},
    {"all", .scope = PT_SCOPE_ALL},
    {"train", pt_option_set_text, FIELD(question.train)},
    {"compare", pt_option_set_text, FIELD(question.compare)},
    {"history", set_history, FIELD(question.periods)},
    {"as-of", pt_option_set_time, FIELD(question.as_of)},
    {"label", pt_option_add_names, FIELD(question.labels)},
    {"exclude-label", pt_option_add_names, FIELD(question.excluded_labels)},
    {"team", pt_option_add_names, FIELD(question.teams)},
    {"base", pt_option_add_names, FIELD(question.bases)},
    {"person", pt_option_set_text, FIELD(question.person)},
    {"anonymize", pt_option_set_switch, FIELD(anonymize)},
    {"no-people", pt_option_set_switch, FIELD(question.no_people)},
    {0},
};

PtQuery *pt_query_copy(const PtQuery *query)
{
    PtQuery *copy = g_new(PtQuery, 1);

    *copy = query ? *query : (PtQuery){.question.as_of = PT_TIME_NONE};
    pt_option_copy_all(pt_query_options, copy);
    return copy;
}

void pt_query_free(PtQuery *query)
{
    if (query)
        pt_option_clear_all(pt_query_options, query);
    g_free(query);
}

gboolean pt_query_set(PtQuery *query, const char *name, const char *value, GError **error)
{
    const PtOption *option = pt_option_find(pt_query_options, name);

    if (!option)
        return pt_option_refuse_name((const PtOption *const[]){pt_query_options, NULL}, name, error);
    if (option->scope && query->question.kind && option->scope != query->question.kind)
        return pt_fail(error, PT_ERROR_USAGE, "--%s and --%s each choose a scope. Give only one of them",
                       query->scope_option, name);
    if (!pt_option_apply(option, query, value, error))
        return FALSE;
    if (option->scope) {
        query->question.kind = option->scope;
        query->scope_option = option->name;
    }
    return TRUE;
}
