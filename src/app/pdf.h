/* The PDF of a report, with its data attached and the password that was asked for. */
#pragma once

#include "app/report.h"
#include "render/render.h"

/* Adds attachments and a password to @options, and returns the whole file. */
GBytes *pt_report_render_pdf(PtReport *report, PtRenderOptions options, GError **error);

/* Reads the password, if one is asked for, once for all the session's later reports. */
gboolean pt_session_keep_pdf_password(PtSession *session, GError **error);
