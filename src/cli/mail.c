#include "command.h"

static gboolean run_mail(Run *run, GError **error)
{
    return run_open(run, 0, error) && pt_session_send_mail(run->session, error);
}

const Command mail_command = {
    .name = "mail",
    .summary = "Mail a summary, with the PDF attached",
    .usage = "[REPO...] [SCOPE] --to ADDRESS...",
    .about = "Sends the release notes, key figures and charts through a mail server or a sendmail program.\n"
             "The password comes from PULLTALLY_SMTP_PASSWORD or a command; an OAuth token, for Gmail or\n"
             "Microsoft 365, from PULLTALLY_SMTP_TOKEN or a command. The settings' [mail] can\n"
             "hold the addresses and the server. --offline stops only the fetching.",
    .examples =
        "mail acme/widgets --to dev@example.org --eml preview.eml\n"
        "mail acme/widgets --from me@example.org --to dev@example.org --smtp smtps://mail.example.org\n"
        "mail acme/widgets acme/gadgets --quarter last --if-new --quiet",
    .flags = FLAGS_MAIL | FLAGS_SEND | FLAGS_WORDS | FLAGS_REPORT | FLAGS_PDF | FLAGS_SCOPE | FLAGS_FILTER |
             FLAGS_PRIVACY | FLAGS_FORGE,
    .run = run_mail,
};
