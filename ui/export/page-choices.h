/* The choices of a page that outlast one dialog. All but the text of the title also last from one
 * run of the program to the next. Main thread. */
#pragma once

#include "core/draw/options.h"

typedef struct
{
  VgPageOptions options; /* with interned texts; the title is NULL for the one offered */
  gboolean inches, no_title;
} VgPageChoices;

/* As a scene keeps a page: the title is NULL for the game's own and empty for none. */
VgPageOptions vg_page_choices_get_page (const VgPageChoices *choices);
void vg_page_choices_set_page (VgPageChoices *choices, const VgPageOptions *page);

/* The page to make, where @title is the one offered. */
VgPageOptions vg_page_choices_decide (const VgPageChoices *choices, const char *title);

/* A choice that is missing from the settings, or makes no sense, has its default. */
VgPageChoices vg_page_choices_load (void);

/* Stores those that the user has just changed from @before, and so none that a scene brought. */
void vg_page_choices_store (const VgPageChoices *choices, const VgPageChoices *before);
