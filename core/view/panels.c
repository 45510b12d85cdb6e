#include "core/view/panels.h"

#include "core/base/meter.h"
#include "core/game/move.h"

#include <glib/gi18n.h>

static gboolean
is_playable (const VgBoard *board, VgVec node, VgSheet sheet)
{
  VgNodeKind kind;
  return vg_board_get_kind (board, node, sheet, &kind, NULL) && kind == VG_NODE_PLAYABLE;
}

static gboolean
offers_chance (const VgBoard *board, VgVec node, VgSheet sheet)
{
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  VgAllowance allowance;
  VgContext limited = vg_context_limit (NULL, &allowance, VG_FRAME_WORK / 16);
  VgRun run;

  if (!vg_board_get_node (board, node, sheet, &run, NULL))
    return FALSE;
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    if (run.vectogram[player] >= 0
        && vg_board_list_offers (board, run.vectogram[player], vg_state_make (node, sheet, player),
                                 offers, &limited, NULL))
      VG_FOR_EACH (const VgOffer, offer, offers)
        if (offer->chance.name != NULL)
          return TRUE;
  return FALSE;
}

/* A clock that runs out at the top of its range leaves nothing to play there, and a total that is
 * full there leaves nothing to roll for. */
VgSheet
vg_game_find_usual_sheet (const VgGame *game)
{
  const VgSheets *sheets = &game->sheets;
  g_autoptr (VgBoard) board = sheets->count > 0 ? vg_board_new (game) : NULL;
  VgVec middle = { game->lattice.x0 + vg_rect_width (game->lattice) / 2,
                   game->lattice.y0 + vg_rect_height (game->lattice) / 2 };
  gboolean wants_chance = vg_game_has_chance (game) && !vg_game_has_tokens (game), found = FALSE;
  VgSheet first = VG_FLAT;

  for (guint bottoms = 0; bottoms < 1U << sheets->count && board != NULL; bottoms++)
    {
      VgSheet sheet = { sheets->count };
      for (int i = 0; i < sheets->count; i++)
        sheet.at[i] =
            (int32_t) (((bottoms | sheets->wraps) & 1U << i) != 0 ? sheets->ranges[i].low
                                                                  : sheets->ranges[i].high);

      gboolean playable = is_playable (board, middle, sheet);
      if (playable && (!wants_chance || offers_chance (board, middle, sheet)))
        return sheet;
      first = bottoms == 0 || (playable && !found) ? sheet : first;
      found |= playable;
    }
  return first;
}

static VgFilter *
parse_panels (const VgView *view, const VgGame *game, GError **error)
{
  g_autoptr (VgFilter) filter = vg_filter_new ();
  return vg_filter_parse (filter, game, view->panels, error) ? g_steal_pointer (&filter) : NULL;
}

VgFilter *
vg_view_dup_panels (const VgView *view, const VgGame *game)
{
  return view->panels != NULL ? parse_panels (view, game, NULL) : NULL;
}

VgFilter *
vg_view_dup_sheets (const VgView *view, const VgGame *game)
{
  VgFilter *filter = vg_view_dup_panels (view, game);
  VgSheet own = vg_view_get_sheet (view, game);

  filter = filter != NULL ? filter : vg_filter_new ();
  for (int i = 0; i < own.count; i++)
    {
      int column = vg_slice_get_column (vg_view_get_token (view, game), 2 + i);

      if (!vg_filter_names (filter, column))
        vg_filter_add (filter, column, (VgRange){ own.at[i], own.at[i] });
    }
  return filter;
}

void
vg_view_set_panels (VgView *view, const VgGame *game, const VgFilter *filter)
{
  g_autoptr (VgFilter) of_sheets = vg_filter_new ();

  for (int i = 0; i < game->sheets.count; i++)
    {
      int column = vg_slice_get_column (vg_view_get_token (view, game), 2 + i);

      vg_filter_copy_column (of_sheets, column, filter, column);
    }
  g_autofree char *text = vg_filter_to_string (of_sheets, game);
  view->panels = g_intern_string (text);
}

GArray *
vg_view_list_sheets (const VgView *view, const VgGame *game, int64_t *chosen)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (VgSheet));
  g_autoptr (VgFilter) panels = vg_view_dup_panels (view, game);
  g_autoptr (VgFilter) filter = vg_filter_slice (panels, vg_view_get_token (view, game));
  VgSheet own = vg_view_get_sheet (view, game);
  VgSheets sheets = vg_filter_clip_sheets (filter, &game->sheets);
  int64_t count = 0;

  for (int i = 0; i < sheets.count; i++)
    if (!vg_filter_names (filter, 2 + i))
      sheets.ranges[i] = (VgRange){ own.at[i], own.at[i] };
  VG_FOR_SHEETS (sheet, &sheets)
    {
      if (vg_filter_has_sheet (filter, sheet) && ++count <= VG_MAX_PANELS)
        g_array_append_val (list, sheet);
      if (chosen == NULL && count == VG_MAX_PANELS)
        break;
    }
  if (chosen != NULL)
    *chosen = count;
  return list->len > 0 ? list : g_array_append_val (list, own);
}

gboolean
vg_view_check_sheets (const VgView *view, const VgGame *game, const char **attribute,
                      GError **error)
{
  VgState start;
  g_autoptr (GArray) steps = vg_view_dup_played (view, &start);

  *attribute = "token";
  if (view->token != NULL && vg_game_require_token (game, view->token, error) < 0)
    return FALSE;
  *attribute = view->has_selection ? "selected" : view->has_pieces ? "pieces" : "sheet";
  if (!view->has_selection && view->has_pieces != vg_game_has_tokens (game)
      && (view->has_pieces || view->sheet.count > 0))
    return vg_fail (
        error, VG_ERROR_REQUEST, 0,
        view->has_pieces
            ? _ ("only a game with tokens has pieces; use “selected”")
            : _ ("a game with tokens has no sheets to choose; place them all with “pieces”"));
  if ((view->has_selection || view->has_pieces || view->sheet.count > 0)
      && !vg_game_check_columns (game, view->sheet, error))
    return FALSE;
  *attribute = "pins";
  for (guint i = 0; i < view->n_pins; i++)
    if (!vg_game_check_columns (game, view->pins[i].sheet, error))
      return FALSE;
  *attribute = "played";
  for (guint i = 0; steps != NULL && i <= (vg_game_has_tokens (game) ? 0 : steps->len); i++)
    if (!vg_game_check_columns (
            game, i == 0 ? start.sheet : g_array_index (steps, VgDeed, i - 1).step.more, error))
      return FALSE;
  *attribute = "panels";
  g_autoptr (VgFilter) panels = view->panels != NULL ? parse_panels (view, game, error) : NULL;
  return view->panels == NULL || panels != NULL;
}

gboolean
vg_coordinates_have_changed (const VgGame *before, const VgGame *after)
{
  if (vg_game_has_tokens (before) || vg_game_has_tokens (after))
    return vg_tokens_have_changed (before, after);
  for (int i = 0; i < after->sheets.count; i++)
    if (vg_game_find_coordinate (before, after->coordinates[i].name) != i)
      return TRUE;
  return before->sheets.count != after->sheets.count;
}

VgSheet
vg_sheet_follow_edit (VgSheet sheet, const VgGame *before, const VgGame *after, VgSheet fresh)
{
  fresh.count = after->sheets.count;
  for (int i = 0; i < vg_game_count_coordinates (after); i++)
    {
      int from = vg_game_trace_coordinate (before, after, i);
      if (from >= 0 && from < sheet.count)
        fresh.at[i] = sheet.at[from];
    }
  return fresh;
}

static void
follow_played (VgView *view, const VgGame *before, const VgGame *after, VgSheet usual)
{
  VgState start;
  g_autoptr (GArray) steps = vg_view_dup_played (view, &start);

  if (steps == NULL)
    return;
  start.sheet = vg_sheet_follow_edit (start.sheet, before, after, usual);
  VG_FOR_EACH (VgDeed, deed, steps)
    deed->step.more = vg_sheet_follow_edit (deed->step.more, before, after, VG_FLAT);
  vg_view_set_played (view, start, steps);
}

void
vg_view_follow_coordinates (VgView *view, const VgGame *before, const VgGame *after)
{
  g_autoptr (VgFilter) old = vg_view_dup_panels (view, before);
  g_autoptr (VgFilter) still = vg_view_dup_panels (view, after);

  if (vg_tokens_have_changed (before, after))
    {
      vg_view_follow_tokens (view, before, after);
      return;
    }
  /* The panels can name parameters too, and then keep the numbers that they came to. */
  if (!vg_coordinates_have_changed (before, after) && (view->panels == NULL || still != NULL))
    return;

  if (vg_game_has_tokens (after))
    {
      vg_view_set_panels (view, after, old);
      return;
    }

  g_autoptr (VgFilter) panels = vg_filter_new ();
  for (int i = 0; i < after->sheets.count; i++)
    if (vg_game_trace_coordinate (before, after, i) >= 0)
      vg_filter_copy_column (panels, 2 + i, old, 2 + vg_game_trace_coordinate (before, after, i));
  vg_view_set_panels (view, after, panels);

  VgSheet usual = vg_game_find_usual_sheet (after);
  guint n_pins = view->n_pins;
  view->sheet = vg_sheet_follow_edit (view->sheet, before, after, usual);
  view->n_pins = 0;
  for (guint i = 0; i < n_pins; i++)
    {
      VgState pin = view->pins[i];
      pin.sheet = vg_sheet_follow_edit (pin.sheet, before, after, usual);
      vg_view_add_pin (view, pin, NULL);
    }
  follow_played (view, before, after, usual);
}
