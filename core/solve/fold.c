#include "core/game/reach.h"
#include "core/solve/fold-private.h"

#define PATIENCE_US 500

/* So many nodes of a column are found to be clear of the fence at one look. */
#define BATCH 64

/* The cells of a column may lie far apart, so they are fetched so many nodes ahead. */
#define LOOKAHEAD 8

VgFold *
vg_fold_new (const VgSolution *solution, VgFoldKind kind, gboolean is_impartial,
             const VgContext *context, GError **error)
{
  VgFold *fold = g_new (VgFold, 1);

  *fold = (VgFold){ kind, solution->frame.area, solution->sheets, is_impartial ? 1 : 2 };
  fold->counts = vg_memory_alloc (
      context, vg_rect_size (fold->area) * vg_sheets_size (&fold->sheets) * fold->n_movers,
      sizeof (VgCount), error);
  if (fold->counts == NULL)
    g_clear_pointer (&fold, g_free);
  return fold;
}

void
vg_fold_free (VgFold *fold)
{
  if (fold != NULL)
    vg_memory_free (fold->counts);
  g_free (fold);
}

VgCount
vg_fold_get (const VgFold *fold, VgState state)
{
  int64_t sheet = vg_sheets_find (&fold->sheets, state.sheet);

  if (sheet < 0 || !vg_rect_contains (fold->area, state.node))
    return VG_FOLD_UNSEEN;

  VgCount count = vg_fold_read (fold, vg_fold_number (fold, state.node, sheet), state.mover);
  return count == VG_FOLD_ON_PATH ? VG_FOLD_UNSEEN : count;
}

VgFold *
vg_solution_get_fold (const VgSolution *solution)
{
  return atomic_load (&solution->fold);
}

VgFold *
vg_solution_make_fold (const VgSolution *solution, gboolean is_impartial, const VgContext *context)
{
  if (atomic_load (&solution->fold) == NULL)
    {
      VgFold *fold = vg_fold_new (solution, VG_FOLD_LENGTHS, is_impartial, context, NULL),
             *none = NULL;

      if (!atomic_compare_exchange_strong (&((VgSolution *) solution)->fold, &none, fold))
        vg_fold_free (fold);
    }
  return atomic_load (&solution->fold);
}

static inline void
write_count (VgFold *fold, int64_t number, VgPlayer mover, VgCount count)
{
  atomic_store_explicit (vg_fold_locate (fold, number, mover), count - VG_FOLD_UNSEEN,
                         memory_order_relaxed);
}

/* Turns each count of the node that is @from into @to. */
static inline void
replace_counts (VgFold *fold, int64_t number, VgCount from, VgCount to)
{
  for (int mover = 0; mover < fold->n_movers; mover++)
    if (vg_fold_read (fold, number, (VgPlayer) mover) == from)
      write_count (fold, number, (VgPlayer) mover, to);
}

static inline gboolean
is_unseen (const VgFold *fold, int64_t number)
{
  return vg_fold_read (fold, number, VG_E) == VG_FOLD_UNSEEN
         || vg_fold_read (fold, number, VG_P) == VG_FOLD_UNSEEN;
}

/* Works out the node in hand, or leaves it on the path under its errands. Its two states are done
 * together, so that no trail gets ahead of either. E's may need P's, by a pass. */
static inline gboolean
try_node (VgFolding *folding, const VgRun *run, gboolean *is_done)
{
  VgFold *fold = folding->fold;
  int64_t number = folding->at.number;

  *is_done = TRUE;
  for (int turn = 0; turn < 2 * fold->n_movers - 1 && *is_done; turn++)
    {
      VgPlayer mover = (VgPlayer) (turn % 2);
      VgCount count;

      if (vg_fold_read (fold, number, mover) != VG_FOLD_ON_PATH
          || (turn == 2 && vg_fold_read (fold, number, VG_P) == VG_FOLD_ON_PATH))
        continue;
      if (!vg_folding_try (folding, mover, run->vectogram[mover], &count))
        return FALSE;
      *is_done = count != VG_FOLD_UNSEEN;
      if (count >= VG_FOLD_OPEN)
        write_count (fold, number, mover, count);
    }
  if (*is_done)
    replace_counts (fold, number, VG_FOLD_ON_PATH, VG_FOLD_CYCLE);
  return vg_meter_tick (&folding->meter, 1, 0);
}

/* @rect with all that its moves can @reach. */
static VgRect
spread (VgRect rect, VgRect reach)
{
  return (VgRect){ rect.x0 + reach.x0, rect.x1 + reach.x1, rect.y0 + reach.y0, rect.y1 + reach.y1 };
}

/* Takes up the node @number, and finds its @run. */
static gboolean
go_to (VgFolding *folding, int64_t number, VgRect reach, VgRun *run)
{
  const VgFold *fold = folding->fold;
  const VgBoard *board = folding->solution->board;
  int64_t height = vg_rect_height (fold->area), width = vg_rect_width (fold->area);
  VgVec node = { fold->area.x0 + number / height % width, fold->area.y0 + number % height };
  VgSheet sheet = vg_sheets_get (&fold->sheets, number / height / width);

  folding->at = (VgSpot){ node, sheet, number, vg_solution_get_cells (folding->solution, sheet) };
  folding->is_clear = vg_board_is_clear (board, vg_rect_shift (reach, node), sheet);
  return vg_board_get_node (board, node, sheet, run, folding->meter.error);
}

static gboolean
run_errands (VgFolding *folding, VgRect reach)
{
  while (folding->n_errands > 0)
    {
      VgErrand *errand = &folding->errands[folding->n_errands - 1];
      int64_t number = errand->first;
      gboolean is_done = TRUE;
      VgRun run;

      if (errand->count > 0)
        {
          number += --errand->count * errand->stride;
          folding->n_errands -= errand->count == 0;
          if (!is_unseen (folding->fold, number))
            continue;
          if (!vg_folding_add_errand (folding, (VgErrand){ number }))
            return FALSE;
        }
      if (!go_to (folding, number, reach, &run))
        return FALSE;
      if (run.kind == VG_NODE_PLAYABLE)
        {
          replace_counts (folding->fold, number, VG_FOLD_UNSEEN, VG_FOLD_ON_PATH);
          if (!try_node (folding, &run, &is_done))
            return FALSE;
        }
      folding->n_errands -= is_done;
    }
  return TRUE;
}

/* The playable nodes of @run in column @x. The first errand is kept for the one in hand. */
static gboolean
settle_run (VgFolding *folding, int64_t x, VgSheet sheet, const VgRun *run, VgRect reach,
            gboolean descends)
{
  VgFold *fold = folding->fold;
  const VgCell *cells = vg_solution_get_cells (folding->solution, sheet);
  int64_t bottom = vg_fold_number (fold, (VgVec){ x, 0 }, vg_sheets_find (&fold->sheets, sheet));
  gboolean is_clear = FALSE;

  for (int64_t i = 0; i <= run->y1 - run->y0; i++)
    {
      int64_t y = descends ? run->y1 - i : run->y0 + i;
      gboolean is_done;

      if (i % BATCH == 0)
        {
          int64_t end = descends ? MAX (y - BATCH + 1, run->y0) : MIN (y + BATCH - 1, run->y1);
          VgRect batch = vg_rect_spanning ((VgVec){ x, y }, (VgVec){ x, end });

          is_clear = vg_board_is_clear (folding->solution->board, spread (batch, reach), sheet);
        }
      if (!is_unseen (fold, bottom + y))
        continue;

      VgVec ahead = { x, CLAMP (descends ? y - LOOKAHEAD : y + LOOKAHEAD, run->y0, run->y1) };
      for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
        __builtin_prefetch (
            &cells[vg_frame_index (&folding->solution->frame, (VgState){ ahead, .mover = mover })]);
      folding->at = (VgSpot){ { x, y }, sheet, bottom + y, cells };
      folding->is_clear = is_clear;
      folding->errands[0] = (VgErrand){ bottom + y };
      folding->n_errands = 1;
      replace_counts (fold, bottom + y, VG_FOLD_UNSEEN, VG_FOLD_ON_PATH);
      if (!try_node (folding, run, &is_done) || (!is_done && !run_errands (folding, reach)))
        return FALSE;
    }
  folding->n_errands = 0;
  return TRUE;
}

/* Whether play tends to sheets of higher numbers. */
static gboolean
climbs_sheets (const VgBoard *board, VgRect area)
{
  g_autoptr (GArray) shifts = vg_board_estimate_shifts (board, area);
  int64_t tendency = 0;

  for (int i = 0; i < vg_board_get_game (board)->sheets.count && tendency == 0; i++)
    VG_FOR_EACH (const VgSheets, shift, shifts)
      tendency += shift->ranges[i].low + shift->ranges[i].high;
  return tendency > 0;
}

static gboolean
settle_columns (VgFolding *folding, VgRect rect, const VgSheets *sheets, GArray *runs)
{
  const VgBoard *board = folding->solution->board;
  const VgMeter *meter = &folding->meter;
  VgRect reach = vg_board_estimate_reach (board, folding->fold->area);
  gboolean leftward = reach.x1 > -reach.x0, downward = reach.y1 > -reach.y0;
  gboolean backward = climbs_sheets (board, folding->fold->area);
  int64_t width = vg_rect_width (rect), n_sheets = (int64_t) vg_sheets_size (sheets);

  for (int64_t column = 0; column < n_sheets * width; column++)
    {
      VgSheet sheet =
          vg_sheets_get (sheets, backward ? n_sheets - 1 - column / width : column / width);
      int64_t x = leftward ? rect.x1 - column % width : rect.x0 + column % width;

      vg_context_report (meter->context, (double) column / (double) (n_sheets * width));
      if (!vg_board_list_runs (board, x, rect.y0, rect.y1, sheet, runs, meter->context,
                               meter->error))
        return FALSE;
      for (guint i = 0; i < runs->len; i++)
        {
          const VgRun *run = &g_array_index (runs, VgRun, downward ? runs->len - 1 - i : i);

          if (!vg_meter_tick (&folding->meter, 1, 0)
              || (run->kind == VG_NODE_PLAYABLE
                  && !settle_run (folding, x, sheet, run, reach, downward)))
            return FALSE;
        }
    }
  return TRUE;
}

gboolean
vg_fold_settle (VgFold *fold, const VgSolution *solution, VgRect rect, const VgSheets *sheets,
                const VgContext *context, GError **error)
{
  rect = vg_rect_intersect (rect, fold->area);
  if (vg_rect_is_empty (rect))
    return TRUE;
  /* A condition variable would not wake on cancellation. */
  while (atomic_exchange (&fold->is_busy, TRUE))
    {
      if (vg_context_is_stopped (context, error))
        return FALSE;
      g_usleep (PATIENCE_US);
    }

  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (VgRun));
  VgFolding folding = { fold, solution, { context, error } };
  gboolean done = vg_folding_init (&folding)
                  && vg_memory_reserve (context, &folding.errands, 1, error)
                  && settle_columns (&folding, rect, sheets, runs);

  for (gsize i = 0; i < folding.n_errands; i++)
    if (folding.errands[i].count == 0)
      replace_counts (fold, folding.errands[i].first, VG_FOLD_ON_PATH, VG_FOLD_UNSEEN);
  vg_folding_clear (&folding);
  atomic_store (&fold->is_busy, FALSE);
  return done;
}
