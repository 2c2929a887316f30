/* An Open Packaging Conventions file: a ZIP of parts, their media types, and their links to each other. */
#pragma once

#include "base/arena.h"

typedef struct {
    PtArena *arena;
    GPtrArray *parts; /* PtPart */
} PtPackage;

typedef struct {
    PtArena *arena;
    const char *path, *media_type;
    GString *content;
    GString *links; /* Its relationships, as elements. */
    guint link_count;
    guint shape_count; /* For the parts that number their shapes. */
} PtPart;

#define PT_OFFICE_LINK(kind) "http://schemas.openxmlformats.org/officeDocument/2006/relationships/" kind
#define PT_OFFICE_TYPE(kind) "application/vnd.openxmlformats-officedocument." kind "+xml"

/* Everything belongs to @arena. The first part stands for the package itself, and has only links. */
PtPackage pt_package_start(PtArena *arena);
/* The content of an XML part starts with its declaration. */
PtPart *pt_package_add(PtPackage *package, const char *path, const char *media_type);
PtPart *pt_package_add_png(PtPackage *package, const char *path, GBytes *png);
/* The same parts always give the same bytes. */
GBytes *pt_package_write(const PtPackage *package, GError **error);

void pt_part_add(PtPart *part, const char *xml);
void pt_part_printf(PtPart *part, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Returns any text, or NULL, as it may stand in an element or an attribute. */
const char *pt_part_escape(const PtPart *part, const char *text);

/* Each returns the number N of the new link, whose id is "rIdN". */
guint pt_part_link(PtPart *part, const char *kind, const PtPart *target);
guint pt_part_link_out(PtPart *part, const char *url);
