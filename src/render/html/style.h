/* The style sheet of a page. */
#pragma once

#include "render/html/plots.h"

/* Returns the whole sheet, with as much of Inter as the UTF-8 @body needs. */
char *pt_html_style_new(const PtTheme *light, const PtTheme *dark, const PtPlots *plots, const char *body);
