#include "core/figure/slots.h"

#include "core/figure/pieces.h"
#include "core/figure/rulers.h"
#include "core/figure/zeros.h"

#include <math.h>

/* In type sizes: from the node to its label's near corner, and from a label to its cell's edge. */
#define CLEAR_ACROSS 0.42
#define CLEAR_UP 0.5
#define CLEAR_OF_DOT 0.3 /* either way, where no node has a ring */
#define EDGE_ACROSS 0.24
#define EDGE_UP 0.17
#define LEAST_ROOM (2 * (CLEAR_UP + VG_FONT_DIGIT_HEIGHT + EDGE_UP))

/* In type sizes: what a pitch has besides the widest label, where they sit well. */
#define EASY_GAP 1.3

/* Of the pitch at which values sit well: below it they have a decimal fewer. */
#define TIGHT_SHARE 0.7
#define MOST_EXTRA_PLACES 3

#define MAX_SAMPLES 128

/* A payoff that is the same for both players is written once, in E's place. */
static VgBounds
read_payoff (const VgPainting *painting, VgState state)
{
  const VgBoard *board = painting->figure->board;
  VgVec node = vg_painting_get_node (painting, state);
  VgValue payoffs[2];

  if (painting->numbers == VG_LAYER_GRUNDY)
    return state.mover == VG_E ? vg_bounds_exactly (0) : VG_BOUNDS_MISSING;
  if (vg_painting_has_tokens (painting) && !vg_pieces_are_captured (painting, state))
    {
      /* A flag says all that there is to say of an exit from a pursuit. */
      if (!painting->game->objective->pays)
        return VG_BOUNDS_MISSING;
      board = painting->map;
      state = vg_state_make (node, VG_FLAT, state.mover);
    }
  if (!vg_board_get_payoff (board, state.node, state.sheet, VG_E, &payoffs[VG_E], NULL)
      || !vg_board_get_payoff (board, state.node, state.sheet, VG_P, &payoffs[VG_P], NULL)
      || (payoffs[VG_E] == payoffs[VG_P]
          && (state.mover == VG_P || vg_axes_find_ruler (painting, node) != NULL)))
    return VG_BOUNDS_MISSING;
  if (!painting->game->objective->pays)
    return payoffs[state.mover] > 0 ? vg_bounds_exactly (VG_INFINITY) : VG_BOUNDS_MISSING;
  return vg_bounds_exactly (payoffs[state.mover]);
}

static VgBounds
read_number (const VgPainting *painting, VgState state)
{
  if (painting->read_number == NULL)
    return VG_BOUNDS_MISSING;

  VgBounds value = vg_painting_get_value (painting, state);
  return vg_bounds_are_missing (value) ? value : painting->read_number (painting, state, value);
}

/* FALSE if another piece stands where it cannot: then the node says nothing. */
static gboolean
read_position (const VgPainting *painting, VgVec node, VgNodeKind *kind)
{
  VgState state = vg_painting_get_state (painting, node, VG_E);

  return vg_board_get_kind (painting->figure->board, state.node, state.sheet, kind, NULL)
         && (*kind == VG_NODE_PLAYABLE || vg_pieces_are_captured (painting, state));
}

static void
read_node (const VgPainting *painting, VgVec node, VgSlot slots[2])
{
  VgNodeKind kind = VG_NODE_WALL;

  if (!vg_board_get_kind (painting->map, node, painting->ground, &kind, NULL)
      || (kind == VG_NODE_PLAYABLE && vg_painting_has_tokens (painting)
          && !read_position (painting, node, &kind)))
    kind = VG_NODE_WALL;
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    {
      VgSlot *slot = &slots[player];
      VgState state = vg_painting_get_state (painting, node, player);

      slot->owner = kind == VG_NODE_TERMINAL ? VG_PART_FENCE : painting->numbers;
      slot->bounds = kind == VG_NODE_TERMINAL   ? read_payoff (painting, state)
                     : kind == VG_NODE_PLAYABLE ? read_number (painting, state)
                                                : VG_BOUNDS_MISSING;
      slot->used = !vg_bounds_are_missing (slot->bounds);
      slot->endless =
          slot->bounds.low == 0 && slot->bounds.high == 0 && vg_zeros_is_endless (painting, state);
    }
}

static VgLabel
get_label (const VgPainting *painting, const VgSlot *slot)
{
  VgLabel label = slot->owner == VG_LAYER_COMPARE
                      ? vg_digits_spell ((VgDigits){ painting->places }, slot->bounds)
                      : vg_painting_spell (painting, slot->bounds);
  VgLabel signed_label = { "+" };

  if (slot->owner != VG_LAYER_COMPARE || slot->bounds.low <= 0 || label.text[0] == '+')
    return label;
  g_strlcat (signed_label.text, label.text, sizeof signed_label.text);
  return signed_label;
}

static VgFont
get_font (const VgSlot *slot, double size)
{
  return (
      VgFont){ size,
               slot->owner == VG_PART_FENCE
                   || (vg_bounds_are_exact (slot->bounds) && ABS (slot->bounds.low) == VG_INFINITY),
               !vg_bounds_are_exact (slot->bounds) };
}

static double
measure (const VgPainting *painting, const VgSlot *slot, double size)
{
  return vg_font_measure (get_font (slot, size), get_label (painting, slot).text)
         + (slot->endless ? VG_ZEROS_SIGN_WIDTH * size : 0);
}

static gboolean
may_have_room (const VgPainting *painting)
{
  return painting->pitch
             >= LEAST_ROOM * vg_viewport_get_least_type (painting->viewport) * (1 - 1e-9)
         && vg_rect_size (painting->visible) <= VG_MAX_LABELLED_NODES;
}

/* In ems. It looks at every label that may be drawn, and otherwise at a sample. */
static double
find_widest (const VgPainting *painting)
{
  VgRect nodes = painting->visible;
  int64_t side = MAX (vg_rect_width (nodes), vg_rect_height (nodes));
  int64_t stride = may_have_room (painting)
                       ? 1
                       : MAX (1, side / (painting->viewport->on_screen ? 16 : MAX_SAMPLES));
  double widest = 0;

  if (stride > 1 && !painting->viewport->on_screen && painting->numbers == VG_LAYER_VALUES
      && !vg_bounds_are_missing (painting->range))
    widest = MAX (
        measure (painting, &(VgSlot){ .bounds = vg_bounds_exactly (painting->range.low) }, 1),
        measure (painting, &(VgSlot){ .bounds = vg_bounds_exactly (painting->range.high) }, 1));
  for (int64_t x = nodes.x1; x >= nodes.x0; x -= stride)
    for (int64_t y = nodes.y1; y >= nodes.y0; y -= stride)
      {
        VgSlot slots[2];

        read_node (painting, (VgVec){ x, y }, slots);
        for (VgPlayer player = VG_E; player <= VG_P; player++)
          if (slots[player].used)
            widest = fmax (widest, measure (painting, &slots[player], 1));
      }
  return widest;
}

/* Values give up a decimal before they become small, and on a screen they take more as room allows.
 * Returns by how many they change. */
static int
fit_places (const VgPainting *painting, double widest)
{
  double spare = painting->pitch / painting->em - (widest + EASY_GAP);

  if (!painting->has_chance || painting->numbers == VG_PART_FENCE)
    return 0;
  if (painting->pitch < TIGHT_SHARE * (widest + EASY_GAP) * painting->em)
    return painting->places > 1 ? -1 : 0;
  return painting->viewport->on_screen ? (int) CLAMP (spare / 2 - 1, 0, MOST_EXTRA_PLACES) : 0;
}

void
vg_slots_measure (VgPainting *painting)
{
  double least = vg_viewport_get_least_type (painting->viewport), widest, room, size;

  widest = fmax (find_widest (painting), painting->viewport->label_room - EASY_GAP);
  painting->easy_room = MAX (3.7, widest + EASY_GAP);

  int change = fit_places (painting, widest);
  painting->places += change;
  if (change != 0)
    widest = fmax (find_widest (painting), painting->viewport->label_room - EASY_GAP
                                               + change * vg_font_measure ((VgFont){ 1 }, "0"));
  room = MAX (LEAST_ROOM, widest + 2 * EDGE_ACROSS);
  painting->least_pitch = least * room;
  if (!may_have_room (painting) || painting->pitch < painting->least_pitch * (1 - 1e-9))
    return;
  /* Type shrinks only once the fit is somewhat tighter than the easy one. */
  size = painting->pitch / (MAX (3.7, widest + EASY_GAP) - 0.35);
  if (painting->viewport->on_screen)
    size = floor (2 * size) / 2;
  painting->label_size =
      CLAMP (size, least, painting->em * (painting->viewport->on_screen ? 1.3 : 1));
}

/* Puts a label of @width with its near corner @across and @up from the node, or as near that as
 * its cell allows. A wide label reaches back over its node, and a piece pushes it outward. */
static VgBox
place (const VgPainting *painting, VgState state, double width, double across, double up)
{
  VgPoint node = vg_painting_locate (painting, vg_painting_get_node (painting, state));
  double piece = vg_pieces_get_room (painting, vg_painting_get_node (painting, state));
  double size = painting->label_size, height = VG_FONT_DIGIT_HEIGHT * size;

  across = MIN (across + 0.6 * piece,
                painting->pitch / 2 - (piece > 0 ? 0 : EDGE_ACROSS * size) - width);
  up = MIN (up, painting->pitch / 2 - EDGE_UP * size - height);
  if (across < piece && piece > 0)
    up = MAX (up, sqrt (piece * piece - MAX (across, 0) * across));
  if (state.mover == VG_E)
    return (VgBox){ node.x + across, node.y - up - height, node.x + across + width, node.y - up };
  return (VgBox){ node.x - across - width, node.y + up, node.x - across, node.y + up + height };
}

static VgSlot *
get_slots (const VgPainting *painting, VgVec node)
{
  VgRect nodes = painting->visible;

  return &painting->slots[2 * ((node.x - nodes.x0) * vg_rect_height (nodes) + node.y - nodes.y0)];
}

/* Labels hug their node, so that it is plain whose they are, unless marks need the room. */
static VgPoint
get_clearance (const VgPainting *painting, const VgSlot *slot)
{
  if (painting->marked || slot->owner == VG_PART_FENCE)
    return (VgPoint){ CLEAR_ACROSS, CLEAR_UP };
  return (VgPoint){ CLEAR_OF_DOT, CLEAR_OF_DOT };
}

void
vg_slots_plan (VgPainting *painting)
{
  VgRect nodes = painting->visible;
  double size = painting->label_size;

  if (size == 0 || vg_rect_is_empty (nodes)
      || !vg_draw_goes_on (painting->draw, (gsize) vg_rect_size (nodes)))
    return;
  painting->labelled = VG_RECT_EMPTY;
  painting->slots = g_new0 (VgSlot, 2 * (gsize) vg_rect_size (nodes));
  VG_FOR_NODES (node, nodes)
    {
      VgSlot *slots = get_slots (painting, node);

      read_node (painting, node, slots);
      for (VgPlayer player = VG_E; player <= VG_P; player++)
        {
          VgSlot *slot = &slots[player];
          double width = slot->used ? measure (painting, slot, size) : 0;

          /* A column may have been finished since the labels were measured; the next frame has
           * it. */
          slot->used = slot->used && width < painting->pitch;
          slot->box = (VgBox){ .x1 = width };
          if (slot->used)
            painting->labelled = vg_rect_union (painting->labelled, vg_rect_spanning (node, node));
          slot->box =
              vg_slots_get_place (painting, vg_painting_get_state (painting, node, player), 0);
        }
    }
}

VgSlot *
vg_slots_find (const VgPainting *painting, VgState state)
{
  VgSlot *slot;

  if (painting->slots == NULL
      || !vg_rect_contains (painting->visible, vg_painting_get_node (painting, state)))
    return NULL;
  slot = &get_slots (painting, vg_painting_get_node (painting, state))[state.mover];
  return slot->used ? slot : NULL;
}

void
vg_slots_drop (const VgPainting *painting, VgBox box)
{
  VgRect nodes =
      vg_rect_intersect (painting->visible, vg_viewport_get_nodes (painting->viewport, box));

  if (painting->slots != NULL)
    VG_FOR_NODES (node, nodes)
      for (VgPlayer player = VG_E; player <= VG_P; player++)
        if (vg_box_overlaps (get_slots (painting, node)[player].box, box))
          get_slots (painting, node)[player].used = FALSE;
}

VgBox
vg_slots_get_place (const VgPainting *painting, VgState state, guint index)
{
  static const VgPoint shifts[VG_N_PLACES] = { { 0, 0 },     { 0.35, 0 },   { 0, 0.3 },
                                               { -0.28, 0 }, { 0.45, 0.4 }, { -0.28, 0.35 } };
  const VgSlot *slot = &get_slots (painting, vg_painting_get_node (painting, state))[state.mover];
  VgPoint clear = get_clearance (painting, slot);

  return place (painting, state, slot->box.x1 - slot->box.x0,
                (clear.x + shifts[index].x) * painting->label_size,
                (clear.y + shifts[index].y) * painting->label_size);
}

static gboolean
touches_sign (const VgPainting *painting, VgBox box)
{
  for (guint i = 0; i < painting->signs->len; i++)
    if (vg_box_overlaps (g_array_index (painting->signs, VgSign, i).box, box))
      return TRUE;
  return FALSE;
}

void
vg_slots_settle (const VgPainting *painting)
{
  VgRect nodes = painting->visible;

  VG_FOR_NODES (node, nodes)
    for (VgPlayer player = VG_E; player <= VG_P; player++)
      {
        VgSlot *slot = &get_slots (painting, node)[player];
        guint best = 0;

        /* Rows of labels read best in line, so a small gain moves none. */
        for (guint i = 1; i < VG_N_PLACES; i++)
          if (slot->costs[i] < 0.6 * slot->costs[best]
              && !touches_sign (
                  painting,
                  vg_slots_get_place (painting, vg_painting_get_state (painting, node, player), i)))
            best = i;
        if (best > 0)
          slot->box =
              vg_slots_get_place (painting, vg_painting_get_state (painting, node, player), best);
      }
}

static void
paint_slot (const VgPainting *painting, const VgSlot *slot, VgState state)
{
  VgTextStyle style = { get_font (slot, painting->label_size), vg_role_of_player (state.mover) };
  VgVec node = vg_painting_get_node (painting, state);
  /* The anchor is on the side of the node where the label belongs. */
  gboolean right = state.mover == VG_E ? slot->box.x0 <= vg_painting_locate (painting, node).x
                                       : slot->box.x1 < vg_painting_locate (painting, node).x;

  if (slot->owner == VG_PART_FENCE || slot->owner == VG_LAYER_GRUNDY)
    style.role = VG_ROLE_INK;
  else if (!vg_bounds_are_exact (slot->bounds))
    style.role = VG_ROLE_MUTED;
  else if (ABS (slot->bounds.low) == VG_INFINITY && painting->label_size > 0.75 * painting->em)
    style.role = state.mover == VG_E ? VG_ROLE_E_SOFT : VG_ROLE_P_SOFT;
  if (vg_painting_is_stale (painting, slot->owner)
      || !vg_vec_equal (node, vg_painting_get_selected (painting)))
    style.role = vg_painting_dim (painting, slot->owner, style.role);
  /* The usual grey would be lost in their own tints. */
  if (slot->owner == VG_LAYER_GRUNDY && style.role == VG_ROLE_GRID)
    style.role = VG_ROLE_MUTED;
  style.align = right ? VG_ALIGN_RIGHT : VG_ALIGN_LEFT;

  double end = slot->box.x1 - (slot->endless ? VG_ZEROS_SIGN_WIDTH * painting->label_size : 0);
  vg_draw_text (painting->draw, (VgPoint){ right ? end : slot->box.x0, slot->box.y1 },
                get_label (painting, slot).text, style);
  if (slot->endless)
    vg_zeros_draw_sign (painting->draw, (VgPoint){ end, slot->box.y1 }, style);
}

void
vg_slots_paint (const VgPainting *painting, VgLayer owner)
{
  VgRect nodes = painting->visible;

  if (painting->slots == NULL || (owner != painting->numbers && owner != VG_PART_FENCE))
    return;
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    VG_FOR_NODES (node, nodes)
      {
        const VgSlot *slot = &get_slots (painting, node)[player];

        if (slot->used && slot->owner == owner)
          paint_slot (painting, slot, vg_painting_get_state (painting, node, player));
      }
}
