#include "report/warnings/warnings.h"

typedef void (*Rule)(const PtAnalysis *analysis, const PtListener *listener);

static void apply(const PtAnalysis *analysis, const PtListener *listener, gboolean with_surveys)
{
#define RULE(name) pt_warn_##name,
    static const Rule rules[] = {PT_WARNINGS(RULE)};
    PtAnalysis whole = *analysis;

    /* Warnings are no part of the report, so they may see all that it hides. */
    whole.repos = analysis->sources;
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
        if (with_surveys || (rules[i] != pt_warn_machines && rules[i] != pt_warn_shared_merges))
            rules[i](&whole, listener);
}

void pt_warnings_give(const PtAnalysis *analysis, const PtListener *listener)
{
    apply(analysis, listener, TRUE);
}

void pt_warnings_give_on_scope(const PtAnalysis *analysis, const PtListener *listener)
{
    apply(analysis, listener, FALSE);
}
