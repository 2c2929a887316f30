/* The author's commentary in a chat message, as far as that has room. */
#pragma once

#include <jansson.h>

#include "render/message/digest.h"

void pt_chat_add_slack_commentary(json_t *blocks, const PtDigest *digest);
void pt_chat_add_teams_commentary(json_t *body, const PtDigest *digest);

/* Tells whether those leave some of it out. */
gboolean pt_chat_cuts_commentary(const PtDigest *digest);
