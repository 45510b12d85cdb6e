/* Which zones are bands, and how much of each the later ones leave showing. */
#pragma once

#include "core/draw/draw.h"
#include "core/game/game.h"

/* The part of a zone that later bands leave showing. */
typedef struct
{
  int region, vectogram; /* indices into the game's arrays */
  VgPlayer player;
  gboolean rows;    /* it stands on the left; else below */
  gboolean banded;  /* FALSE for a zone of any other shape, which has no bar and no borders */
  int64_t from, to; /* its rows or columns within the area */
  VgPoint bar[2];   /* the ends of its bar: the border before `from`, and the one after `to` */
  VgBox box;        /* around the drawing of the vectogram; empty if there is no room for it */
  VgPoint origin;   /* of its arrows, */
  double pitch;     /* their scale, */
  VgVec node;       /* and where they are worked out */
} VgBand;

static inline gboolean
vg_band_has_box (const VgBand *band)
{
  return band->box.x1 > band->box.x0;
}

/* A new array of VgBand with no geometry: the bands that reach into @area on @sheet, and one entry
 * for each vectogram whose zones have other shapes. Those of one player and side are together and
 * in order. What both players share is listed once, as E's. */
GArray *vg_game_list_bands (const VgGame *game, VgRect area, VgSheet sheet);
