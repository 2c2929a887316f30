/* Charts that go into a folder: all of them, or those of a Markdown report. @images holds PtFile. */
#pragma once

#include "app/formats.h"

/* Stands for every chart, in place of a name. */
#define PT_ALL_CHARTS "all"

/* Adds every chart in @format, and their alt texts, with paths in @folder. */
gboolean pt_images_add_all(PtReport *report, const PtFormat *format, const char *folder, GPtrArray *images,
                           GError **error);

/* Returns the folder for the images of a Markdown report at @path, or NULL if it is to have none. */
char *pt_images_choose_folder(const PtSession *session, const char *path);
/* Returns the Markdown report whose images are in @folder, and adds those. */
GBytes *pt_images_render_markdown(PtReport *report, const char *folder, GPtrArray *images, GError **error);

/* Makes their folders, and writes those that differ from what is there. */
gboolean pt_images_write(const PtSession *session, const GPtrArray *images, GError **error);
