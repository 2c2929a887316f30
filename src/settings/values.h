/* Readers for the values of settings. Each may change @text, and replaces what @field points at; its comment
 * names the type of that. */
#pragma once

#include <glib.h>

typedef gboolean (*PtValueFunc)(char *text, void *field, GError **error);

gboolean pt_value_text(char *text, void *field, GError **error);       /* char * */
gboolean pt_value_labels(char *text, void *field, GError **error);     /* GStrv, split at commas alone. */
gboolean pt_value_label_list(char *text, void *field, GError **error); /* The same, of an opened list. */
gboolean pt_value_words(char *text, void *field, GError **error);      /* GStrv */
gboolean pt_value_paths(char *text, void *field, GError **error);      /* GStrv, each from the root. */
gboolean pt_value_logins(char *text, void *field, GError **error);     /* GStrv */
gboolean pt_value_accounts(char *text, void *field, GError **error);   /* The same, or "HOST/LOGIN". */
gboolean pt_value_repos(char *text, void *field, GError **error);      /* GStrv */
gboolean pt_value_switch(char *text, void *field, GError **error);     /* gboolean */
gboolean pt_value_paper(char *text, void *field, GError **error);      /* PtPaper */
gboolean pt_value_flavor(char *text, void *field, GError **error);     /* PtFlavor */
gboolean pt_value_colour(char *text, void *field, GError **error);     /* gint32: 0xRRGGBB */

/* Blanks comments such as " #why" in a value that cannot hold one. These three return @text. */
char *pt_value_cut_comments(char *text);
/* Takes the quotes or the square brackets from around a whole list. */
char *pt_value_open_list(char *text);
/* Cuts the comments and the quotes. */
char *pt_value_trim(char *text);

/* Splits @text, trimmed, at commas, semicolons and spaces. */
GStrv pt_value_split(char *text);
