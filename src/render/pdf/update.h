/* Adds objects to a written PDF, as an incremental update.
 *
 * A report's structure tree has thousands of small objects. As text they cost a fifth of what libqpdf takes
 * to build, write and free them. */
#pragma once

#include "render/pdf/objects.h"

typedef struct PtPdfUpdate PtPdfUpdate;

/* @pdf has been read from @written, which libqpdf wrote with object streams and no encryption. */
PtPdfUpdate *pt_pdf_update_new(qpdf_data pdf, GBytes *written);
void pt_pdf_update_free(PtPdfUpdate *update);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtPdfUpdate, pt_pdf_update_free)

/* Returns the number of a new object, which must then be set. */
int pt_pdf_update_reserve(PtPdfUpdate *update);
/* Sets or replaces the object @number. @syntax is no stream. */
void pt_pdf_update_set(PtPdfUpdate *update, int number, const GString *syntax);
/* Returns the whole file. */
GBytes *pt_pdf_update_finish(PtPdfUpdate *update);

/* Returns the offset of the last cross-reference table of a whole PDF, or 0. */
guint64 pt_pdf_find_table(const char *file, gsize size);
