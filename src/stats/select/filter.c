#include "stats/select/filter.h"

#include <string.h>

#include "base/each.h"
#include "base/error.h"
#include "base/text.h"

struct PtFilter {
    const PtQuestion *question;
    PtPeople *people;
    GPtrArray *teams;           /* Sets of PtPerson. */
    GHashTable *labels, *bases; /* Those noted. */
};

static gboolean given(const char *const *list)
{
    return list && *list;
}

static gboolean check_known(const char *const *typed, GHashTable *known, const char *noun, const char *verb,
                            GError **error)
{
    for (; given(typed); typed++) {
        if (g_hash_table_contains(known, *typed))
            continue;
        g_autofree gpointer *names = g_hash_table_get_keys_as_array(known, NULL);
        g_autofree char *nearest = pt_text_nearest(*typed, (const char *const *)names, 3);
        return pt_fail(error, PT_ERROR_NOT_FOUND, "no %s %s '%s'. %s%s", noun, verb, *typed,
                       *nearest ? "The nearest are " : "Leave the filter out", nearest);
    }
    return TRUE;
}

void pt_filter_note(PtFilter *filter, const PtPull *pull)
{
    if (given(filter->question->labels)) {
        PT_EACH (char, label, pull->labels)
            g_hash_table_add(filter->labels, label);
    }
    if (given(filter->question->bases) && pull->base)
        g_hash_table_add(filter->bases, (gpointer)pull->base);
}

gboolean pt_filter_check(const PtFilter *filter, const PtNouns *nouns, GError **error)
{
    return check_known(filter->question->labels, filter->labels, nouns->pull, "carries the label", error) &&
           check_known(filter->question->bases, filter->bases, nouns->pull, "is against the branch", error);
}

gboolean pt_team_is_called(const char *name, const char *typed)
{
    const char *slash = strchr(name, '/');

    typed += *typed == '@';
    return pt_text_equal_caseless(name, typed) || (slash && pt_text_equal_caseless(slash + 1, typed));
}

static gboolean add_team(PtFilter *filter, const char *typed, GError **error)
{
    g_autoptr(GPtrArray) names = pt_people_list_teams(filter->people);
    guint before = filter->teams->len;

    typed += *typed == '@';
    PT_EACH (const char, name, names) {
        if (!pt_team_is_called(name, typed))
            continue;
        GHashTable *members = pt_people_get_members(filter->people, name);
        if (filter->question->no_people &&
            g_hash_table_size(members) < pt_question_fewest_members(filter->question))
            return pt_fail(error, PT_ERROR_USAGE,
                           "the team '%s' has fewer than %d members, so its figures would single people out. "
                           "Choose a larger team, or leave out --no-people",
                           name, PT_FEWEST_UNNAMED);
        g_ptr_array_add(filter->teams, members);
    }
    if (filter->teams->len > before)
        return TRUE;
    g_ptr_array_add(names, NULL);
    g_autofree char *nearest = pt_text_nearest(typed, (const char *const *)names->pdata, 3);
    return pt_fail(
        error, PT_ERROR_NOT_FOUND,
        "the members of the team '%s' are not known. List them under [team %s] in the settings%s%s", typed,
        typed, *nearest ? ", or choose one of " : "", nearest);
}

PtFilter *pt_filter_new(const PtQuestion *question, PtPeople *people, GError **error)
{
    g_autoptr(PtFilter) filter = g_new(PtFilter, 1);

    *filter = (PtFilter){question, people, g_ptr_array_new(),
                         g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless),
                         g_hash_table_new(g_str_hash, g_str_equal)};
    for (const char *const *team = question->teams; given(team); team++) {
        if (!add_team(filter, *team, error))
            return NULL;
    }
    return g_steal_pointer(&filter);
}

void pt_filter_free(PtFilter *filter)
{
    if (!filter)
        return;
    g_ptr_array_unref(filter->teams);
    g_hash_table_unref(filter->labels);
    g_hash_table_unref(filter->bases);
    g_free(filter);
}

gboolean pt_filter_keeps_whoever_wrote(const PtFilter *filter, const PtPull *pull)
{
    const PtQuestion *question = filter->question;

    return !((question->number && pull->number != question->number) ||
             (given(question->labels) && !pt_pull_has_any_label(pull, question->labels)) ||
             (given(question->excluded_labels) && pt_pull_has_any_label(pull, question->excluded_labels)) ||
             (given(question->bases) && !(pull->base && g_strv_contains(question->bases, pull->base))));
}

gboolean pt_filter_keeps_author(const PtFilter *filter, const PtPerson *person)
{
    PT_EACH (GHashTable, members, filter->teams) {
        if (g_hash_table_contains(members, person))
            return TRUE;
    }
    return !filter->teams->len || filter->question->open_only;
}

gboolean pt_filter_keeps(const PtFilter *filter, const PtRepo *repo, const PtPull *pull)
{
    return pt_filter_keeps_whoever_wrote(filter, pull) &&
           pt_filter_keeps_author(filter, pt_people_get_in(filter->people, repo, pull->author));
}
