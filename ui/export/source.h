/* What a figure is exported from: a snapshot of a document, or a drawing such as a plot.
 *
 * A source is reference-counted and may hold memory that grows with the lattice, so drop a
 * reference with vg_clear_later(). */
#pragma once

#include "core/document/document.h"
#include "core/figure/diagram.h"

typedef struct VgSource VgSource;

/* The game as it is now, or with the values and notes of @scene unless that is NULL. If it is not
 * solved yet, the source solves it. Main thread. */
VgSource *vg_source_new_for_document (VgDocument *document, const VgScene *scene);

/* What the window shows, with the game being played: on the whole lattice, or the scene's part. */
VgDiagramOptions vg_source_get_screen (VgDocument *document);

/* Lent; NULL for an artwork. */
const VgGame *vg_source_get_game (const VgSource *source);

/* Whether the document's overlay is still being worked out, which a source cannot do for itself. */
gboolean vg_source_awaits_overlay (VgDocument *document);

/* Takes the artwork's data, which it gives to @free at the end. */
VgSource *vg_source_new_for_artwork (const VgArtwork *artwork, GDestroyNotify free);

VG_DECLARE_SHARED (VgSource, vg_source)

/* Blocks; for one worker at a time. @diagram is not heeded for an artwork. Its area may reach past
 * the lattice, which then grows as it does for --x and --y. */
VgPage *vg_source_lay_out (VgSource *source, const VgDiagramOptions *diagram,
                           const VgPageOptions *page, const VgContext *context, GError **error);
