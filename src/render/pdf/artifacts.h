#pragma once

#include "render/pdf/objects.h"

/* Marks all that the pages of @pdf draw outside a tag as decoration, as PDF/UA-1 asks. */
void pt_pdf_mark_artifacts(qpdf_data pdf);
