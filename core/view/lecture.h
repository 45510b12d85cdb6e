/* The notes, known curves and scenes of a file. They change no result, so they are kept apart from
 * the game, and editing them costs no solve. A lecture is shared and edited as a game is. Any
 * thread. */
#pragma once

#include "core/view/scene.h"

#define VG_MAX_SCENES 1000
#define VG_MAX_NOTES 200        /* of the game, and of each scene */
#define VG_MAX_NOTE_LENGTH 1000 /* characters; also of a scene's title and font */
#define VG_MAX_SCENE_NAME 100   /* characters */

typedef struct
{
  /* Each array drops the references that it holds. */
  GPtrArray *notes;  /* of VgLectureNote: shown with any scene, or none */
  GPtrArray *curves; /* of VgKnownCurve: likewise */
  GPtrArray *scenes; /* of VgScene, in the order of the lecture */
} VgLecture;

/* Each gives a lecture that nobody shares yet. */
VgLecture *vg_lecture_new (void);
VgLecture *vg_lecture_copy (const VgLecture *lecture);
VG_DECLARE_SHARED (VgLecture, vg_lecture)

static inline const VgScene *
vg_lecture_get_scene (const VgLecture *lecture, guint index)
{
  return g_ptr_array_index (lecture->scenes, index);
}

/* The index of the scene called @name; or -1, with a VG_ERROR_REQUEST that suggests the nearest. */
int vg_lecture_find_scene (const VgLecture *lecture, const char *name, GError **error);

/* The index of the scene with this id, or -1. */
int vg_lecture_find_id (const VgLecture *lecture, guint id);

/* What a figure is given to draw: the game's notes, and then those of @scene unless it is NULL. The
 * caller unrefs the array. */
GPtrArray *vg_lecture_dup_notes (const VgLecture *lecture, const VgScene *scene);
GPtrArray *vg_lecture_dup_curves (const VgLecture *lecture, const VgScene *scene);

/* Whether there may be @count scenes, or @count notes in one list. The error carries @line. */
gboolean vg_lecture_check_scene_count (guint count, int line, GError **error);
gboolean vg_lecture_check_note_count (guint count, int line, GError **error);

/* Checks the limits, that names are given and unique, and that @game has the parameters and
 * coordinates that the scenes name. The error carries the line. */
gboolean vg_lecture_validate (const VgLecture *lecture, const VgGame *game, GError **error);

/* The lecture for the game @after, which is an edit of @before: scenes follow a parameter or a
 * coordinate to its new name, and forget one that is removed; curves follow any name. It is
 * @lecture again, with a new reference, if none has to. */
VgLecture *vg_lecture_follow_edit (const VgLecture *lecture, const VgGame *before,
                                   const VgGame *after);
