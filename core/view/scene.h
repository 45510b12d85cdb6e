/* Notes and scenes. Like the parts of a game, they are reference-counted, immutable once shared,
 * and carry their `line` and `comment`. Any thread. */
#pragma once

#include "core/draw/options.h"
#include "core/view/curve.h"
#include "core/view/view.h"

/* Text at a node. One outside the lattice is kept, and is not drawn. */
typedef struct
{
  VgVec node;
  VgSheet sheet; /* VG_FLAT: it is on every sheet */
  char *text;    /* it may have several lines */
  int line;
  char *comment;
} VgLectureNote;

VgLectureNote *vg_lecture_note_new (VgVec node, const char *text);
VgLectureNote *vg_lecture_note_copy (const VgLectureNote *note);
VG_DECLARE_SHARED (VgLectureNote, vg_lecture_note)

/* An array of VgLectureNote that drops its references, with the notes of @notes if that is not
 * NULL. */
GPtrArray *vg_lecture_notes_new (const GPtrArray *notes);

typedef struct
{
  const char *name; /* interned */
  VgNumber value;
} VgSceneValue;

typedef enum
{
  VG_BLANKS_NONE,
  VG_BLANKS_EMPTY,  /* an exercise sheet */
  VG_BLANKS_FILLED, /* its answer key */
} VgBlanks;

/* A picture of the game, and how it is exported. */
typedef struct
{
  guint id; /* a copy keeps it, so it tells a scene through its edits; never 0 */
  char *name;
  VgView view;       /* read it through vg_scene_get_view() */
  gboolean has_axes; /* else view.axes means nothing */
  GArray *values;    /* of VgSceneValue; a parameter that is not here keeps the game's value */
  VgRect area;       /* read it through vg_scene_get_area(); VG_RECT_ALL for the whole lattice */
  VgBlanks blanks;
  /* As vg_page_options_init() leaves it where the scene does not say. Its strings are interned. A
   * NULL title is the game's, and an empty one is none. A scene has no format and no fragment. */
  VgPageOptions page;
  GPtrArray *notes;  /* of VgLectureNote: shown in this scene alone */
  GPtrArray *curves; /* of VgKnownCurve: likewise */
  int line;
  char *comment;
} VgScene;

/* A scene with the default of every attribute. */
VgScene *vg_scene_new (const char *name);
VgScene *vg_scene_copy (const VgScene *scene);
VG_DECLARE_SHARED (VgScene, vg_scene)

/* The view to draw. @file_view lends its axes to a scene that names none. */
VgView vg_scene_get_view (const VgScene *scene, const VgView *file_view);

/* The part of @game's lattice to draw: all of it, if the scene's area misses it. */
VgRect vg_scene_get_area (const VgScene *scene, const VgGame *game);

/* @game with the scene's values, or a new reference to @game if it has them already. A value for a
 * parameter that @game lacks is passed over. NULL, with an error that names the scene, if the
 * values spoil a range or a formula. */
VgGame *vg_scene_dup_game (const VgScene *scene, const VgGame *game, GError **error);

/* Takes @page into a scene that nobody shares yet. */
void vg_scene_set_page (VgScene *scene, const VgPageOptions *page);

/* The attributes of <scene>, "name" first; NULL-terminated. Free the array with g_free(). */
const char **vg_scene_list_attributes (void);

/* Takes one of them, other than the name, into a scene that nobody shares yet. Besides those of a
 * view, they are
 *   set="a=3, b=4"  x="0..9"  y="2.."  blanks="true|false|key"
 *   width="85mm"  type-size="9"  style="colour|book"  title="TEXT"  legend="true|false"
 *   font="NAME"  dpi="300" */
gboolean vg_scene_set_attribute (VgScene *scene, const char *name, const char *value,
                                 GError **error);

/* Name, value, name, value, ..., NULL, as vg_view_to_attributes() gives them. */
GStrv vg_scene_to_attributes (const VgScene *scene);
