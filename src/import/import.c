#include "import/import.h"

#include <string.h>

#include "import/gather.h"

/* Bytes go from a source through the splitter and the pipeline to be gathered into batches. */
typedef struct {
    PtSplitter *splitter;
    PtPipeline *pipeline;
    const PtStream *stream;
    char *first_repair; /* Its place, or NULL. */
    guint64 repairs;
} Run;

static gboolean take_text(const GString *text, PtPlace place, gboolean repaired, void *data, GError **error)
{
    Run *run = data;
    PtOrigin origin = {run->stream->name, run->stream->member, place};

    if (repaired && !run->repairs++)
        run->first_repair = g_strdup_printf("%s, line %" G_GUINT64_FORMAT, origin.name, place.line);
    return pt_pipeline_push(run->pipeline, text, &origin, error);
}

static gboolean take_stream(PtStream *stream, void *data, GError **error)
{
    Run *run = data;

    run->stream = stream;
    return pt_splitter_run(run->splitter, stream, take_text, run, error);
}

/* Reads @stream or, if that is NULL, what is at @path. */
static gboolean run_import(const PtImport *import, const char *path, PtStream *stream, GError **error)
{
    g_autoptr(PtGather) gather = pt_gather_new(import, path);
    g_autoptr(PtSplitter) splitter = pt_splitter_new();
    g_autoptr(PtPipeline) pipeline = pt_pipeline_new(pt_gather_take, gather);
    g_autoptr(GError) failure = NULL;
    Run run = {.splitter = splitter, .pipeline = pipeline};
    gboolean read =
        stream ? take_stream(stream, &run, &failure) : pt_source_walk(path, take_stream, &run, &failure);
    g_autofree char *first_repair = run.first_repair;

    /* Draining even after a failure names the first fault in the source, however far the reading had come. */
    if (!pt_pipeline_drain(pipeline, error))
        return FALSE;
    if (!read) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    if (first_repair)
        pt_notify(import->listener, PT_NOTICE_WARNING,
                  "%s: replaced characters that are not valid UTF-8 (records with any: %" G_GUINT64_FORMAT
                  ")",
                  first_repair, run.repairs);
    return pt_gather_finish(gather, error);
}

gboolean pt_import_read(const PtImport *import, const char *path, GError **error)
{
    return run_import(import, path, NULL, error);
}

typedef struct {
    const char *text;
    gsize left;
} Memory;

static gssize read_memory(PtStream *stream, char *buffer, gsize size, G_GNUC_UNUSED GError **error)
{
    Memory *memory = stream->data;
    gsize count = MIN(size, memory->left);

    if (count) {
        memcpy(buffer, memory->text, count);
        *memory = (Memory){memory->text + count, memory->left - count};
    }
    return (gssize)count;
}

gboolean pt_import_read_text(const PtImport *import, const char *name, const char *text, gsize size,
                             GError **error)
{
    Memory memory = {text, size};
    PtStream stream = {name, NULL, read_memory, &memory};

    return run_import(import, name, &stream, error);
}
