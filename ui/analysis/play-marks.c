#include "ui/analysis/play-marks.h"

#include "core/analysis/lots.h"
#include "core/analysis/wording.h"
#include "core/draw/cairo-draw.h"
#include "core/figure/fork.h"

#include <math.h>

#define MOST_ARROWS 16
#define MOST_STACKED 4
#define MOST_MARKS 2000
#define LEAST_PICK_PIXELS 12
#define LEAST_TOLD 0.01 /* a smaller chance has no plate */

/* The pieces are then the figure's to draw, and a choice is of one piece on its flat map. */
static gboolean
has_tokens (VgCanvas *canvas)
{
  return vg_game_has_tokens (vg_document_get_game (vg_canvas_get_document (canvas)));
}

static VgPoint
locate (VgCanvas *canvas, VgVec from, const VgMove *move)
{
  double share = move != NULL ? (double) move->reach / (double) move->whole : 0;
  VgVec step = move != NULL ? vg_step_get_vec (move->step) : (VgVec){ 0, 0 };
  VgPoint point;

  vg_canvas_to_pixels (canvas, (double) from.x + share * (double) step.x,
                       (double) from.y + share * (double) step.y, &point.x, &point.y);
  return point;
}

VgSheet
vg_play_marks_get_sheet (const VgPlay *play)
{
  VgState state;

  if (vg_play_get_state (play, &state))
    return state.sheet;
  return vg_play_get_last_turn (play)->made.option.move.sheet;
}

void
vg_play_marks_show_trail (VgCanvas *canvas, const VgPlay *play)
{
  g_autoptr (VgLine) trail = play != NULL ? vg_play_dup_line (play, NULL) : NULL;
  VgState state;

  vg_document_set_played (vg_canvas_get_document (canvas), trail);
  vg_canvas_set_trail (canvas, trail);
  /* A lattice that has shrunk may have left the token where there is nothing to see. */
  if (play != NULL && !has_tokens (canvas) && vg_play_get_state (play, &state)
      && vg_board_check_start (vg_document_get_board (vg_canvas_get_document (canvas)), state.node,
                               state.sheet, NULL))
    vg_canvas_reveal (canvas, vg_rect_spanning (state.node, state.node));
}

static VgBox
get_plate (VgPoint at, const char *text, VgFont font)
{
  double half_width = MAX (vg_font_measure (font, text) / 2 + 0.3 * font.size, 0.75 * font.size);
  return (VgBox){ at.x - half_width, at.y - 0.75 * font.size, at.x + half_width,
                  at.y + 0.75 * font.size };
}

/* ---- Where the moves are marked ---- */

typedef struct
{
  guint index; /* of the move */
  VgPoint tip; /* where it stops in the plane */
  VgPoint at;
  gboolean named; /* it shares its tip, so it is a plate that says how it differs */
} Mark;

static const VgMove *
get_move (const VgAdvice *choice, guint index)
{
  return &vg_advice_get_move (choice, index)->option.move;
}

static VgFont
get_font (VgCanvas *canvas, gboolean bold)
{
  return (VgFont){ vg_canvas_get_viewport (canvas)->type_size, bold };
}

/* "h+1 ↻": the steps in the other coordinates, and whether the player moves again. A plate must not
 * be much wider than a cell, so a coordinate goes by its initial if that tells it. */
static char *
name_step (VgCanvas *canvas, VgStep step)
{
  const VgGame *game = vg_document_get_game (vg_canvas_get_document (canvas));
  GString *text = g_string_new (NULL);

  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    {
      const char *name = game->coordinates[i].name;
      int namesakes = 0;

      if (step.more.at[i] == 0)
        continue;
      for (int j = 0; j < vg_game_count_coordinates (game); j++)
        namesakes += g_utf8_get_char (game->coordinates[j].name) == g_utf8_get_char (name);
      g_string_append_len (text, name, namesakes > 1 ? -1 : g_utf8_next_char (name) - name);
      g_string_append_printf (text, "%s ", vg_label_signed (step.more.at[i]).text);
    }
  return g_strchomp (g_string_free (g_string_append (text, step.again ? "↻" : ""), FALSE));
}

/* Adds the moves @from to before @to, whose steps are alike in the plane. A move is marked on the
 * sheet that it lands on; and while that is out of sight on the token's, unless there are many. */
static void
add_marks (VgCanvas *canvas, const VgAdvice *choice, VgSheet sheet, guint from, guint to,
           GArray *marks)
{
  gboolean has_token = vg_sheet_equal (sheet, choice->state.sheet);
  VgStep step = get_move (choice, from)->step;
  gboolean on_token = has_token && step.x == 0 && step.y == 0;
  guint first = marks->len;

  for (guint i = from; i < to; i++)
    {
      const VgMove *move = get_move (choice, i);
      VgPoint tip = locate (canvas, choice->state.node, move);

      if (vg_sheet_equal (move->sheet, sheet)
          || (has_token && to - from <= MOST_STACKED
              && vg_document_find_sheet (vg_canvas_get_document (canvas), move->sheet) < 0))
        g_array_append_vals (marks, &(Mark){ i, tip, tip }, 1);
    }

  guint count = marks->len - first;
  double height = 1.6 * get_font (canvas, FALSE).size;
  for (guint i = 0; i < count; i++)
    {
      Mark *mark = &g_array_index (marks, Mark, first + i);
      VgStep own = get_move (choice, mark->index)->step;

      if (count == 1 && (!on_token || (vg_step_keeps_sheet (own) && !own.again)))
        break;
      /* A stack at the token leaves a gap for it. */
      guint gap = count / 2;
      double place = on_token ? (double) i - gap + (i >= gap) : i - (count - 1) / 2.0;
      mark->at.y -= place * height;
      mark->named = own.again || !vg_step_keeps_sheet (own);
    }
}

static GArray *
list_marks (VgCanvas *canvas, const VgAdvice *choice, VgSheet sheet)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  guint sure = 0;

  while (sure < choice->moves->len && !vg_move_is_outcome (get_move (choice, sure)))
    sure++;
  sheet = has_tokens (canvas) ? VG_FLAT : sheet;
  for (guint from = 0, to = 1; from < sure; to++)
    if (to == sure
        || !vg_vec_equal (vg_step_get_vec (get_move (choice, from)->step),
                          vg_step_get_vec (get_move (choice, to)->step)))
      {
        add_marks (canvas, choice, sheet, from, to, marks);
        from = to;
      }
  return marks;
}

/* An outcome is marked where it leaves the token, on its own sheet and on the token's. FALSE if
 * that is not @sheet. */
static gboolean
locate_outcome (VgCanvas *canvas, VgState from, const VgMove *move, VgSheet sheet, VgPoint *at)
{
  *at = locate (canvas, from.node, move->chance.blocked ? NULL : move);
  return vg_move_is_outcome (move)
         && (vg_sheet_equal (move->sheet, sheet) || vg_sheet_equal (from.sheet, sheet));
}

int
vg_play_marks_find_chance (const VgAdvice *choice, VgVec node)
{
  double most = 0;
  int found = -1;

  for (guint i = 0; i < choice->moves->len; i++)
    {
      const VgOption *entries = vg_advice_get_entries (choice, i);
      double chance = 0;

      for (guint j = 0; j < entries->move.chance.count; j++)
        chance +=
            vg_vec_equal (entries[j].move.node, node) ? entries[j].move.chance.probability : 0;
      found = chance > most ? (int) i : found;
      most = MAX (most, chance);
    }
  return found;
}

/* The chance move for an outcome that is marked less than @nearest from @pointer, or -1. */
static int
pick_outcome (VgCanvas *canvas, const VgAdvice *choice, const VgPointer *pointer, double nearest)
{
  const VgMove *picked = NULL;
  VgPoint at;

  VG_FOR_EACH (const VgOption, entry, choice->entries)
    if (locate_outcome (canvas, choice->state, &entry->move, pointer->sheet, &at)
        && hypot (at.x - pointer->px, at.y - pointer->py) < nearest)
      {
        nearest = hypot (at.x - pointer->px, at.y - pointer->py);
        picked = &entry->move;
      }
  return picked != NULL ? vg_play_marks_find_chance (choice, picked->node) : -1;
}

int
vg_play_marks_pick (VgCanvas *canvas, const VgAdvice *choice, const VgPointer *pointer)
{
  g_autoptr (GArray) marks = list_marks (canvas, choice, pointer->sheet);
  double nearest = MAX (0.5 * vg_canvas_get_scale (canvas), LEAST_PICK_PIXELS);
  VgPoint point = { pointer->px, pointer->py };
  int picked = -1;

  VG_FOR_EACH (const Mark, mark, marks)
    {
      g_autofree char *name =
          mark->named ? name_step (canvas, get_move (choice, mark->index)->step) : NULL;
      double distance = hypot (mark->at.x - point.x, mark->at.y - point.y);

      if (name != NULL
          && vg_box_contains (get_plate (mark->at, name, get_font (canvas, FALSE)), point))
        distance = MIN (distance, LEAST_PICK_PIXELS) / 2;
      if (distance < nearest)
        {
          nearest = distance;
          picked = (int) mark->index;
        }
    }

  int chancy = choice->entries != NULL ? pick_outcome (canvas, choice, pointer, nearest) : -1;
  return chancy >= 0 ? chancy : picked;
}

/* ---- Drawing ---- */

/* Whether every outcome can be written at its mark, clear of the others and the token. */
static gboolean
has_room_for_outcomes (VgCanvas *canvas, const VgAdvice *choice, const GArray *marks,
                       VgWording wording)
{
  VgFont font = get_font (canvas, TRUE);
  VgBox plates[MOST_ARROWS + 1] = { get_plate (locate (canvas, choice->state.node, NULL), "",
                                               font) };

  gboolean has_token = vg_sheet_equal (choice->state.sheet, vg_canvas_get_sheet (canvas));

  if (marks->len > MOST_ARROWS)
    return FALSE;
  for (guint i = 0; i < marks->len; i++)
    {
      const Mark *mark = &g_array_index (marks, Mark, i);
      const VgOption *option = &vg_advice_get_move (choice, mark->index)->option;
      g_autofree char *text = vg_wording_outcome (wording, choice->state.mover, option->outcome);

      plates[i + 1] = get_plate (mark->at, text, font);
      for (guint other = has_token ? 0 : 1; other <= i; other++)
        if (vg_box_overlaps (plates[i + 1], plates[other]))
          return FALSE;
    }
  return TRUE;
}

static double
get_ring_radius (VgCanvas *canvas)
{
  return CLAMP (0.45 * vg_canvas_get_scale (canvas), 10, 30);
}

static void
draw_plate (VgDraw *draw, VgPoint at, const char *text, VgFont font, VgPen pen)
{
  vg_draw_rect (draw, get_plate (at, text, font), VG_ROLE_PAPER, pen);
  vg_draw_text (draw, (VgPoint){ at.x, at.y + VG_FONT_DIGIT_HEIGHT / 2 * font.size }, text,
                (VgTextStyle){ font, pen.role, VG_ALIGN_CENTRE });
}

/* A piece must stay in sight under the mark for staying where it is. */
static void
draw_waiting (VgCanvas *canvas, VgDraw *draw, VgPoint at, const char *outcome, VgFont font,
              VgPen pen)
{
  double radius = get_ring_radius (canvas);

  vg_draw_circle (draw, at, radius, VG_ROLE_NONE, pen);
  if (outcome != NULL)
    draw_plate (draw, (VgPoint){ at.x + radius, at.y - radius }, outcome, font, pen);
}

/* It starts outside a piece, whose letter it would spoil. */
static void
draw_leader (VgCanvas *canvas, VgDraw *draw, VgPoint from, VgPoint to, VgRole role)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  double gap = has_tokens (canvas) ? get_ring_radius (canvas) : 0;

  if (length > gap)
    vg_draw_line (draw, vg_point_between (from, to, gap / length), to,
                  (VgPen){ role, 1.5, VG_DASH_DOTTED });
}

/* Keeps the marks in sight. While they are too many, it keeps one in each cell of an ever coarser
 * grid, and with @outcomes an optimal one too, so that the picture still shows where they all are.
 */
static void
thin_marks (GArray *marks, const VgAdvice *choice, VgBox window, gboolean outcomes)
{
  for (int side = 0; side == 0 || marks->len > MOST_MARKS; side = MAX (1, 2 * side))
    {
      guint columns = side > 0 ? (guint) ((window.x1 - window.x0) / side) + 1 : 0, kept = 0;
      g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

      VG_FOR_EACH (const Mark, mark, marks)
        {
          if (!vg_box_contains (window, mark->at))
            continue;

          guint cell = side > 0 ? (guint) ((mark->at.y - window.y0) / side) * columns
                                      + (guint) ((mark->at.x - window.x0) / side)
                                : kept;
          gboolean is_bold =
              outcomes
              && vg_advice_get_move (choice, mark->index)->option.optimal == VG_VERDICT_YES;
          if (g_hash_table_add (taken, GUINT_TO_POINTER (2 * cell + is_bold)))
            g_array_index (marks, Mark, kept++) = *mark;
        }
      g_array_set_size (marks, kept);
    }
}

static void
draw_choice (VgCanvas *canvas, VgDraw *draw, const VgAdvice *choice, gboolean outcomes,
             double radius)
{
  VgWording wording = vg_wording_of_game (vg_document_get_game (vg_canvas_get_document (canvas)));
  const VgViewport *viewport = vg_canvas_get_viewport (canvas);
  g_autoptr (GArray) marks = list_marks (canvas, choice, vg_canvas_get_sheet (canvas));
  VgPen pen = { vg_role_of_player (choice->state.mover), 2 };
  VgPoint from = locate (canvas, choice->state.node, NULL);
  gboolean roomy = outcomes && has_room_for_outcomes (canvas, choice, marks, wording);

  for (guint i = 0; marks->len <= MOST_ARROWS && i < marks->len; i++)
    draw_leader (canvas, draw, from, g_array_index (marks, Mark, i).tip, pen.role);
  thin_marks (marks, choice, viewport->window, outcomes);
  VG_FOR_EACH (const Mark, mark, marks)
    {
      const VgOption *option = &vg_advice_get_move (choice, mark->index)->option;
      g_autofree char *text = vg_wording_outcome (wording, choice->state.mover, option->outcome);
      VgFont font = get_font (canvas, outcomes && option->optimal == VG_VERDICT_YES);
      g_autofree char *name = mark->named ? name_step (canvas, option->move.step) : NULL;
      if (has_tokens (canvas) && vg_step_is_zero (option->move.step))
        draw_waiting (canvas, draw, mark->at, outcomes ? text : NULL, font, pen);
      else if (name != NULL)
        {
          g_autofree char *both = g_strconcat (name, ": ", text, NULL);
          draw_plate (draw, mark->at, outcomes ? both : name, font, pen);
        }
      else if (roomy
               || (outcomes && vg_font_measure (font, text) + 1.5 * font.size < viewport->pitch))
        draw_plate (draw, mark->at, text, font, pen);
      else
        vg_draw_circle (draw, mark->at, radius, font.bold ? pen.role : VG_ROLE_HIGHLIGHT, pen);
    }
}

/* Every place to which chance can take the token. */
static void
draw_outcomes (VgCanvas *canvas, VgDraw *draw, const VgAdvice *choice)
{
  guint drawn = 0;
  VgPoint at;

  VG_FOR_EACH (const VgOption, entry, choice->entries)
    if (locate_outcome (canvas, choice->state, &entry->move, vg_canvas_get_sheet (canvas), &at)
        && vg_box_contains (vg_canvas_get_viewport (canvas)->window, at) && drawn++ < MOST_MARKS)
      vg_draw_hub (draw, at, (VgPen){ vg_role_of_player (choice->state.mover), 2 });
}

/* The chances of one move, each under its outcome on this sheet if there is room, and a ring round
 * the one that has come. */
static void
draw_throw (VgCanvas *canvas, VgDraw *draw, const VgThrow *throw)
{
  VgState from = throw->advice->state;
  VgSheet sheet = vg_canvas_get_sheet (canvas);
  g_autoptr (GArray) lots =
      vg_lots_list (vg_advice_get_entries (throw->advice, throw->index), MOST_ARROWS);
  VgPen pen = { vg_role_of_player (from.mover), 1 };
  VgFont font = get_font (canvas, FALSE);
  VgBox plates[MOST_ARROWS];
  guint count = 0;
  VgPoint at;

  VG_FOR_EACH (const VgLot, lot, lots)
    {
      VgLabel chance = vg_label_percent (lot->probability);
      gboolean is_clear = TRUE;

      if (lot->merged > 0 || !locate_outcome (canvas, from, &lot->move, sheet, &at))
        continue;
      draw_leader (canvas, draw, locate (canvas, from.node, NULL), at, pen.role);
      /* Payoffs stand above their nodes. */
      at.y += 1.6 * font.size;
      plates[count] = get_plate (at, chance.text, font);
      for (guint other = 0; other < count; other++)
        is_clear &= !vg_box_overlaps (plates[count], plates[other]);
      if (!is_clear || lot->probability < LEAST_TOLD || !vg_sheet_equal (lot->move.sheet, sheet))
        continue;
      draw_plate (draw, at, chance.text, font, pen);
      count++;
    }
  if (throw->came != NULL && locate_outcome (canvas, from, throw->came, sheet, &at))
    vg_draw_circle (draw, at, font.size, VG_ROLE_NONE, (VgPen){ pen.role, 3 });
}

void
vg_play_marks_draw (VgCanvas *canvas, cairo_t *cr, VgMatch *match, gboolean outcomes)
{
  const VgPlay *play = vg_match_get_play (match);
  double radius = CLAMP (0.16 * vg_canvas_get_scale (canvas), 4, 12);
  VgState state;

  if (play == NULL)
    return;
  g_autoptr (VgCairoDraw) cairo =
      vg_cairo_draw_new (cr, vg_canvas_get_palette (canvas), VG_CAIRO_SCREEN);
  VgDraw *draw = vg_cairo_draw_get (cairo);
  if (has_tokens (canvas))
    {
      if (vg_match_get_choice (match) != NULL)
        draw_choice (canvas, draw, vg_match_get_choice (match), outcomes, radius);
      return;
    }

  gboolean goes_on = vg_play_get_state (play, &state);
  const VgMove *ending = goes_on ? NULL : &vg_play_get_last_turn (play)->made.option.move;
  VgPoint token = locate (canvas, state.node, ending);
  VgRole role = goes_on ? vg_role_of_player (state.mover) : VG_ROLE_INK;
  gboolean here = vg_sheet_equal (vg_play_marks_get_sheet (play), vg_canvas_get_sheet (canvas));

  /* On the other sheets the token is a ring, which a mark may cover. */
  if (!here)
    vg_draw_circle (draw, token, radius + 2, VG_ROLE_NONE, (VgPen){ role, 1.5, VG_DASH_DOTTED });
  VgThrow throw;
  if (vg_match_get_throw (match, &throw))
    {
      draw_throw (canvas, draw, &throw);
      draw_outcomes (canvas, draw, throw.advice);
    }
  if (vg_match_get_choice (match) != NULL)
    draw_choice (canvas, draw, vg_match_get_choice (match), outcomes, radius);
  if (here)
    vg_draw_circle (draw, token, radius + 2, role, (VgPen){ VG_ROLE_PAPER, 2 });
}
