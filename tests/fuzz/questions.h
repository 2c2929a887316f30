/* Asks GitHub's collector for single things, with no store behind it. */
#pragma once

#include "forge/ops.h"

#define FUZZ_REPO "acme/widgets"

/* Asks for each thing that one of @lines (see replies.c) is about. Tells whether there was one, and all were
 * answered. */
gboolean fuzz_ask_forge(PtForge *forge, GStrv lines);
