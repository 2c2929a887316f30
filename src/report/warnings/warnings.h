/* What whoever runs a report should know before trusting it. */
#pragma once

#include "base/listener.h"
#include "stats/plan/analysis.h"

/* The rules, in the order in which they speak. X(NAME) is pt_warn_NAME, in a file of its own in this folder.
 */
#define PT_WARNINGS(X)                                                                                       \
    X(no_release)                                                                                            \
    X(unmatched)                                                                                             \
    X(release_file)                                                                                          \
    X(unfetched)                                                                                             \
    X(machines)                                                                                              \
    X(namesakes)                                                                                             \
    X(shared_merges)                                                                                         \
    /* End of the list. */

#define PT_DECLARE_WARNING(name) void pt_warn_##name(const PtAnalysis *analysis, const PtListener *listener);
PT_WARNINGS(PT_DECLARE_WARNING)

/* Gives @listener a PT_NOTICE_WARNING for all that the rules find. */
void pt_warnings_give(const PtAnalysis *analysis, const PtListener *listener);
/* The same, less the rules that survey the loaded repositories, and so find the same whatever is asked. */
void pt_warnings_give_on_scope(const PtAnalysis *analysis, const PtListener *listener);
