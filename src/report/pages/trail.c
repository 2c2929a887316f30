#include "report/pages/trail.h"

const PtTrail *pt_trail_new(const PtPageContext *context, PtTrailKind kind, PtWhose whose)
{
    if (!context->pulls)
        return NULL;
    PtTrail *trail = pt_arena_new0(context->arena, PtTrail);

    whose.figures = whose.figures ? whose.figures : context->now;
    whose.pulls = whose.pulls ? whose.pulls : whose.figures->pulls;
    *trail = (PtTrail){kind, whose};
    return trail;
}

const PtTrail *pt_trail_to_list(const PtPageContext *context, const char *id, const char *heading,
                                const GPtrArray *pulls)
{
    return pt_trail_new(context, PT_TRAIL_LISTED, (PtWhose){heading, id, .pulls = pulls});
}

static const GPtrArray *list_one(const PtPageContext *context, const PtPerson *person)
{
    GPtrArray *list = pt_arena_list(context->arena);

    g_ptr_array_add(list, (gpointer)person);
    return list;
}

PtWhose pt_whose_reviews(const PtPageContext *context, const PtPerson *person)
{
    return (PtWhose){person->name, person->login, .people = list_one(context, person)};
}

PtWhose pt_whose_other_reviews(const PtPageContext *context, const GPtrArray *reviewers, guint first,
                               guint end)
{
    GPtrArray *people = pt_arena_list(context->arena);

    if (first + 1 == end)
        return pt_whose_reviews(context, ((const PtReviewer *)reviewers->pdata[first])->person);
    for (guint i = first; i < end; i++)
        g_ptr_array_add(people, (gpointer)((const PtReviewer *)reviewers->pdata[i])->person);
    return (PtWhose){pt_say(context->words, "%s others", pt_say_number(context->words, people->len)),
                     "~others", .people = people};
}

PtWhose pt_whose_team_reviews(const PtPageContext *context, const char *team, gboolean within)
{
    const PtPeople *all = context->analysis->rules->people;
    GHashTable *members = pt_people_get_members(all, team);
    const GPtrArray *everyone = pt_people_get_all(all);
    GPtrArray *people = pt_arena_list(context->arena);

    PT_EACH (PtPerson, person, everyone)
        if (g_hash_table_contains(members, person) == within)
            g_ptr_array_add(people, person);
    return (PtWhose){team, pt_arena_printf(context->arena, "team/%s", team), .people = people};
}

PtWhose pt_whose_work(const PtPageContext *context, const PtPerson *author)
{
    return (PtWhose){pt_say(context->words, "by %s", author ? author->name : "deleted accounts"),
                     author ? author->login : "~deleted", .authors = list_one(context, author)};
}

PtWhose pt_whose_label(const PtPageContext *context, const char *label, const PtScopeFigures *figures)
{
    return (PtWhose){pt_say(context->words, "labelled “%s”", label),
                     pt_arena_printf(context->arena, "label/%s", label), figures, .label = label};
}
