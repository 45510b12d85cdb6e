/* From <scene>, <note> and <curve> to the parts of a lecture that nobody shares yet. Private to
 * core/format. Each adds its part at the end and lends it, or gives NULL. */
#pragma once

#include "core/format/xml.h"
#include "core/view/lecture.h"

VgScene *vg_lecture_read_scene (VgLecture *lecture, const VgXmlElement *element, GError **error);

/* A note has no text yet. What is @in_scene goes to the last scene. */
VgLectureNote *vg_lecture_read_note (VgLecture *lecture, gboolean in_scene,
                                     const VgXmlElement *element, GError **error);
VgKnownCurve *vg_lecture_read_curve (VgLecture *lecture, gboolean in_scene,
                                     const VgXmlElement *element, GError **error);
