#include "store/packed.h"

#include <string.h>

#include "base/each.h"

/* An event's first byte: its kind, its verdict and two flags. */
enum {
    KIND_MASK = 15,
    VERDICT_SHIFT = 4,
    VERDICT_MASK = 3,
    DISMISSED = 1 << 6,
    APPROVES = 1 << 7
};

#define SMALLEST_EVENT 4

PtNames *pt_names_new(void)
{
    PtNames *names = g_new(PtNames, 1);

    *names = (PtNames){g_ptr_array_new(), g_hash_table_new(NULL, NULL)};
    g_ptr_array_add(names->texts, NULL);
    return names;
}

void pt_names_free(PtNames *names)
{
    if (!names)
        return;
    g_ptr_array_unref(names->texts);
    g_hash_table_unref(names->numbers);
    g_free(names);
}

guint pt_names_number(PtNames *names, const char *text)
{
    if (!text)
        return 0;
    /* The index is filled only here, so that loading does not pay for it. */
    for (guint i = g_hash_table_size(names->numbers) + 1; i < names->texts->len; i++)
        g_hash_table_insert(names->numbers, names->texts->pdata[i], GUINT_TO_POINTER(i));
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(names->numbers, text));
    if (number)
        return number;
    g_ptr_array_add(names->texts, (gpointer)text);
    return names->texts->len - 1;
}

gboolean pt_packed_time_is_valid(PtTime time)
{
    return time >= G_GINT64_CONSTANT(-62135596800) && time <= G_GINT64_CONSTANT(253402300799);
}

static void put_byte(GByteArray *out, guint64 value)
{
    guint8 byte = (guint8)value;

    g_byte_array_append(out, &byte, 1);
}

static void put_number(GByteArray *out, guint64 value)
{
    for (; value > 127; value >>= 7)
        put_byte(out, value | 128);
    put_byte(out, value);
}

static void put_signed(GByteArray *out, gint64 value)
{
    put_number(out, value < 0 ? ~((guint64)value << 1) : (guint64)value << 1);
}

static void put_bytes(GByteArray *out, const void *data, gsize size)
{
    put_number(out, size);
    g_byte_array_append(out, data, (guint)size);
}

void pt_pack_details(const PtPull *pull, PtNames *names, GByteArray *out)
{
    put_bytes(out, pull->title, strlen(pull->title));
    put_bytes(out, pull->merge_oid.bytes, pull->merge_oid.length);
    put_number(out, pull->draft != FALSE);
    put_number(out, pt_names_number(names, pull->merged_by));
    put_number(out, pt_names_number(names, pull->base));
    put_number(out, pt_names_number(names, pull->milestone));
    put_signed(out, pull->additions);
    put_signed(out, pull->deletions);
    put_signed(out, pull->changed_files);
    PT_EACH (const char, label, pull->labels)
        put_number(out, pt_names_number(names, label));
}

void pt_pack_events(const GArray *events, PtNames *names, GByteArray *out)
{
    PtTime before = 0;

    put_number(out, events->len);
    PT_EACH_VALUE (const PtEvent, event, events) {
        put_byte(out, event->kind | (guint)event->verdict << VERDICT_SHIFT |
                          (event->dismissed ? DISMISSED : 0U) | (event->approves ? APPROVES : 0U));
        put_signed(out, (gint64)((guint64)event->at - (guint64)before));
        put_number(out, pt_names_number(names, event->actor));
        put_number(out, pt_names_number(names, event->subject));
        before = event->at;
    }
}

/* Once `bad` is set, what the functions below return is harmless and meaningless. */
typedef struct {
    const guint8 *data;
    gsize left;
    const PtNames *names;
    gboolean bad;
} Cursor;

static guint8 get_byte(Cursor *in)
{
    if (!in->left) {
        in->bad = TRUE;
        return 0;
    }
    in->left--;
    return *in->data++;
}

static guint64 get_number(Cursor *in)
{
    guint64 value = 0;

    for (guint shift = 0; shift < 64; shift += 7) {
        guint8 byte = get_byte(in);
        value |= (guint64)(byte & 127) << shift;
        if (byte < 128)
            return value;
    }
    in->bad = TRUE;
    return 0;
}

static gint64 get_signed(Cursor *in)
{
    guint64 value = get_number(in);

    return (gint64)(value & 1 ? ~(value >> 1) : value >> 1);
}

static gint64 get_count(Cursor *in)
{
    gint64 count = get_signed(in);

    in->bad |= count < PT_UNKNOWN;
    return count;
}

static const char *get_name(Cursor *in)
{
    guint64 number = get_number(in);

    in->bad |= number >= in->names->texts->len;
    return in->bad ? NULL : in->names->texts->pdata[number];
}

static const char *get_bytes(Cursor *in, gsize *size)
{
    guint64 wanted = get_number(in);

    in->bad |= wanted > in->left;
    *size = in->bad ? 0 : wanted;
    if (!*size)
        return "";
    in->data += *size;
    in->left -= *size;
    return (const char *)in->data - *size;
}

gboolean pt_unpack_details(const guint8 *data, gsize size, const PtNames *names, PtPull *pull)
{
    Cursor in = {data, size, names, FALSE};
    gsize title_size = 0;
    gsize oid_size = 0;
    const char *title = get_bytes(&in, &title_size);
    const char *oid = get_bytes(&in, &oid_size);

    if (!g_utf8_validate_len(title, title_size, NULL) || (oid_size && oid_size != 20 && oid_size != 32))
        return FALSE;
    g_free(pull->title);
    pull->title = g_strndup(title, title_size);
    pull->merge_oid = (PtOid){.length = (guint8)oid_size};
    memcpy(pull->merge_oid.bytes, oid, oid_size);
    pull->draft = get_number(&in) != 0;
    pull->merged_by = get_name(&in);
    pull->base = get_name(&in);
    pull->milestone = get_name(&in);
    pull->additions = get_count(&in);
    pull->deletions = get_count(&in);
    pull->changed_files = get_count(&in);
    while (in.left && !in.bad) {
        const char *label = get_name(&in);
        if (!label)
            return FALSE;
        g_ptr_array_add(pull->labels, (gpointer)label);
    }
    return !in.bad;
}

GArray *pt_unpack_events(const guint8 *data, gsize size, const PtNames *names)
{
    Cursor in = {data, size, names, FALSE};
    guint64 count = get_number(&in);
    PtTime at = 0;

    if (count > in.left / SMALLEST_EVENT)
        return NULL;
    g_autoptr(GArray) events = g_array_sized_new(FALSE, FALSE, sizeof(PtEvent), (guint)count);
    g_array_set_size(events, (guint)count);
    PT_EACH_VALUE (PtEvent, event, events) {
        guint8 head = get_byte(&in);
        at = (PtTime)((guint64)at + (guint64)get_signed(&in));
        *event = (PtEvent){
            .at = at,
            .kind = head & KIND_MASK,
            .verdict = head >> VERDICT_SHIFT & VERDICT_MASK,
            .dismissed = (head & DISMISSED) != 0,
            .approves = (head & APPROVES) != 0,
        };
        event->actor = get_name(&in);
        event->subject = get_name(&in);
        in.bad |= event->kind > PT_EVENT_PUSH || event->verdict > PT_VERDICT_CHANGES_REQUESTED ||
                  !pt_packed_time_is_valid(at);
    }
    return in.bad || in.left ? NULL : g_steal_pointer(&events);
}
