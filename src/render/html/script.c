#include "render/html/script.h"

#include "base/embed.h"

PT_EMBED(pt_sheet_script, "src/render/html/sheet.js");
PT_EMBED(pt_reader_script, "src/render/html/reader.js");
PT_EMBED(pt_page_script, "src/render/html/page.js");

char *pt_html_script_new(void)
{
    return g_strconcat("\"use strict\";\n", pt_sheet_script, pt_reader_script, pt_page_script, NULL);
}
