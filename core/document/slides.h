/* Scenes as figures, and a lecture as one PDF with a slide for each. These calls block. Any thread,
 * one at a time; the slides hold a solution, so free them off the main thread. */
#pragma once

#include "core/figure/diagram.h"

/* What @scene shows of @game, which has the scene's values. @file_view lends its axes. */
VgDiagramOptions vg_scene_get_diagram (const VgScene *scene, const VgGame *game,
                                       const VgView *file_view);

/* The page of @scene as a figure of its own, with the title decided, and as a slide. A slide has
 * its own size and type size, and is titled with the scene's name if need be. */
VgPageOptions vg_scene_get_page (const VgScene *scene, const VgGame *game);
VgPageOptions vg_scene_get_slide (const VgScene *scene);

typedef struct VgSlides VgSlides;

VgSlides *vg_slides_new (const char *title);
void vg_slides_free (VgSlides *slides);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgSlides, vg_slides_free)

/* Adds a slide, with @name in the outline and in its warnings and errors. @request has no solution:
 * slides that follow one another share one where they can. */
gboolean vg_slides_add (VgSlides *slides, const char *name, const VgDiagramRequest *request,
                        const VgPageOptions *options, const VgContext *context, GError **error);

/* Translated sentences; NULL-terminated. */
const char *const *vg_slides_get_warnings (const VgSlides *slides);

/* Once, after at least one slide. The caller commits @output. */
gboolean vg_slides_write (VgSlides *slides, VgOutput *output, GError **error);
