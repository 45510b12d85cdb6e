#include "core/figure/legend.h"

#include <glib/gi18n.h>

#define MAX_NAMES 12

static void
clear_key (gpointer data)
{
  g_free (((VgKey *) data)->text);
}

static void
take (GArray *keys, VgKey key, char *text)
{
  key.text = text;
  g_array_append_val (keys, key);
}

static void
add (GArray *keys, VgKey key, const char *text)
{
  take (keys, key, g_strdup (text));
}

static void
add_tint (GArray *keys, VgRole role, const char *text)
{
  add (keys, (VgKey){ VG_KEY_TINT, { role } }, text);
}

static VgKey
get_mark (const VgPainter *painter, VgMark mark, VgRole role)
{
  /* From afar the marks in the figure are filled, and a wide pen fills this one. */
  return (VgKey){ VG_KEY_MARK,
                  { role, (vg_painter_is_close (painter) ? 0.1 : 0.3) * painter->em },
                  mark };
}

static VgKey
get_arrow (const VgPainter *painter, VgRole role, VgDash dash, double weight)
{
  return (VgKey){ VG_KEY_ARROW, { role, weight * 0.1 * painter->em, dash } };
}

static gboolean
is_pursuit (const VgPainter *painter)
{
  return painter->game->objective->wording == VG_WORDING_PURSUIT;
}
static const char *
get_first (const VgPainter *painter)
{
  return vg_player_name (painter->view->first);
}

/* Whether the whole lattice has values that are only bounded, and infinite ones. */
static VgSummary
summarize (const VgPainter *painter)
{
  if (!vg_solution_is_complete (painter->solution))
    return (VgSummary){ 0 };
  return vg_solution_summarize (painter->solution,
                                painter->viewport->on_screen
                                    ? vg_solution_get_game (painter->solution)->lattice
                                    : painter->viewport->area);
}

static void
add_heat (const VgPainter *painter, GArray *keys, double strength)
{
  VgSummary summary = summarize (painter);

  take (keys, (VgKey){ VG_KEY_HEAT, .scale = vg_heat_get_scale (painter), .strength = strength },
        g_strdup_printf (is_pursuit (painter) ? _ ("turns to capture, %s to move")
                                              : _ ("value, %s to move"),
                         get_first (painter)));
  if (summary.infinite > 0)
    add (keys, (VgKey){ VG_KEY_ESCAPE, .strength = strength }, _ ("E escapes"));
  if (summary.exact < summary.states)
    add_tint (keys, vg_heat_get_unsettled (painter), _ ("not settled"));
}

static void
add_values (const VgPainter *painter, GArray *keys)
{
  VgSummary summary = summarize (painter);

  if (painter->label_size == 0)
    {
      if (vg_values_get_heat (painter) > 0)
        add_heat (painter, keys, vg_values_get_heat (painter));
      return;
    }
  add (keys, (VgKey){ VG_KEY_ABOVE, { VG_ROLE_E } },
       is_pursuit (painter) ? _ ("turns to capture, E to move") : _ ("value, E to move"));
  add (keys, (VgKey){ VG_KEY_BELOW, { VG_ROLE_P } }, _ ("P to move"));
  if (summary.infinite > 0)
    add (keys, (VgKey){ VG_KEY_TEXT, { VG_ROLE_E_SOFT }, .sample = "∞" }, _ ("never caught"));
  if (summary.exact < summary.states)
    add (keys,
         (VgKey){ VG_KEY_TEXT,
                  { VG_ROLE_MUTED },
                  .sample = is_pursuit (painter) ? "≥ 9" : "2…5",
                  .italic = TRUE },
         _ ("only bounds are proved"));
}

static void
add_heat_layer (const VgPainter *painter, GArray *keys)
{
  add_heat (painter, keys, vg_heat_get_strength (painter));
}

static void
add_regions (const VgPainter *painter, GArray *keys)
{
  if (vg_painter_shows (painter, VG_LAYER_HEAT))
    {
      if (vg_painter_is_close (painter))
        add (keys, (VgKey){ VG_KEY_LINE, { VG_ROLE_GRID, 0.06 * painter->em } },
             _ ("the result changes"));
      return;
    }
  take (keys, (VgKey){ VG_KEY_TINT, { VG_ROLE_E_TINT } },
        g_strdup_printf (is_pursuit (painter) ? _ ("E escapes, %s to move")
                                              : _ ("E wins, %s to move"),
                         get_first (painter)));
  if (!is_pursuit (painter))
    add_tint (keys, VG_ROLE_DRAW_TINT, _ ("drawn"));
  add_tint (keys, VG_ROLE_P_TINT, is_pursuit (painter) ? _ ("P captures") : _ ("P wins"));
  if (summarize (painter).exact < summarize (painter).states)
    add_tint (keys, is_pursuit (painter) ? VG_ROLE_DRAW_TINT : VG_ROLE_PAPER, _ ("not settled"));
}

static char *
describe_start (const VgPainter *painter, const VgPaths *paths)
{
  VgState start = vg_paths_get_start (paths);
  VgBounds value = vg_paths_get_value (paths);
  const char *mover = vg_player_name (start.mover);
  VgLabel node =
      vg_axes_name_node (vg_figure_get_axes (painter->figure->board, painter->view), start.node);

  if (!is_pursuit (painter))
    return g_strdup_printf (_ ("from %s, %s first: value %s"), node.text, mover,
                            vg_label_bounds (value).text);
  if (value.low == VG_INFINITY)
    return g_strdup_printf (_ ("from %s, %s first: never caught"), node.text, mover);
  if (value.high == VG_INFINITY)
    return g_strdup_printf (_ ("from %s, %s first: turns to capture %s"), node.text, mover,
                            vg_label_bounds (value).text);
  return g_strdup_printf (ngettext ("from %s, %s first: caught in %s turn",
                                    "from %s, %s first: caught in %s turns", value.high),
                          node.text, mover, vg_label_bounds (value).text);
}

static gboolean
has_slow_moves (const VgWorkings *workings)
{
  for (guint i = 0; i < workings->n_tracks; i++)
    if (workings->tracks[i]->has_slow_moves)
      return TRUE;
  return FALSE;
}

static void
add_paths (const VgPainter *painter, GArray *keys)
{
  const VgWorkings *workings = painter->workings;

  if (workings->n_tracks == 0)
    return;
  if (vg_painter_is_close (painter) && has_slow_moves (workings))
    {
      add (keys, get_arrow (painter, VG_ROLE_INK, VG_DASH_SOLID, 1.3), _ ("best move"));
      add (keys, get_arrow (painter, VG_ROLE_GRID, VG_DASH_SOLID, 0.75),
           _ ("only keeps the value"));
    }
  for (guint i = 0; i < MIN (workings->n_tracks, MAX_NAMES); i++)
    {
      VgRole role = vg_paths_get_role (painter, i);

      take (keys, get_mark (painter, VG_MARK_DISC, role != VG_ROLE_NONE ? role : VG_ROLE_INK),
            describe_start (painter, workings->tracks[i]->paths));
    }
}

static void
add_barrier (const VgPainter *painter, GArray *keys)
{
  const VgBarrier *barrier = vg_painter_get_barrier (painter, VG_LAYER_BARRIER);

  take (keys,
        vg_painter_is_close (painter) ? get_mark (painter, VG_MARK_RING, VG_ROLE_INK)
                                      : (VgKey){ VG_KEY_LINE, { VG_ROLE_INK, 0.22 * painter->em } },
        g_strdup_printf (_ ("barrier, %s first"), get_first (painter)));
  if (barrier != NULL && vg_barrier_count_regions (barrier).wrong > 0)
    add (keys, get_mark (painter, VG_MARK_CROSS, VG_ROLE_WARNING), _ ("on the wrong side"));
}

static void
add_direct (const VgPainter *painter, GArray *keys)
{
  take (keys, get_mark (painter, VG_MARK_DIAMOND, VG_ROLE_DIRECT),
        g_strdup_printf (_ ("direct barrier, %s first"), get_first (painter)));
  if (!painter->view->has_trial)
    return;
  add (keys, get_mark (painter, VG_MARK_SQUARE, VG_ROLE_DIRECT), _ ("node on trial"));
  add (keys, get_mark (painter, VG_MARK_CROSS, VG_ROLE_WARNING), _ ("where a move is defeated"));
}

/* Says whose state a tint stands for, unless the values' entries have. */
static void
add_halves (const VgPainter *painter, GArray *keys)
{
  if (!vg_painter_is_close (painter))
    take (keys, (VgKey){ VG_KEY_NONE }, g_strdup_printf (_ ("(%s to move)"), get_first (painter)));
  else if (painter->numbers != VG_LAYER_VALUES || painter->label_size == 0)
    add (keys, (VgKey){ VG_KEY_NONE }, _ ("(above a node: E to move; below: P)"));
}

static void
add_choices (const VgPainter *painter, GArray *keys)
{
  const char *ahead[VG_N_AHEAD] = { _ ("Along the paths where E is ahead"),
                                    _ ("Along the paths where P is ahead"),
                                    _ ("Along the drawn paths"), _ ("Along the unsettled paths") };

  add_tint (keys, VG_ROLE_PAPER, _ ("one optimal move"));
  add_tint (keys, VG_ROLE_FEW, "2");
  add_tint (keys, VG_ROLE_SOME, "3");
  add_tint (keys, VG_ROLE_MANY, _ ("4 or more"));
  add_halves (painter, keys);
  for (VgAhead who = 0; who < VG_N_AHEAD && vg_painter_shows (painter, VG_LAYER_PATHS); who++)
    {
      const VgFreedom *of = painter->workings->totals.of[who];

      if (of[VG_E].turns + of[VG_P].turns > 0)
        /* Translators: the numbers are how many of each player's turns offer a choice, of how many.
         */
        take (keys, (VgKey){ VG_KEY_NONE },
              g_strdup_printf (_ ("%s, turns with a choice: E %s of %s, P %s of %s"), ahead[who],
                               vg_label_number (of[VG_E].with_choice).text,
                               vg_label_number (of[VG_E].turns).text,
                               vg_label_number (of[VG_P].with_choice).text,
                               vg_label_number (of[VG_P].turns).text));
    }
}

static void
add_stages (const VgPainter *painter, GArray *keys)
{
  int64_t stage = painter->view->stage;

  if (painter->workings->stages == NULL || stage == 0)
    return;
  if (stage == VG_STAGE_ALL)
    add (keys,
         (VgKey){
             VG_KEY_STAGES,
             .scale = { 1, (VgValue) MAX (1, vg_stages_get_last (painter->workings->stages)) } },
         _ ("stage"));
  else
    take (keys, (VgKey){ VG_KEY_TINT, { VG_ROLE_HIGHLIGHT } },
          g_strdup_printf (_ ("stage %s"), vg_label_number (stage).text));
  if (stage > 1)
    add_tint (keys, VG_ROLE_FEW, _ ("earlier stages"));
  add_halves (painter, keys);
}

static void
add_cycles (const VgPainter *painter, GArray *keys)
{
  add (keys, get_mark (painter, VG_MARK_SQUARE, VG_ROLE_CYCLE), _ ("in a critical set"));
  add_tint (keys, VG_ROLE_ENDLESS, _ ("play need never end"));
  add_tint (keys, VG_ROLE_DRAW_TINT,
            is_pursuit (painter) ? _ ("an escape that ends") : _ ("a draw that ends"));
  add_halves (painter, keys);
}

static void
add_zones (const VgPainter *painter, GArray *keys)
{
  for (guint i = 0, rank = 0; i < painter->game->vectograms->len && rank < MAX_NAMES; i++)
    {
      const VgVectogram *vectogram = vg_game_get_vectogram (painter->game, i);

      if (vg_owner_includes (vectogram->owner, painter->view->zone_player))
        add_tint (keys, vg_zones_get_tint (rank++), vectogram->name);
    }
}

static void
add_losing (const VgPainter *painter, GArray *keys)
{
  const VgLosingPositions *losing = painter->workings->losing;

  add (keys, get_mark (painter, VG_MARK_DISC, VG_ROLE_INK), _ ("the player to move loses"));
  if (losing != NULL && losing->has_draws)
    add (keys, get_mark (painter, VG_MARK_DIAMOND, VG_ROLE_INK), _ ("drawn"));
  if (losing != NULL && losing->unsettled > 0)
    add (keys, get_mark (painter, VG_MARK_CROSS, VG_ROLE_GRID), _ ("not settled"));
}

static void
add_changes (const VgPainter *painter, GArray *keys)
{
  if (!vg_painter_can_compare (painter))
    return;
  add_tint (keys, VG_ROLE_E_TINT, _ ("better for E"));
  add_tint (keys, VG_ROLE_E_SHADE, _ ("the result turns to E"));
  add_tint (keys, VG_ROLE_P_TINT, _ ("better for P"));
  add_tint (keys, VG_ROLE_P_SHADE, _ ("the result turns to P"));
  if (painter->numbers == VG_LAYER_COMPARE && painter->label_size > 0)
    add (keys, (VgKey){ VG_KEY_TEXT, { VG_ROLE_INK }, .sample = "+2" },
         _ ("change in value; ? if not settled"));
  add_halves (painter, keys);
}

static void
add_overlays (const VgPainter *painter, GArray *keys)
{
  const GArray *curves = painter->workings->overlays;

  for (guint i = 0; curves != NULL && i < curves->len; i++)
    add (keys, (VgKey){ VG_KEY_LINE, vg_overlay_get_pen (painter, i) },
         g_array_index (curves, VgCurve, i).label);
}

static gboolean
shows_own_vectograms (const VgPainter *painter)
{
  for (guint i = 0; i < painter->game->vectograms->len; i++)
    if (vg_game_get_vectogram (painter->game, i)->owner != VG_OWNER_BOTH)
      return vg_painter_shows (painter, VG_LAYER_VECTOGRAMS);
  return FALSE;
}

static void
add_players (const VgPainter *painter, GArray *keys)
{

  /* Where colour tells the starts apart, only the dashes tell the players. */
  gboolean by_start = vg_painter_shows (painter, VG_LAYER_PATHS) && painter->workings->n_tracks > 1;
  gboolean shared =
      vg_painter_shows (painter, VG_LAYER_MOVES) && vg_painter_shows (painter, VG_LAYER_LOSING);
  gboolean both = vg_painter_shows (painter, VG_LAYER_PATHS)
                  || (vg_painter_shows (painter, VG_LAYER_MOVES) && !shared)
                  || shows_own_vectograms (painter)
                  || (vg_painter_shows (painter, VG_LAYER_DIRECT) && painter->view->has_trial);
  gboolean safe =
      (vg_painter_shows (painter, VG_LAYER_BARRIER) || vg_painter_shows (painter, VG_LAYER_DIRECT))
      && vg_barriers_have_arrows (painter);

  if (shared)
    add (keys, get_arrow (painter, VG_ROLE_GRID, VG_DASH_SOLID, 1), _ ("optimal move"));
  if (both || (safe && painter->view->first == VG_E))
    add (keys, get_arrow (painter, by_start ? VG_ROLE_INK : VG_ROLE_E, VG_DASH_SOLID, 1),
         both ? _ ("E’s move") : _ ("safe move"));
  if (both || (safe && painter->view->first == VG_P))
    add (keys, get_arrow (painter, by_start ? VG_ROLE_INK : VG_ROLE_P, VG_DASH_DASHED, 1),
         both ? _ ("P’s move") : _ ("safe move"));
}

static void
add_fence (const VgPainter *painter, GArray *keys)
{
  gboolean walls = FALSE, terminals = FALSE;

  for (guint i = 0; i < painter->game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (painter->game, i);
      gboolean shown =
          !vg_rect_is_empty (vg_rect_intersect (region->rect, painter->viewport->area));

      walls = walls || (shown && region->kind == VG_REGION_WALL);
      terminals = terminals || (shown && region->kind == VG_REGION_TERMINAL);
    }
  /* Elsewhere a terminal has its payoff beside it. */
  if (terminals && is_pursuit (painter))
    add (keys, (VgKey){ VG_KEY_TERMINAL, { VG_ROLE_INK } }, _ ("capture, or escape if marked ∞"));
  if (walls)
    add (keys, (VgKey){ VG_KEY_LINE, { VG_ROLE_WALL, 0.3 * painter->em } }, _ ("wall"));
}

GArray *
vg_legend_list_keys (const VgPainter *painter)
{
  static const struct
  {
    VgLayer layer;
    void (*add) (const VgPainter *painter, GArray *keys);
  } parts[] = {
    { VG_LAYER_VALUES, add_values },   { VG_LAYER_HEAT, add_heat_layer },
    { VG_LAYER_REGIONS, add_regions }, { VG_LAYER_BARRIER, add_barrier },
    { VG_LAYER_DIRECT, add_direct },   { VG_LAYER_OVERLAY, add_overlays },
    { VG_LAYER_LOSING, add_losing },   { VG_LAYER_PATHS, add_paths },
    { VG_LAYER_STAGES, add_stages },   { VG_LAYER_CYCLES, add_cycles },
    { VG_LAYER_COMPARE, add_changes }, { VG_LAYER_CHOICES, add_choices },
  };
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (VgKey));

  g_array_set_clear_func (keys, clear_key);
  add_players (painter, keys);
  for (guint i = 0; i < G_N_ELEMENTS (parts) && painter->solution != NULL; i++)
    if (vg_painter_shows (painter, parts[i].layer))
      parts[i].add (painter, keys);
  if (vg_painter_shows (painter, VG_LAYER_ZONES))
    add_zones (painter, keys);
  add_fence (painter, keys);
  return keys;
}
