/* From <scene> and <note> to the parts of a lecture that nobody shares yet. Private to core/format.
 * Each adds its part at the end and lends it, or gives NULL. */
#pragma once

#include "core/format/xml.h"
#include "core/view/lecture.h"

VgScene *vg_lecture_read_scene (VgLecture *lecture, const VgXmlElement *element, GError **error);

/* The note has no text yet. If it is @in_scene, it goes to the last scene. */
VgLectureNote *vg_lecture_read_note (VgLecture *lecture, gboolean in_scene,
                                     const VgXmlElement *element, GError **error);
