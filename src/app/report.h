#pragma once

#include "app/looks.h"
#include "app/snapshot.h"
#include "document/document.h"

struct PtReport {
    PtSession *session;
    PtSnapshot *snapshot;
    const PtInquiry *inquiry;
    PtLooks looks;
    PtPlan *plan;
    const PtAnalysis *analysis;
    PtArena *arena;       /* Owns the document and charts. */
    PtDocument *document; /* Private: see pt_report_get_document(). */
};

/* As pt_report_new_from(), for one of many: it speaks to @session, borrows @looks, and shares work through
 * @memo, which serves one report at a time. */
PtReport *pt_report_new_among(PtSession *session, PtSnapshot *snapshot, guint index, const PtLooks *looks,
                              PtMemo *memo, GError **error);

/* Lends the document, which it composes at the first call. */
const PtDocument *pt_report_get_document(PtReport *report);
/* The same for Markdown. With a @flavor it is for a site, and does not tell when it was made. */
const PtDocument *pt_report_get_markdown_document(PtReport *report, PtFlavor flavor);

/* Takes over the report's @json, and returns it with any title and commentary. For the latter, the document
 * must have been composed. */
GBytes *pt_report_add_own_words(const PtReport *report, GBytes *json);
