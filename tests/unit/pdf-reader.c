#include "pdf-reader.h"

#include "base/each.h"
#include "unit.h"

#include <glib/gstdio.h>

typedef struct {
    double left, top, right, bottom;
} Word;

const char *pdf_run(PtArena *arena, GBytes *pdf, const char *command)
{
    g_autofree char *path = NULL;
    char *output = NULL;
    int status = 0;

    g_close(g_file_open_tmp("pulltally-XXXXXX.pdf", &path, NULL), NULL);
    assert_true(g_file_set_contents_full(path, g_bytes_get_data(pdf, NULL), (gssize)g_bytes_get_size(pdf), 0,
                                         0600, NULL));

    const char *arguments[] = {"/bin/sh", "-c", command, "sh", path, NULL};

    assert_true(g_spawn_sync(NULL, (char **)arguments, NULL, 0, NULL, NULL, &output, NULL, &status, NULL));
    g_unlink(path);
    assert_int_equal(status, 0);
    return pt_arena_keep(arena, output, g_free);
}

static double attribute(const char *line, const char *name)
{
    return g_ascii_strtod(strstr(line, name) + strlen(name) + strlen("=\""), NULL);
}

/* A word's box is that of its font, which is taller than its ink. */
static Word read_word(const char *line)
{
    double top = attribute(line, "yMin"), bottom = attribute(line, "yMax"), slack = (bottom - top) * 0.15;

    return (Word){attribute(line, "xMin") + 0.5, top + slack, attribute(line, "xMax") - 0.5, bottom - slack};
}

void pdf_assert_tidy(PtArena *arena, GBytes *pdf)
{
    g_auto(GStrv) lines = g_strsplit(pdf_run(arena, pdf, "pdftotext -bbox \"$1\" -"), "\n", 0);
    GArray *words = pt_arena_array(arena, sizeof(Word));
    Word area = {54, 54, 0, 0};
    double footer_top = 0;

    for (char **line = lines; *line; line++) {
        if (strstr(*line, "<page ")) {
            area.right = attribute(*line, "width") - 54;
            area.bottom = attribute(*line, "height") - 54;
            footer_top = area.bottom + 18;
            g_array_set_size(words, 0);
        }
        if (!strstr(*line, "<word "))
            continue;

        Word word = read_word(*line);
        gboolean in_footer = word.top > footer_top && word.bottom < footer_top + 12;
        gboolean in_head = word.top > area.top - 21 && word.bottom < area.top - 9;

        if (word.left < area.left || word.right > area.right || (word.top < area.top && !in_head) ||
            (word.bottom > area.bottom && !in_footer))
            fail_msg("outside the margins: %s", *line);
        PT_EACH_VALUE (Word, other, words)
            if (word.left < other->right && other->left < word.right && word.top < other->bottom &&
                other->top < word.bottom)
                fail_msg("overlaps the word at %.0f, %.0f: %s", other->left, other->top, *line);
        g_array_append_val(words, word);
    }
    assert_true(words->len > 0);
}
