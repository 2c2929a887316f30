/* The steps of pt_facts_new. */
#pragma once

#include "stats/facts.h"

/* Sets the state, end, ready time, moments and pauses of @facts. */
void pt_timeline_replay(PtFacts *facts, const PtRules *rules, PtTime as_of);

/* Fills the requests of @facts from its moments. */
void pt_requests_replay(PtFacts *facts, const PtRules *rules);
