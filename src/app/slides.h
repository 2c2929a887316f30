/* A report as a deck of slides. Each of these returns the whole file. */
#pragma once

#include "app/report.h"
#include "render/render.h"

GBytes *pt_report_render_pptx(PtReport *report, const PtRenderOptions *options, GError **error);
/* A PDF, to which it attaches the speaker's notes. */
GBytes *pt_report_render_slides(PtReport *report, PtRenderOptions options, GError **error);
