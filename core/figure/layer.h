/* All that there is to know of one layer. Each file of layers/ defines one such record, and
 * layers.c lists them. Any function may be left out. */
#pragma once

#include "core/figure/painting.h"

typedef enum
{
  VG_TRAIT_RULES = 1 << 0,   /* it shows the rules alone, and needs no solution */
  VG_TRAIT_VALUES = 1 << 1,  /* it shows values, so the reader is told if some are not settled */
  VG_TRAIT_MOVES = 1 << 2,   /* it lists optimal moves, so the solve must settle those too */
  VG_TRAIT_TINTS = 1 << 3,   /* it colours areas, so crowded values do not become a heat map */
  VG_TRAIT_MARKS = 1 << 4,   /* it marks nodes, so labels keep further off */
  VG_TRAIT_EARLY = 1 << 5,   /* it is worked out while the solution is still being filled */
  VG_TRAIT_FOREIGN = 1 << 6, /* it draws the results of other solves, which the request brings */
  VG_TRAIT_ZEROS = 1 << 7,   /* it shows the value 0, so endless play is told apart: see zeros.h */
} VgLayerTraits;

/* One run of vg_workings_compute(). */
typedef struct
{
  VgWorkings *workings;
  const VgWorkings *previous; /* of the same solution; never NULL */
  VgCache *cache;
  const VgRect *area;
  const VgContext *context;
  gboolean on_screen;
} VgWork;

typedef void (*VgPaintFunc) (const VgPainting *painting);

typedef struct
{
  VgLayer layer;
  const char *title, *description; /* to be translated */
  VgLayerTraits traits;

  /* Whether it means anything in @game; if not, VG_ERROR_REQUEST says why. */
  gboolean (*applies) (const VgGame *game, GError **error);
  const char *not_with_chance; /* why it does not apply to such a game, to be translated; or NULL */
  /* On a worker: puts what it needs into the workings. An error becomes a note. */
  gboolean (*work_out) (const VgWork *work, GError **error);

  /* Tells the painting what the rest of the figure must know. FALSE if it cannot be drawn. */
  gboolean (*prepare) (VgPainting *painting);
  VgReadFunc read_number;              /* the values' are written if shown, else the top layer's */
  void (*plan) (VgPainting *painting); /* adds arrows and signs, which are then drawn for it */
  VgPaintFunc tint;                    /* under the lattice */
  VgPaintFunc paint;                   /* over it */
  const char *tint_group;              /* the name of the tints' group, if it draws more */
  gboolean (*has_tint) (const VgPainting *painting); /* whether that group is there; or always */

  /* Whether some of it is left out at this pitch. Numbers are looked after. */
  gboolean (*is_crowded) (VgPainting *painting);
  void (*explain) (const VgPainting *painting, GArray *keys); /* adds to the legend */
  guint rank;                                                 /* there; the least comes first */
} VgLayerSpec;
