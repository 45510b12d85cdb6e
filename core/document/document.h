/* A game being worked on: its history, how it is shown, and its solution, which follows every
 * change from a worker thread. Main thread only; what a getter lends is good until the next turn of
 * the main loop or the next change. Free a reference to a solution with vg_free_later().
 *
 * Signals, none with arguments:
 *   "replaced"          another game was opened: forget all that belonged to the last one. The
 *                       three signals below follow.
 *   "game-changed"      vg_document_get_game() is another: an edit, a preview, undo or redo
 *   "view-changed"      vg_document_get_view() or vg_document_get_position() is another
 *   "axes-changed"      it has other axes, so nodes have other names
 *   "lecture-changed"   vg_document_get_lecture() or vg_document_get_scene() is another
 *   "scene-shown"       vg_document_show_scene() has changed the picture; "lecture-changed" follows
 *   "solve-changed"     vg_document_get_solve_state() or vg_document_get_solution() is another
 *   "picture-changed"   there is something new to draw. After a change it waits a moment for the
 *                       solution and the workings, so that what follows it does not flicker.
 *   "reference-changed" the reference is another, or has been solved
 *   "history-changed"   what can be undone or redone, or the modified mark
 *   "activity-changed"  some runner started, stopped or made progress */
#pragma once

#include "core/base/runner.h"
#include "core/figure/figure.h"
#include "core/format/vgame.h"

#include <gio/gio.h>

#define VG_TYPE_DOCUMENT (vg_document_get_type ())
G_DECLARE_FINAL_TYPE (VgDocument, vg_document, VG, DOCUMENT, GObject)

/* Every game given to a document must have passed vg_game_finish(). The document takes its own
 * reference to a game and its own copy of a view. A NULL @view is the default one. */
VgDocument *vg_document_new (const VgGame *game, const VgView *view);

/* Starts afresh with @game, unmodified and with no history. The last two may be NULL. */
void vg_document_replace (VgDocument *self, const VgGame *game, const VgView *view,
                          const VgGame *reference, const VgLecture *lecture);

/* Abandons the jobs of all its runners, so that no `done` is called from now on. */
void vg_document_close (VgDocument *self);

/* The game on show: the preview while there is one, else the committed game. */
const VgGame *vg_document_get_game (VgDocument *self);

/* The game that an edit starts from, and each preview of a drag. It is the one that would be saved,
 * but for the values of a scene on show. */
const VgGame *vg_document_get_committed_game (VgDocument *self);

/* The board of the game on show. It is compiled on demand if the worker has not got that far. */
const VgBoard *vg_document_get_board (VgDocument *self);

/* Makes @game the game, as one step that @label names for Undo ("Add move"), and ends any preview.
 * Committing the game just previewed keeps its solution. The committed game itself makes no step.
 */
void vg_document_commit (VgDocument *self, const VgGame *game, const char *label);

/* The same, but it joins the last step if that was made with an equal @key and not sealed since:
 * for typing in a field or moving a slider. Saving, undo and redo seal too. */
void vg_document_commit_merging (VgDocument *self, const VgGame *game, const char *label,
                                 const char *key);
void vg_document_seal (VgDocument *self);

/* Shows and solves @game with no step in the history, until a commit or a NULL @game. */
void vg_document_preview (VgDocument *self, const VgGame *game);
gboolean vg_document_is_previewing (VgDocument *self);

/* The label of the step that would be undone or redone, or NULL if there is none. */
const char *vg_document_get_undo_label (VgDocument *self);
const char *vg_document_get_redo_label (VgDocument *self);
void vg_document_undo (VgDocument *self);
void vg_document_redo (VgDocument *self);

/* Takes back the last step as if it had never been made: it cannot be redone. */
void vg_document_retract (VgDocument *self);

/* What is to be saved, with no path. The caller clears it. */
VgContents vg_document_dup_contents (VgDocument *self);

/* Whether the game, the lecture, the reference, the pins or the overlay differ from those last
 * opened or saved. The rest of the view is only a way of looking, and does not count. */
gboolean vg_document_is_modified (VgDocument *self);

/* Records that @contents, from vg_document_dup_contents(), are on disk; NULL if nothing is. */
void vg_document_mark_saved (VgDocument *self, const VgContents *contents);

/* To change the view, copy it, change the copy and set that. It is no step in the history.
 *
 * When stepping through the stages or the direct method begins, or play does, the layers that would
 * give the answer away leave the view. They are saved with it, and come back afterwards. */
const VgView *vg_document_get_view (VgDocument *self);
void vg_document_set_view (VgDocument *self, const VgView *view);

/* The view's sheet, which is always one of the game on show. Turning to another costs no solve; the
 * nearest is taken for one that the game lacks. */
VgSheet vg_document_get_sheet (VgDocument *self);
void vg_document_set_sheet (VgDocument *self, VgSheet sheet);

/* Fails with VG_ERROR_REQUEST, which gives the range, unless the game on show has @sheet. */
gboolean vg_document_check_sheet (VgDocument *self, VgSheet sheet, GError **error);

/* The sheets on show (of VgSheet), in order: the view's panels, and its own sheet in any case. */
const GArray *vg_document_get_sheets (VgDocument *self);

/* The place of @sheet among them, or -1. */
int vg_document_find_sheet (VgDocument *self, VgSheet sheet);

/* While the solver has not come to the view's sheet: the finished sheet that is nearest on its way.
 */
gboolean vg_document_find_front (VgDocument *self, VgSheet *front);

/* The selected state, whether or not it is marked as such. With tokens it is where the pieces are
 * drawn. One that cannot stand on its node steps aside until it can again, unless it is the
 * selected node: that is also the keyboard's way to a wall. */
VgState vg_document_get_position (VgDocument *self);

/* The token whose slice is drawn; 0 without tokens. */
int vg_document_get_token (VgDocument *self);
void vg_document_choose_token (VgDocument *self, int token);

/* Moves one piece, and selects the position. Without tokens, @token is 0. */
void vg_document_put_piece (VgDocument *self, int token, VgVec node);

/* Draws the pieces, and the slice, at @position for a while: in play, or in a film. The view, and
 * so what is saved, keeps its own. NULL ends this, and so does an edit or another position in the
 * view. Unless @film_moves is 0, lines of play are drawn only so far. */
void vg_document_pose (VgDocument *self, const VgState *position, gsize film_moves);
gsize vg_document_get_film_moves (VgDocument *self);

/* Switching on the stages or the direct method also goes to their first step. */
void vg_document_set_layer (VgDocument *self, VgLayer layer, gboolean shown);

/* Sets @view just as it is, and forgets what was hidden. */
void vg_document_show_view (VgDocument *self, const VgView *view);

/* The view with the layers that are hidden for the moment. */
VgView vg_document_get_whole_view (VgDocument *self);

/* The view with the game that is being played: all that a figure of the screen needs. */
VgView vg_document_get_shown_view (VgDocument *self);

/* Whether a person plays, and the game so far, which may be NULL. */
void vg_document_set_playing (VgDocument *self, gboolean playing);
void vg_document_set_played (VgDocument *self, const VgLine *line);

/* Whether the value and the optimal moves of @state must not be told now. */
gboolean vg_document_conceals (VgDocument *self, VgState state);

/* How the game's nodes are named, here and on the axes. */
VgAxes vg_document_get_axes (VgDocument *self);

/* The notes and the scenes; never NULL. They follow the game's parameters through its edits. */
const VgLecture *vg_document_get_lecture (VgDocument *self);

/* As vg_document_commit_merging(), but it costs no solve. It fails if @lecture is not valid. */
gboolean vg_document_commit_lecture (VgDocument *self, const VgLecture *lecture, const char *label,
                                     const char *key, GError **error);

/* Shows the scene at @index, with its view and its values, or with -1 goes back to the user's own.
 * Those are what is saved meanwhile, so this modifies nothing, and nor does setting a parameter
 * during a scene. Any other edit is made in the user's own game too. */
void vg_document_show_scene (VgDocument *self, int index);

/* The scene last shown, though the view may have changed since. -1 and NULL if there is none. */
int vg_document_get_scene_index (VgDocument *self);
const VgScene *vg_document_get_scene (VgDocument *self);

/* Fails if the values of the scene on show spoil a range. It is shown with the game's own then. */
gboolean vg_document_check_scene (VgDocument *self, GError **error);

/* Whether the view or the values have changed from those that the scene on show keeps. */
gboolean vg_document_has_left_scene (VgDocument *self);

/* The notes, or the curves, of the game and then of that scene. The array never changes. */
const GPtrArray *vg_document_get_notes (VgDocument *self);
const GPtrArray *vg_document_get_curves (VgDocument *self);

/* Gives @scene, which nobody shares yet, the view and the values that are on show. */
void vg_document_capture (VgDocument *self, VgScene *scene);

typedef enum
{
  VG_SOLVE_RUNNING,
  VG_SOLVE_DONE,
  VG_SOLVE_FAILED,
  VG_SOLVE_CANCELLED,
} VgSolveState;

VgSolveState vg_document_get_solve_state (VgDocument *self);

/* The final solution of the game on show; NULL unless the state is VG_SOLVE_DONE. Never stale. */
const VgSolution *vg_document_get_solution (VgDocument *self);

/* Where to ask for any analysis of that solution; NULL when it is. */
VgCache *vg_document_get_cache (VgDocument *self);

/* What is known so far of the game on show: it may be unfinished, or NULL. Never stale. */
const VgSolution *vg_document_get_solution_so_far (VgDocument *self);

/* Why the state is VG_SOLVE_FAILED, else NULL. */
const GError *vg_document_get_solve_error (VgDocument *self);

/* Starts again after a failure or a cancellation. */
void vg_document_solve (VgDocument *self);

/* What the layers need, or NULL. It is of the game on show, but may lag behind the view,
 * and so be of another sheet. */
const VgWorkings *vg_document_get_workings (VgDocument *self);

/* Whether none of the solution, the reference and the workings is being worked out. */
gboolean vg_document_is_settled (VgDocument *self);

/* What to draw now. Until something is known of the game on show, it has the last result, marked
 * stale. */
VgFigure vg_document_get_figure (VgDocument *self);
VgFigure vg_document_get_figure_on (VgDocument *self, VgSheet sheet);

/* For the compare and overlay layers; see VgWorkingsRequest. Each is kept by reference, may be
 * NULL, and is dropped when the game is replaced. The overlays are of the view's sheet. */
void vg_document_set_reference (VgDocument *self, const VgSolution *reference);
const VgSolution *vg_document_get_reference (VgDocument *self);
void vg_document_set_overlays (VgDocument *self, GArray *overlays);
GArray *vg_document_get_overlays (VgDocument *self);

/* The game of the reference, or NULL. One that came from a file has no solution until a worker has
 * found it, or at all if that fails: then the error says why. */
const VgGame *vg_document_get_reference_game (VgDocument *self);
const GError *vg_document_get_reference_error (VgDocument *self);

/* A runner whose labelled jobs count as the document's activity, and are abandoned when it closes.
 * The caller unrefs it. */
VgRunner *vg_document_new_runner (VgDocument *self);

/* The runner whose labelled job began last, or NULL if none is busy. */
VgRunner *vg_document_get_activity (VgDocument *self);
