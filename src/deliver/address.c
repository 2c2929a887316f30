#include "deliver/address.h"

#include "base/error.h"
#include "base/text.h"

#define MOST_MAILBOX_BYTES 254
#define MOST_NAME_BYTES 200
#define ATOM "[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"

/* Returns where the address at @text ends: at a comma or a semicolon outside quotes. */
static const char *find_end(const char *text)
{
    for (gboolean quoted = FALSE; *text && (quoted || !strchr(",;", *text)); text++) {
        if (*text == '"')
            quoted = !quoted;
        else if (quoted && *text == '\\' && text[1])
            text++;
    }
    return text;
}

static const char *read_mailbox(PtArena *arena, const char *local, const char *domain)
{
    g_autofree char *ascii = g_hostname_to_ascii(domain);
    const char *mailbox = pt_arena_printf(arena, "%s@%s", local, ascii ? ascii : "");

    return strlen(mailbox) <= MOST_MAILBOX_BYTES &&
                   g_regex_match_simple("^(?!-)" ATOM "(\\." ATOM ")*@[A-Za-z0-9-]+(\\.[A-Za-z0-9-]+)*$",
                                        mailbox, 0, 0)
               ? mailbox
               : NULL;
}

static PtAddress *read_address(PtArena *arena, const char *text, GError **error)
{
    /* The groups: a quoted name, a bare name, the bracket, and the two halves of the mailbox. */
    g_auto(GStrv) parts = g_regex_split_simple(
        "^(?:(?:\"((?:[^\"\\\\]|\\\\.)*+)\" *|([^<>@]*+))(<))?([^<>@ ]+)@([^<>@ ]+)(?(3)>)$", text, 0, 0);
    const char *mailbox = g_strv_length(parts) > 5 ? read_mailbox(arena, parts[4], parts[5]) : NULL;

    if (!mailbox) {
        pt_fail(error, PT_ERROR_USAGE, "'%s' is not a mail address. %s", text,
                g_strv_length(parts) > 5 && !g_str_is_ascii(parts[4])
                    ? "Only ASCII can stand before the @"
                    : "Write ann@example.org or \"Doe, Ann\" <ann@example.org>, with commas between several");
        return NULL;
    }
    g_autoptr(GRegex) escaped = g_regex_new("\\\\(.)", 0, 0, NULL);
    char *name = *parts[1] ? g_regex_replace(escaped, parts[1], -1, 0, "\\1", 0, NULL) : g_strdup(parts[2]);
    PtAddress *address = pt_arena_new0(arena, PtAddress);

    *address = (PtAddress){pt_arena_keep(arena, g_strstrip(name), g_free), mailbox};
    if (strlen(name) <= MOST_NAME_BYTES)
        return address;
    pt_fail(error, PT_ERROR_USAGE, "the name of %s is over %d bytes long. Shorten it", mailbox,
            MOST_NAME_BYTES);
    return NULL;
}

GPtrArray *pt_address_parse_list(PtArena *arena, const char *text, GError **error)
{
    GPtrArray *addresses = pt_arena_list(arena);
    g_autofree char *line = pt_text_one_line(text ? text : "");

    if (text && !g_str_equal(line, text)) {
        pt_fail(error, PT_ERROR_USAGE,
                "'%s' holds a line break or another control character. Put commas between addresses", line);
        return NULL;
    }
    for (const char *at = line; *(at += strspn(at, ",; ")); at = find_end(at)) {
        g_autofree char *one = g_strchomp(g_strndup(at, (gsize)(find_end(at) - at)));
        PtAddress *address = read_address(arena, one, error);

        if (!address)
            return NULL;
        g_ptr_array_add(addresses, address);
    }
    return addresses;
}
