#pragma once

#include "chart/theme.h"
#include "render/render.h"

/* Like pt_render_chart_png(), in the colours of @theme. */
GBytes *pt_render_chart_png_in(const PtChart *chart, const PtTheme *theme, const PtRenderOptions *options,
                               GError **error);
