#include "core/analysis/hints/hints.h"

#include "core/analysis/hints/findings.h"
#include "core/analysis/hints/merge.h"
#include "core/game/tokens.h"
#include "core/text/label.h"

#include <glib/gi18n.h>

#define MOST_WORK ((gint64) 1 << 23)
#define MAX_OF_A_KIND 20
#define MOST_SHEETS 64

/* How many nodes may be looked at to show that zones are hidden. */
#define MAX_WITNESSES 300000

static void
hint_free (gpointer data)
{
  VgHint *hint = data;
  g_free (hint->message);
  g_array_unref (hint->places);
  g_free (hint);
}

/* Lends the new hint. It takes @message. */
static VgHint *
add_hint (GPtrArray *hints, VgHintKind kind, int line, char *message)
{
  VgHint *hint = g_new (VgHint, 1);
  *hint = (VgHint){ kind, message, line, g_array_new (FALSE, FALSE, sizeof (VgRect)), -1, -1, -1 };
  g_ptr_array_add (hints, hint);
  return hint;
}

static char *
name_node (const VgFindings *findings, VgVec node, VgSheet sheet)
{
  if (findings->axes == VG_AXES_BOOK)
    return g_strdup (vg_axes_name_node (VG_AXES_BOOK, node, sheet, VG_FORM_PAIR).text);
  return g_strdup (vg_label_ascii_node (node, sheet, VG_FORM_PAIR).text);
}

static char *
name_first (const VgFindings *findings, const VgTally *tally)
{
  VgRect first = g_array_index (tally->places, VgRect, 0);
  return name_node (findings, (VgVec){ first.x0, first.y0 }, tally->sheet);
}

/* Adds a hint that says @sentence, which it takes, of the first of @tally's nodes, and then how
 * many others there are. */
static void
add_tally (GPtrArray *hints, const VgGame *game, VgHintKind kind, const VgTally *tally,
           gboolean counted, char *sentence)
{
  g_autoptr (GString) message = g_string_new (sentence);
  int line = game->lattice_line;

  g_free (sentence);
  if (tally->count > 1)
    g_string_append_c (message, ' ');
  if (tally->count > 1 && counted && tally->count < G_MAXINT)
    {
      int others = (int) tally->count - 1;
      g_string_append_printf (message,
                              ngettext ("The same holds at %d other node.",
                                        "The same holds at %d other nodes.", others),
                              others);
    }
  else if (tally->count > 1)
    g_string_append (message, _ ("The same holds at other nodes."));

  if (tally->vectogram >= 0)
    {
      const VgVectogram *vectogram = vg_game_get_vectogram (game, tally->vectogram);
      line =
          tally->move >= 0 ? vg_vectogram_get_move (vectogram, tally->move)->line : vectogram->line;
    }
  VgHint *hint = add_hint (hints, kind, line, g_strdup (message->str));
  hint->vectogram = tally->vectogram;
  hint->move = tally->move;
  hint->sheet = tally->sheet;
  g_array_append_vals (hint->places, tally->places->data, tally->places->len);
}

/* Almost any closed lattice has a corner that a player cannot get out of, and passing there does no
 * harm. Half a side of such nodes is another matter. */
static gboolean
is_only_cornered (const VgFindings *findings, VgPlayer player)
{
  VgRect lattice = findings->game->lattice;
  return findings->tried_all && findings->only_edges_block[player]
         && 2 * findings->blocked[player].count
                < (double) findings->n_sheets
                      * (double) MIN (vg_rect_width (lattice), vg_rect_height (lattice));
}

/* Whether the other player is meant to play alone, against chance. */
static gboolean
only_watches (const VgGame *game, VgPlayer player)
{
  for (guint i = 0; i < game->vectograms->len; i++)
    if (vg_owner_includes (vg_game_get_vectogram (game, i)->owner, player))
      return FALSE;
  return game->stuck == VG_STUCK_PASS && vg_game_has_chance (game);
}

static void
hint_no_move (GPtrArray *hints, VgFindings *findings, VgPlayer player)
{
  const VgGame *game = findings->game;
  g_autofree char *who = findings->token != NULL
                             ? g_strdup_printf (_ ("“%s”"), findings->token->name)
                             : g_strdup (vg_player_name (player));
  const VgTally *tally = &findings->no_zone[player];

  if (only_watches (game, player))
    return;
  if (tally->count > 0)
    {
      g_autofree char *node = name_first (findings, tally);
      add_tally (hints, game, VG_HINT_NO_MOVE, tally, findings->read_all,
                 g_strdup_printf (_ ("%s has no move at %s: no zone gives a vectogram there."), who,
                                  node));
    }
  else if (findings->no_zone_beyond[player].count > 0)
    {
      /* With none on the lattice, these all lie past it. */
      tally = &findings->no_zone_beyond[player];
      g_autofree char *node = name_first (findings, tally);
      add_tally (hints, game, VG_HINT_NO_MOVE, tally, FALSE,
                 g_strdup_printf (_ ("%s has no move at %s: the zones stop at the open side."), who,
                                  node));
    }

  tally = &findings->empty_vectogram[player];
  if (tally->count > 0)
    {
      g_autofree char *node = name_first (findings, tally);
      add_tally (hints, game, VG_HINT_NO_MOVE, tally, findings->read_all,
                 g_strdup_printf (_ ("%s has no move at %s: the vectogram “%s” is empty."), who,
                                  node, vg_game_get_vectogram (game, tally->vectogram)->name));
    }

  tally = &findings->blocked[player];
  if (tally->count > 0 && !is_only_cornered (findings, player))
    {
      g_autofree char *node = name_first (findings, tally);
      add_tally (
          hints, game, VG_HINT_NO_MOVE, tally, findings->tried_all,
          g_strdup_printf (
              findings->token != NULL
                  ? _ ("%s has no move at %s: none in “%s” is allowed there, so it stays.")
                  : _ ("%s has no move at %s: none in “%s” is allowed there, so the turn passes."),
              who, node, vg_game_get_vectogram (game, tally->vectogram)->name));
    }
  else if (tally->count == 0 && findings->blocked_beyond[player].count > 0)
    {
      /* As when the terminals of a clock's last sheet stop where the picture does. */
      tally = &findings->blocked_beyond[player];
      g_autofree char *node = name_first (findings, tally);
      add_tally (hints, game, VG_HINT_NO_MOVE, tally, FALSE,
                 g_strdup_printf (_ ("%s has no move at %s, past the open side. If the game should "
                                     "end there, let its terminals run on."),
                                  who, node));
    }
}

static void
hint_unused (GPtrArray *hints, const VgGame *game)
{
  g_autoptr (GHashTable) unused = vg_game_index_owners (game);
  guint limit = hints->len + MAX_OF_A_KIND;

  for (guint i = 0; i < game->regions->len; i++)
    if (vg_game_get_region (game, i)->kind == VG_REGION_ZONE)
      g_hash_table_remove (unused, vg_game_get_region (game, i)->vectogram);
  for (guint i = 0; i < game->vectograms->len && hints->len < limit; i++)
    {
      const VgVectogram *vectogram = vg_game_get_vectogram (game, i);
      if (g_hash_table_contains (unused, vectogram->name))
        add_hint (
            hints, VG_HINT_UNUSED_VECTOGRAM, vectogram->line,
            g_strdup_printf (_ ("The vectogram “%s” is unused: no zone gives it to a player."),
                             vectogram->name))
            ->vectogram = (int) i;
    }
}

static gboolean
has_step (const VgMoveRule *rule, VgRulePart part)
{
  int64_t step = 0;

  for (guint i = 0; i < vg_move_rule_count_outcomes (rule); i++)
    if (has_step (vg_move_rule_get_outcome (rule, i), part))
      return TRUE;
  return !vg_formula_get_number (rule->formulas[part], &step) || step != 0;
}

static gboolean
is_moved (const VgGame *game, VgRulePart part)
{
  for (guint v = 0; v < game->vectograms->len; v++)
    for (guint i = 0; i < vg_game_get_vectogram (game, v)->moves->len; i++)
      if (has_step (vg_vectogram_get_move (vg_game_get_vectogram (game, v), i), part))
        return TRUE;
  return FALSE;
}

static void
hint_idle (GPtrArray *hints, const VgGame *game)
{
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    if (!is_moved (game, VG_RULE_MORE + i))
      add_hint (hints, VG_HINT_IDLE_COORDINATE, game->coordinates[i].line,
                g_strdup_printf (_ ("No move changes “%s”: give a move a step in “%s”."),
                                 game->coordinates[i].name, game->coordinates[i].step_name))
          ->coordinate = i;
}

static gboolean
meets_where (const VgGame *game, const VgRegion *region, VgVec node, VgSheet sheet)
{
  int64_t met = 0;
  return region->where == NULL
         || (vg_game_evaluate (game, region->where, vg_state_make (node, sheet, VG_E), 0, &met,
                               NULL)
             && met != 0);
}

/* Looks for a playable node of @zone within @area, and fills @run with it. */
static gboolean
find_witness (const VgFindings *findings, const VgRegion *zone, VgRect area, VgSheet sheet,
              int *allowance, VgVec *node, VgRun *run)
{
  VgRect samples[VG_MAX_SAMPLES];
  guint count = vg_list_samples (area, samples);

  for (guint i = 0; i < count; i++)
    for (node->x = samples[i].x0; node->x <= samples[i].x1; node->x++)
      for (node->y = samples[i].y0; node->y <= samples[i].y1; node->y++)
        {
          if ((*allowance)-- <= 0 || vg_context_is_stopped (findings->context, NULL))
            return FALSE;
          if (vg_board_get_node (findings->board, *node, sheet, run, NULL)
              && run->kind == VG_NODE_PLAYABLE && meets_where (findings->game, zone, *node, sheet))
            return TRUE;
        }
  return FALSE;
}

/* The zone that stands, at @run, in place of the zone @index, if that is wholly hidden; else NULL.
 */
static const VgRegion *
get_cover (const VgFindings *findings, guint index, VgOwner owner, const VgRun *run)
{
  const VgGame *game = findings->game;
  VgRect nodes =
      vg_rect_intersect (vg_game_get_region (game, index)->rect, vg_game_get_world (game));
  const VgRegion *cover = NULL;

  for (VgPlayer player = VG_E; player <= VG_P; player++)
    {
      if (!vg_owner_includes (owner, player) || !vg_findings_concern (findings, player))
        continue;
      if (run->zone[player] <= (int) index)
        return NULL;
      cover = vg_game_get_region (game, run->zone[player]);
      /* Where the reading of columns did not reach, only a plain case is sure. */
      if (!findings->read_all
          && (cover->where != NULL || !vg_rect_holds (cover->rect, nodes)
              || vg_game_count_coordinates (findings->game) > 0))
        return NULL;
    }
  return cover;
}

/* Looks for where the zone @index is hidden on one map. It is not if *@cover comes back NULL. FALSE
 * if the zone has no playable node there. */
static gboolean
find_cover (const VgFindings *findings, guint index, VgOwner players, int *allowance, VgState *at,
            const VgRegion **cover)
{
  const VgGame *game = findings->game;
  const VgRegion *zone = vg_game_get_region (game, index);
  VgRect area = vg_rect_intersect (zone->rect, game->lattice);
  VgSheets sheets = vg_sheets_intersect (&game->sheets, zone->more);
  VgState witness = { .sheet = vg_sheets_get_first (&sheets) };
  VgRun run;

  if (vg_rect_is_empty (area) || witness.sheet.count < 0
      || !find_witness (findings, zone, area, witness.sheet, allowance, &witness.node, &run))
    return FALSE;
  *at = witness;
  *cover = get_cover (findings, index, players, &run);
  return TRUE;
}

static void
hint_hidden (GPtrArray *hints, const VgGame *game, const VgFindings *maps)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  guint limit = hints->len + MAX_OF_A_KIND;
  int allowance = MAX_WITNESSES;

  for (guint i = 0; i < game->regions->len && hints->len < limit; i++)
    {
      const VgRegion *zone = vg_game_get_region (game, i);
      VgRect area = vg_rect_intersect (zone->rect, game->lattice);
      const VgRegion *cover = NULL;
      VgState at;

      if (zone->kind != VG_REGION_ZONE || maps->zone_shows[i])
        continue;
      for (int m = 0; m < MAX (game->n_tokens, 1); m++)
        if (find_cover (&maps[m], i, vg_region_get_players (owners, zone), &allowance, &at, &cover)
            && cover == NULL)
          break;
      if (cover == NULL)
        continue;

      g_autofree char *name = name_node (maps, at.node, at.sheet);
      VgHint *hint = add_hint (
          hints, VG_HINT_HIDDEN_ZONE, zone->line,
          g_strdup_printf (
              _ ("A zone of “%s” is wholly hidden by later zones: at %s, by one of “%s”."),
              zone->vectogram, name, cover->vectogram));
      hint->region = (int) i;
      hint->sheet = at.sheet;
      g_array_append_val (hint->places, area);
    }
}

static void
hint_foreign (GPtrArray *hints, const VgGame *game)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  guint limit = hints->len + MAX_OF_A_KIND;

  for (guint i = 0; i < game->regions->len && hints->len < limit; i++)
    {
      const VgRegion *zone = vg_game_get_region (game, i);
      int token = vg_game_find_token (game, zone->token);

      if (token >= 0 && !vg_region_applies_to (zone, &game->tokens[token], owners))
        add_hint (hints, VG_HINT_HIDDEN_ZONE, zone->line,
                  g_strdup_printf (_ ("A zone of “%s” does nothing: it is only for “%s”, and the "
                                      "vectogram is the other player’s."),
                                   zone->vectogram, zone->token))
            ->region = (int) i;
    }
}

static void
hint_gaps (GPtrArray *hints, const VgFindings *findings)
{
  const GArray *squares = findings->gaps.places;
  VgSheet sheet = findings->gaps.sheet;
  VgRun run = { 0 };

  if (squares == NULL || findings->game->ending != VG_ENDING_CROSS
      || (findings->token != NULL && findings->tried_all && !findings->has_slant))
    return;

  VgRect square = g_array_index (squares, VgRect, 0);
  gboolean rises =
      vg_board_get_node (findings->board, (VgVec){ square.x0, square.y0 }, sheet, &run, NULL)
      && run.kind != VG_NODE_PLAYABLE;
  VgVec right = { square.x1, rises ? square.y1 : square.y0 };
  g_autofree char *from =
      name_node (findings, (VgVec){ square.x0, rises ? square.y0 : square.y1 }, sheet);
  g_autofree char *to = name_node (findings, right, sheet);
  g_autoptr (GString) message = g_string_new (NULL);
  int others = (int) (findings->gaps.count / vg_rect_size (square)) - 1;

  g_string_printf (
      message, _ ("The fence has a diagonal gap between %s and %s, which a move can pass through."),
      from, to);
  if (others > 0)
    {
      g_string_append_c (message, ' ');
      g_string_append_printf (
          message, ngettext ("%d more gap was found.", "%d more gaps were found.", others), others);
    }
  VgHint *hint = add_hint (hints, VG_HINT_DIAGONAL_GAP, 0, g_strdup (message->str));
  hint->sheet = sheet;
  g_array_append_vals (hint->places, squares->data, squares->len);
  if (vg_board_get_node (findings->board, right, sheet, &run, NULL) && run.region >= 0)
    {
      hint->region = run.region;
      hint->line = vg_game_get_region (findings->game, run.region)->line;
    }
}

static const char *
get_text (const VgFormula *formula)
{
  return formula != NULL ? vg_formula_get_text (formula) : "0";
}

static void
hint_zero (GPtrArray *hints, const VgFindings *findings, VgPlayer player)
{
  const VgTally *tally = &findings->zero[player];
  const VgTally *told = &findings->zero[VG_E];

  if (tally->count == 0
      || (player == VG_P && told->count > 0 && told->vectogram == tally->vectogram
          && told->move == tally->move))
    return;

  const VgVectogram *vectogram = vg_game_get_vectogram (findings->game, tally->vectogram);
  const VgMoveRule *rule = vg_vectogram_get_move (vectogram, tally->move);
  g_autofree char *node = name_first (findings, tally);
  add_tally (
      hints, findings->game, VG_HINT_ZERO_MOVE, tally, findings->tried_all,
      g_strdup_printf (
          _ ("The move (%s, %s) of “%s” comes to (0, 0) at %s, so the token stays where it is."),
          get_text (rule->formulas[VG_RULE_DX]), get_text (rule->formulas[VG_RULE_DY]),
          vectogram->name, node));
}

static void
hint_no_end (GPtrArray *hints, const VgFindings *maps, const VgBoard *board)
{
  const char *message = vg_findings_explain_no_end (maps, board);

  if (message != NULL)
    add_hint (hints, VG_HINT_NO_END, maps->game->lattice_line, g_strdup (message));
}

static void
hint_jump (GPtrArray *hints, const VgFindings *findings)
{
  if (findings->jump.count == 0)
    return;

  const char *name =
      vg_vectogram_get_move (vg_game_get_vectogram (findings->game, findings->jump.vectogram),
                             findings->jump.move)
          ->name;
  VgLabel label = vg_label_ascii_step (findings->jump_move.step, VG_FORM_PAIR);
  /* Translators: a chance move and the step of one outcome, as in "The move … from (3, 4)". */
  g_autofree char *step = name != NULL
                              ? g_strdup_printf (_ ("“%s” with the outcome %s"), name, label.text)
                              : g_strdup (label.text);
  g_autofree char *from = name_first (findings, &findings->jump);
  g_autofree char *fence =
      name_node (findings, findings->jump_move.node, findings->jump_move.sheet);
  add_tally (
      hints, findings->game, VG_HINT_JUMP, &findings->jump, FALSE,
      g_strdup_printf (_ ("The move %s from %s is stopped on its way, at %s. If moves are jumps, "
                          "choose “Lands exactly on a terminal” on the Game page, or write "
                          "<rules ending=\"land\"/>."),
                       step, from, fence));
}

static void
findings_clear (VgFindings *findings)
{
  VgTally *pairs[] = { findings->no_zone, findings->no_zone_beyond, findings->empty_vectogram,
                       findings->blocked, findings->blocked_beyond, findings->zero };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    for (VgPlayer player = VG_E; player <= VG_P; player++)
      g_clear_pointer (&pairs[i][player].places, g_array_unref);
  g_clear_pointer (&findings->gaps.places, g_array_unref);
  g_clear_pointer (&findings->jump.places, g_array_unref);
}

/* Of many sheets, some are taken at even spaces from the first to the last. */
static void
walk_sheets (VgFindings *findings)
{
  int64_t count = (int64_t) vg_sheets_size (&findings->game->sheets);

  findings->n_sheets = MIN (count, MOST_SHEETS);
  findings->read_all = findings->tried_all = findings->n_sheets == count;
  findings->only_edges_block[VG_E] = findings->only_edges_block[VG_P] = TRUE;
  for (int64_t i = 0; i < findings->n_sheets; i++)
    {
      findings->sheet = vg_sheets_get (&findings->game->sheets,
                                       i * (count - 1) / MAX (findings->n_sheets - 1, 1));
      vg_findings_read_columns (findings);
      vg_findings_try_moves (findings);
    }
}

static void
hint_map (GPtrArray *hints, VgFindings *findings)
{
  hint_no_move (hints, findings, VG_E);
  hint_no_move (hints, findings, VG_P);
  hint_gaps (hints, findings);
  hint_zero (hints, findings, VG_E);
  hint_zero (hints, findings, VG_P);
  hint_jump (hints, findings);
}

static void
hint_maps (GPtrArray *hints, const VgGame *game, VgFindings *maps)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (hint_free);

  for (int i = 0; i < game->n_tokens; i++)
    {
      hint_map (found, &maps[i]);
      vg_hints_merge (hints, found, i);
    }
  for (guint i = 0; i < hints->len; i++)
    vg_hint_name_tokens (hints->pdata[i], game);
}

static int
compare_kinds (gconstpointer a, gconstpointer b)
{
  return (int) (*(VgHint *const *) a)->kind - (int) (*(VgHint *const *) b)->kind;
}

GPtrArray *
vg_hints_find (const VgGame *game, VgAxes axes, const VgContext *context, GError **error)
{
  g_autoptr (GPtrArray) hints = g_ptr_array_new_with_free_func (hint_free);
  g_autoptr (VgBoard) board = vg_board_new (game);
  g_autofree gboolean *zone_shows = g_new0 (gboolean, game->regions->len);
  VgAllowance allowance;
  VgContext limited = vg_context_limit (context, &allowance, MOST_WORK);
  VgFindings maps[VG_MAX_TOKENS];
  int n_maps = MAX (game->n_tokens, 1);

  for (int i = 0; i < n_maps; i++)
    {
      const VgBoard *map = vg_board_get_map (board, i);

      maps[i] = (VgFindings){ map,          vg_board_get_game (map),
                              &limited,     vg_game_has_tokens (game) ? &game->tokens[i] : NULL,
                              .axes = axes, .zone_shows = zone_shows };
      walk_sheets (&maps[i]);
      maps[i].tried_all &= vg_findings_spend (&maps[i], 0);
    }

  if (vg_game_has_tokens (game))
    hint_maps (hints, game, maps);
  else
    hint_map (hints, maps);
  hint_unused (hints, game);
  hint_idle (hints, game);
  hint_hidden (hints, game, maps);
  hint_foreign (hints, game);
  hint_no_end (hints, maps, board);
  g_ptr_array_sort (hints, compare_kinds);

  for (int i = 0; i < n_maps; i++)
    findings_clear (&maps[i]);
  return vg_context_is_stopped (context, error) ? NULL : g_steal_pointer (&hints);
}
