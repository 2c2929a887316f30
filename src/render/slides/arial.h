/* How wide text runs in the font of a PowerPoint file. */
#pragma once

#include <glib.h>

/* The advance of @character in Arial, as a share of the size; 0 if it is not printable ASCII. */
double pt_arial_get_width(gunichar character, gboolean bold);
