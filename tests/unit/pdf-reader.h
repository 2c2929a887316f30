/* Reads PDFs back with poppler's and qpdf's programs. */
#pragma once

#include "base/arena.h"

/* Saves @pdf, runs the shell @command with its path in $1, checks that it succeeds and returns its output. */
const char *pdf_run(PtArena *arena, GBytes *pdf, const char *command);

/* Fails if two words of @pdf overlap, or one leaves the margins. */
void pdf_assert_tidy(PtArena *arena, GBytes *pdf);
