/* Posts a report's summary to a chat. */
#include "app/delivery.h"
#include "app/posting.h"
#include "render/message/chat-commentary.h"

typedef struct {
    const PtPosting *posting;
    const char *link;
} Message;

static gboolean post(PtReport *report, G_GNUC_UNUSED GPtrArray *receivers, void *data, GError **error)
{
    const Message *message = data;
    const PtDigest *digest = pt_digest_new(report->arena, pt_report_get_document(report));
    g_autoptr(GBytes) json = message->posting->service->render(digest, message->link);

    if (digest->cuts_commentary || pt_chat_cuts_commentary(digest))
        pt_notify(&report->session->listener, PT_NOTICE_WARNING,
                  "the commentary is too long for a chat message, which holds its start. Shorten it, or give "
                  "--link to the full report");
    return pt_posting_send(message->posting, digest, json, error);
}

gboolean pt_session_post_chat(PtSession *session, GError **error)
{
    g_autoptr(PtPosting) posting = pt_posting_new(session, error);
    g_autoptr(GPtrArray) receivers = g_ptr_array_new_with_free_func(g_free);
    Message message = {.posting = posting};

    if (!posting)
        return FALSE;
    if (posting->webhook)
        g_ptr_array_add(receivers, g_uri_to_string(posting->webhook));
    return pt_delivery_choose_link(session, session->settings->chat.link, &message.link, error) &&
           pt_delivery_run(session, receivers, posting->webhook != NULL, post, &message, error);
}
