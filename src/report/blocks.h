/* All that a section can show besides charts. To add a block, write its function in sections/ and give it a
 * line here. */
#pragma once

#include "report/story.h"

/* The function's suffix, the name in layouts, and whether it names people or pull requests. */
#define PT_BLOCKS(X)                                                                                         \
    X(headline, "headline", FALSE)                                                                           \
    X(tiles, "tiles", FALSE)                                                                                 \
    X(findings, "findings", FALSE)                                                                           \
    X(speed_table, "speed-table", FALSE)                                                                     \
    X(reviewer_table, "reviewer-table", TRUE)                                                                \
    X(workload_table, "workload-table", TRUE)                                                                \
    X(request_table, "request-table", TRUE)                                                                  \
    X(repo_table, "repo-table", FALSE)                                                                       \
    X(team_table, "team-table", FALSE)                                                                       \
    X(team_requests, "team-requests", FALSE)                                                                 \
    X(carried_in, "carried-in", FALSE)                                                                       \
    X(releases, "releases", FALSE)                                                                           \
    X(agents, "agents", FALSE)                                                                               \
    X(other_facets, "other-facets", FALSE)                                                                   \
    X(newcomers, "newcomers", TRUE)                                                                          \
    X(longest_waits, "longest-waits", TRUE)                                                                  \
    X(unreviewed_merges, "unreviewed-merges", TRUE)                                                          \
    X(still_waiting, "still-waiting", TRUE)                                                                  \
    X(method, "method", FALSE)

/* Each adds to @section what the data can carry, which may be nothing. */
#define PT_DECLARE_BLOCK(id, ...) void pt_add_##id(const PtStory *story, PtSection *section);
PT_BLOCKS(PT_DECLARE_BLOCK)

/* The sections of the built-in layouts that have a few words beside their title, by id. */
#define PT_ASIDES(X) X(speed) X(reviewers) X(shipped) X(contributors) X(attention)

/* Each may return NULL. */
#define PT_DECLARE_ASIDE(id) const char *pt_aside_##id(const PtStory *story);
PT_ASIDES(PT_DECLARE_ASIDE)
