#include "net/smtp.h"

#include "base/each.h"
#include "base/text.h"
#include "net/transfer.h"

typedef struct {
    const char *bytes;
    gsize size;
} Unsent;

void pt_smtp_reply_free(PtSmtpReply *reply)
{
    if (!reply)
        return;
    g_free(reply->step);
    g_free(reply->refusal);
    g_free(reply);
}

static size_t give_bytes(char *into, size_t size, size_t count, void *data)
{
    Unsent *unsent = data;
    gsize given = MIN(size * count, unsent->size);

    memcpy(into, unsent->bytes, given);
    unsent->bytes += given;
    unsent->size -= given;
    return given;
}

static char *name_step(const char *command)
{
    const char *mailbox = strchr(command, '<');

    if (g_str_has_prefix(command, "DATA\r"))
        return g_strdup("the message");
    if (!mailbox || !(g_str_has_prefix(command, "MAIL ") || g_str_has_prefix(command, "RCPT ")))
        return NULL;
    return g_strdup_printf("the %s %.*s", *command == 'M' ? "sender" : "recipient",
                           (int)strcspn(mailbox + 1, ">"), mailbox + 1);
}

/* libcurl tells neither who was refused nor why, except in its trace. */
static int overhear(G_GNUC_UNUSED CURL *curl, curl_infotype kind, char *bytes, size_t size, void *data)
{
    PtSmtpReply *reply = data;

    if (kind != CURLINFO_HEADER_IN && kind != CURLINFO_HEADER_OUT)
        return 0;
    g_autofree char *line = g_strndup(bytes, size);
    char *step = kind == CURLINFO_HEADER_OUT ? name_step(line) : NULL;
    reply->tried_login |= kind == CURLINFO_HEADER_OUT && g_str_has_prefix(line, "AUTH ");
    if (step) {
        g_free(reply->step);
        reply->step = step;
        g_clear_pointer(&reply->refusal, g_free);
    } else if (kind == CURLINFO_HEADER_IN && !reply->refusal && (*line == '4' || *line == '5')) {
        reply->refusal = pt_text_one_line(g_strchomp(line));
    }
    return 0;
}

/* Left to choose, libcurl takes GSSAPI wherever it is offered, which ignores the password, and OAUTHBEARER
 * before XOAUTH2. */
static void set_login(CURL *curl, const PtSmtpServer *server)
{
    curl_easy_setopt(curl, CURLOPT_USERNAME, server->user);
    if (server->by_token) {
        curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, server->secret);
        curl_easy_setopt(curl, CURLOPT_LOGIN_OPTIONS, "AUTH=XOAUTH2");
    } else {
        curl_easy_setopt(curl, CURLOPT_PASSWORD, server->secret);
        curl_easy_setopt(curl, CURLOPT_LOGIN_OPTIONS,
                         "AUTH=PLAIN;AUTH=LOGIN;AUTH=CRAM-MD5;AUTH=DIGEST-MD5;AUTH=NTLM");
    }
}

static gboolean conclude(PtSmtpReply *reply, const PtSmtpServer *server, CURLcode code, GError **error)
{
    if (code == CURLE_OK)
        reply->outcome = PT_SMTP_TAKEN;
    else if (code == CURLE_LOGIN_DENIED)
        reply->outcome = PT_SMTP_LOGIN_REFUSED;
    else if (code == CURLE_USE_SSL_FAILED)
        reply->outcome = PT_SMTP_NO_TLS;
    else if (reply->refusal)
        reply->outcome = PT_SMTP_REFUSED;
    else
        return pt_transfer_fail(code, server->url, error);
    return TRUE;
}

PtSmtpReply *pt_smtp_submit(const PtSmtpServer *server, const PtEnvelope *envelope, GBytes *message,
                            GError **error)
{
    static const long levels[] = {[PT_TLS_REQUIRED] = CURLUSESSL_ALL,
                                  [PT_TLS_IF_OFFERED] = CURLUSESSL_TRY,
                                  [PT_TLS_OFF] = CURLUSESSL_NONE};
    Unsent unsent = {g_bytes_get_data(message, NULL), g_bytes_get_size(message)};
    g_autoptr(PtSmtpReply) reply = g_new0(PtSmtpReply, 1);
    PtRoute route = pt_route_for_delivery(server->host, server->ca_file);
    g_autoptr(CURL) curl = pt_transfer_new(server->url, &route);
    struct curl_slist *recipients = NULL;

    PT_EACH (const char, mailbox, envelope->recipients)
        recipients = curl_slist_append(recipients, mailbox);
    curl_easy_setopt(curl, CURLOPT_USE_SSL, levels[server->tls]);
    if (server->user)
        set_login(curl, server);
    curl_easy_setopt(curl, CURLOPT_MAIL_FROM, envelope->sender);
    curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients);
    curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(curl, CURLOPT_INFILESIZE_LARGE, (curl_off_t)unsent.size);
    curl_easy_setopt(curl, CURLOPT_READFUNCTION, give_bytes);
    curl_easy_setopt(curl, CURLOPT_READDATA, &unsent);
    curl_easy_setopt(curl, CURLOPT_DEBUGFUNCTION, overhear);
    curl_easy_setopt(curl, CURLOPT_DEBUGDATA, reply);
    curl_easy_setopt(curl, CURLOPT_VERBOSE, 1L);
    CURLcode code = pt_transfer_run(curl);
    curl_slist_free_all(recipients);
    return conclude(reply, server, code, error) ? g_steal_pointer(&reply) : NULL;
}
