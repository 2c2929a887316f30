#include "base/error.h"

G_DEFINE_QUARK(pulltally, pt_error)

gboolean pt_fail(GError **error, PtError code, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(PT_ERROR, (gint)code, format, arguments));
    va_end(arguments);
    return FALSE;
}
