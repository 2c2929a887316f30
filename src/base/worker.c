#include "base/worker.h"

typedef struct {
    PtJobFunc func; /* NULL for the end of the queue. */
    gpointer data;
} Job;

struct PtWorker {
    GAsyncQueue *jobs;
    GThread *thread; /* NULL if the system gave none, which leaves every job to pt_worker_finish(). */
};

/* Each end of the queue stops one thread. */
static gpointer work(gpointer jobs)
{
    for (;;) {
        g_autofree Job *job = g_async_queue_pop(jobs);

        if (!job->func)
            return NULL;
        job->func(job->data);
    }
}

PtWorker *pt_worker_new(void)
{
    PtWorker *worker = g_new(PtWorker, 1);

    worker->jobs = g_async_queue_new_full(g_free);
    worker->thread = g_thread_try_new("worker", work, worker->jobs, NULL);
    return worker;
}

static void enqueue(PtWorker *worker, Job job)
{
    g_async_queue_push(worker->jobs, g_memdup2(&job, sizeof job));
}

void pt_worker_add(PtWorker *worker, PtJobFunc job, gpointer data)
{
    if (worker)
        enqueue(worker, (Job){job, data});
    else
        job(data);
}

void pt_worker_finish(PtWorker *worker)
{
    if (!worker)
        return;
    enqueue(worker, (Job){0});
    enqueue(worker, (Job){0});
    work(worker->jobs);
    if (worker->thread)
        g_thread_join(worker->thread);
    g_async_queue_unref(worker->jobs);
    g_free(worker);
}
