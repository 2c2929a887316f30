#pragma once

/* Returns the one script of every page, which the caller frees. */
char *pt_html_script_new(void);
