#pragma once

#include "document/evidence.h"

/* Appends a <template class="lists"> for the script. Each <p> in it is a list, whose data-rows are
 * "row" or "row:remark" for each entry. Its <ol> holds each distinct remark once. */
void pt_html_append_lists(GString *out, const PtEvidence *evidence);
