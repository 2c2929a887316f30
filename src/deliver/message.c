#include "deliver/message.h"

#include <gmime/gmime.h>

#include "base/each.h"

#define CHARSET "utf-8"

/* Readers would decode text that looks like an encoded word, and GMime passes it as it is. */
static char *make_header_text(const char *text)
{
    GString *plain = g_string_new(text);

    g_string_replace(plain, "=?", "= ?", 0);
    return g_string_free(plain, FALSE);
}

static void add_address(GMimeMessage *mail, GMimeAddressType type, const PtAddress *address)
{
    g_autofree char *name = make_header_text(address->name);
    InternetAddress *mailbox = internet_address_mailbox_new(name, address->mailbox);

    internet_address_set_charset(mailbox, CHARSET);
    internet_address_list_add(g_mime_message_get_addresses(mail, type), mailbox);
    g_object_unref(mailbox);
}

static void add_addresses(GMimeMessage *mail, GMimeAddressType type, const GPtrArray *addresses)
{
    PT_EACH (const PtAddress, address, addresses)
        add_address(mail, type, address);
}

static void set_headers(GMimeMessage *mail, const PtMessage *message)
{
    g_autofree char *subject = make_header_text(message->subject);
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(message->date);

    add_address(mail, GMIME_ADDRESS_TYPE_FROM, message->from);
    add_addresses(mail, GMIME_ADDRESS_TYPE_REPLY_TO, message->reply_to);
    add_addresses(mail, GMIME_ADDRESS_TYPE_TO, message->to);
    add_addresses(mail, GMIME_ADDRESS_TYPE_CC, message->cc);
    /* Some mail servers would fill an absent To from the envelope, Bcc included. */
    if (!message->to->len)
        g_mime_object_set_header(GMIME_OBJECT(mail), "To", "undisclosed-recipients:;", NULL);
    g_mime_message_set_subject(mail, subject, CHARSET);
    g_mime_message_set_date(mail, date);

    g_autofree char *headers = g_mime_object_get_headers(GMIME_OBJECT(mail), NULL);
    g_autofree char *hash = g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)headers,
                                                      strlen(headers), message->text, -1);
    g_autofree char *id = g_strdup_printf("%.32s%s", hash, strchr(message->from->mailbox, '@'));
    g_mime_message_set_message_id(mail, id);
}

/* This and the next return a part that belongs to @parent. */
static GMimeObject *add_part(GMimeMultipart *parent, const char *media_type, const char *data, gsize size,
                             GMimeContentEncoding encoding)
{
    g_auto(GStrv) type = g_strsplit(media_type, "/", 2);
    GMimePart *part = g_mime_part_new_with_type(type[0], type[1]);
    GMimeStream *stream = g_mime_stream_mem_new_with_buffer(data, size);
    GMimeDataWrapper *content = g_mime_data_wrapper_new_with_stream(stream, GMIME_CONTENT_ENCODING_DEFAULT);

    g_mime_part_set_content(part, content);
    g_mime_part_set_content_encoding(part, encoding);
    g_mime_multipart_add(parent, GMIME_OBJECT(part));
    g_object_unref(content);
    g_object_unref(stream);
    g_object_unref(part);
    return GMIME_OBJECT(part);
}

/* No "=_" can occur in quoted-printable or base64, so a fixed boundary is safe. Without a @parent, the caller
 * owns the result. */
static GMimeMultipart *add_multipart(GMimeMultipart *parent, const char *subtype)
{
    GMimeMultipart *multipart = g_mime_multipart_new_with_subtype(subtype);
    g_autofree char *boundary = g_strconcat("=_pulltally_", subtype, NULL);

    g_mime_multipart_set_boundary(multipart, boundary);
    if (parent) {
        g_mime_multipart_add(parent, GMIME_OBJECT(multipart));
        g_object_unref(multipart);
    }
    return multipart;
}

static void add_text(GMimeMultipart *parent, const char *media_type, const char *text)
{
    GMimeObject *part =
        add_part(parent, media_type, text, strlen(text), GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE);

    g_mime_object_set_content_type_parameter(part, "charset", CHARSET);
}

static GMimeObject *add_file(GMimeMultipart *parent, const PtAttachment *file, const char *disposition)
{
    GMimeObject *part = add_part(parent, file->media_type, g_bytes_get_data(file->content, NULL),
                                 g_bytes_get_size(file->content), GMIME_CONTENT_ENCODING_BASE64);

    g_mime_object_set_disposition(part, disposition);
    g_mime_part_set_filename(GMIME_PART(part), file->name);
    return part;
}

static void set_body(GMimeMessage *mail, const PtMessage *message)
{
    GMimeMultipart *mixed = add_multipart(NULL, "mixed");
    GMimeMultipart *alternative = add_multipart(mixed, "alternative");

    add_text(alternative, "text/plain", message->text);
    GMimeMultipart *related = add_multipart(alternative, "related");
    g_mime_object_set_content_type_parameter(GMIME_OBJECT(related), "type", "text/html");
    add_text(related, "text/html", message->html);
    PT_EACH_VALUE (const PtAttachment, image, message->images) {
        g_autofree char *id = g_strconcat(image->name, "@", message->id_domain, NULL);
        g_mime_object_set_content_id(add_file(related, image, GMIME_DISPOSITION_INLINE), id);
    }
    add_file(mixed, &message->attachment, GMIME_DISPOSITION_ATTACHMENT);
    g_mime_message_set_mime_part(mail, GMIME_OBJECT(mixed));
    g_object_unref(mixed);
}

static gpointer start_gmime(G_GNUC_UNUSED gpointer data)
{
    g_mime_init();
    return NULL;
}

GBytes *pt_message_encode(const PtMessage *message, gboolean crlf)
{
    static GOnce started = G_ONCE_INIT;

    g_once(&started, start_gmime, NULL);
    GMimeMessage *mail = g_mime_message_new(FALSE);
    GMimeFormatOptions *format = g_mime_format_options_new();

    set_headers(mail, message);
    set_body(mail, message);
    g_mime_format_options_set_newline_format(format,
                                             crlf ? GMIME_NEWLINE_FORMAT_DOS : GMIME_NEWLINE_FORMAT_UNIX);
    char *text = g_mime_object_to_string(GMIME_OBJECT(mail), format);
    g_mime_format_options_free(format);
    g_object_unref(mail);
    return g_bytes_new_take(text, strlen(text));
}
