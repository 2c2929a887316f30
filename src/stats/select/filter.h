/* Narrows a scope by the labels, teams and base branches of a question. */
#pragma once

#include "stats/people/people.h"
#include "stats/select/scope.h"

typedef struct PtFilter PtFilter;

/* Borrows its arguments. Fails, naming the nearest, on a team that is not known. */
PtFilter *pt_filter_new(const PtQuestion *question, PtPeople *people, GError **error);
void pt_filter_free(PtFilter *filter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtFilter, pt_filter_free)

void pt_filter_note(PtFilter *filter, const PtPull *pull);
/* Fails, naming the nearest, on a label or branch to keep that none of the noted pull requests has. */
gboolean pt_filter_check(const PtFilter *filter, const PtNouns *nouns, GError **error);

/* Within one kind of filter any value will do; all kinds must hold. A team keeps what its members wrote. */
gboolean pt_filter_keeps(const PtFilter *filter, const PtRepo *repo, const PtPull *pull);
/* The two halves of that: all but the teams, and the teams. */
gboolean pt_filter_keeps_whoever_wrote(const PtFilter *filter, const PtPull *pull);
gboolean pt_filter_keeps_author(const PtFilter *filter, const PtPerson *person);

/* Tells whether @typed means the team @name, with its organization or without. */
gboolean pt_team_is_called(const char *name, const char *typed);
