#include "render/site/feed.h"

#include "base/each.h"
#include "base/xml.h"
#include "render/html/escape.h"

/* A UUID of version 5, in the name space of URLs. */
static void append_id(GString *out, const char *key)
{
    static const guint8 space[] = {0x6b, 0xa7, 0xb8, 0x11, 0x9d, 0xad, 0x11, 0xd1,
                                   0x80, 0xb4, 0x00, 0xc0, 0x4f, 0xd4, 0x30, 0xc8};
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA1);

    g_checksum_update(checksum, space, sizeof space);
    g_checksum_update(checksum, (const guchar *)key, -1);
    const char *hex = g_checksum_get_string(checksum);

    g_string_append_printf(out, "<id>urn:uuid:%.8s-%.4s-5%.3s-%x%.3s-%.12s</id>\n", hex, hex + 8, hex + 13,
                           8 | (g_ascii_xdigit_value(hex[16]) & 3), hex + 17, hex + 20);
}

static void append_time(GString *out, const char *element, gint64 at)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(at);
    g_autofree char *text = g_date_time_format_iso8601(time);

    pt_html_printf(out, "<%s>%s</%s>\n", element, text, element);
}

static void append_link(GString *out, const char *relation, const char *type, const char *root,
                        const char *path)
{
    g_autofree char *escaped = g_uri_escape_string(path, "/", FALSE);

    pt_html_printf(out, "<link rel=\"%s\" type=\"%s\" href=\"%s%s\"/>\n", relation, type, root, escaped);
}

static void append_entry(GString *out, const PtFeedEntry *entry, const char *root)
{
    g_string_append(out, "<entry>\n");
    append_id(out, entry->key);
    pt_html_printf(out, "<title>%s</title>\n", entry->title);
    append_time(out, "published", entry->at);
    append_time(out, "updated", entry->at);
    append_link(out, "alternate", "text/html", root, entry->path);
    pt_html_printf(out,
                   "<summary>%s</summary>\n"
                   "<content type=\"xhtml\"><div xmlns=\"http://www.w3.org/1999/xhtml\"><p>%s</p>\n",
                   entry->summary, entry->summary);
    PT_EACH (const PtItem, figure, entry->figures)
        pt_html_printf(out, "<p>%s: <b>%s</b></p>\n", figure->title, figure->value);
    g_string_append(out, "</div></content>\n</entry>\n");
}

GBytes *pt_render_feed(const PtFeed *feed, const char *root)
{
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
                                "<feed xmlns=\"http://www.w3.org/2005/Atom\" xml:lang=\"en\">\n");

    append_id(out, feed->key);
    pt_html_printf(out,
                   "<title>%s</title>\n<author><name>%s</name></author>\n<generator>pulltally</generator>\n",
                   feed->title, feed->author);
    append_time(out, "updated", feed->at);
    append_link(out, "alternate", "text/html", root, PT_SITE_INDEX);
    append_link(out, "self", "application/atom+xml", root, PT_SITE_FEED);
    PT_EACH_VALUE (const PtFeedEntry, entry, feed->entries)
        append_entry(out, entry, root);
    g_string_append(out, "</feed>\n");
    pt_xml_drop_noncharacters(out);
    return g_string_free_to_bytes(out);
}
