/* What the files of the document share. */
#pragma once

#include "core/document/document.h"
#include "core/document/history.h"

typedef enum
{
  VG_DOCUMENT_REPLACED,
  VG_DOCUMENT_GAME_CHANGED,
  VG_DOCUMENT_VIEW_CHANGED,
  VG_DOCUMENT_AXES_CHANGED,
  VG_DOCUMENT_LECTURE_CHANGED,
  VG_DOCUMENT_SCENE_SHOWN,
  VG_DOCUMENT_SOLVE_CHANGED,
  VG_DOCUMENT_PICTURE_CHANGED,
  VG_DOCUMENT_REFERENCE_CHANGED,
  VG_DOCUMENT_HISTORY_CHANGED,
  VG_DOCUMENT_ACTIVITY_CHANGED,
  VG_DOCUMENT_N_SIGNALS,
} VgDocumentSignal;

typedef struct
{
  VgSolution *solution;
  VgCache *cache;
  VgMemo *memo;
  GPtrArray *workings; /* of VgWorkings, one for each sheet that was on show; may be NULL */
} VgResult;

/* An edit that changed the coordinates, and what it made of the view. */
typedef struct
{
  VgGame *game; /* before it */
  VgView before, after;
} VgReshaping;

struct _VgDocument
{
  GObject parent_instance;

  VgHistory *history;
  VgGame *shown;
  VgGame *saved, *saved_reference;
  VgView saved_view; /* trimmed */
  gboolean previewing, closed;
  VgView view;
  VgState asked;             /* the view's position, before an edit pushed it aside */
  GArray *sheets;            /* of VgSheet: those on show */
  GArray *reshapings;        /* of VgReshaping, the latest last */
  VgLayers spoilers, hidden; /* the second were taken out of the view, and will come back */
  gboolean playing;
  VgLine *played; /* may be NULL */
  gboolean is_posed;
  VgState pose;
  gsize film_moves;
  GList *runners; /* not owned; the last to become busy comes first */

  VgLecture *lecture, *saved_lecture; /* the first is the one last announced */
  GPtrArray *notes, *curves;
  guint scene_id;  /* of the scene on show, or 0 */
  VgView own_view; /* what `view` and `hidden` were before the first scene */
  VgLayers own_hidden;

  VgRunner *solver, *layer_runner;
  VgSolveState state;
  GError *error;
  VgBoard *board;    /* of the game on show, or NULL if it is not compiled yet */
  VgBoard *stand_in; /* what is drawn until then */
  VgResult current;  /* of the game on show */
  VgResult stale;    /* the last complete one of an earlier game */
  GArray *overlays;
  guint grace;          /* while this timer runs, "picture-changed" is held back */
  gboolean grace_spent; /* it ran out, and the document has not settled since */

  VgRunner *reference_runner;
  VgGame *reference_game;
  VgSolution *reference;
  GError *reference_error;
};

void vg_document_emit (VgDocument *self, VgDocumentSignal signal);

/* Makes @game the one on show. The second call brings the game and the lecture of the history. */
void vg_document_show_game (VgDocument *self, const VgGame *game);
void vg_document_show_history (VgDocument *self);

/* The first brings `notes` and `curves` up to date. The second announces a lecture that is another,
 * and leaves a scene that it lacks. */
void vg_document_list_notes (VgDocument *self);
void vg_document_follow_lecture (VgDocument *self);

/* Adds a step in which @game is on show. In a scene, the user's own game keeps its values. */
void vg_document_push (VgDocument *self, const VgGame *game, const VgLecture *lecture,
                       const char *label, const char *key);

/* Gives the values of the scene on show to a step of the history that lacks them. */
void vg_document_stage_step (VgDocument *self);

/* The whole view that the user has, or had before the scenes. */
VgView vg_document_get_own_view (VgDocument *self);

/* Brings the view in step with @game, which is about to take the place of the one on show. */
void vg_document_follow_game (VgDocument *self, const VgGame *game);

/* Puts the selection or the pieces of @view where the game on show has room for them. */
void vg_document_settle_view (VgDocument *self, VgView *view);

/* The view with the pieces where they are drawn. */
VgView vg_document_get_posed_view (VgDocument *self);

/* Brings `sheets` up to date. */
void vg_document_list_sheets (VgDocument *self);

/* Takes out of @view the layers that have just become spoilers, and puts back those that no longer
 * are. */
void vg_document_hide_spoilers (VgDocument *self, VgView *view);

/* Starts to solve the game on show, which is new. It emits only "activity-changed". */
void vg_document_begin_solving (VgDocument *self);

/* Makes @game, which may be NULL, the reference, and starts to solve it. It emits only
 * "activity-changed". */
void vg_document_begin_reference (VgDocument *self, const VgGame *game);

/* Drops every result, the stale one too. */
void vg_document_forget_results (VgDocument *self);

/* Brings the workings up to date, and emits "picture-changed" now or in a moment. */
void vg_document_update_picture (VgDocument *self);

/* Its two halves. */
void vg_document_update_workings (VgDocument *self);
void vg_document_announce_picture (VgDocument *self);

/* Those of @list, which may be NULL, that are of @sheet; or NULL. */
const VgWorkings *vg_workings_find (const GPtrArray *list, VgSheet sheet);
