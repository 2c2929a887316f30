#include "render/html/commentary.h"

#include "base/embed.h"
#include "render/html/escape.h"
#include "render/html/prose.h"

PT_EMBED(pt_commentary_css, "src/render/html/commentary.css");

void pt_html_append_commentary(GString *out, const PtBlock *block, int heading_level)
{
    PtProseLook look = {.table_frame = " class=\"scroll\" role=\"group\" tabindex=\"0\" aria-label=\"Table\"",
                        .heading_level = (guint)heading_level};

    pt_html_printf(out, "<div class=\"block commentary\" role=\"note\">\n<p class=\"whose\">%s</p>\n",
                   block->subtitle);
    pt_html_append_prose(out, block->prose, &look);
    g_string_append(out, "</div>\n");
}

const char *pt_html_get_commentary_rules(void)
{
    return pt_commentary_css;
}
