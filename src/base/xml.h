#pragma once

#include <glib.h>

/* Removes U+FFFE and U+FFFF, which are valid UTF-8 but which XML cannot hold, even escaped. */
void pt_xml_drop_noncharacters(GString *text);
