/* Compiling a game. */
#include "core/formula/slack.h"
#include "core/game/board-private.h"
#include "core/game/tokens.h"

static VgProgram *
compile (const VgFormula *formula, VgNames *names, int line)
{
  /* The game is finished, so every name is known and in its scope. */
  return vg_program_new (formula, names, VG_SCOPE_ANY, line, NULL);
}

static VgProgram *
compile_if_given (const VgFormula *formula, VgNames *names, int line)
{
  return formula != NULL ? compile (formula, names, line) : NULL;
}

static guint
get_uses (const VgProgram *program)
{
  return program != NULL ? program->uses : 0;
}

static int
compare_moves (const VgMove *a, const VgMove *b)
{
  return vg_step_compare (a->step, b->step);
}

static gboolean
get_plain_move (const VgBoardRule *rule, VgMove *move)
{
  for (VgRulePart part = VG_RULE_MORE; part < VG_N_RULE_PARTS; part++)
    if (rule->programs[part] != NULL)
      return FALSE;
  move->step.again = rule->again;
  return !rule->repeat && rule->name == NULL
         && vg_program_run (rule->programs[VG_RULE_DX], VG_NOWHERE, VG_NO_MEMBER, VG_MAX_STEP,
                            &move->step.x, NULL)
         && vg_program_run (rule->programs[VG_RULE_DY], VG_NOWHERE, VG_NO_MEMBER, VG_MAX_STEP,
                            &move->step.y, NULL);
}

static void
list_plain_moves (VgBoardVectogram *vectogram, const VgSheets *sheets)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));

  for (guint i = 0; i < vectogram->n_rules; i++)
    {
      VgMove move = { .step.more.count = sheets->count, .reach = 1, .whole = 1 };
      if (vectogram->uses != 0 || !get_plain_move (&vectogram->rules[i], &move))
        return;
      g_array_append_val (moves, move);
      vectogram->reach = vg_rect_union (vectogram->reach, vg_step_get_span (move.step));
    }
  g_array_sort (moves, (GCompareFunc) compare_moves);
  for (guint i = 1; i < moves->len; i++)
    if (compare_moves (&g_array_index (moves, VgMove, i - 1), &g_array_index (moves, VgMove, i))
        == 0)
      return;
  if (moves->len > 0)
    vectogram->plain = g_steal_pointer (&moves);
}

static gboolean
is_straight (const VgBoardRule *rule)
{
  gboolean straight = rule->programs[VG_RULE_FROM] != NULL && !rule->repeat && rule->name == NULL;

  for (VgRulePart part = 0; part < VG_RULE_WEIGHT && straight; part++)
    straight = rule->programs[part] == NULL || (part == VG_RULE_WHERE && rule->slacks != NULL)
               || vg_program_find_degree (rule->programs[part]) <= vg_rule_part_is_step (part);
  return straight;
}

/* Adds to *@uses what it uses, but for the costs. */
static VgBoardRule
compile_rule (const VgMoveRule *move, VgNames *names, guint *uses)
{
  VgBoardRule rule = { .repeat = move->repeat,
                       .again = move->again,
                       .name = g_intern_string (move->name),
                       .n_outcomes = vg_move_rule_count_outcomes (move) };

  for (VgRulePart part = 0; part < VG_RULE_WEIGHT; part++)
    {
      rule.programs[part] = (part < VG_RULE_MORE ? compile : compile_if_given) (
          move->formulas[part], names, move->line);
      *uses |= part != VG_RULE_COST ? get_uses (rule.programs[part]) : 0;
    }
  if ((get_uses (rule.programs[VG_RULE_WHERE]) & VG_USES_K) != 0)
    rule.slacks = vg_program_list_slacks (rule.programs[VG_RULE_WHERE]);
  rule.is_straight = is_straight (&rule);
  rule.outcomes = g_new (VgBoardRule, rule.n_outcomes);
  for (guint i = 0; i < rule.n_outcomes; i++)
    {
      const VgMoveRule *outcome = vg_move_rule_get_outcome (move, i);
      VgProgram *weight = vg_program_new_real (outcome->formulas[VG_RULE_WEIGHT], names,
                                               VG_SCOPE_ANY, outcome->line, NULL);

      rule.outcomes[i] = compile_rule (outcome, names, uses);
      rule.outcomes[i].programs[VG_RULE_WEIGHT] = weight;
      *uses |= get_uses (weight);
    }
  return rule;
}

static void
free_rules (VgBoardRule *rules, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
        g_free (rules[i].programs[part]);
      g_clear_pointer (&rules[i].slacks, g_ptr_array_unref);
      free_rules (rules[i].outcomes, rules[i].n_outcomes);
    }
  g_free (rules);
}

static VgBoardVectogram
compile_vectogram (VgBoard *board, const VgVectogram *vectogram, VgNames *names)
{
  VgBoardVectogram compiled = { g_new (VgBoardRule, vectogram->moves->len), vectogram->moves->len };

  for (guint i = 0; i < compiled.n_rules; i++)
    compiled.rules[i] = compile_rule (vg_vectogram_get_move (vectogram, i), names, &compiled.uses);
  board->shape_uses |= compiled.uses;
  list_plain_moves (&compiled, &board->game->sheets);
  return compiled;
}

static void
compile_regions (VgBoard *board, VgNames *names)
{
  const VgGame *game = board->game;
  g_autoptr (GHashTable) vectograms = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < game->vectograms->len; i++)
    g_hash_table_insert (vectograms, vg_game_get_vectogram (game, i)->name, GUINT_TO_POINTER (i));

  board->regions = g_new0 (VgBoardRegion, game->regions->len);
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      VgBoardRegion *compiled = &board->regions[i];
      compiled->where = compile_if_given (region->where, names, region->line);
      compiled->vectogram = -1;
      board->shape_uses |= get_uses (compiled->where);
      if (region->kind == VG_REGION_ZONE)
        compiled->vectogram = GPOINTER_TO_INT (g_hash_table_lookup (vectograms, region->vectogram));
      else if (region->kind == VG_REGION_WALL)
        compiled->kind = VG_NODE_WALL;
      else if (region->kind == VG_REGION_TERMINAL)
        {
          compiled->kind = VG_NODE_TERMINAL;
          compiled->payoff = compile (region->payoff, names, region->line);
          board->payoff_uses |= compiled->payoff->uses;
        }
    }
}

/* The zones of the one player in @owner, or with no owner the ground. */
static void
build_quilt (const VgBoard *board, VgOwner owner, VgQuilt *quilt)
{
  g_autoptr (GArray) patches = g_array_new (FALSE, FALSE, sizeof (VgPatch));
  for (guint i = 0; i < board->game->regions->len; i++)
    {
      const VgBoardRegion *region = &board->regions[i];
      VgPatch patch = { vg_rect_intersect (vg_game_get_region (board->game, i)->rect, board->world),
                        region->where, (int) i, region->kind != VG_NODE_PLAYABLE };
      gboolean belongs =
          region->vectogram < 0
              ? owner == 0
              : (vg_game_get_vectogram (board->game, (guint) region->vectogram)->owner & owner)
                    != 0;
      if (belongs && !vg_rect_is_empty (patch.rect))
        g_array_append_val (patches, patch);
    }
  vg_quilt_init (quilt, &board->game->sheets, patches, board->game->regions);
}

static VgBoard *
board_new (const VgGame *game, VgOwner movers)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);
  VgBoard *board = g_atomic_rc_box_new0 (VgBoard);

  board->game = vg_game_ref (game);
  board->world = vg_game_get_world (game);
  board->movers = movers;
  board->vectograms = g_new (VgBoardVectogram, game->vectograms->len);
  for (guint i = 0; i < game->vectograms->len; i++)
    board->vectograms[i] = compile_vectogram (board, vg_game_get_vectogram (game, i), names);
  compile_regions (board, names);
  build_quilt (board, 0, &board->ground);
  build_quilt (board, VG_OWNER_E, &board->zones[VG_E]);
  build_quilt (board, VG_OWNER_P, &board->zones[VG_P]);
  return board;
}

static VgBoard *
board_new_for_tokens (const VgGame *game)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);
  VgBoard *board = g_atomic_rc_box_new0 (VgBoard);

  board->game = vg_game_ref (game);
  board->world = game->lattice;
  board->movers = VG_OWNER_BOTH;
  for (int i = 0; i < game->n_tokens; i++)
    {
      g_autoptr (VgGame) map = vg_game_dup_map (game, i);

      board->maps[i] = board_new (map, (VgOwner) (1U << game->tokens[i].player));
    }
  board->captures = g_new (VgBoardRegion, game->captures->len);
  board->conditions = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_formula_unref);
  for (guint i = 0; i < game->captures->len; i++)
    {
      const VgRegion *capture = vg_game_get_capture (game, i);

      g_ptr_array_add (board->conditions, vg_capture_dup_condition (capture, game));
      board->captures[i] =
          (VgBoardRegion){ compile (board->conditions->pdata[i], names, capture->line),
                           compile (capture->payoff, names, capture->line), VG_NODE_TERMINAL, -1 };
    }
  return board;
}

VgBoard *
vg_board_new (const VgGame *game)
{
  return vg_game_has_tokens (game) ? board_new_for_tokens (game) : board_new (game, VG_OWNER_BOTH);
}

static void
free_regions (VgBoardRegion *regions, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      g_free (regions[i].where);
      g_free (regions[i].payoff);
    }
  g_free (regions);
}

static void
clear_plane (VgBoard *board)
{
  for (guint i = 0; i < board->game->vectograms->len; i++)
    {
      free_rules (board->vectograms[i].rules, board->vectograms[i].n_rules);
      g_clear_pointer (&board->vectograms[i].plain, g_array_unref);
    }

  g_free (board->vectograms);
  free_regions (board->regions, board->game->regions->len);
  vg_quilt_clear (&board->ground);
  vg_quilt_clear (&board->zones[VG_E]);
  vg_quilt_clear (&board->zones[VG_P]);
}

static void
board_clear (VgBoard *board)
{
  if (vg_game_has_tokens (board->game))
    {
      for (int i = 0; i < board->game->n_tokens; i++)
        vg_board_unref (board->maps[i]);
      free_regions (board->captures, board->game->captures->len);
      g_ptr_array_unref (board->conditions);
    }
  else
    clear_plane (board);
  if (board->outlook != NULL)
    vg_outlook_free (board->outlook);
  vg_game_unref (board->game);
}

VG_DEFINE_SHARED (VgBoard, vg_board, board_clear)

const VgGame *
vg_board_get_game (const VgBoard *board)
{
  return board->game;
}

const VgBoard *
vg_board_get_map (const VgBoard *board, int token)
{
  return vg_game_has_tokens (board->game) ? board->maps[token] : board;
}
