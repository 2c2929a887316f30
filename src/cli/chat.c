#include "command.h"

static gboolean run_chat(Run *run, GError **error)
{
    return run_open(run, 0, error) && pt_session_post_chat(run->session, error);
}

const Command chat_command = {
    .name = "chat",
    .summary = "Post a summary to Slack or Teams",
    .usage = "[REPO...] [SCOPE]",
    .about = "Posts the highlights, key figures and findings to an incoming webhook, and mentions nobody.\n"
             "The webhook's address is a secret: it comes from PULLTALLY_WEBHOOK_URL or a command.\n"
             "--offline stops only the fetching.",
    .examples = "chat acme/widgets --if-new\n"
                "chat acme/widgets --quarter last --link https://example.org/review.pdf\n"
                "chat acme/widgets --service teams --payload card.json",
    .flags = FLAGS_CHAT | FLAGS_SEND | FLAGS_WORDS | FLAGS_SCOPE | FLAGS_FILTER | FLAGS_PRIVACY | FLAGS_FORGE,
    .run = run_chat,
};
