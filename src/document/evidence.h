/* The pull requests behind a document's figures, for a writer whose reader can ask for them. */
#pragma once

#include "document/document.h"

typedef struct {
    guint row;          /* Among the table's rows, and after them the outside ones. */
    const char *remark; /* Its part in the figure, if the list has a remark_title. */
    double value;       /* For sorting by that, or NAN. */
} PtEvidenceEntry;

/* Those behind one figure. It is never empty. */
typedef struct {
    const char *key;   /* For addresses: unique, and the same from one run to the next. */
    const char *title; /* "alice reviewed 12 pull requests in v1.2.0" */
    const char *text;  /* How the figure follows from the list, where it is not its length. */
    const char *remark_title;
    GArray *entries; /* PtEvidenceEntry */
} PtEvidenceList;

struct PtEvidence {
    const PtBlock *table;   /* The scope's pull requests. It is among the document's blocks. */
    const PtBlock *outside; /* With the same columns: others that a list holds, such as the baseline's. */
    GPtrArray *lists;       /* PtEvidenceList */
    GHashTable *by_trail;   /* The same, by each PtTrail that leads anywhere. */
};
