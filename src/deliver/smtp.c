#include "deliver/smtp.h"

#include "base/each.h"
#include "base/error.h"
#include "base/host.h"
#include "base/text.h"
#include "deliver/transfer.h"

#define SUBMISSION_PORT 587
#define SUBMISSIONS_PORT 465
#define MOST_REPLY_BYTES 200

static gboolean choose_tls(PtSmtpServer *server, gboolean implicit, const char *tls, GError **error)
{
    gboolean loopback = pt_host_is_loopback(server->host);
    gboolean off = tls && pt_text_equal_caseless(tls, "off");

    if (tls && !off && !pt_text_equal_caseless(tls, "on"))
        return pt_fail(error, PT_ERROR_USAGE, "--smtp-tls '%s' is neither on nor off. Write one of those",
                       tls);
    if (off && implicit)
        return pt_fail(error, PT_ERROR_USAGE, "smtps:// always uses TLS. Write smtp://, or leave TLS on");
    if (off && server->user && !loopback)
        return pt_fail(
            error, PT_ERROR_USAGE,
            "the password would cross the network unencrypted. Leave TLS on, or send with no login");
    server->tls = off ? PT_TLS_OFF : loopback && !tls && !implicit ? PT_TLS_IF_OFFERED : PT_TLS_REQUIRED;
    return TRUE;
}

gboolean pt_smtp_locate(PtSmtpServer *server, PtArena *arena, const char *url, const char *tls,
                        GError **error)
{
    gboolean bare = !strstr(url, "://");
    g_autofree char *whole = g_strconcat(bare ? "smtp://" : "", url, NULL);
    g_autoptr(GUri) uri = g_uri_parse(whole, G_URI_FLAGS_NONE, NULL);
    const char *host = uri ? g_uri_get_host(uri) : NULL;

    if (strchr(url, '@'))
        return pt_fail(error, PT_ERROR_USAGE,
                       "the mail server's address holds a user name or password. Leave that out, and use "
                       "--smtp-user and PULLTALLY_SMTP_PASSWORD");
    if (!host || !*host || strlen(g_uri_get_path(uri)) > 1 || g_uri_get_query(uri) ||
        !g_strv_contains((const char *[]){"smtp", "smtps", NULL}, g_uri_get_scheme(uri)))
        return pt_fail(error, PT_ERROR_USAGE,
                       "the mail server's address is not understood. Write smtp://HOST:587 for STARTTLS, or "
                       "smtps://HOST:465");

    int port = g_uri_get_port(uri);
    gboolean implicit = g_str_equal(g_uri_get_scheme(uri), "smtps") || (bare && port == SUBMISSIONS_PORT);
    if (port < 0)
        port = implicit ? SUBMISSIONS_PORT : SUBMISSION_PORT;
    server->host = pt_arena_printf(arena, "%s", host);
    server->url = pt_arena_keep(
        arena, g_uri_join(G_URI_FLAGS_NONE, implicit ? "smtps" : "smtp", NULL, host, port, "", NULL, NULL),
        g_free);
    return choose_tls(server, implicit, tls, error);
}

typedef struct {
    const char *unsent;
    gsize unsent_size;
    char *step;    /* What the server is being asked to take, in words; NULL before the envelope. */
    char *refusal; /* Its last reply, if that was an error. */
} Dialogue;

static void clear_dialogue(Dialogue *dialogue)
{
    g_free(dialogue->step);
    g_free(dialogue->refusal);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Dialogue, clear_dialogue)

static size_t give_bytes(char *into, size_t size, size_t count, void *data)
{
    Dialogue *dialogue = data;
    gsize given = MIN(size * count, dialogue->unsent_size);

    memcpy(into, dialogue->unsent, given);
    dialogue->unsent += given;
    dialogue->unsent_size -= given;
    return given;
}

static char *name_step(const char *command)
{
    const char *mailbox = strchr(command, '<');

    if (g_str_has_prefix(command, "DATA\r"))
        return g_strdup("the message");
    if (!mailbox++ || !(g_str_has_prefix(command, "MAIL ") || g_str_has_prefix(command, "RCPT ")))
        return NULL;
    return g_strdup_printf("the %s %.*s", *command == 'M' ? "sender" : "recipient",
                           (int)strcspn(mailbox, ">"), mailbox);
}

/* libcurl tells neither who was refused nor why, except in its trace. */
static int overhear(G_GNUC_UNUSED CURL *curl, curl_infotype kind, char *bytes, size_t size, void *data)
{
    Dialogue *dialogue = data;

    if (kind != CURLINFO_HEADER_IN && kind != CURLINFO_HEADER_OUT)
        return 0;
    g_autofree char *line = g_strndup(bytes, size);
    char *step = kind == CURLINFO_HEADER_OUT ? name_step(line) : NULL;
    if (step) {
        g_free(dialogue->step);
        dialogue->step = step;
        g_clear_pointer(&dialogue->refusal, g_free);
    } else if (kind == CURLINFO_HEADER_IN && !dialogue->refusal && (*line == '4' || *line == '5')) {
        dialogue->refusal = pt_text_one_line(g_strchomp(line));
    }
    return 0;
}

static gboolean explain(const PtSmtpServer *server, const Dialogue *dialogue, CURLcode code, GError **error)
{
    const char *refusal = dialogue->refusal;

    /* A reply to a login may quote it, so only its code is shown. */
    if (code == CURLE_LOGIN_DENIED)
        return pt_fail(error, PT_ERROR_AUTH,
                       "%s refused the login of %s (%.*s). Check --smtp-user and the password", server->url,
                       server->user ? server->user : "nobody", refusal ? 3 : MOST_REPLY_BYTES,
                       refusal ? refusal : "no method in common");
    if (code == CURLE_USE_SSL_FAILED)
        return pt_fail(
            error, PT_ERROR_NETWORK,
            "%s does not offer STARTTLS, so nothing was sent. Try smtps://, or --smtp-tls off for a "
            "relay that needs no login",
            server->url);
    if (!refusal)
        return pt_transfer_fail(code, server->url, error);

    g_autoptr(GString) reply = g_string_new(refusal);
    if (server->password)
        g_string_replace(reply, server->password, "***", 0);
    g_autofree char *shown = g_utf8_make_valid(reply->str, (gssize)MIN(reply->len, MOST_REPLY_BYTES));
    return pt_fail(error, PT_ERROR_NETWORK, "%s refused %s (%s), so nobody got the mail. %s", server->url,
                   dialogue->step ? dialogue->step : "the connection", shown,
                   *refusal == '4'                    ? "Try again later"
                   : g_str_has_prefix(refusal, "530") ? "Log in with --smtp-user and PULLTALLY_SMTP_PASSWORD"
                                                      : "Put that right, and send it again");
}

gboolean pt_smtp_send(const PtSmtpServer *server, const PtEnvelope *envelope, GBytes *message, GError **error)
{
    static const long levels[] = {[PT_TLS_REQUIRED] = CURLUSESSL_ALL,
                                  [PT_TLS_IF_OFFERED] = CURLUSESSL_TRY,
                                  [PT_TLS_OFF] = CURLUSESSL_NONE};
    g_auto(Dialogue) dialogue = {.unsent = g_bytes_get_data(message, NULL),
                                 .unsent_size = g_bytes_get_size(message)};
    g_autoptr(CURL) curl = pt_transfer_new(server->url, server->host, server->ca_file);
    struct curl_slist *recipients = NULL;

    PT_EACH (const char, mailbox, envelope->recipients)
        recipients = curl_slist_append(recipients, mailbox);
    curl_easy_setopt(curl, CURLOPT_USE_SSL, levels[server->tls]);
    curl_easy_setopt(curl, CURLOPT_USERNAME, server->user);
    curl_easy_setopt(curl, CURLOPT_PASSWORD, server->password);
    curl_easy_setopt(curl, CURLOPT_MAIL_FROM, envelope->sender);
    curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients);
    curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(curl, CURLOPT_INFILESIZE_LARGE, (curl_off_t)dialogue.unsent_size);
    curl_easy_setopt(curl, CURLOPT_READFUNCTION, give_bytes);
    curl_easy_setopt(curl, CURLOPT_READDATA, &dialogue);
    curl_easy_setopt(curl, CURLOPT_DEBUGFUNCTION, overhear);
    curl_easy_setopt(curl, CURLOPT_DEBUGDATA, &dialogue);
    curl_easy_setopt(curl, CURLOPT_VERBOSE, 1L);
    CURLcode code = curl_easy_perform(curl);
    curl_slist_free_all(recipients);
    return code == CURLE_OK || explain(server, &dialogue, code, error);
}
