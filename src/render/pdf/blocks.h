/* Each function appends to @pieces the body of one kind of block, without its heading and footnote. */
#pragma once

#include "render/pdf/piece.h"

typedef void PtBlockCut(PtPress *press, const PtBlock *block, double width, GPtrArray *pieces);

PtBlockCut pt_pdf_cut_lead, pt_pdf_cut_text, pt_pdf_cut_notes; /* prose.c */
PtBlockCut pt_pdf_cut_findings, pt_pdf_cut_list;               /* lists.c */
PtBlockCut pt_pdf_cut_changes;
PtBlockCut pt_pdf_cut_commentary; /* With its subtitle. */
PtBlockCut pt_pdf_cut_tiles;
PtBlockCut pt_pdf_cut_table;
