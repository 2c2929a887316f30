/* What the messages for Slack and for Teams share. Texts belong to the digest. */
#pragma once

#include <jansson.h>

#include "render/message/chat.h"

/* As pt_digest_defuse(), to the length of a name and of a sentence. */
const char *pt_chat_brief(const PtDigest *digest, const char *text);
const char *pt_chat_prose(const PtDigest *digest, const char *text);

const char *pt_chat_tell_change(const PtDigest *digest, const PtItem *tile);
const char *pt_chat_tell_scope(const PtDigest *digest);
const char *pt_chat_tell_credit(const PtDigest *digest, const PtItem *change);

gboolean pt_chat_has_link(const PtItem *item);

/* Takes over @message. */
GBytes *pt_chat_finish(json_t *message);
