#pragma once

#include "core/analysis/cache.h"

/* Where a player should put his tokens, if the other puts his own afterwards. See cache.h. */

typedef struct
{
  VgState state; /* his best place, and the other's best reply to it */
  VgValue value;
  gboolean is_capture; /* it leaves the other no node outside a capture: `state` is one of those */
  int64_t n_places;    /* that he has */
  int64_t n_best;      /* that are worth `value` */
  int64_t n_ahead;     /* from which he is ahead against every reply */
} VgPlacement;

/* For @player's tokens, with @first to move. The other replies only where play can start, if he
 * can. Of equal places it takes the one nearest the middle of the lattice, and of equal replies the
 * first. VG_ERROR_REQUEST unless each player has a token that can stand somewhere. */
gboolean vg_placement_find (VgCache *cache, VgPlayer player, VgPlayer first, VgPlacement *placement,
                            const VgContext *context, GError **error);

/* The result in whole, translated sentences. The caller frees it. */
char *vg_placement_describe (const VgPlacement *placement, const VgGame *game, VgPlayer player);
