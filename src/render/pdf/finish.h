/* Turns cairo's file into one that is accessible and fit for an archive. */
#pragma once

#include "render/pdf/enclosures.h"
#include "render/pdf/tags.h"
#include "render/render.h"

/* Returns the finished form of @drawn, whose pages are @page_pt high and have the structure noted in @tags.
 * @drawn is changed. */
GBytes *pt_pdf_finish(GByteArray *drawn, const PtTags *tags, double page_pt, const PtDocument *document,
                      const PtRenderOptions *options, PtEnclosures *enclosures, GError **error);
