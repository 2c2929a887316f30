/* md4c wants a blank line above a table, and three dashes under each header. GitHub does not, so few type
 * them. */
#pragma once

/* Returns @markdown with those added. A line that it adds ends in "\r", so that all others keep their
 * numbers. */
char *pt_commentary_mend_tables(const char *markdown);
