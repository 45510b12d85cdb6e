/* What the pad shows: the selected vectogram as it is at one node, on a grid of steps. */
#pragma once

#include "core/figure/fork.h"
#include "core/game/move.h"
#include "core/text/label.h"

typedef struct
{
  GArray *steps;    /* of VgOffer; of a large family, an even sample */
  GArray *heads;    /* of VgPoint: from the centre, of the steps that change only the sheet */
  GArray *arrows;   /* of VgOffer: the steps that are no outcomes */
  GArray *forks;    /* of VgFork: the others, as last laid */
  GPtrArray *notes; /* for each of them: its chance, other coordinates and cost, or "" */
  VgState state;    /* where formulas were worked out */
  gboolean varies;  /* whether the node matters */
  char *problem;    /* why there are no steps, or NULL */
  VgOwner owner;
  int selected;   /* the index of a move, or -1 */
  int outcome;    /* likewise, of the one outcome of it that is selected */
  GArray *shares; /* of VgPadShare */

  int least_reach; /* the steps each way that a fitted pad shows */
  double width, height;
  double pitch;
  VgVec middle; /* the step in the middle of the pad */
  gboolean has_cursor, has_hover;
  VgVec cursor, hover;
} VgPadPicture;

/* Works out the steps of @game's @vectogram (-1: none) at @node of @sheet. Without one it takes a
 * node of the vectogram's zone. @first moves if both players share it. */
void vg_pad_picture_load (VgPadPicture *picture, const VgGame *game, int vectogram,
                          const VgVec *node, VgSheet sheet, VgPlayer first);
void vg_pad_picture_clear (VgPadPicture *picture);

/* The pitch at which every tip is in sight, with room to add more. */
double vg_pad_picture_get_fitting_pitch (const VgPadPicture *picture);

/* Lays the forks out. Call it after loading, and when the size, the pitch or the middle changes. */
void vg_pad_picture_lay (VgPadPicture *picture);

VgPoint vg_pad_picture_to_point (const VgPadPicture *picture, VgVec step);
VgVec vg_pad_picture_to_step (const VgPadPicture *picture, VgPoint point);

gboolean vg_pad_picture_is_selected (const VgPadPicture *picture, const VgOffer *tip);

/* The chance of an outcome, as "33.3%". Empty if the move does not exist at this node. */
VgLabel vg_pad_picture_spell_share (const VgPadPicture *picture, int rule, int outcome);

/* Where @tip, one of the picture's steps, is drawn. */
VgPoint vg_pad_picture_place (const VgPadPicture *picture, const VgOffer *tip);

/* The tip at @point, a selected one if several are, or NULL. */
const VgOffer *vg_pad_picture_pick (const VgPadPicture *picture, VgPoint point);

/* The next tip at the place of @tip that is of another move or outcome, going round; or NULL. */
const VgOffer *vg_pad_picture_find_twin (const VgPadPicture *picture, const VgOffer *tip);

/* The last selected tip, or NULL if there is none at this node. */
const VgOffer *vg_pad_picture_find_selected (const VgPadPicture *picture);

void vg_pad_picture_paint (const VgPadPicture *picture, VgDraw *draw);
