/* From single elements to the parts of a game that nobody shares yet. Private to core/format. */
#pragma once

#include "core/format/xml.h"
#include "core/game/game.h"

typedef struct
{
  VgGame *game;
  char **comments; /* of the part that was added last */
  /* Its coordinates besides x and y, and their steps, as attributes; NULL-terminated. They are
   * noted beforehand, as an element may use one that stands after it. */
  char *coordinates[VG_MAX_MORE + 1], *steps[VG_MAX_MORE + 1];
} VgReading;

void vg_reading_clear (VgReading *reading);

/* Notes the coordinates of the game in @text and of its reference. A fault is left for the reading
 * proper to meet. */
void vg_reading_look_ahead (VgReading *own, VgReading *reference, char *text);

typedef gboolean (*VgPartReader) (VgReading *reading, const VgXmlElement *element, GError **error);

gboolean vg_reading_add_parameter (VgReading *reading, const VgXmlElement *element, GError **error);
gboolean vg_reading_add_rules (VgReading *reading, const VgXmlElement *element, GError **error);
gboolean vg_reading_add_lattice (VgReading *reading, const VgXmlElement *element, GError **error);
gboolean vg_reading_add_coordinate (VgReading *reading, const VgXmlElement *element,
                                    GError **error);
gboolean vg_reading_add_token (VgReading *reading, const VgXmlElement *element, GError **error);
gboolean vg_reading_add_capture (VgReading *reading, const VgXmlElement *element, GError **error);
gboolean vg_reading_add_region (VgReading *reading, const VgXmlElement *element, GError **error);
gboolean vg_reading_add_vectogram (VgReading *reading, const VgXmlElement *element, GError **error);
gboolean vg_reading_add_move (VgReading *reading, const VgXmlElement *element, GError **error);
gboolean vg_reading_add_outcome (VgReading *reading, const VgXmlElement *element, GError **error);

/* A <define>, or a <table> that has no rows yet. */
gboolean vg_reading_add_definition (VgReading *reading, const VgXmlElement *element,
                                    GError **error);

/* Gives the last table the rows in @text, which begins on its line. */
gboolean vg_reading_fill_table (VgReading *reading, const char *text, GError **error);

/* After the last element: vg_game_finish(), and what comes before it. */
gboolean vg_reading_finish (VgReading *reading, GError **error);
