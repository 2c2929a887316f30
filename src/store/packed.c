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

/* The tags of the details' fields. Add to the end only. */
enum {
    FIELD_ASKED = 1,
    FIELD_HEAD,
    FIELD_PROMPTER,
};

gboolean pt_packed_time_is_valid(PtTime time)
{
    return time >= G_GINT64_CONSTANT(-62135596800) && time <= G_GINT64_CONSTANT(253402300799);
}

static void pack_fields(const PtPull *pull, PtNames *names, GByteArray *out)
{
    const guint values[] = {[FIELD_ASKED] = pull->asked,
                            [FIELD_HEAD] = pt_names_number(names, pull->head),
                            [FIELD_PROMPTER] = pt_names_number(names, pull->prompter)};

    for (guint tag = 0; tag < G_N_ELEMENTS(values); tag++) {
        if (values[tag])
            pt_put_number_field(out, tag, values[tag]);
    }
}

void pt_pack_details(const PtPull *pull, PtNames *names, GByteArray *out)
{
    pt_put_bytes(out, pull->title, strlen(pull->title));
    pt_put_bytes(out, pull->merge_oid.bytes, pull->merge_oid.length);
    pt_put_number(out, pull->draft != FALSE);
    pt_put_number(out, pt_names_number(names, pull->merged_by));
    pt_put_number(out, pt_names_number(names, pull->base));
    pt_put_number(out, pt_names_number(names, pull->milestone));
    pt_put_signed(out, pull->additions);
    pt_put_signed(out, pull->deletions);
    pt_put_signed(out, pull->changed_files);
    PT_EACH (const char, label, pull->labels)
        pt_put_number(out, pt_names_number(names, label));
    pt_put_number(out, 0);
    pack_fields(pull, names, out);
}

void pt_pack_events(const GArray *events, PtNames *names, GByteArray *out)
{
    PtTime before = 0;

    pt_put_number(out, events->len);
    PT_EACH_VALUE (const PtEvent, event, events) {
        pt_put_byte(out, event->kind | (guint)event->verdict << VERDICT_SHIFT |
                             (event->dismissed ? DISMISSED : 0U) | (event->approves ? APPROVES : 0U));
        pt_put_signed(out, (gint64)((guint64)event->at - (guint64)before));
        pt_put_number(out, pt_names_number(names, event->actor));
        pt_put_number(out, pt_names_number(names, event->subject));
        before = event->at;
    }
}

static gint64 get_count(PtCursor *in)
{
    gint64 count = pt_get_signed(in);

    in->bad |= count < PT_UNKNOWN;
    return count;
}

static void unpack_fields(PtCursor *in, PtPull *pull)
{
    PtCursor value;

    for (guint64 tag = 0; pt_get_field(in, &tag, &value); in->bad |= value.bad) {
        if (tag == FIELD_ASKED)
            pull->asked = pt_get_number(&value) & PT_ASKED_ALL;
        else if (tag == FIELD_HEAD)
            pull->head = pt_get_name(&value);
        else if (tag == FIELD_PROMPTER)
            pull->prompter = pt_get_name(&value);
    }
}

gboolean pt_unpack_details(const guint8 *data, gsize size, const PtNames *names, PtPull *pull)
{
    PtCursor in = {data, size, names, FALSE};
    gsize title_size = 0;
    const char *title = pt_get_bytes(&in, &title_size);

    if (!g_utf8_validate_len(title, title_size, NULL))
        return FALSE;
    g_free(pull->title);
    pull->title = g_strndup(title, title_size);
    pull->merge_oid = pt_get_oid(&in);
    pull->draft = pt_get_number(&in) != 0;
    pull->merged_by = pt_get_name(&in);
    pull->base = pt_get_name(&in);
    pull->milestone = pt_get_name(&in);
    pull->additions = get_count(&in);
    pull->deletions = get_count(&in);
    pull->changed_files = get_count(&in);
    for (const char *label = NULL; in.left && (label = pt_get_name(&in));)
        g_ptr_array_add(pull->labels, (gpointer)label);
    unpack_fields(&in, pull);
    return !in.bad;
}

GArray *pt_unpack_events(const guint8 *data, gsize size, const PtNames *names)
{
    PtCursor in = {data, size, names, FALSE};
    guint64 count = pt_get_number(&in);
    PtTime at = 0;

    if (count > in.left / SMALLEST_EVENT)
        return NULL;
    g_autoptr(GArray) events = g_array_sized_new(FALSE, FALSE, sizeof(PtEvent), (guint)count);
    g_array_set_size(events, (guint)count);
    PT_EACH_VALUE (PtEvent, event, events) {
        guint8 head = pt_get_byte(&in);
        at = (PtTime)((guint64)at + (guint64)pt_get_signed(&in));
        *event = (PtEvent){
            .at = at,
            .kind = head & KIND_MASK,
            .verdict = head >> VERDICT_SHIFT & VERDICT_MASK,
            .dismissed = (head & DISMISSED) != 0,
            .approves = (head & APPROVES) != 0,
        };
        event->actor = pt_get_name(&in);
        event->subject = pt_get_name(&in);
        in.bad |= event->kind > PT_EVENT_PUSH || event->verdict > PT_VERDICT_CHANGES_REQUESTED ||
                  !pt_packed_time_is_valid(at);
    }
    PtCursor value;
    for (guint64 tag = 0; pt_get_field(&in, &tag, &value);)
        continue;
    return in.bad ? NULL : g_steal_pointer(&events);
}

void pt_pack_paths(const GPtrArray *paths, PtNames *names, GByteArray *out)
{
    PT_EACH (const char, path, paths)
        pt_put_number(out, pt_names_number(names, path));
}

GPtrArray *pt_unpack_paths(const guint8 *data, gsize size, const PtNames *names)
{
    PtCursor in = {data, size, names, FALSE};
    g_autoptr(GPtrArray) paths = g_ptr_array_new();

    while (in.left) {
        const char *path = pt_get_name(&in);
        if (!path)
            return NULL;
        g_ptr_array_add(paths, (gpointer)path);
    }
    return g_steal_pointer(&paths);
}

static gboolean holds_oid(guint64 kind)
{
    return kind == PT_MARK_PICKED_FROM || kind == PT_MARK_REVERTS;
}

static gboolean holds_text(guint64 kind)
{
    return kind == PT_MARK_CO_AUTHOR || kind == PT_MARK_CO_AUTHOR_BY_NAME || kind == PT_MARK_ASSISTED;
}

void pt_pack_marks(const GArray *marks, PtNames *names, GByteArray *out)
{
    PT_EACH_VALUE (const PtMark, mark, marks) {
        if (holds_oid(mark->kind)) {
            pt_put_number(out, mark->kind);
            pt_put_number(out, 1U + mark->oid.length);
            pt_put_bytes(out, mark->oid.bytes, mark->oid.length);
        } else {
            pt_put_number_field(out, mark->kind,
                                holds_text(mark->kind) ? pt_names_number(names, mark->text)
                                                       : (guint64)mark->number);
        }
    }
}

gboolean pt_unpack_marks(const guint8 *data, gsize size, const PtNames *names, GArray *marks)
{
    PtCursor in = {data, size, names, FALSE}, value;

    g_array_set_size(marks, 0);
    for (guint64 kind = 0; pt_get_field(&in, &kind, &value);) {
        PtMark mark = {.kind = (PtMarkKind)kind};

        if (kind >= PT_N_MARK_KINDS)
            continue;
        if (holds_oid(kind))
            mark.oid = pt_get_oid(&value);
        else if (holds_text(kind))
            mark.text = pt_get_name(&value);
        else
            mark.number = (gint64)pt_get_number(&value);
        in.bad |= value.bad || (!mark.oid.length && !mark.text && mark.number <= 0);
        g_array_append_val(marks, mark);
    }
    return !in.bad;
}
