/* Shorthand for building PDF objects with libqpdf. Handles last as long as their file. */
#pragma once

#include <glib.h>
#include <qpdf/qpdf-c.h>

/* Returns a new indirect object, from PDF syntax with no references. */
qpdf_oh pt_pdf_object(qpdf_data pdf, const char *syntax);
/* Returns a new stream holding a copy of @data. */
qpdf_oh pt_pdf_stream(qpdf_data pdf, const void *data, gsize size);
/* Takes the result of pt_deflate(), which is quicker than qpdf's own compression. */
qpdf_oh pt_pdf_deflated_stream(qpdf_data pdf, GBytes *deflated);

/* Each sets @key of @dictionary: to PDF syntax with no references, to any text, to a new array (which is
 * returned) or to a number. */
void pt_pdf_set(qpdf_data pdf, qpdf_oh dictionary, const char *key, const char *syntax);
void pt_pdf_set_text(qpdf_data pdf, qpdf_oh dictionary, const char *key, const char *text);
qpdf_oh pt_pdf_set_array(qpdf_data pdf, qpdf_oh dictionary, const char *key);
void pt_pdf_set_integer(qpdf_data pdf, qpdf_oh dictionary, const char *key, long long value);
