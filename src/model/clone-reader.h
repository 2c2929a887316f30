/* A clone, as a sync may use it in place of requests. import/ reads it. */
#pragma once

#include "model/repo.h"

/* Neither function fails. What a clone cannot give for certain it leaves out, and the forge is asked. */
typedef struct {
    const char *folder;
    /* Adds to @batch, with their marks, those of the commits @starts (PtOid) that the clone has, and all
     * their ancestors that @known lacks. */
    void (*read_commits)(const char *folder, const GArray *starts, const PtHistory *known, PtRepo *batch);
    /* Gives their paths to those of the pull requests of @batch whose landed commit holds all their work. */
    void (*read_paths)(const char *folder, PtRepo *batch);
} PtCloneReader;
