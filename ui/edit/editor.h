/* What the editing tools and panels of one window share: the parts that are selected, and the one
 * way by which edits reach the document. Main thread only.
 *
 * An edit is committed at once, so that the picture follows it. If solving then shows that it made
 * a formula fail at some node, it is taken back and leaves no trace in the history.
 *
 * Signals:
 *   "changed"                  the game on show or the selected parts
 *   "refused" (author, error)  the step that `author` made was taken back */
#pragma once

#include "core/document/edit/moves.h"
#include "ui/window/window.h"

#define VG_EDIT_RESOURCE(name) "/org/vectogram/Vectogram/ui/edit/" name

#define VG_TYPE_EDITOR (vg_editor_get_type ())
G_DECLARE_FINAL_TYPE (VgEditor, vg_editor, VG, EDITOR, GObject)

/* It belongs to @window and lasts as long, so widgets in the window need no reference to it. */
VgEditor *vg_editor_new (VgWindow *window);

VgWindow *vg_editor_get_window (VgEditor *self);
VgDocument *vg_editor_get_document (VgEditor *self);
VgCanvas *vg_editor_get_canvas (VgEditor *self);

/* The game on show, and the committed one, from which every edit starts. */
const VgGame *vg_editor_get_game (VgEditor *self);
const VgGame *vg_editor_get_base (VgEditor *self);

/* The sheet on show. With tokens it is VG_FLAT, as what is edited is their maps. */
VgSheet vg_editor_get_sheet (VgEditor *self);

/* The token whose map is on show; 0 without tokens. */
int vg_editor_get_token (VgEditor *self);

/* Turns to the map of one of @tokens, which has a bit for each, unless such a one is on show. */
void vg_editor_show_map (VgEditor *self, guint tokens);

/* Calls @follower with @object now, and after every "changed" for as long as @object lasts. */
void vg_editor_follow (VgEditor *self, GCallback follower, gpointer object);

/* Emits "changed", which puts back a widget whose change was not accepted. */
void vg_editor_refresh (VgEditor *self);

/* Whether widgets are being brought up to date, so that their signals are not the user's doing. */
gboolean vg_editor_is_refreshing (VgEditor *self);

/* Indices into the game on show; -1 for none. A vectogram is selected whenever there is one. */
int vg_editor_get_vectogram (VgEditor *self);
int vg_editor_get_move (VgEditor *self);
int vg_editor_get_region (VgEditor *self);
void vg_editor_select_move (VgEditor *self, int vectogram, int move);
void vg_editor_select_region (VgEditor *self, int region);

/* The same for the vectogram, the move and one of its outcomes together. */
VgMovePath vg_editor_get_path (VgEditor *self);
void vg_editor_select_path (VgEditor *self, VgMovePath path);

/* Each takes the result of an edit. If that is NULL, it tells the user *@error, and returns FALSE.
 * A commit is one step in the history, called @label, and ends the preview in any case. */
gboolean vg_editor_commit (VgEditor *self, VgGame *game, GError **error, const char *label);
gboolean vg_editor_preview (VgEditor *self, VgGame *game, GError **error);
void vg_editor_end_preview (VgEditor *self);

/* Commits @game as part of the step that @author, a field or a slider, is making. */
void vg_editor_amend (VgEditor *self, GObject *author, const VgGame *game, const char *label);

/* Ends that step, or takes all of it back. Neither touches the step of another author. */
void vg_editor_seal (VgEditor *self, GObject *author);
void vg_editor_take_back (VgEditor *self, GObject *author);

/* Whether @author has made a step and not ended it. */
gboolean vg_editor_is_amending (VgEditor *self, GObject *author);

/* Whether the last change of the game was @author's. */
gboolean vg_editor_is_author (VgEditor *self, GObject *author);

/* Whether the window is on a projector, where badges and grips would only be clutter. */
gboolean vg_editor_is_presenting (VgEditor *self);

/* Nodes (of VgRect) of the sheet now on show, to ring on the canvas until the game changes; NULL
 * for none. The getter gives NULL on any other sheet. */
void vg_editor_set_marks (VgEditor *self, GArray *marks);
const GArray *vg_editor_get_marks (VgEditor *self);
