/* Text that people typed. */
#pragma once

#include <pulltally/text.h>

/* Hash and equality for tables whose keys ignore ASCII letter case. */
guint pt_text_hash_caseless(gconstpointer text);
gboolean pt_text_equal_caseless(gconstpointer a, gconstpointer b);
