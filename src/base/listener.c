#include "base/listener.h"

#include "base/text.h"

void pt_notify(const PtListener *listener, PtNotice kind, const char *format, ...)
{
    va_list arguments;

    if (!listener || !listener->func)
        return;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = pt_text_one_line(text);
    listener->func(kind, line, listener->data);
}
