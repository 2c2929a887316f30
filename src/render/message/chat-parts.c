#include "render/message/chat-parts.h"

#include "base/json.h"

const char *pt_chat_brief(const PtDigest *digest, const char *text)
{
    return pt_digest_defuse(digest, text, PT_CHAT_SHORT_BYTES);
}

const char *pt_chat_prose(const PtDigest *digest, const char *text)
{
    return pt_digest_defuse(digest, text, PT_CHAT_LONG_BYTES);
}

const char *pt_chat_tell_change(const PtDigest *digest, const PtItem *tile)
{
    return pt_chat_brief(digest, pt_digest_join(digest, tile->change, tile->text));
}

const char *pt_chat_tell_scope(const PtDigest *digest)
{
    return pt_chat_prose(digest,
                         pt_digest_join(digest, digest->document->source, digest->document->subtitle));
}

const char *pt_chat_tell_credit(const PtDigest *digest, const PtItem *change)
{
    return pt_chat_brief(digest, pt_digest_join(digest, change->value, change->text));
}

gboolean pt_chat_has_link(const PtItem *item)
{
    return item->url && strlen(item->url) <= PT_CHAT_SHORT_BYTES;
}

GBytes *pt_chat_finish(json_t *message)
{
    GBytes *file = pt_json_to_file(message, JSON_COMPACT);

    json_decref(message);
    return file;
}
