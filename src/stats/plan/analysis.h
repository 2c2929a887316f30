/* Everything that a report says: the figures of its scope, of the one before it, and of the trend. */
#pragma once

#include "stats/measures/balance.h"
#include "stats/measures/drivers.h"
#include "stats/measures/personal.h"
#include "stats/shipped/changes.h"

/* All the pull requests of the repositories, in the scope or not. The times mean nothing without any. */
typedef struct {
    guint pulls;
    PtTime first_created_at, last_created_at;
} PtExtent;

typedef struct {
    const GPtrArray *repos; /* PtRepo, to speak of. In a report without names they are bare: see privacy.h. */
    /* The same as loaded, to count in and never to show. They may hold only the pull requests that the plan
     * borrows. */
    const GPtrArray *sources;
    PtExtent extent;
    GHashTable *labels; /* The set of those on any pull request, if the settings have trains or facets. */
    gboolean lacks_some_reviews; /* Of any pull request, in the scope or not. */
    const PtSettings *settings;
    const PtQuestion *question;
    const PtRules *rules;
    PtTime data_at;         /* The question's as-of; else the oldest time that a source states; else the last
                               activity. */
    gboolean fell_back;     /* The latest release was wanted, there is none, and so the scope is a quarter. */
    const PtPerson *person; /* Whom the question names, or NULL. */
    const PtPersonal *personal; /* For their page; else NULL. */
    const PtScopeFigures *current;
    const PtChanges *changes;              /* Of a release or of unreleased work; else NULL. */
    const PtScopeFigures *previous;        /* Or NULL. */
    PtChange wait_change, to_merge_change; /* Against the previous one. */
    PtChange until_merge_change;
    const PtDrivers *drivers[PT_N_PACES]; /* By PtPace: where those changes came from; or NULL. */
    /* PtScopeFigures, oldest first, ending in the current one: for a quarter, month or year, it and those
     * before it, each as of its own end. Some may lie before the first pull request. Else empty. */
    GPtrArray *history;
    gboolean history_unfetched;    /* It starts later than was asked: the store lacks the periods before. */
    gboolean others_unfetched;     /* The store lacks what a team filter leaves out. */
    PtDrift drift[PT_N_PACES];     /* Over the history. */
    const PtBalance *balance;      /* NULL if it is unknown. */
    const PtForOthers *for_others; /* NULL without a team filter, or if it is unknown. */
    /* PtScopeFigures, oldest first. For a release or unreleased work, twelve at most: the chain of previous
     * releases, then the current scope. For a period: its weeks (as ranges), or months, quarters or years
     * where there would be more than 27, all as they stood at the period's as-of. For all: the last releases
     * of the main train. Else empty. */
    GPtrArray *trend;
    gboolean trend_from_start; /* The trend's first is its train's first release. */
    GPtrArray *releases;       /* PtReleases, one for each repository. */
    guint unplaced;            /* Merges in all the repositories whose commit is not in the history. */
    guint unplaced_in_cycle;   /* Those of them made between the scope's from and to. */
    gboolean undated;          /* Set in a copy, for pages that must not tell when they were made. */
} PtAnalysis;
