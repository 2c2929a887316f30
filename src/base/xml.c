#include "base/xml.h"

void pt_xml_drop_noncharacters(GString *text)
{
    g_string_replace(text, "\xEF\xBF\xBE", "", 0);
    g_string_replace(text, "\xEF\xBF\xBF", "", 0);
}
