/* Does jobs on another core, while its owner goes on. */
#pragma once

#include <glib.h>

typedef struct PtWorker PtWorker;
typedef void (*PtJobFunc)(gpointer data);

PtWorker *pt_worker_new(void);
/* Jobs begin in their order, and two may run at once. With no @worker, the job is done before this returns.
 */
void pt_worker_add(PtWorker *worker, PtJobFunc job, gpointer data);
/* Helps with the jobs that are left, and returns when all are done. Frees @worker, which may be NULL. */
void pt_worker_finish(PtWorker *worker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtWorker, pt_worker_finish)
