/* From the options and settings to a mail that is sent or written. */
#include "render/message/mail.h"
#include "app/delivery.h"
#include "app/formats.h"
#include "app/intro.h"
#include "base/error.h"
#include "base/host.h"
#include "base/secret.h"
#include "deliver/message.h"
#include "deliver/smtp.h"

#define PASSWORD_VARIABLE "PULLTALLY_SMTP_PASSWORD"
#define TOKEN_VARIABLE "PULLTALLY_SMTP_TOKEN"
#define DRAFT_SENDER "pulltally <pulltally@localhost>"

/* The option, or else the setting. */
#define CHOSEN(session, field)                                                                               \
    ((session)->options->mail.field ? (session)->options->mail.field : (session)->settings->mail.field)

typedef struct {
    PtSession *session;
    PtArena *arena;
    const char *eml, *sendmail, *smtp; /* The route: the first of these that is set. */
    PtSmtpServer server;
    const char *secret_command;
    PtMessage message;
    PtMailCover cover;
    GPtrArray *mailboxes; /* Of all recipients, once each. */
    GPtrArray *receivers; /* The same in lower case, as the store knows them. */
} Mailing;

/* Writing there cannot replace a file of another kind. */
static gboolean is_plainly_a_mail(const char *path)
{
    return g_str_equal(path, "-") ||
           (g_str_has_suffix(path, ".eml") && !g_file_test(path, G_FILE_TEST_IS_SYMLINK));
}

static gboolean choose_route(Mailing *mailing, GError **error)
{
    const PtSession *session = mailing->session;
    const PtMailSettings *given = &session->options->mail;
    const PtMailSettings *route =
        given->eml || given->sendmail || given->smtp ? given : &session->settings->mail;

    mailing->eml = route->eml;
    mailing->smtp = route->smtp;
    if (route->eml)
        return (given->eml || is_plainly_a_mail(route->eml) ||
                pt_delivery_check_trust(session, "a file to write", "eml", error)) &&
               pt_session_check_path(session, route->eml, error);
    if (route->sendmail && route->smtp)
        return pt_fail(error, PT_ERROR_USAGE, "both smtp and sendmail are given. Keep one of them");
    if (!route->sendmail && !route->smtp)
        return pt_fail(
            error, PT_ERROR_USAGE,
            "nothing says how to send the mail. Give --smtp URL or --sendmail CMD, or --eml FILE to "
            "write it");
    return pt_delivery_choose_command(session, "sendmail", given->sendmail, route->sendmail,
                                      &mailing->sendmail, error);
}

static gboolean choose_sender(Mailing *mailing, GError **error)
{
    const char *from = CHOSEN(mailing->session, from);
    const GPtrArray *senders =
        pt_address_parse_list(mailing->arena, !from && mailing->eml ? DRAFT_SENDER : from, error);

    if (!senders)
        return FALSE;
    if (senders->len != 1)
        return pt_fail(error, PT_ERROR_USAGE,
                       "a mail needs one sender. Give it with --from, or as from under [mail]");
    mailing->message.from = senders->pdata[0];
    mailing->message.reply_to =
        pt_address_parse_list(mailing->arena, CHOSEN(mailing->session, reply_to), error);
    return mailing->message.reply_to != NULL;
}

static const GPtrArray *add_recipients(Mailing *mailing, const char *text, GError **error)
{
    const GPtrArray *addresses = pt_address_parse_list(mailing->arena, text, error);

    for (guint i = 0; addresses && i < addresses->len; i++) {
        const PtAddress *address = addresses->pdata[i];
        char *receiver = pt_arena_keep(mailing->arena, g_ascii_strdown(address->mailbox, -1), g_free);

        if (g_ptr_array_find_with_equal_func(mailing->receivers, receiver, g_str_equal, NULL))
            continue;
        g_ptr_array_add(mailing->receivers, receiver);
        g_ptr_array_add(mailing->mailboxes, (gpointer)address->mailbox);
    }
    return addresses;
}

/* Any recipient among the options replaces all those of the settings, so that a trial reaches no list. */
static gboolean choose_recipients(Mailing *mailing, GError **error)
{
    const PtMailSettings *given = &mailing->session->options->mail;
    const PtMailSettings *lists =
        given->to || given->cc || given->bcc ? given : &mailing->session->settings->mail;

    if (!(mailing->message.to = add_recipients(mailing, lists->to, error)) ||
        !(mailing->message.cc = add_recipients(mailing, lists->cc, error)) ||
        !add_recipients(mailing, lists->bcc, error))
        return FALSE;
    return mailing->receivers->len || mailing->eml ||
           pt_fail(error, PT_ERROR_USAGE, "the mail has no recipient. Give --to, or set to under [mail]");
}

/* A flag comes before a setting, and that before the environment. Among equals, a token wins. */
static gboolean choose_login(Mailing *mailing, GError **error)
{
    const PtSession *session = mailing->session;
    const PtMailSettings *given = &session->options->mail;
    const PtMailSettings *login =
        given->token_command || given->password_command ? given : &session->settings->mail;
    const char *command = login->token_command ? login->token_command : login->password_command;
    const char *token = g_getenv(TOKEN_VARIABLE);
    PtSmtpServer *server = &mailing->server;

    server->by_token =
        command ? login->token_command != NULL : token && (*token || !g_getenv(PASSWORD_VARIABLE));
    server->user = CHOSEN(session, user);
    if (!server->user && (command || token || g_getenv(PASSWORD_VARIABLE)))
        server->user = mailing->message.from->mailbox;
    return pt_delivery_choose_command(
        session, server->by_token ? "smtp-token-command" : "smtp-password-command",
        login == given ? command : NULL, command, &mailing->secret_command, error);
}

static gboolean choose_server(Mailing *mailing, GError **error)
{
    const PtSession *session = mailing->session;
    PtSmtpServer *server = &mailing->server;

    if (mailing->eml || mailing->sendmail)
        return TRUE;
    if (!choose_login(mailing, error))
        return FALSE;
    if (server->user && strchr(server->user, ':'))
        return pt_fail(error, PT_ERROR_USAGE,
                       "--smtp-user takes a name alone. Put the password in " PASSWORD_VARIABLE);
    if (!pt_smtp_locate(server, mailing->arena, mailing->smtp, CHOSEN(session, tls), error))
        return FALSE;
    /* The server gets the password and the report, so only the user may choose one elsewhere. */
    if (!session->options->mail.smtp && !pt_host_is_loopback(server->host) &&
        !pt_delivery_check_trust(session, "a mail server", "smtp", error))
        return FALSE;
    return pt_delivery_choose_ca_file(session, mailing->arena, session->settings->mail.ca_file, server->host,
                                      &server->ca_file, error);
}

static gboolean choose_cover(Mailing *mailing, GError **error)
{
    const PtSession *session = mailing->session;
    const char *intro = session->options->intro;

    if (intro && !(mailing->cover.intro = pt_intro_load(mailing->arena, intro, error)))
        return FALSE;
    return pt_delivery_choose_link(session, session->settings->mail.link, &mailing->cover.link, error);
}

static GBytes *compose(const Mailing *mailing, PtReport *report, GError **error)
{
    PtArena *arena = mailing->arena;
    const PtDigest *digest = pt_digest_new(arena, pt_report_get_document(report));
    const char *prefix =
        pt_digest_clip(digest, CHOSEN(mailing->session, subject_prefix), PT_MAIL_MOST_NAME_BYTES);
    g_autofree char *stem = pt_report_suggest_name(report);
    const char *attached = pt_arena_printf(arena, "%s.pdf", stem);
    g_autoptr(GBytes) pdf =
        pt_format_render(pt_format_choose(FALSE, attached, NULL, NULL), report, NULL, error);
    GArray *images = pt_arena_array(arena, sizeof(PtAttachment));
    PtMessage message = mailing->message;
    PtMailCover cover = mailing->cover;
    const char *subject = mailing->session->options->subject;

    if (!pdf)
        return NULL;
    if (digest->cuts_commentary)
        pt_notify(
            &mailing->session->listener, PT_NOTICE_WARNING,
            "the commentary is too long for a mail, which holds its start. The attached PDF has it all");
    cover.attached = attached;
    message.subject =
        pt_arena_printf(arena, "%s%s%s", prefix, *prefix ? " " : "",
                        subject ? pt_digest_clip(digest, subject, PT_MAIL_MOST_TEXT_BYTES) : digest->subject);
    message.date = mailing->session->created_at;
    message.attachment = (PtAttachment){.name = attached, .media_type = "application/pdf", .content = pdf};
    message.text = pt_render_mail_text(digest, &cover);
    /* Mail programs cache images by their content ID, across messages. */
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, message.text, -1);
    message.id_domain = pt_arena_printf(arena, "%.12s.pulltally", hash);
    message.images = images;
    message.html = pt_render_mail_html(digest, &cover, message.id_domain, images, error);
    return message.html ? pt_message_encode(&message, !mailing->sendmail) : NULL;
}

static gboolean send_by_smtp(const Mailing *mailing, const PtEnvelope *envelope, GBytes *message,
                             GError **error)
{
    PtSmtpServer server = mailing->server;
    const char *what = server.by_token ? "token" : "password";
    const char *variable = server.by_token ? TOKEN_VARIABLE : PASSWORD_VARIABLE;
    g_autofree char *secret = NULL;

    if (server.user && !(secret = pt_secret_read(what, variable, mailing->secret_command, error)))
        return FALSE;
    server.secret = secret && server.by_token ? g_strstrip(secret) : secret;
    return pt_smtp_send(&server, envelope, message, error);
}

static gboolean send_mail(PtReport *report, GPtrArray *receivers, void *data, GError **error)
{
    const Mailing *mailing = data;
    g_autoptr(GBytes) message = compose(mailing, report, error);
    PtEnvelope envelope = {mailing->message.from->mailbox, pt_arena_list(mailing->arena)};

    if (!message)
        return FALSE;
    if (mailing->eml)
        return pt_delivery_write(mailing->session, mailing->eml, message, error);
    for (guint i = 0; i < mailing->receivers->len; i++)
        if (g_ptr_array_find(receivers, mailing->receivers->pdata[i], NULL))
            g_ptr_array_add(envelope.recipients, mailing->mailboxes->pdata[i]);
    if (!(mailing->sendmail ? pt_sendmail_send(mailing->sendmail, &envelope, message, error)
                            : send_by_smtp(mailing, &envelope, message, error)))
        return FALSE;
    pt_notify(&mailing->session->listener, PT_NOTICE_INFO, "Sent %s to %u recipient%s",
              pt_report_get_document(report)->title, receivers->len, receivers->len == 1 ? "" : "s");
    return TRUE;
}

gboolean pt_session_send_mail(PtSession *session, GError **error)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    Mailing mailing = {session, arena, .mailboxes = pt_arena_list(arena), .receivers = pt_arena_list(arena)};

    return choose_route(&mailing, error) && choose_sender(&mailing, error) &&
           choose_recipients(&mailing, error) && choose_server(&mailing, error) &&
           choose_cover(&mailing, error) &&
           pt_delivery_run(session, mailing.receivers, !mailing.eml, send_mail, &mailing, error);
}
