/* Posts to a chat's incoming webhook. Its address is a secret, which no error repeats. */
#pragma once

#include <glib.h>

/* Reads an address: HTTPS, or plain HTTP on loopback. Connects to nothing. The caller owns the result. */
GUri *pt_webhook_parse(const char *text, GError **error);

/* Returns "slack" or "teams" if the host is one of theirs, and else NULL. */
const char *pt_webhook_guess_service(GUri *url);

/* Follows no redirect. @ca_file may be NULL. */
gboolean pt_webhook_post(GUri *url, GBytes *json, const char *ca_file, GError **error);
