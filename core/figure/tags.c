#include "core/figure/tags.h"

#include "core/figure/arrows.h"
#include "core/figure/heat-map.h"
#include "core/figure/line.h"
#include "core/figure/listing.h"
#include "core/figure/pieces.h"
#include "core/figure/selection.h"
#include "core/figure/signs.h"
#include "core/figure/tag-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* An owner with more arrows than this has no tags. */
#define MOST_ON_SCREEN 600
#define MOST_ON_PAPER 2500

/* One tag speaks for no more moves that share an arrow. */
#define MOST_JOINED 3

/* In type sizes: the least pitch for tags on a layer that has arrows all over the lattice. */
#define LEAST_DENSE_PITCH 2.2

/* How many places are tried along each side of an arrow. */
#define N_SLIDES 7

#define DENSE_LAYERS                                                                               \
  (VG_LAYER_BIT (VG_LAYER_MOVES) | VG_LAYER_BIT (VG_LAYER_BARRIER) | VG_LAYER_BIT (VG_LAYER_CYCLES))

/* What is drawn of an arrow. */
typedef struct
{
  const VgArrow *arrow;
  VgPoint from, to;
} Stroke;

typedef struct
{
  VgPainting *painting;
  VgCommonTag common[2];
  GArray *strokes;
  GArray *near; /* those of them that the tag in hand could touch */
} Tagging;

static gboolean
is_dense (VgLayer owner)
{
  return (VG_LAYER_BIT (owner) & DENSE_LAYERS) != 0;
}

static VgBox
get_span (const Stroke *stroke)
{
  return vg_box_union (vg_box_around (stroke->from, 0), vg_box_around (stroke->to, 0));
}

static gboolean
is_fence (const VgPainting *painting, VgVec node)
{
  VgNodeKind kind;

  return vg_board_get_kind (painting->map, node, painting->ground, &kind, NULL)
         && (kind == VG_NODE_WALL || kind == VG_NODE_TERMINAL);
}

/* Whether @box touches a side of the lattice, the dot of a node, or a line that joins two nodes of
 * the fence. */
static gboolean
touches_lattice (const VgPainting *painting, VgBox box)
{
  VgBox room = vg_box_grow (box, painting->marked || painting->view->n_pins > 0
                                     ? vg_painting_get_mark_radius (painting)
                                     : 0.3 * painting->unit);
  VgRect nodes = vg_rect_grow (vg_viewport_get_nodes (painting->viewport, box), 1);
  VgBox cells = painting->cells;

  if (vg_box_overlaps (cells, box)
      && (box.x0 < cells.x0 || box.x1 > cells.x1 || box.y0 < cells.y0 || box.y1 > cells.y1))
    return TRUE;
  VG_FOR_NODES (node, nodes)
    {
      VgPoint at = vg_painting_locate (painting, node);

      if (vg_box_contains (vg_box_grow (room, vg_pieces_get_room (painting, node)), at))
        return TRUE;
      for (int up = 0; up < 2 && painting->game->ending == VG_ENDING_CROSS; up++)
        {
          VgVec next = vg_vec_add (node, (VgVec){ 1 - up, up });

          if (vg_box_cut_line (room, at, vg_painting_locate (painting, next), &(double){ 0 },
                               &(double){ 1 })
              && is_fence (painting, node) && is_fence (painting, next))
            return TRUE;
        }
    }
  return FALSE;
}

/* A tag may break an arrow only if it is @pressing, and even then neither its own nor one that is
 * drawn whole. */
static gboolean
is_clear (const Tagging *tagging, const Stroke *own, VgBox box, gboolean pressing)
{
  const VgPainting *painting = tagging->painting;

  VG_FOR_EACH (const Stroke, stroke, tagging->near)
    if ((!pressing || stroke->arrow == own->arrow || stroke->arrow->owner == VG_PART_SELECTION)
        && vg_box_cut_line (vg_box_grow (box, stroke->arrow->pen.width / 2 + 0.14 * painting->unit),
                            stroke->from, stroke->to, &(double){ 0 }, &(double){ 1 }))
      return FALSE;
  if (!(pressing && own->arrow->owner == VG_PART_SELECTION)
      && (touches_lattice (painting, box) || vg_selection_frame_touches (painting, box)))
    return FALSE;
  return vg_box_contains (painting->clip, (VgPoint){ box.x0, box.y0 })
         && vg_box_contains (painting->clip, (VgPoint){ box.x1, box.y1 });
}

/* Beside the head and ever further back; or else from the middle outward. A move with no step in
 * the plane points at its tag. */
static gboolean
place (Tagging *tagging, const Stroke *own, VgLabel label, gboolean at_head, gboolean pressing)
{
  VgPainting *painting = tagging->painting;
  const VgArrow *arrow = own->arrow;
  double size = (is_dense (arrow->owner) ? 0.68 : 0.82) * MAX (painting->unit, 0.9 * painting->em);
  VgTextStyle style = { { MAX (size, vg_viewport_get_least_type (painting->viewport)) },
                        painting->selection.wording == VG_WORDING_HEAP
                                || vg_painting_shows (painting, VG_LAYER_LOSING)
                            ? VG_ROLE_INK
                            : vg_role_of_player (arrow->from.mover),
                        VG_ALIGN_CENTRE };
  /* On strong colours it needs a plate. */
  gboolean plated = vg_heat_is_strong (painting);
  double pad = plated ? 0.2 * style.font.size : 0;
  VgPoint half = { vg_font_measure (style.font, label.text) / 2 + pad,
                   0.52 * style.font.size + pad / 2 };
  double length = hypot (own->to.x - own->from.x, own->to.y - own->from.y);
  VgPoint along = { (own->to.x - own->from.x) / length, (own->to.y - own->from.y) / length };
  double gap = 2.2 * arrow->pen.width + 0.15 * painting->unit;
  double ahead = fabs (along.x) * half.x + fabs (along.y) * half.y;
  double aside = fabs (along.y) * half.x + fabs (along.x) * half.y + gap;
  gboolean points = vg_vec_equal (arrow->step, (VgVec){ 0, 0 });

  for (int i = points ? -5 : 0; i < 2 * N_SLIDES; i++)
    {
      int slide = i / 2;
      double at = at_head ? length - slide * MIN (0.08 * length, 0.45 * painting->em)
                                - MIN (0.5 * ahead, 0.2 * length)
                          : length * (0.5 + 0.05 * (slide % 2 == 0 ? slide : -slide - 1));
      double side = i % 2 == 0 ? aside : -aside;
      VgPoint centre = { own->from.x + along.x * at + along.y * side,
                         own->from.y + along.y * at - along.x * side };

      if (i < 0)
        {
          static const VgPoint shifts[] = {
            { 1, 0.3 }, { 0, 1.3 }, { 0.6, 1.3 }, { -0.6, 1.3 }, { 1, 1.3 }
          };
          VgPoint shift = shifts[i + 5];

          centre = (VgPoint){ own->to.x + copysign (half.x + gap / 2, along.x) * shift.x,
                              own->to.y + copysign (half.y + gap / 4, along.y) * shift.y };
        }
      if (is_clear (
              tagging, own,
              (VgBox){ centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y },
              pressing)
          && vg_signs_add (painting, arrow->owner, label, centre, style, plated))
        return TRUE;
    }
  return FALSE;
}

/* A layer's legend says what all of a player's moves share. */
static VgLabel
spell_step (const Tagging *tagging, const VgArrow *arrow, gboolean brief)
{
  return is_dense (arrow->owner) && tagging->common[arrow->from.mover].has_step
             ? (VgLabel){ "" }
             : vg_tag_spell_step (tagging->painting->game, arrow->move, brief);
}

static VgLabel
spell_cost (const Tagging *tagging, const VgArrow *arrow)
{
  const VgCommonTag *common = &tagging->common[arrow->from.mover];

  return !arrow->priced || (common->has_cost && (common->cost == 0 || is_dense (arrow->owner)))
             ? (VgLabel){ "" }
             : vg_tag_spell_cost (arrow->cost);
}

/* The tag of all the moves that @own stands for, with their costs if they are several. Returns how
 * many they are. */
static guint
spell_head (const Tagging *tagging, const VgArrow *own, gboolean brief, VgLabel *label)
{
  VgStep told[MOST_JOINED];
  guint count = 0;

  *label = (VgLabel){ "" };
  VG_FOR_EACH (const VgArrow, arrow, tagging->painting->arrows)
    {
      gboolean known = !vg_arrows_coincide (arrow, own);

      for (guint i = 0; i < count && !known; i++)
        known = vg_step_equal (told[i], arrow->move);
      if (known)
        continue;
      if (count == MOST_JOINED)
        {
          vg_tag_append (label, " ", "…");
          break;
        }

      VgLabel part = spell_step (tagging, arrow, brief);
      vg_tag_append (label, " | ", *part.text != '\0' ? part.text : "0");
      vg_tag_append (label, " ", spell_cost (tagging, arrow).text);
      told[count++] = arrow->move;
    }
  if (count == 1)
    *label = spell_step (tagging, own, brief);
  return count;
}

static void
tag_arrow (Tagging *tagging, const Stroke *own)
{
  const VgArrow *arrow = own->arrow;
  gboolean dense = is_dense (arrow->owner);
  VgLabel whole, brief, cost = spell_cost (tagging, arrow);

  if (spell_head (tagging, arrow, FALSE, &whole) > 1)
    cost = (VgLabel){ "" };
  if (*whole.text == '\0' && *cost.text == '\0')
    return;
  spell_head (tagging, arrow, TRUE, &brief);

  VgBox reach = vg_box_grow (
      get_span (own), (2 + 0.7 * (double) strlen (whole.text) + 0.7 * (double) strlen (cost.text))
                          * tagging->painting->em);
  g_array_set_size (tagging->near, 0);
  VG_FOR_EACH (const Stroke, stroke, tagging->strokes)
    if (vg_box_overlaps (reach, vg_box_grow (get_span (stroke), stroke->arrow->pen.width)))
      g_array_append_val (tagging->near, *stroke);

  if (*whole.text != '\0' && (dense || !place (tagging, own, whole, TRUE, FALSE))
      && !place (tagging, own, brief, TRUE, FALSE) && !dense)
    place (tagging, own, brief, TRUE, TRUE);
  if (*cost.text != '\0' && !place (tagging, own, cost, FALSE, FALSE) && !dense)
    place (tagging, own, cost, FALSE, TRUE);
}

static void
tag_owner (Tagging *tagging, VgLayer owner)
{
  const VgPainting *painting = tagging->painting;
  guint count = 0;

  VG_FOR_EACH (const Stroke, stroke, tagging->strokes)
    count += stroke->arrow->owner == owner;
  if (count > (painting->viewport->on_screen ? MOST_ON_SCREEN : MOST_ON_PAPER)
      || (is_dense (owner) && painting->pitch < LEAST_DENSE_PITCH * painting->em))
    return;
  VG_FOR_EACH (const Stroke, stroke, tagging->strokes)
    if (stroke->arrow->owner == owner && !stroke->arrow->laddered
        && vg_draw_goes_on (painting->draw, 0))
      tag_arrow (tagging, stroke);
}

static void
list_strokes (const VgPainting *painting, GArray *strokes)
{
  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    {
      Stroke stroke = { arrow };

      if (!arrow->faint && !vg_painting_is_behind (painting, arrow->owner)
          && vg_arrows_get_stroke (painting, arrow, &stroke.from, &stroke.to))
        g_array_append_val (strokes, stroke);
    }
}

static void
tag_owners (VgPainting *painting, const VgLayer *owners, guint count)
{
  if (painting->bare || painting->draw == NULL || !vg_painting_is_close (painting)
      || !vg_game_has_tags (painting->game))
    return;

  g_autoptr (GArray) strokes = g_array_new (FALSE, FALSE, sizeof (Stroke));
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (Stroke));
  Tagging tagging = { painting,
                      { vg_tag_find_common (painting->game, VG_E),
                        vg_tag_find_common (painting->game, VG_P) },
                      strokes,
                      near };

  list_strokes (painting, strokes);
  for (guint i = 0; i < count; i++)
    tag_owner (&tagging, owners[i]);
}

void
vg_tags_plan_selection (VgPainting *painting)
{
  if (painting->has_selection)
    tag_owners (painting, (VgLayer[]){ VG_PART_SELECTION }, 1);
}

void
vg_tags_plan_layers (VgPainting *painting)
{
  static const VgLayer owners[] = { VG_PART_TRAIL, VG_LAYER_PATHS, VG_LAYER_BARRIER, VG_LAYER_MOVES,
                                    VG_LAYER_CYCLES };

  tag_owners (painting, owners, G_N_ELEMENTS (owners));
}

static VgLabel
spell_common (const VgGame *game, VgPlayer player)
{
  VgCommonTag common = vg_tag_find_common (game, player);
  VgLabel label = common.has_step ? vg_tag_spell_step (game, common.step, FALSE) : (VgLabel){ "" };

  if (common.has_cost && common.cost != 0)
    vg_tag_append (&label, " ", vg_tag_spell_cost (common.cost).text);
  return label;
}

static void
explain_common (const VgGame *game, GArray *keys)
{
  VgLabel labels[2] = { spell_common (game, VG_E), spell_common (game, VG_P) };
  gboolean same = g_str_equal (labels[VG_E].text, labels[VG_P].text);

  for (VgPlayer player = VG_E; player <= (same ? VG_E : VG_P); player++)
    if (*labels[player].text != '\0')
      /* Translators: the first %s is what an arrow would be labelled with, such as t−1. */
      vg_keys_add (keys, (VgKey){ VG_KEY_NONE },
                   same ? _ ("%s on every move") : _ ("%s on every move of %s"),
                   labels[player].text, vg_player_name (player));
}

void
vg_tags_explain (const VgPainting *painting, GArray *keys)
{
  const VgGame *game = painting->game;
  VgLayers bare = painting->view->hides_arrows ? VG_LAYER_BIT (VG_LAYER_BARRIER) : 0;

  if (!vg_listing_has_room (painting))
    bare |= VG_LAYER_BIT (VG_LAYER_MOVES);

  gboolean dense = (painting->layers & DENSE_LAYERS & ~bare) != 0 && painting->solution != NULL;

  if (!(dense || painting->has_selection || vg_line_get_played (painting) != NULL
        || vg_painting_shows (painting, VG_LAYER_PATHS)
        || vg_painting_shows (painting, VG_LAYER_VECTOGRAMS))
      || !vg_game_has_tags (game))
    return;
  if (dense)
    explain_common (game, keys);
  if (game->objective->has_costs)
    vg_keys_add (keys, (VgKey){ VG_KEY_TEXT, { VG_ROLE_INK }, .sample = "[c]" },
                 _ ("the move costs c"));
  if (vg_game_has_again (game))
    vg_keys_add (keys, (VgKey){ VG_KEY_TEXT, { VG_ROLE_INK }, .sample = "*" },
                 _ ("again: the same player moves next"));
}
