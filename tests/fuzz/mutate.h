#pragma once

#include <glib.h>

/* Hears that the reader accepted the input with this CRC-32. */
void fuzz_note_accepted(gulong checksum);
