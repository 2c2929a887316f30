/* Follows all the trails of a document. */
#pragma once

#include "document/evidence.h"
#include "report/pages/context.h"

/* The rows of the evidence stand for the pull requests of the context's scope, in their order, and then for
 * those that are added to @outside (PtReplayedPull). The caller makes the two tables. The result belongs to
 * the context. */
PtEvidence *pt_evidence_gather(const PtPageContext *context, const PtDocument *document, GPtrArray *outside);
