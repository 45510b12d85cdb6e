/* The walk over the runs of the columns. Columns that are alike are taken together, so without a
 * `where` it covers the whole world at a cost that follows the regions, not the lattice. */
#include "core/analysis/hints/findings.h"

#define MAX_RUNS 2000000

/* Where a column turns from playable to fence, or back: between y - 1 and y. */
typedef struct
{
  int64_t y;
  gboolean fence_above;
} Turn;

typedef struct
{
  VgFindings *findings;
  VgRect near; /* the lattice, and the first nodes past its open sides */
  GArray *runs, *turns, *turns_before;
  gsize work;
} Reader;

static void
note_zones (Reader *reader, const VgRun *run, VgRect nodes)
{
  VgFindings *findings = reader->findings;
  VgRect inside = vg_rect_intersect (nodes, findings->game->lattice);

  for (VgPlayer player = VG_E; player <= VG_P; player++)
    {
      int vectogram = run->vectogram[player];
      if (!vg_findings_concern (findings, player))
        continue;
      if (vectogram < 0)
        {
          vg_tally_add (&findings->no_zone[player], inside, reader->findings->sheet, -1, -1);
          vg_tally_add (&findings->no_zone_beyond[player], vg_rect_intersect (nodes, reader->near),
                        reader->findings->sheet, -1, -1);
          continue;
        }
      findings->zone_shows[run->zone[player]] = TRUE;
      if (vg_game_get_vectogram (findings->game, vectogram)->moves->len == 0)
        vg_tally_add (&findings->empty_vectogram[player], inside, reader->findings->sheet,
                      vectogram, -1);
    }
}

/* Notes the runs of the columns @x0..@x1, and lists their turns. */
static void
note_runs (Reader *reader, int64_t x0, int64_t x1)
{
  VgFindings *findings = reader->findings;

  g_array_set_size (reader->turns, 0);
  for (guint i = 0; i < reader->runs->len; i++)
    {
      const VgRun *run = &g_array_index (reader->runs, VgRun, i);
      VgRect nodes = { x0, x1, run->y0, run->y1 };
      Turn turn = { run->y0, run->kind != VG_NODE_PLAYABLE };

      if (run->kind == VG_NODE_PLAYABLE)
        note_zones (reader, run, nodes);
      findings->has_terminal |= run->kind == VG_NODE_TERMINAL;
      if (i > 0 && turn.fence_above != (run[-1].kind != VG_NODE_PLAYABLE))
        g_array_append_val (reader->turns, turn);
    }
}

/* A diagonal gap is where column @x and the one before it turn opposite ways at the same height. */
static void
note_gaps (Reader *reader, int64_t x)
{
  const VgTally *gaps = &reader->findings->gaps;
  guint j = 0;

  /* Other sheets mostly have the same ones. */
  if (gaps->count > 0 && !vg_sheet_equal (gaps->sheet, reader->findings->sheet))
    return;
  for (guint i = 0; i < reader->turns->len; i++)
    {
      Turn turn = g_array_index (reader->turns, Turn, i);
      VgRect square = { x - 1, x, turn.y - 1, turn.y };
      while (j < reader->turns_before->len
             && g_array_index (reader->turns_before, Turn, j).y < turn.y)
        j++;
      if (j == reader->turns_before->len)
        return;
      Turn before = g_array_index (reader->turns_before, Turn, j);
      if (before.y == turn.y && before.fence_above != turn.fence_above
          && vg_rect_holds (reader->near, square))
        vg_tally_add (&reader->findings->gaps, square, reader->findings->sheet, -1, -1);
    }
}

/* FALSE if any of @area was left out. */
static gboolean
read_area (Reader *reader, VgRect area)
{
  const VgBoard *board = reader->findings->board;
  gboolean whole = TRUE;

  g_array_set_size (reader->turns_before, 0);
  for (int64_t x = area.x0, last = 0; x <= area.x1; x = last + 1)
    {
      if (reader->work > MAX_RUNS / (gsize) reader->findings->n_sheets
          || !vg_findings_spend (reader->findings, 0))
        return FALSE;
      last = MIN (vg_board_get_like_columns (board, x, reader->findings->sheet).x1, area.x1);
      if (!vg_board_list_runs (board, x, area.y0, area.y1, reader->findings->sheet, reader->runs,
                               reader->findings->context, NULL))
        {
          g_array_set_size (reader->runs, 0);
          whole = FALSE;
        }
      reader->work += reader->runs->len + 1;
      note_runs (reader, x, last);
      note_gaps (reader, x);

      GArray *spare = reader->turns_before;
      reader->turns_before = reader->turns;
      reader->turns = spare;
    }
  return whole;
}

/* Widens @low..@high to hold @end, unless that is unbounded. */
static void
hold (int64_t *low, int64_t *high, int64_t end)
{
  if (end > -VG_UNBOUNDED && end < VG_UNBOUNDED)
    {
      *low = MIN (*low, end);
      *high = MAX (*high, end);
    }
}

void
vg_findings_read_columns (VgFindings *findings)
{
  const VgGame *game = findings->game;
  VgRect world = vg_game_get_world (game);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (VgRun));
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (Turn));
  g_autoptr (GArray) turns_before = g_array_new (FALSE, FALSE, sizeof (Turn));
  Reader reader = { findings,     vg_rect_intersect (vg_rect_grow (game->lattice, 1), world),
                    runs,         turns,
                    turns_before, 0 };
  VgRect ends = game->lattice;
  gboolean has_where = FALSE;

  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      VgRect rect = vg_rect_intersect (region->rect, world);
      has_where |= region->where != NULL;
      findings->has_terminal_beyond |= region->kind == VG_REGION_TERMINAL
                                       && !vg_rect_is_empty (rect)
                                       && !vg_rect_holds (game->lattice, rect);
      hold (&ends.x0, &ends.x1, rect.x0);
      hold (&ends.x0, &ends.x1, rect.x1);
      hold (&ends.y0, &ends.y1, rect.y0);
      hold (&ends.y0, &ends.y1, rect.y1);
    }

  /* Past the last end of a region, nothing changes any more. */
  VgRect areas[VG_MAX_SAMPLES] = { vg_rect_intersect (vg_rect_grow (ends, 1), world) };
  guint count = has_where ? vg_list_samples (reader.near, areas) : 1;
  findings->read_all &= vg_rect_holds (areas[0], game->lattice);
  for (guint i = 0; i < count; i++)
    findings->read_all &= read_area (&reader, areas[i]);
}
