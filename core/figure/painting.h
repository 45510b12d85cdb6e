/* The state of one painting of a figure, and the pens and measures that follow from it.
 *
 * A painting has two passes. The first plans: it places the labels, then lists the arrows. The
 * second draws each layer in turn, and breaks every arrow where it would run through a label. Only
 * the selected node's arrows stay whole: the labels in their way are left out. */
#pragma once

#include "core/base/meter.h"
#include "core/base/slice.h"
#include "core/figure/digits.h"
#include "core/figure/fork.h"
#include "core/figure/memo.h"
#include "core/figure/viewport.h"
#include "core/figure/workings.h"
#include "core/solve/optimal.h"

/* What to draw. Everything is borrowed. */
typedef struct
{
  const VgBoard *board;
  const VgView *view;
  const VgSolution *solution; /* may be unfinished; NULL draws the board alone */
  const VgWorkings *workings; /* may be NULL or lag behind the view: what it lacks is left out */
  gboolean stale; /* the solution and workings are an earlier game's: draw them dimmed */
  const char *active_vectogram; /* the name of the one to mark beside the lattice, or NULL */
  const VgLine *trail;          /* the game that is being played, or NULL */
  gboolean has_lit_move;        /* a move of the selected node that stands out */
  VgState lit_from;
  VgStep lit_step;
  VgChance lit_chance;     /* its name and k, if it is a chance move */
  gboolean playing;        /* a person plays */
  const GPtrArray *notes;  /* of VgLectureNote, or NULL; drawn unless the view hides them */
  const GPtrArray *curves; /* of VgKnownCurve, likewise */
  const VgBoard *held; /* while a tip is dragged, the board that the vectograms are laid out for */
  VgSheet sheet;       /* the one that is drawn; VG_FLAT stands for the view's own */
  gboolean is_panel;   /* other sheets stand beside it, so it leaves their moves to them */
  const VgBounds
      *range;   /* of the finite values in the area, on all sheets; NULL if not known yet */
  VgMemo *memo; /* of the solution, or NULL; used only on a screen */

  /* With tokens: where the pieces stand, in place of the view's position. The slice and the
   * selection follow it, but in a panel only the chosen piece does. */
  gboolean has_position;
  VgState position;
  VgState glide_from; /* the pieces are drawn on their way from here, */
  double glide_left;  /* with this share of it still to go; 0 once they have arrived */
  gboolean is_film;   /* lines of play are drawn only as far as `film_moves` of their moves */
  gsize film_moves;
} VgFigure;

/* The sheet that is drawn, which is one of the game's. With tokens it is that of a slice. */
VgSheet vg_figure_get_sheet (const VgFigure *figure);

/* The sheet on which the chosen token's map has the ground that is drawn: VG_FLAT with tokens. */
VgSheet vg_figure_get_ground (const VgFigure *figure);

/* Whether the value of @state is for the reader to find: its stage has not come, or he plays or
 * follows the direct method with the values off. */
gboolean vg_figure_conceals (const VgFigure *figure, VgState state);

/* What is drawn besides the layers. With them, these name the groups of a figure. */
#define VG_PART_SELECTION ((VgLayer) VG_N_LAYERS)
#define VG_PART_TRAIL ((VgLayer) (VG_N_LAYERS + 1))
#define VG_PART_FENCE ((VgLayer) (VG_N_LAYERS + 2))
#define VG_PART_AXES ((VgLayer) (VG_N_LAYERS + 3))
#define VG_PART_GROUND ((VgLayer) (VG_N_LAYERS + 4)) /* owns no arrows and no labels */
#define VG_PART_CURVES ((VgLayer) (VG_N_LAYERS + 5))

/* A label can stand in this many places, to dodge arrows. The first is its usual one. */
#define VG_N_PLACES 6

/* The label of one state. It keeps to its own half of its node's cell, so no two can overlap. */
typedef struct
{
  gboolean used;
  VgLayer owner;
  VgBounds bounds;
  gboolean endless; /* a 0 of endless play */
  VgBox box;
  float costs[VG_N_PLACES]; /* how much arrows would suffer from each place */
} VgSlot;

/* A label that stands outside the cells' slots. */
typedef struct
{
  VgLayer owner;
  VgLabel label;
  VgTextStyle style;
  VgPoint at;
  VgBox box;
  gboolean framed;
  VgRole fill;     /* of the frame; the paper's colour if it is none */
  gboolean points; /* its frame has a point toward `target` */
  VgPoint target;
} VgSign;

typedef struct
{
  VgLayer owner;
  guint family; /* arrows of one family that say the same are drawn once */
  VgState from;
  VgVec step;
  double reach; /* the share of the step that is drawn */
  VgPen pen;
  gboolean leaves;        /* it ends off the nodes that are drawn */
  gboolean far;           /* it ends beyond `near`, and is cut short */
  const VgOption *option; /* what it stands for, if it is one of the selected node's */
  gboolean lit;
  VgStep move; /* `step`, with its other parts */
  int64_t cost;
  gboolean rolled, blocked; /* it is the outcome of a chance move; and went nowhere */
  gboolean priced;          /* the game has costs, and this is an allowed move */
  gboolean laddered;        /* it is told in a list: see ladders.h */
  gboolean faint;           /* it starts on another sheet */
  gboolean arrives;         /* and play goes on from its tip, on this one */
  gboolean cut;             /* its reach was shortened to keep its end in sight */
  double short_by;          /* in page units: it stops at least so far before its end */
  /* Set by vg_arrows_arrange(). */
  double skip;   /* the share that a shorter arrow has drawn already */
  double offset; /* sideways, to clear arrows on the same line */
  gboolean hidden;
} VgArrow;

static inline gboolean
vg_arrow_is_bold (const VgArrow *arrow)
{
  return arrow->lit || (arrow->option != NULL && arrow->option->optimal == VG_VERDICT_YES);
}

/* Whether it changes only the sheet. It is then drawn short and aslant, as if out of the page. */
static inline gboolean
vg_arrow_is_hop (const VgArrow *arrow)
{
  return arrow->step.x == 0 && arrow->step.y == 0 && !vg_step_keeps_sheet (arrow->move);
}

/* A chance move on the lattice. See forks.h. */
typedef struct
{
  VgLayer owner;
  VgState from;
  VgChance chance;
  GArray *outcomes; /* of VgOutcome */
  VgForkStyle style;
  gboolean lit;
} VgPlannedFork;

/* The numbers along the left or the bottom. */
typedef struct
{
  gboolean rows;
  gboolean fenced;     /* the area's edge on this side is a terminal axis */
  gboolean pays;       /* it shows the payoffs of the lattice's edge, not coordinates */
  gboolean pinned;     /* it is held at the window's edge */
  gboolean as_book;    /* those payoffs are y, or -x */
  double size, widest; /* of its type, and of its numbers in ems */
  double near, far;    /* across it: the edge of its numbers next to the lattice, and the other */
  double home;         /* where `far` is when it is not pinned */
} VgRuler;

/* The moves of the selected node. */
typedef struct
{
  GArray *options[2]; /* of VgOption, by player; NULL if none are drawn */
  VgWording wording;
  gboolean partial; /* there were too many, so at most the optimal ones are listed */
} VgSelection;

typedef struct VgPainting VgPainting;

/* The number to write at @state, whose @value is known, or a missing one. */
typedef VgBounds (*VgReadFunc) (const VgPainting *painting, VgState state, VgBounds value);

struct VgPainting
{
  const VgFigure *figure;
  const VgViewport *viewport;
  const VgView *view;
  const VgGame *game;
  gboolean has_chance;
  gboolean all_or_nothing; /* see stakes.h */
  int token;               /* the chosen one, which stands at each node in turn; 0 without tokens */
  VgSheet sheet;           /* of its slice */
  const VgBoard *map;      /* its own, to be asked on the sheet `ground` */
  VgSheet ground;
  VgState position;           /* the selected node on this sheet, and so where the pieces stand */
  gboolean has_selection;     /* the view has one, and it is on this sheet */
  const VgSolution *solution; /* may be NULL */
  const VgWorkings *workings; /* never NULL */
  VgDraw *draw;               /* NULL while measuring */
  VgLayers layers;            /* those of the view that can be drawn */
  VgLayers stale;             /* the layers and parts that are an earlier game's */
  VgLayers behind;            /* the layers that step back for the selected node */
  VgSelection selection;
  gboolean tinted, marked; /* some layer colours areas; some layer puts marks on nodes */
  gboolean bare;           /* a thumbnail */

  /* What the layers tell the rest of the figure, as they prepare. */
  VgRect reach;                        /* the area, with the nodes off it that are drawn too */
  const VgBarrier *rings[VG_N_LAYERS]; /* arrows keep clear of their nodes' marks */
  guint n_rings;

  /* See listing.h. */
  gboolean lists_moves; /* those of every visible state can be afforded */
  VgOptimalReader *reader;
  VgContext context;
  VgAllowance allowance;

  double pitch, em;
  double unit; /* what marks and arrows are sized by: the values' type size, where there are any */
  double band_scale; /* of the vectograms, which give way where room is short */
  VgRect visible;
  VgRect labelled;   /* holds every node that has a label */
  VgBox cells;       /* of the whole area */
  VgRect held;       /* the reach, with the selected node */
  VgRect near;       /* what lies beyond this is too far off for an arrow */
  VgBox clip;        /* no line is drawn past it */
  VgRuler rulers[2]; /* the left one, then the bottom one */
  VgBounds range;    /* of the finite values, for the heat map */

  VgLayer numbers; /* the layer whose numbers stand at the nodes, or VG_PART_FENCE for none */
  VgReadFunc read_number; /* that layer's */

  double label_size;            /* 0 if they have no room */
  int places;                   /* the decimals of a value that is not whole */
  double least_pitch;           /* at which they have */
  double easy_room;             /* the pitch at which they sit well, in type sizes */
  VgSlot *slots;                /* by visible node and player; NULL if there is no room */
  GArray *signs;                /* of VgSign */
  GArray *forks;                /* of VgPlannedFork */
  GArray *arrows;               /* of VgArrow */
  VgLayers arrow_owners;        /* once they are arranged */
  GPtrArray *contours, *curves; /* of VgTrace, by level and by known curve; or NULL */
  /* The arrows of the token that was last asked about, from that node. */
  struct
  {
    GArray *moves; /* of VgMove; NULL if none was */
    int token;
    VgVec node;
  } fan;
};

static inline gboolean
vg_painting_shows (const VgPainting *painting, VgLayer layer)
{
  return (painting->layers & VG_LAYER_BIT (layer)) != 0;
}

static inline VgState
vg_painting_get_state (const VgPainting *painting, VgVec node, VgPlayer mover)
{
  return vg_slice_get_state (painting->sheet, painting->token, node, mover);
}

/* Where @state is drawn. */
static inline VgVec
vg_painting_get_node (const VgPainting *painting, VgState state)
{
  return vg_state_get_token (state, painting->token);
}

static inline VgVec
vg_painting_get_selected (const VgPainting *painting)
{
  return vg_painting_get_node (painting, painting->position);
}

static inline gboolean
vg_painting_has_tokens (const VgPainting *painting)
{
  return vg_game_has_tokens (painting->game);
}

static inline gboolean
vg_painting_is_on (const VgPainting *painting, VgSheet sheet)
{
  return vg_sheet_equal (painting->sheet, sheet);
}

static inline gboolean
vg_painting_is_stale (const VgPainting *painting, VgLayer owner)
{
  return (painting->stale & VG_LAYER_BIT (owner)) != 0;
}

static inline gboolean
vg_painting_is_behind (const VgPainting *painting, VgLayer owner)
{
  return (painting->behind & VG_LAYER_BIT (owner)) != 0;
}

/* Whether a layer's numbers stand at the nodes. */
static inline gboolean
vg_painting_has_numbers (const VgPainting *painting)
{
  return painting->label_size > 0 && painting->numbers != VG_PART_FENCE;
}

/* The most arrows that one layer or node may add. */
static inline gsize
vg_painting_get_arrow_budget (const VgPainting *painting)
{
  return painting->viewport->on_screen ? 2500 : 12000;
}

static inline VgPoint
vg_painting_locate (const VgPainting *painting, VgVec node)
{
  return vg_viewport_to_page (painting->viewport, node);
}

/* Whether nodes are far enough apart for marks of their own. */
static inline gboolean
vg_painting_is_close (const VgPainting *painting)
{
  return painting->pitch >= 0.55 * painting->em
         && vg_rect_size (painting->visible) <= VG_MAX_LABELLED_NODES;
}

/* How far a page follows play: well past the lattice's sides, but not past a cut through it. */
VgRect vg_painting_get_surround (const VgPainting *painting);

/* Whether a mark on every visible node would be few enough to draw. */
gboolean vg_painting_can_mark_all (const VgPainting *painting);

/* The nodes whose arrows are drawn: the visible ones, and a few beyond the window. */
VgRect vg_painting_get_sources (const VgPainting *painting);

/* A solid pen @weight times as wide as an ordinary arrow's. */
VgPen vg_painting_get_pen (const VgPainting *painting, VgRole role, double weight);

/* E's solid pen or P's dashed one. */
VgPen vg_painting_get_move_pen (const VgPainting *painting, VgPlayer player, gboolean soft,
                                double weight);

/* @role, or its dimmed twin if what @owner shows is stale or steps back. */
VgRole vg_painting_dim (const VgPainting *painting, VgLayer owner, VgRole role);

/* @pen as an arrow of @owner is drawn with it. */
VgPen vg_painting_dim_pen (const VgPainting *painting, VgLayer owner, VgPen pen);

/* The value to show at @state: missing if there is none, or its stage has not come. */
VgBounds vg_painting_get_value (const VgPainting *painting, VgState state);

/* A value, with the figure's number of decimals. */
VgLabel vg_painting_spell (const VgPainting *painting, VgBounds value);

/* A summary of all that can be brought into sight; empty until the solution is complete. */
VgSummary vg_painting_summarize (const VgPainting *painting);

/* Draws what lies within the clip. */
void vg_painting_draw_line (const VgPainting *painting, VgPoint from, VgPoint to, VgPen pen);
