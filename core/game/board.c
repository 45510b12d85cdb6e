#include "core/base/meter.h"
#include "core/game/board-private.h"

static VgProgram *
compile (const VgFormula *formula, GHashTable *parameters, int line)
{
  /* The game has been validated, so every name is known and in its scope. */
  return vg_program_new (formula, parameters, VG_SCOPE_FAMILY, line, NULL);
}

static VgProgram *
compile_if_given (const VgFormula *formula, GHashTable *parameters, int line)
{
  return formula != NULL ? compile (formula, parameters, line) : NULL;
}

static int
compare_steps (const VgVec *a, const VgVec *b)
{
  return vg_vec_compare (*a, *b);
}

static void
list_plain_moves (VgBoardVectogram *vectogram)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (VgVec));

  for (guint i = 0; i < vectogram->n_rules; i++)
    {
      const VgBoardRule *rule = &vectogram->rules[i];
      VgVec step;
      if (vectogram->uses != 0 || rule->repeat || rule->programs[VG_RULE_FROM] != NULL
          || rule->programs[VG_RULE_WHERE] != NULL
          || !vg_program_run (rule->programs[VG_RULE_DX], vg_state_make ((VgVec){ 0, 0 }, VG_E), 0,
                              VG_MAX_STEP, &step.x, NULL)
          || !vg_program_run (rule->programs[VG_RULE_DY], vg_state_make ((VgVec){ 0, 0 }, VG_E), 0,
                              VG_MAX_STEP, &step.y, NULL))
        return;
      g_array_append_val (steps, step);
      vectogram->reach = vg_rect_union (vectogram->reach, vg_rect_spanning (step, step));
    }
  g_array_sort (steps, (GCompareFunc) compare_steps);
  for (guint i = 1; i < steps->len; i++)
    if (vg_vec_equal (g_array_index (steps, VgVec, i - 1), g_array_index (steps, VgVec, i)))
      return;
  if (steps->len > 0)
    vectogram->plain = g_steal_pointer (&steps);
}

static VgBoardVectogram
compile_vectogram (const VgVectogram *vectogram, GHashTable *parameters)
{
  VgBoardVectogram compiled = { g_new (VgBoardRule, vectogram->moves->len), vectogram->moves->len };

  for (guint i = 0; i < compiled.n_rules; i++)
    {
      const VgMoveRule *move = vg_vectogram_get_move (vectogram, i);
      VgProgram **programs = compiled.rules[i].programs;

      compiled.rules[i].repeat = move->repeat;
      for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
        {
          programs[part] = vg_rule_part_is_step (part)
                               ? compile (move->formulas[part], parameters, move->line)
                               : compile_if_given (move->formulas[part], parameters, move->line);
          compiled.uses |= programs[part] != NULL ? programs[part]->uses : 0;
        }
    }
  list_plain_moves (&compiled);
  return compiled;
}

static void
compile_regions (VgBoard *board, GHashTable *parameters)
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
      compiled->where = compile_if_given (region->where, parameters, region->line);
      compiled->vectogram = -1;
      if (region->kind == VG_REGION_ZONE)
        compiled->vectogram = GPOINTER_TO_INT (g_hash_table_lookup (vectograms, region->vectogram));
      else if (region->kind == VG_REGION_WALL)
        compiled->kind = VG_NODE_WALL;
      else if (region->kind == VG_REGION_TERMINAL)
        {
          compiled->kind = VG_NODE_TERMINAL;
          compiled->payoff = compile (region->payoff, parameters, region->line);
        }
    }
}

/* The zones of the one player in @owner, or with no owner the ground. */
static VgPatchwork *
build_patchwork (const VgBoard *board, VgOwner owner)
{
  GArray *patches = g_array_new (FALSE, FALSE, sizeof (VgPatch));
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
  return vg_patchwork_new (patches);
}

VgBoard *
vg_board_new (const VgGame *game)
{
  g_autoptr (GHashTable) parameters = vg_game_index_values (game);
  VgBoard *board = g_atomic_rc_box_new0 (VgBoard);

  board->game = vg_game_ref (game);
  board->world = vg_game_get_world (game);
  board->vectograms = g_new (VgBoardVectogram, game->vectograms->len);
  for (guint i = 0; i < game->vectograms->len; i++)
    board->vectograms[i] = compile_vectogram (vg_game_get_vectogram (game, i), parameters);
  compile_regions (board, parameters);
  board->ground = build_patchwork (board, 0);
  board->zones[VG_E] = build_patchwork (board, VG_OWNER_E);
  board->zones[VG_P] = build_patchwork (board, VG_OWNER_P);
  return board;
}

static void
board_clear (VgBoard *board)
{
  for (guint i = 0; i < board->game->vectograms->len; i++)
    {
      for (guint r = 0; r < board->vectograms[i].n_rules; r++)
        for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
          g_free (board->vectograms[i].rules[r].programs[part]);
      g_free (board->vectograms[i].rules);
      g_clear_pointer (&board->vectograms[i].plain, g_array_unref);
    }
  for (guint i = 0; i < board->game->regions->len; i++)
    {
      g_free (board->regions[i].where);
      g_free (board->regions[i].payoff);
    }
  g_free (board->vectograms);
  g_free (board->regions);
  vg_patchwork_free (board->ground);
  vg_patchwork_free (board->zones[VG_E]);
  vg_patchwork_free (board->zones[VG_P]);
  vg_game_unref (board->game);
}

VG_DEFINE_SHARED (VgBoard, vg_board, board_clear)

const VgGame *
vg_board_get_game (const VgBoard *board)
{
  return board->game;
}

gboolean
vg_board_probe_ground (const VgBoard *board, VgVec node, VgNodeKind *kind, int *region,
                       int64_t *last_y, GError **error)
{
  *kind = VG_NODE_OUTSIDE;
  *region = -1;
  if (!vg_rect_contains (board->world, node))
    {
      if (vg_rect_contains (board->world, (VgVec){ node.x, board->world.y0 })
          && node.y < board->world.y0)
        *last_y = MIN (*last_y, board->world.y0 - 1);
      return TRUE;
    }
  *last_y = MIN (*last_y, board->world.y1);
  if (!vg_patchwork_probe (board->ground, node, region, last_y, error))
    return FALSE;
  *kind = *region >= 0 ? board->regions[*region].kind : VG_NODE_PLAYABLE;
  return TRUE;
}

gboolean
vg_board_get_kind (const VgBoard *board, VgVec node, VgNodeKind *kind, GError **error)
{
  int region;
  int64_t last_y = node.y;
  return vg_board_probe_ground (board, node, kind, &region, &last_y, error);
}

/* A run that starts at @node and ends by @last_y; the next may be just like it. */
static gboolean
probe (const VgBoard *board, VgVec node, int64_t last_y, VgRun *run, GError **error)
{
  *run = (VgRun){ node.y, last_y, .zone = { -1, -1 }, .vectogram = { -1, -1 } };
  if (!vg_board_probe_ground (board, node, &run->kind, &run->region, &run->y1, error))
    return FALSE;
  for (int p = 0; p < 2 && run->kind == VG_NODE_PLAYABLE; p++)
    {
      if (!vg_patchwork_probe (board->zones[p], node, &run->zone[p], &run->y1, error))
        return FALSE;
      if (run->zone[p] >= 0)
        run->vectogram[p] = board->regions[run->zone[p]].vectogram;
    }
  return TRUE;
}

gboolean
vg_board_get_node (const VgBoard *board, VgVec node, VgRun *run, GError **error)
{
  return probe (board, node, node.y, run, error);
}

gboolean
vg_board_pay (const VgBoard *board, int region, VgState state, VgValue *payoff, GError **error)
{
  int64_t value;
  if (!vg_program_run (board->regions[region].payoff, state, 0, VG_MAX_PAYOFF, &value, error))
    return FALSE;
  *payoff = (VgValue) value;
  return TRUE;
}

gboolean
vg_board_get_payoff (const VgBoard *board, VgVec node, VgPlayer mover, VgValue *payoff,
                     GError **error)
{
  VgNodeKind kind;
  int region;
  int64_t last_y = node.y;

  *payoff = 0;
  return vg_board_probe_ground (board, node, &kind, &region, &last_y, error)
         && (kind != VG_NODE_TERMINAL
             || vg_board_pay (board, region, vg_state_make (node, mover), payoff, error));
}

static gboolean
find_run (const VgBoard *board, VgVec node, int64_t last_y, VgRun *run, VgMeter *meter,
          gsize listed)
{
  if (!probe (board, node, last_y, run, meter->error) || !vg_meter_tick (meter, 1, listed))
    return FALSE;
  for (VgRun next; run->y1 < last_y; run->y1 = next.y1)
    {
      if (!probe (board, (VgVec){ node.x, run->y1 + 1 }, last_y, &next, NULL)
          || next.kind != run->kind || next.region != run->region
          || next.zone[VG_E] != run->zone[VG_E] || next.zone[VG_P] != run->zone[VG_P])
        break;
      if (!vg_meter_tick (meter, 1, listed))
        return FALSE;
    }
  return TRUE;
}

gboolean
vg_board_get_run (const VgBoard *board, VgVec node, int64_t last_y, VgRun *run,
                  const VgContext *context, GError **error)
{
  VgMeter meter = { context, error };
  return find_run (board, node, last_y, run, &meter, 0) && vg_meter_close (&meter);
}

gboolean
vg_board_list_runs (const VgBoard *board, int64_t x, int64_t y0, int64_t y1, GArray *runs,
                    const VgContext *context, GError **error)
{
  VgMeter meter = { context, error };

  g_array_set_size (runs, 0);
  for (VgRun run = { .y1 = y0 - 1 }; run.y1 < y1; g_array_append_val (runs, run))
    if (!find_run (board, (VgVec){ x, run.y1 + 1 }, y1, &run, &meter, runs->len))
      return FALSE;
  return vg_meter_close (&meter);
}

VgRect
vg_board_get_like_columns (const VgBoard *board, int64_t x)
{
  VgRect columns = VG_RECT_ALL;
  if (x < board->world.x0)
    columns.x1 = board->world.x0 - 1;
  else if (x > board->world.x1)
    columns.x0 = board->world.x1 + 1;
  else
    {
      columns.x0 = board->world.x0;
      columns.x1 = board->world.x1;
      vg_patchwork_narrow_columns (board->ground, x, &columns);
      vg_patchwork_narrow_columns (board->zones[VG_E], x, &columns);
      vg_patchwork_narrow_columns (board->zones[VG_P], x, &columns);
    }
  return columns;
}

gboolean
vg_board_is_clear (const VgBoard *board, VgRect rect)
{
  return vg_patchwork_is_clear (board->ground, vg_rect_intersect (rect, board->world));
}
