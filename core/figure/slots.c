/* The numbers at the nodes: values, or what another layer counts, and the terminals' payoffs. */
#include "core/figure/painter.h"

#include "core/analysis/compare.h"

#include <math.h>

/* In type sizes: from the node to its label's near corner, and from a label to its cell's edge. */
#define CLEAR_ACROSS 0.42
#define CLEAR_UP 0.5
#define CLEAR_OF_DOT 0.3 /* either way, where no node has a ring */
#define EDGE_ACROSS 0.24
#define EDGE_UP 0.17
#define LEAST_ROOM (2 * (CLEAR_UP + VG_FONT_DIGIT_HEIGHT + EDGE_UP))

#define MAX_SAMPLES 128

static VgLayer
choose_numbers (const VgPainter *painter)
{
  if (vg_painter_shows (painter, VG_LAYER_VALUES))
    return VG_LAYER_VALUES;
  if (vg_painter_can_compare (painter))
    return VG_LAYER_COMPARE;
  if (vg_painter_shows (painter, VG_LAYER_CHOICES))
    return VG_LAYER_CHOICES;
  return vg_painter_shows (painter, VG_LAYER_STAGES) ? VG_LAYER_STAGES : VG_PART_FENCE;
}

static VgBounds
exactly (int64_t number)
{
  return (VgBounds){ (VgValue) number, (VgValue) number };
}

/* A payoff that is the same for both players is written once, in E's place. */
static VgBounds
read_payoff (const VgPainter *painter, VgState state)
{
  const VgBoard *board = painter->figure->board;
  VgValue payoffs[2];

  if (!vg_board_get_payoff (board, state.node, VG_E, &payoffs[VG_E], NULL)
      || !vg_board_get_payoff (board, state.node, VG_P, &payoffs[VG_P], NULL)
      || (payoffs[VG_E] == payoffs[VG_P]
          && (state.mover == VG_P || vg_axes_find_ruler (painter, state.node) != NULL)))
    return VG_BOUNDS_MISSING;
  if (!painter->game->objective->pays)
    return payoffs[state.mover] > 0 ? exactly (VG_INFINITY) : VG_BOUNDS_MISSING;
  return exactly (payoffs[state.mover]);
}

/* @options is room for listing moves, or NULL if that would be too slow. */
static VgBounds
read_number (const VgPainter *painter, VgState state, GArray *options)
{
  VgBounds value =
      painter->numbers == VG_PART_FENCE ? VG_BOUNDS_MISSING : vg_painter_get_value (painter, state);
  int64_t number = 0;

  if (vg_bounds_are_missing (value) || painter->numbers == VG_LAYER_VALUES)
    return value;
  if (painter->numbers == VG_LAYER_CHOICES && options != NULL)
    {
      VgCountBounds count = vg_choices_count (painter->solution, state, options);

      return count.low == VG_COUNT_UNKNOWN || count.high == 1 ? VG_BOUNDS_MISSING
                                                              : (VgBounds){ count.low, count.high };
    }
  if (painter->numbers == VG_LAYER_STAGES && painter->workings->stages != NULL)
    number = vg_stages_get (painter->workings->stages, state);
  if (painter->numbers == VG_LAYER_COMPARE)
    {
      VgChange change = vg_compare_state (painter->workings->reference, painter->solution, state);

      if (change.kind == VG_CHANGE_UNSETTLED)
        return (VgBounds){ -VG_INFINITY, VG_INFINITY };
      number = change.has_difference ? change.difference : 0;
    }
  return number != 0 ? exactly (number) : VG_BOUNDS_MISSING;
}

static void
read_node (const VgPainter *painter, VgVec node, GArray *options, VgSlot slots[2])
{
  VgNodeKind kind = VG_NODE_WALL;

  if (!vg_board_get_kind (painter->figure->board, node, &kind, NULL))
    kind = VG_NODE_WALL;
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    {
      VgSlot *slot = &slots[player];
      VgState state = vg_state_make (node, player);

      slot->owner = kind == VG_NODE_TERMINAL ? VG_PART_FENCE : painter->numbers;
      slot->bounds = kind == VG_NODE_TERMINAL   ? read_payoff (painter, state)
                     : kind == VG_NODE_PLAYABLE ? read_number (painter, state, options)
                                                : VG_BOUNDS_MISSING;
      slot->used = !vg_bounds_are_missing (slot->bounds);
    }
}

static GArray *
new_options (const VgPainter *painter)
{
  if (painter->numbers != VG_LAYER_CHOICES || !vg_painter_can_list_moves (painter))
    return NULL;
  return g_array_new (FALSE, FALSE, sizeof (VgOption));
}

static VgLabel
get_label (const VgSlot *slot)
{
  VgLabel label = vg_label_bounds (slot->bounds), signed_label = { "+" };

  if (slot->owner != VG_LAYER_COMPARE || slot->bounds.low <= 0)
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
measure (const VgSlot *slot, double size)
{
  return vg_font_measure (get_font (slot, size), get_label (slot).text);
}

double
vg_slots_get_least_size (const VgViewport *viewport)
{
  return MIN (viewport->type_size, viewport->on_screen ? MAX (7.5, 0.4 * viewport->type_size) : 4);
}

static gboolean
may_have_room (const VgPainter *painter)
{
  return painter->pitch >= LEAST_ROOM * vg_slots_get_least_size (painter->viewport) * (1 - 1e-9)
         && vg_rect_size (painter->visible) <= VG_MAX_LABELLED_NODES;
}

/* In ems. It looks at every label that may be drawn, and otherwise at a sample. */
static double
find_widest (const VgPainter *painter)
{
  VgRect nodes = painter->visible;
  int64_t side = MAX (vg_rect_width (nodes), vg_rect_height (nodes));
  int64_t stride = may_have_room (painter)
                       ? 1
                       : MAX (1, side / (painter->viewport->on_screen ? 16 : MAX_SAMPLES));
  g_autoptr (GArray) options = new_options (painter);
  double widest = 0;

  if (stride > 1 && !painter->viewport->on_screen && painter->numbers == VG_LAYER_VALUES
      && !vg_bounds_are_missing (painter->range))
    widest = MAX (measure (&(VgSlot){ .bounds = exactly (painter->range.low) }, 1),
                  measure (&(VgSlot){ .bounds = exactly (painter->range.high) }, 1));
  for (int64_t x = nodes.x1; x >= nodes.x0; x -= stride)
    for (int64_t y = nodes.y1; y >= nodes.y0; y -= stride)
      {
        VgSlot slots[2];

        read_node (painter, (VgVec){ x, y }, options, slots);
        for (VgPlayer player = VG_E; player <= VG_P; player++)
          if (slots[player].used)
            widest = fmax (widest, measure (&slots[player], 1));
      }
  return widest;
}

void
vg_slots_measure (VgPainter *painter)
{
  double least = vg_slots_get_least_size (painter->viewport), widest, room, size;

  painter->numbers = choose_numbers (painter);
  widest = find_widest (painter);
  room = MAX (LEAST_ROOM, widest + 2 * EDGE_ACROSS);
  painter->easy_room = MAX (3.7, widest + 1.3);
  painter->least_pitch = least * room;
  if (!may_have_room (painter) || painter->pitch < painter->least_pitch * (1 - 1e-9))
    return;
  /* Type shrinks only once the fit is somewhat tighter than the easy one. */
  size = painter->pitch / (painter->easy_room - 0.35);
  if (painter->viewport->on_screen)
    size = floor (2 * size) / 2;
  painter->label_size = CLAMP (size, least, painter->em * (painter->viewport->on_screen ? 1.3 : 1));
}

/* Puts a label of @width with its near corner @across and @up from the node, or as near that as
 * its cell allows. A wide label reaches back over its node. */
static VgBox
place (const VgPainter *painter, VgState state, double width, double across, double up)
{
  VgPoint node = vg_painter_locate (painter, state.node);
  double size = painter->label_size, height = VG_FONT_DIGIT_HEIGHT * size;

  across = MIN (across, painter->pitch / 2 - EDGE_ACROSS * size - width);
  up = MIN (up, painter->pitch / 2 - EDGE_UP * size - height);
  if (state.mover == VG_E)
    return (VgBox){ node.x + across, node.y - up - height, node.x + across + width, node.y - up };
  return (VgBox){ node.x - across - width, node.y + up, node.x - across, node.y + up + height };
}

static VgSlot *
get_slots (const VgPainter *painter, VgVec node)
{
  VgRect nodes = painter->visible;

  return &painter->slots[2 * ((node.x - nodes.x0) * vg_rect_height (nodes) + node.y - nodes.y0)];
}

/* Labels hug their node, so that it is plain whose they are, unless marks need the room. */
static VgPoint
get_clearance (const VgPainter *painter, const VgSlot *slot)
{
  static const VgLayers with_marks =
      VG_LAYER_BIT (VG_LAYER_BARRIER) | VG_LAYER_BIT (VG_LAYER_DIRECT)
      | VG_LAYER_BIT (VG_LAYER_CYCLES) | VG_LAYER_BIT (VG_LAYER_LOSING);

  if ((painter->layers & with_marks) != 0 || slot->owner == VG_PART_FENCE)
    return (VgPoint){ CLEAR_ACROSS, CLEAR_UP };
  return (VgPoint){ CLEAR_OF_DOT, CLEAR_OF_DOT };
}

void
vg_slots_plan (VgPainter *painter)
{
  VgRect nodes = painter->visible;
  double size = painter->label_size;
  g_autoptr (GArray) options = NULL;

  if (size == 0 || vg_rect_is_empty (nodes))
    return;
  options = new_options (painter);
  painter->slots = g_new0 (VgSlot, 2 * (gsize) vg_rect_size (nodes));
  for (int64_t x = nodes.x0; x <= nodes.x1; x++)
    for (int64_t y = nodes.y0; y <= nodes.y1; y++)
      {
        VgSlot *slots = get_slots (painter, (VgVec){ x, y });

        read_node (painter, (VgVec){ x, y }, options, slots);
        for (VgPlayer player = VG_E; player <= VG_P; player++)
          {
            VgSlot *slot = &slots[player];
            double width = slot->used ? measure (slot, size) : 0;

            /* A column may have been finished since the labels were measured; the next frame has
             * it. */
            slot->used = slot->used && width < painter->pitch;
            slot->box = (VgBox){ .x1 = width };
            slot->box = vg_slots_get_place (painter, vg_state_make ((VgVec){ x, y }, player), 0);
          }
      }
}

VgSlot *
vg_slots_find (const VgPainter *painter, VgState state)
{
  VgSlot *slot;

  if (painter->slots == NULL || !vg_rect_contains (painter->visible, state.node))
    return NULL;
  slot = &get_slots (painter, state.node)[state.mover];
  return slot->used ? slot : NULL;
}

VgBox
vg_slots_get_place (const VgPainter *painter, VgState state, guint index)
{
  static const VgPoint shifts[VG_N_PLACES] = { { 0, 0 },     { 0.35, 0 },   { 0, 0.3 },
                                               { -0.28, 0 }, { 0.45, 0.4 }, { -0.28, 0.35 } };
  const VgSlot *slot = &get_slots (painter, state.node)[state.mover];
  VgPoint clear = get_clearance (painter, slot);

  return place (painter, state, slot->box.x1 - slot->box.x0,
                (clear.x + shifts[index].x) * painter->label_size,
                (clear.y + shifts[index].y) * painter->label_size);
}

void
vg_slots_settle (const VgPainter *painter)
{
  VgRect nodes = painter->visible;

  for (int64_t x = nodes.x0; x <= nodes.x1; x++)
    for (int64_t y = nodes.y0; y <= nodes.y1; y++)
      for (VgPlayer player = VG_E; player <= VG_P; player++)
        {
          VgSlot *slot = &get_slots (painter, (VgVec){ x, y })[player];
          guint best = 0;

          /* Rows of labels read best in line, so a small gain moves none. */
          for (guint i = 1; i < VG_N_PLACES; i++)
            if (slot->costs[i] < 0.6 * slot->costs[best]
                && !vg_signs_touch (
                    painter,
                    vg_slots_get_place (painter, vg_state_make ((VgVec){ x, y }, player), i)))
              best = i;
          if (best > 0)
            slot->box = vg_slots_get_place (painter, vg_state_make ((VgVec){ x, y }, player), best);
        }
}

static void
paint_slot (const VgPainter *painter, const VgSlot *slot, VgState state)
{
  VgTextStyle style = { get_font (slot, painter->label_size), vg_role_of_player (state.mover) };
  /* The anchor is on the side of the node where the label belongs. */
  gboolean right = state.mover == VG_E ? slot->box.x0 <= vg_painter_locate (painter, state.node).x
                                       : slot->box.x1 < vg_painter_locate (painter, state.node).x;

  if (slot->owner == VG_PART_FENCE)
    style.role = VG_ROLE_INK;
  else if (!vg_bounds_are_exact (slot->bounds))
    style.role = VG_ROLE_MUTED;
  else if (ABS (slot->bounds.low) == VG_INFINITY && painter->label_size > 0.75 * painter->em)
    style.role = state.mover == VG_E ? VG_ROLE_E_SOFT : VG_ROLE_P_SOFT;
  style.role = vg_painter_dim (painter, slot->owner, style.role);
  style.align = right ? VG_ALIGN_RIGHT : VG_ALIGN_LEFT;
  vg_draw_text (painter->draw, (VgPoint){ right ? slot->box.x1 : slot->box.x0, slot->box.y1 },
                get_label (slot).text, style);
}

void
vg_slots_paint (const VgPainter *painter, VgLayer owner)
{
  VgRect nodes = painter->visible;

  if (painter->slots == NULL || (owner != painter->numbers && owner != VG_PART_FENCE))
    return;
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    for (int64_t x = nodes.x0; x <= nodes.x1; x++)
      for (int64_t y = nodes.y0; y <= nodes.y1; y++)
        {
          const VgSlot *slot = &get_slots (painter, (VgVec){ x, y })[player];

          if (slot->used && slot->owner == owner)
            paint_slot (painter, slot, vg_state_make ((VgVec){ x, y }, player));
        }
}
