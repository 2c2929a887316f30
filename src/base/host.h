#pragma once

#include <glib.h>

/* Tells whether @host is "localhost" or a loopback address. */
gboolean pt_host_is_loopback(const char *host);
