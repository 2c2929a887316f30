/* What sending to a mail server and to a webhook share. */
#pragma once

#include <curl/curl.h>
#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CURL, curl_easy_cleanup)

/* Returns a handle for @url on @host, with time limits. It trusts the authorities in @ca_file or, if that is
 * NULL, those that the environment names or the system has. */
CURL *pt_transfer_new(const char *url, const char *host, const char *ca_file);

/* Sets @error for the failure @code in reaching @peer, such as "the webhook", and returns FALSE. The message
 * holds no part of the address. */
gboolean pt_transfer_fail(CURLcode code, const char *peer, GError **error);
