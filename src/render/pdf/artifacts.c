#include "render/pdf/artifacts.h"

#include "base/deflate.h"

#include <stdlib.h>
#include <string.h>

static gboolean ends_with(const char *line, gsize length, const char *end)
{
    return length >= strlen(end) && memcmp(line + length - strlen(end), end, strlen(end)) == 0;
}

/* Returns @content with all that lies between its marked sequences marked as artifacts. cairo ends a line
 * after each BDC and EMC, and escapes any line end within a string. */
static GString *mark_artifacts(const char *content, gsize size)
{
    GString *marked = g_string_sized_new(size + size / 8);
    gboolean in_artifact = FALSE;
    int depth = 0;

    for (gsize at = 0, length; at < size; at += length) {
        const char *line = content + at, *end = memchr(line, '\n', size - at);

        length = end ? (gsize)(end - line) + 1 : size - at;

        gboolean opens = ends_with(line, length, " BDC\n");
        gboolean artifact = depth == 0 && !(opens && memmem(line, length, "/MCID", strlen("/MCID")));

        if (artifact != in_artifact)
            g_string_append(marked, artifact ? "/Artifact BMC\n" : "EMC\n");
        in_artifact = artifact;
        if (!artifact)
            depth += opens - (length == strlen("EMC\n") && ends_with(line, length, "EMC\n"));
        g_string_append_len(marked, line, (gssize)length);
    }
    return g_string_append(marked, in_artifact ? "\nEMC\n" : "");
}

void pt_pdf_mark_artifacts(qpdf_data pdf)
{
    for (int i = 0; i < qpdf_get_num_pages(pdf); i++) {
        qpdf_oh page = qpdf_get_page_n(pdf, (size_t)i);
        unsigned char *content = NULL;
        size_t size = 0;

        qpdf_oh_get_page_content_data(pdf, page, &content, &size);

        g_autoptr(GString) marked = mark_artifacts((const char *)content, size);
        g_autoptr(GBytes) deflated = pt_deflate(marked->str, marked->len);

        free(content);
        qpdf_oh_replace_key(pdf, page, "/Contents", pt_pdf_deflated_stream(pdf, deflated));
    }
}
