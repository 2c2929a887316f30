/* Takes out of a report what would tell who is who. */
#pragma once

#include "stats/facts.h"

/* Returns "person-k3x9qa": the same for the same @key and login, and not to be traced without the key. */
char *pt_privacy_pseudonym(const char *key, const char *login);

/* Makes @facts speak of a copy of its pull request, in @arena, with no number (0), title or branch. */
void pt_privacy_hide_pull(PtArena *arena, PtFacts *facts);

/* Puts @pulls (PtFacts) into an order that depends on @key, since a place in a list is as good as a number.
 */
void pt_privacy_shuffle(const char *key, GPtrArray *pulls);
