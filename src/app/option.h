/* Tables of options: each reads what was typed into one field of some struct, its owner. */
#pragma once

#include <stddef.h>

#include "stats/select/scope.h"

typedef struct PtOption PtOption;
typedef gboolean PtOptionSetter(void *owner, const PtOption *option, const char *value, GError **error);

/* A table ends in one without a name. */
struct PtOption {
    const char *name;
    PtOptionSetter *set; /* NULL for a switch that only chooses a scope. */
    gsize offset;        /* Of its field. */
    PtScopeKind scope;   /* The one that it chooses, if any. */
};

PtOptionSetter pt_option_set_switch; /* gboolean */
/* char *: as it is; without spaces round it; added to a list with commas. */
PtOptionSetter pt_option_set_path, pt_option_set_text, pt_option_add_addresses;
PtOptionSetter pt_option_set_title;                     /* char *: one short line. */
PtOptionSetter pt_option_add_names, pt_option_add_repo; /* GStrv */
PtOptionSetter pt_option_set_time;                      /* PtTime */
PtOptionSetter pt_option_set_seconds;                   /* gint64 */

/* For setters: reads a whole number from @least to @most into the guint of @option. */
gboolean pt_option_read_count(void *owner, const PtOption *option, const char *value, guint least, guint most,
                              GError **error);

/* Returns the option @name of @table, or NULL. */
const PtOption *pt_option_find(const PtOption *table, const char *name);
/* Fails with the nearest name in the NULL-terminated @tables. */
gboolean pt_option_refuse_name(const PtOption *const *tables, const char *name, GError **error);
gboolean pt_option_apply(const PtOption *option, void *owner, const char *value, GError **error);

/* Frees what the options of @table hold. */
void pt_option_clear_all(const PtOption *table, void *owner);
/* Makes @owner, a copy of another's bytes, hold copies of its own. */
void pt_option_copy_all(const PtOption *table, void *owner);
