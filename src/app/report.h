#pragma once

#include "app/sources.h"
#include "document/document.h"
#include "stats/analysis.h"

struct PtReport {
    PtSession *session;
    PtSources *sources;
    PtQuestion question;
    PtPlan *plan;
    const PtAnalysis *analysis;
    PtArena *arena;       /* Owns the document and charts. */
    PtDocument *document; /* Private: see pt_report_get_document(). */
};

/* Lends the document, which it composes at the first call. */
const PtDocument *pt_report_get_document(PtReport *report);
