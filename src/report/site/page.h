/* What a site keeps of a page's report once that is freed, for its index, feed and badges. */
#pragma once

#include "document/document.h"
#include "report/words/words.h"
#include "stats/plan/analysis.h"

typedef struct {
    const char *path;
    const char *tag; /* Of a release. */
    gboolean latest; /* It is the latest release of its repository's main train. */

    /* pt_site_page_fill() sets the rest. */
    PtScopeKind kind;
    const char *name;     /* "v1.2.0", "Unreleased", "2026-Q3" */
    const char *subject;  /* "widgets" */
    const char *identity; /* Of its repositories and filters, in no language. */
    const char *narrowing;
    const PtNouns *nouns;
    const PtDocument *head; /* Its masthead, without sections. */
    const char *lead;
    GPtrArray *tiles; /* PtItem */
    PtTime at;        /* When a release was tagged, or a period began; or PT_TIME_NONE. */
    PtTime data_at;
    gboolean unfinished, anonymous, lacks_pulls;
    guint opened, merged, authors;
    gint reviewers; /* Or PT_UNKNOWN. */
    gboolean knows_reviews, knows_openings;
    PtDistribution wait,
        merge; /* Those of its tiles, without observations. A period's merge is until_merge. */
} PtSitePage;

/* Copies into @arena what it needs of @analysis and its @document. */
void pt_site_page_fill(PtSitePage *page, PtArena *arena, const PtAnalysis *analysis,
                       const PtDocument *document);

/* Makes the queue's @document look like the site's other pages. */
void pt_site_page_dress_queue(const PtAnalysis *analysis, PtDocument *document);

/* All the pages of a site. */
typedef struct {
    const PtWords *words;
    GPtrArray *quarters;     /* PtSitePage, the oldest first. Never empty. */
    GPtrArray *releases;     /* PtSitePage: unreleased work, then the newest first. */
    const PtSitePage *queue; /* Or NULL. */
    gboolean several;        /* It is about more than one repository. */
} PtSitePages;

/* Sorts @pages (PtSitePage), whose quarters are in order. The result belongs to @arena. */
PtSitePages pt_site_pages_sort(PtArena *arena, const GArray *pages, const PtSettings *settings,
                               gboolean several);

/* Returns the last full quarter or, if there is none, the unfinished one. */
const PtSitePage *pt_site_pages_get_main_quarter(const PtSitePages *pages);
/* Returns the newest of the repositories' latest releases, or NULL. */
const PtSitePage *pt_site_pages_get_latest(const PtSitePages *pages);
/* Returns the name of @page, with that of its repository where there are several. */
const char *pt_site_pages_name(const PtSitePages *pages, const PtSitePage *page);
