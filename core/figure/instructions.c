#include "core/figure/instructions.h"

#include "core/figure/bands.h"
#include "core/figure/steps.h"
#include "core/figure/tag-text.h"

#include <glib/gi18n.h>

/* A drawing of moves that spans more nodes may be too small for the dots to count them by. */
#define MAX_COUNTED_SPAN 7

/* Whether the steps of @band, if they are the same everywhere, can be counted in its drawing. All
 * such drawings share a scale, so one that cannot spoils the rest. */
static gboolean
is_small (const VgBoard *board, const VgBand *band, VgVec node)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  VgAllowance allowance;
  VgContext limited = vg_context_limit (NULL, &allowance, VG_FRAME_WORK);

  if (!vg_board_has_fixed_steps (board, band->vectogram))
    return TRUE;
  if (!vg_board_list_offers (board, band->vectogram, vg_state_make (node, VG_FLAT, band->player),
                             steps, &limited, NULL))
    return FALSE;

  VgBox reach = vg_steps_get_extents (steps);
  return MAX (reach.x1 - reach.x0, reach.y1 - reach.y0) <= MAX_COUNTED_SPAN;
}

/* Whether @band has a drawing of every move, which stands beside its own bar. */
static gboolean
is_exact (const VgBoard *board, const VgBand *band, VgPlayer player)
{
  const VgVectogram *vectogram = vg_game_get_vectogram (vg_board_get_game (board), band->vectogram);
  VgPoint middle = { (band->box.x0 + band->box.x1) / 2, (band->box.y0 + band->box.y1) / 2 };

  for (guint i = 0; i < vectogram->moves->len; i++)
    {
      const VgMoveRule *move = vg_vectogram_get_move (vectogram, i);

      if (move->formulas[VG_RULE_FROM] != NULL && vg_move_rule_uses (move, "k"))
        return FALSE;
      if (vg_move_rule_uses (move, "mover"))
        return FALSE;
    }
  return band->banded && vg_band_has_box (band) && vg_board_has_fixed_steps (board, band->vectogram)
         && (band->rows ? middle.y <= band->bar[0].y && middle.y >= band->bar[1].y
                        : middle.x >= band->bar[0].x && middle.x <= band->bar[1].x);
}

/* Whether the @bands beside @state show its vectogram and no other, or none if it has none. */
static gboolean
bands_agree (const VgBoard *board, const GArray *bands, VgState state)
{
  gboolean shown = FALSE;
  VgRun run;

  if (!vg_board_get_node (board, state.node, state.sheet, &run, NULL))
    return FALSE;
  VG_FOR_EACH (const VgBand, band, bands)
    {
      int64_t index = band->rows ? state.node.y : state.node.x;

      if (index < band->from || index > band->to)
        continue;
      if (band->vectogram != run.vectogram[state.mover])
        return FALSE;
      shown = TRUE;
    }
  return shown || run.vectogram[state.mover] < 0;
}

static gboolean
shares_all (const VgGame *game, const GArray *bands)
{
  VG_FOR_EACH (const VgBand, band, bands)
    if (vg_game_get_vectogram (game, band->vectogram)->owner != VG_OWNER_BOTH)
      return FALSE;
  return TRUE;
}

/* In black and white a shared vectogram looks like one of E's, so they must not be mixed. */
static gboolean
is_pictured (const VgGivens *givens, const VgBoard *board, const GArray *bands, VgPlayer player)
{
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (VgBand));
  const VgGame *game = vg_board_get_game (board);
  gboolean shared = shares_all (game, bands);
  VgRect area = givens->area;

  /* Tags may be left out for lack of room, and one panel may draw the moves of all. */
  if (vg_game_has_tags (game))
    return FALSE;
  VG_FOR_EACH (const VgBand, band, bands)
    {
      VgOwner owner = vg_game_get_vectogram (game, band->vectogram)->owner;

      if (!is_small (board, band, (VgVec){ area.x0, area.y0 })
          || (owner == VG_OWNER_BOTH) != shared)
        return FALSE;
      if (!vg_owner_includes (owner, player))
        continue;
      if (!is_exact (board, band, player))
        return FALSE;
      g_array_append_vals (own, band, 1);
    }
  VG_FOR_NODES (node, area)
    if (vg_givens_has (givens, vg_state_make (node, VG_FLAT, player))
        && !bands_agree (board, own, vg_state_make (node, VG_FLAT, player)))
      return FALSE;
  return own->len > 0;
}

static void
say (GString *text, const char *sentence)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
}

static void
say_drawings (GString *text, VgOwner players, gboolean shared)
{
  if (players == 0)
    return;
  if (players == VG_OWNER_BOTH)
    say (text, shared
                   ? _ ("Both take one of the arrows drawn beside its row or column.")
                   : _ ("E takes a solid arrow and P a dashed one, of those drawn beside its row "
                        "or column."));
  else
    say (text, players == VG_OWNER_E
                   ? _ ("E takes one of the solid arrows drawn beside its row or column.")
                   : _ ("P takes one of the dashed arrows drawn beside its row or column."));
}

static void
say_aim (GString *text, const VgGame *game, VgNeeds needs)
{
  gboolean pays = game->objective->pays;

  say (text, _ (game->objective->words.aim));
  say (text, game->objective->has_costs
                 ? _ ("A value is the sum of the costs and the payoff when both play their best.")
             : pays
                 ? _ ("A value is the payoff when both play their best.")
                 : _ ("A value is the number of P’s turns up to the capture when both play their "
                      "best, or ∞ if there is none."));
  if ((needs & VG_NEED_TERMINAL) != 0)
    say (text, pays ? _ ("A heavy dot ends the game, and pays the number beside it.")
                    : _ ("A heavy dot is a capture, or an escape if it is marked ∞."));
  if ((needs & VG_NEED_TWO_PAYOFFS) != 0)
    say (text, _ ("Where a dot has two labels, the upper counts after E’s move and the lower after "
                  "P’s."));
  if ((needs & VG_NEED_ENDLESS) != 0 && pays)
    say (text, game->objective->has_costs ? _ ("Play that never ends costs ∞.")
                                          : _ ("Play that never ends pays 0."));
}

static void
say_sides (GString *text, VgSides sides)
{
  const char *const names[] = { C_ ("side", "left"), C_ ("side", "right"), C_ ("side", "bottom"),
                                C_ ("side", "top") };
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if ((sides & (1U << i)) != 0)
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", names[i]);

  g_autofree char *sentence =
      g_strdup_printf (_ ("No move may go past a closed side of the lattice (%s)."), list->str);
  say (text, sentence);
}

static void
say_sheets (GString *text, const VgGame *game)
{
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    {
      VgRange range = game->sheets.ranges[i];
      g_autofree char *sentence = g_strdup_printf (
          (game->sheets.wraps & 1U << i) != 0
              ? _ ("The coordinate %s runs from %s to %s and wraps round.")
              : _ ("The coordinate %s runs from %s to %s, and no move may land past either."),
          game->coordinates[i].name, vg_label_number (range.low).text,
          vg_label_number (range.high).text);

      say (text, sentence);
    }
  if (vg_game_count_coordinates (game) > 0 && game->ending == VG_ENDING_CROSS)
    say (text, _ ("An arrow is followed on the sheet that it leaves; if nothing stops it there, "
                  "the node at its tip on the new sheet counts."));
}

static void
say_rules (GString *text, const VgGame *game, VgNeeds needs)
{
  const char *const stuck[] = {
    [VG_STUCK_PASS] = _ ("A player who has no move passes, and that is his turn."),
    [VG_STUCK_LOSE] = _ ("A player who has no move loses: the payoff is −1 if that is E, and 1 if "
                         "it is P."),
    [VG_STUCK_WIN] = _ ("A player who has no move wins: the payoff is 1 if that is E, and −1 if it "
                        "is P."),
  };

  if ((needs & VG_NEED_FENCE) != 0)
    say (text, game->ending == VG_ENDING_LAND
                   ? _ ("An arrow flies over everything: only the node at its tip counts.")
                   : _ ("An arrow stops where it first touches a heavy node or a line that joins "
                        "two, and the nearest of them counts."));
  if ((needs & VG_NEED_HALFWAY) != 0)
    say (text, game->objective->pays
                   ? _ ("Exactly halfway, an ending counts before a wall, then the payoff further "
                        "from 0, then the one better for the mover.")
                   : _ ("Exactly halfway, an ending counts before a wall."));
  if ((needs & VG_NEED_WALL) != 0)
    say (text, _ ("A grey square is a wall, and a move that meets one is not allowed."));
  if ((needs & VG_NEED_SIDES) != 0)
    say_sides (text, (VgSides) (needs & VG_NEED_SIDES));
  if ((needs & VG_NEED_REPEAT) != 0)
    say (text,
         _ ("A repeating move, drawn as an arrow that runs on, may be doubled, tripled and so "
            "on, until it ends the game or is not allowed."));
  if ((needs & VG_NEED_REPEAT) != 0 && game->objective->has_costs)
    say (text, _ ("Its cost is multiplied likewise."));
  say_sheets (text, game);
  if ((needs & VG_NEED_STUCK) != 0)
    say (text, stuck[game->stuck]);
}

GStrv
vg_instructions_write (const VgGivens *givens, const VgFigure *figure, const VgViewport *viewport)
{
  const VgGame *game = vg_board_get_game (figure->board);
  GPtrArray *paragraphs = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GArray) bands = vg_figure_list_bands (figure, viewport);
  GString *rules = g_string_new (NULL);
  VgOwner unpictured = 0;

  for (VgPlayer player = VG_E; player <= VG_P; player++)
    if (!is_pictured (givens, figure->board, bands, player))
      unpictured |= 1U << player;
  if (unpictured != 0 && shares_all (game, bands))
    unpictured = VG_OWNER_BOTH;
  say (rules, _ ("E and P move one token in turn."));
  say_drawings (rules, VG_OWNER_BOTH & ~unpictured, shares_all (game, bands));
  say_aim (rules, game, givens->needs);
  say_rules (rules, game, givens->needs);
  if (givens->count < givens->playable)
    say (rules, _ ("A value with no box depends on more than this sheet shows."));
  g_ptr_array_add (paragraphs, g_string_free (rules, FALSE));
  vg_move_text_write (givens->text, unpictured, paragraphs);
  return (GStrv) g_ptr_array_free (paragraphs, FALSE);
}
