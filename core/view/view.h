/* What is shown of a game. A view is a plain value: copy it by assignment. It never changes a
 * result. Any thread. */
#pragma once

#include "core/base/error.h"
#include "core/study/settings.h"
#include "core/text/label.h"

typedef enum
{
  VG_LAYER_VALUES,     /* V_E above right of each node and V_P below left */
  VG_LAYER_MOVES,      /* the optimal moves at every node */
  VG_LAYER_PATHS,      /* all optimal trajectories from the pins and the selected node */
  VG_LAYER_BARRIER,    /* with its arrows, and the nodes on its wrong side */
  VG_LAYER_REGIONS,    /* won, drawn and lost; in a pursuit, the escape region */
  VG_LAYER_HEAT,       /* the first player's values as colours */
  VG_LAYER_CHOICES,    /* how many optimal moves each player has */
  VG_LAYER_STAGES,     /* the order in which the book fills in its diagram */
  VG_LAYER_VECTOGRAMS, /* beside their bands */
  VG_LAYER_CYCLES,     /* critical sets, and where play never ends */
  VG_LAYER_DIRECT,     /* the barrier of the direct method */
  VG_LAYER_ZONES,      /* the zones of `zone_player`, tinted */
  VG_LAYER_LOSING,     /* the losing positions of a heap game */
  VG_LAYER_COMPARE,    /* what differs from a reference solution */
  VG_LAYER_OVERLAY,    /* the barriers of several settings */
  VG_LAYER_GRUNDY,     /* the Grundy values of a heap game; it needs version 2 */
  VG_LAYER_CONTOURS,   /* lines of equal value; it needs version 2 */
  VG_LAYER_CLOUD,      /* where play is likely to pass, in a game with chance */
  VG_N_LAYERS,
} VgLayer;

/* A set of layers. */
typedef guint VgLayers;
#define VG_LAYER_BIT(layer) (1U << (layer))

/* The name in files, flags and SVG. The rest of a layer is its record in core/figure/layers. */
const char *vg_layer_get_name (VgLayer layer);

/* Reads names parted by commas or spaces, in any letter case; "none" is the empty set. The error
 * suggests the nearest name. */
gboolean vg_layers_parse (const char *text, VgLayers *layers, GError **error);

/* The names, parted by @separator. The caller frees it. */
char *vg_layers_to_string (VgLayers layers, const char *separator);

#define VG_MAX_PINS 64
#define VG_STAGE_ALL (-1)

typedef struct
{
  VgLayers layers;
  VgPlayer first; /* for the barriers, regions, heat map and the selected node's paths */
  VgAxes axes;
  VgPlayer zone_player;
  VgSheet sheet;      /* read it through vg_view_get_sheet(); the selection is on it */
  const char *panels; /* interned: the sheets that stand side by side, as a filter; or NULL */
  int64_t stage;      /* with the stages layer: the last stage filled in, from 0, or VG_STAGE_ALL */
  gboolean has_trial; /* with the direct layer: the method has got as far as trying `trial` */
  VgVec trial;
  gboolean hides_arrows; /* of the barrier, which is then its circles alone */
  gboolean one_play;     /* with the paths layer: one line of best moves from each start */
  gboolean hides_notes, hides_curves;
  gboolean has_selection; /* both players' optimal moves are drawn at `selection` */
  VgVec selection;

  /* With tokens, `selection` and `sheet` are where all the pieces stand, whether or not their moves
   * are drawn. See pieces.h. */
  gboolean has_pieces;
  const char *token; /* interned: the name of the one whose slice is drawn, or NULL */
  guint n_pins;
  VgState pins[VG_MAX_PINS]; /* the starts of trajectories */
  /* With the overlay layer: a parameter and its settings, both interned; NULL if not chosen. */
  const char *varied, *settings;
  const char *played; /* interned: a game that somebody played, drawn over the layers; or NULL */
  const char
      *levels; /* interned: those of the contours, as in levels.h; NULL to have them chosen */
} VgView;

/* How a game with no saved view opens in the window: values, barrier and vectograms, E first. */
void vg_view_init (VgView *view);

/* Takes the barrier out of the default layers if @game can have none. Nobody asked for it there, so
 * it must not bring a warning. With tokens, and where the values are chances of winning, the
 * regions take its place. */
void vg_view_suit_default_layers (VgView *view, const VgGame *game);

gboolean vg_view_equal (const VgView *a, const VgView *b);

/* Whether they have the same pins, overlay and levels: what takes work to set up again. */
gboolean vg_view_has_same_work (const VgView *a, const VgView *b);

static inline gboolean
vg_view_shows (const VgView *view, VgLayer layer)
{
  return (view->layers & VG_LAYER_BIT (layer)) != 0;
}

void vg_view_set_layer (VgView *view, VgLayer layer, gboolean shown);

/* Whether it has a layer that sets out from the pins and the selected node. */
static inline gboolean
vg_view_needs_starts (const VgView *view)
{
  return vg_view_shows (view, VG_LAYER_PATHS) || vg_view_shows (view, VG_LAYER_CLOUD);
}

/* The index of the pin @start, or -1. */
int vg_view_find_pin (const VgView *view, VgState start);

/* Does nothing if @start is pinned already. Fails with VG_ERROR_LIMIT past VG_MAX_PINS. */
gboolean vg_view_add_pin (VgView *view, VgState start, GError **error);
void vg_view_remove_pin (VgView *view, VgState start);

/* Either may be NULL: no overlay is chosen. The caller unrefs the result. */
void vg_view_set_overlay (VgView *view, const VgSettings *settings);
VgSettings *vg_view_dup_overlay (const VgView *view);

/* An overlay of the parameter @name passes to @successor, or goes if that is NULL. */
void vg_view_replace_parameter (VgView *view, const char *name, const char *successor);

/* A game as its start and the steps (of VgDeed) that were made; passes are left out. The steps
 * need not be allowed ones. NULL @steps, or a NULL result, is no game. */
void vg_view_set_played (VgView *view, VgState start, const GArray *steps);
GArray *vg_view_dup_played (const VgView *view, VgState *start);

/* The name of an attribute of @view that version 1 of the format lacks, or NULL. */
const char *vg_view_find_newer_attribute (const VgView *view);

/* Takes one attribute of a file's <view> into @view, which began as vg_view_init() leaves it. An
 * unknown name or a wrong value is VG_ERROR_INVALID, and changes nothing. The attributes are
 *   show="values barrier"  first="E|P"  axes="book|plain"  zones="E|P"  stage="N|all"
 *   trial="X,Y"  selected="X,Y"  pins="X,Y,E; X,Y,P"  overlay="NAME=2, 4, 8..10"
 *   arrows="true|false"  one="true|false"  played="X,Y,E; DX,DY; DX,DY"  notes="true|false"
 *   sheet="T"  panels="NAME=1, 3..5"  pieces="X,Y,X,Y"  token="NAME"  levels="10%, 0.5, 2..10:2"
 *   curves="true|false"
 * A node or a step has a number for each of the game's coordinates, and `selected` sets the sheet.
 */
gboolean vg_view_set_attribute (VgView *view, const char *name, const char *value, GError **error);

/* Those names, and NULL. */
const char *const *vg_view_get_attribute_names (void);

/* The value of the attribute "axes". */
const char *vg_axes_get_name (VgAxes axes);

/* Name, value, name, value, ..., NULL: the attributes in which @view differs from the default, in a
 * fixed order. Free it with g_strfreev(). */
GStrv vg_view_to_attributes (const VgView *view);
