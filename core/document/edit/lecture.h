/* Edits of the scenes, notes and curves. Each returns a lecture that the caller unrefs, which
 * vg_document_commit_lecture() goes on to check. Any thread. */
#pragma once

#include "core/view/lecture.h"

/* A scene with the first free name of "Scene 1", "Scene 2" and so on, from their number on. */
VgScene *vg_edit_new_scene (const VgLecture *lecture);

/* Puts @scene before the one at @index, or in its place. */
VgLecture *vg_edit_insert_scene (const VgLecture *lecture, guint index, const VgScene *scene);
VgLecture *vg_edit_replace_scene (const VgLecture *lecture, guint index, const VgScene *scene);

VgLecture *vg_edit_rename_scene (const VgLecture *lecture, guint index, const char *name);
VgLecture *vg_edit_move_scene (const VgLecture *lecture, guint from, guint to);
VgLecture *vg_edit_remove_scene (const VgLecture *lecture, guint index);

/* In the notes of the scene at @scene, or of the game if that is -1: puts @note in place of @old.
 * With no @old it adds, and with no @note it removes. */
VgLecture *vg_edit_replace_note (const VgLecture *lecture, int scene, const VgLectureNote *old,
                                 const VgLectureNote *note);

/* The same for the curves, by the index of the old one, which is -1 to add. */
VgLecture *vg_edit_replace_curve (const VgLecture *lecture, int scene, int old,
                                  const VgKnownCurve *curve);

/* @old, or a new note at @node if that is NULL, with the typed @text. NULL if that is blank. */
VgLectureNote *vg_edit_write_note (const VgLectureNote *old, VgVec node, const char *text);
