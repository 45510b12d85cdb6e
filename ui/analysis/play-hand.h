/* A person's hand in play: it picks marks, and with tokens moves his pieces on the map. */
#pragma once

#include "ui/analysis/match.h"
#include "ui/canvas/canvas.h"

/* A plain value: set the first two fields, and leave the rest 0. */
typedef struct
{
  VgCanvas *canvas;
  VgMatch *match;

  int pressed; /* the token under the pointer when it went down, or -1 */
  VgPointer origin;
  gboolean is_dragging;
  gboolean has_aim; /* the keys have picked out a node */
  VgVec aim;
} VgHand;

/* Puts the pieces where the match has them. Call it whenever that changes. */
void vg_hand_follow_match (VgHand *hand);

/* As in VgToolFuncs. A press is taken if it is on a mark, or on a piece that is to move. */
gboolean vg_hand_press (VgHand *hand, const VgPointer *pointer);
void vg_hand_drag (VgHand *hand, const VgPointer *pointer);
void vg_hand_release (VgHand *hand, const VgPointer *pointer);
const char *vg_hand_hover (VgHand *hand, const VgPointer *pointer);
gboolean vg_hand_key (VgHand *hand, guint keyval); /* only with tokens */
void vg_hand_draw (VgHand *hand, cairo_t *cr);
