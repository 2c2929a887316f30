#pragma once

#include "sync/link.h"

/* Tells the forge, which is connected, of the repositories that have been expected since the last call. */
gboolean pt_sync_announce(PtSync *sync, GError **error);
