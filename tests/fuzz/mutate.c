/* Makes the next input. Changing bytes at random, as libFuzzer does, breaks the syntax of nearly every one.
 * So most changes here start from an accepted input, and keep the shape of its JSON or its lines. */
#include "mutate.h"

#include <stdint.h>
#include <string.h>
#include <zlib.h>

#define N_CHECKSUMS (1U << 26)
#define N_KEPT 1024
#define SHORT_BYTES 100
#define MOST_WORD_BYTES 64
#define NOT_IN_WORDS "\"\\{}[], \t\n"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

typedef struct {
    gsize start, end;
} Span;

static guint8 accepted[N_CHECKSUMS / 8];
/* Accepted inputs that libFuzzer has in its corpus. */
static GPtrArray *kept;
static GRand *dice;

void fuzz_note_accepted(gulong checksum)
{
    accepted[checksum % N_CHECKSUMS / 8] |= (guint8)(1U << checksum % 8);
}

static gboolean was_accepted(gulong checksum)
{
    return (accepted[checksum % N_CHECKSUMS / 8] >> checksum % 8 & 1) != 0;
}

static gsize roll(gsize sides)
{
    return g_rand_int(dice) % sides;
}

static void keep(const GString *text)
{
    if (kept->len == N_KEPT)
        g_string_free(g_ptr_array_steal_index_fast(kept, (guint)roll(N_KEPT)), TRUE);
    g_ptr_array_add(kept, g_string_new_len(text->str, (gssize)text->len));
}

/* Gives a long input fewer turns, so that it takes no more time than a short one. */
static gboolean has_turn(const GString *text)
{
    return roll(text->len + 1) <= SHORT_BYTES;
}

static const GString *pick_kept(void)
{
    for (;;) {
        const GString *text = kept->pdata[roll(kept->len)];

        if (has_turn(text))
            return text;
    }
}

/* Returns some run of bytes between two of @edges. */
static Span pick_span(const GString *text, const char *edges)
{
    gsize start = roll(text->len + 1);

    while (start && !strchr(edges, text->str[start - 1]))
        start--;
    return (Span){start, start + strcspn(text->str + start, edges)};
}

static gsize find_value_end(const char *text, gsize at)
{
    gboolean quoted = FALSE;

    for (int depth = 0; text[at]; at++) {
        char c = text[at];

        if (c == '\\' && text[at + 1])
            at++;
        else if (c == '"')
            quoted = !quoted;
        else if (!quoted && !depth && strchr(",]}\n", c))
            break;
        else if (!quoted)
            depth += (c == '[' || c == '{') - (c == ']' || c == '}');
    }
    return at;
}

/* Returns some value of JSON or of a setting, or else a word. */
static Span pick_value(const GString *text)
{
    for (gsize at = roll(text->len + 1); at + 1 < text->len; at++) {
        const char *pair = text->str + at;

        if ((pair[0] == '"' && pair[1] == ':') || (pair[0] == ':' && pair[1] == '[') ||
            (pair[0] == ' ' && pair[1] == '='))
            return (Span){at + 2, find_value_end(text->str, at + 2)};
    }
    return pick_span(text, NOT_IN_WORDS);
}

static void put(GString *text, Span place, const char *bytes, gsize length)
{
    g_string_erase(text, (gssize)place.start, (gssize)(place.end - place.start));
    g_string_insert_len(text, (gssize)place.start, bytes, (gssize)length);
}

static void change_digit(GString *text, G_GNUC_UNUSED const GString *other)
{
    char *digit = strpbrk(text->str + roll(text->len + 1), G_CSET_DIGITS);

    if (digit)
        *digit = G_CSET_DIGITS[roll(10)];
}

/* libFuzzer knows the dictionary, and what the reader compared the word with. */
static void change_word(GString *text, G_GNUC_UNUSED const GString *other)
{
    Span place = pick_span(text, NOT_IN_WORDS);
    char word[MOST_WORD_BYTES];
    gsize length = MIN(place.end - place.start, sizeof word);

    memcpy(word, text->str + place.start, length);
    length = LLVMFuzzerMutate((uint8_t *)word, length, sizeof word);
    for (gsize i = 0; i < length; i++) {
        if (!g_ascii_isprint(word[i]) || word[i] == '"' || word[i] == '\\')
            word[i] = '9';
    }
    put(text, place, word, length);
}

static void put_odd_value(GString *text, G_GNUC_UNUSED const GString *other)
{
    static const char *const values[] = {"null",
                                         "true",
                                         "false",
                                         "0",
                                         "-1",
                                         "1.5",
                                         "9223372036854775807",
                                         "\"\"",
                                         "[]",
                                         "{}",
                                         "[null]",
                                         "\"\\u0000\\ud83d\\u001b<é\"",
                                         "\"0001-01-01T00:00:00Z\"",
                                         "\"9999-12-31T23:59:59Z\""};
    const char *value = values[roll(G_N_ELEMENTS(values))];

    put(text, pick_value(text), value, strlen(value));
}

static void borrow_value(GString *text, const GString *other)
{
    Span from = pick_value(other);

    put(text, pick_value(text), other->str + from.start, from.end - from.start);
}

static void borrow_word(GString *text, const GString *other)
{
    Span from = pick_span(other, NOT_IN_WORDS);

    put(text, pick_span(text, NOT_IN_WORDS), other->str + from.start, from.end - from.start);
}

static void borrow_line(GString *text, const GString *other)
{
    Span from = pick_span(other, "\n");
    gsize at = pick_span(text, "\n").end;

    g_string_insert_len(text, (gssize)at, other->str + from.start, (gssize)(from.end - from.start));
    g_string_insert_c(text, (gssize)at, '\n');
}

static void drop_line(GString *text, G_GNUC_UNUSED const GString *other)
{
    Span line = pick_span(text, "\n");

    if (line.end - line.start + 1 < text->len)
        put(text, (Span){line.start, MIN(line.end + 1, text->len)}, "", 0);
}

static void drop_member(GString *text, G_GNUC_UNUSED const GString *other)
{
    const char *comma = strstr(text->str + roll(text->len + 1), ",\"");
    const char *colon = comma ? strstr(comma, "\":") : NULL;

    if (colon)
        put(text,
            (Span){(gsize)(comma - text->str), find_value_end(text->str, (gsize)(colon + 2 - text->str))}, "",
            0);
}

static void change_in_shape(GString *text)
{
    static void (*const changes[])(GString * text, const GString *other) = {
        change_digit, change_word, change_word, put_odd_value, borrow_value,
        borrow_word,  borrow_line, drop_line,   drop_member};
    g_autoptr(GString) before = g_string_new_len(text->str, (gssize)text->len);

    while (g_string_equal(text, before))
        changes[roll(G_N_ELEMENTS(changes))](text, kept->len ? pick_kept() : before);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    static gulong last_made;
    g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);
    gulong checksum = crc32_z(0, data, size);

    if (!dice) {
        dice = g_rand_new_with_seed(seed);
        kept = g_ptr_array_new();
    }
    /* libFuzzer hands back what was made last, to be changed further, or else one of its corpus. */
    if (was_accepted(checksum) && checksum != last_made)
        keep(text);
    if (kept->len && (!has_turn(text) || (!was_accepted(checksum) && roll(4)))) {
        const GString *other = pick_kept();
        put(text, (Span){0, text->len}, other->str, other->len);
    }
    gboolean in_shape = roll(4) != 0;
    if (in_shape)
        change_in_shape(text);
    size = MIN(text->len, most);
    memcpy(data, text->str, size);
    if (!in_shape)
        size = LLVMFuzzerMutate(data, size, most);
    last_made = crc32_z(0, data, size);
    return size;
}
