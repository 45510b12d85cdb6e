#include "core/solve/fast/blocks.h"
#include "core/base/meter.h"
#include "core/game/reach.h"

/* Vectograms with more moves are not spelt out. */
#define MOST_STEPS 4096
/* Beside a slanting border each column's run is a little different. Cutting runs at multiples of
 * this lets their middle parts still join into wide blocks. */
#define ALIGNMENT 64
/* Blocks smaller than this on average save nothing, and their list must stay small beside the
 * cells. */
#define NODES_PER_BLOCK 32
#define SPARE_BLOCKS 4096

typedef struct
{
  const VgBoard *board;
  VgPlayer mover;
  VgRect area;
  VgSheet sheet;
  VgBlocks *found;
  VgRect columns; /* the like ones at hand */
  GArray *open,
      *fresh; /* of guint, from the bottom up: the blocks that reach the last columns, and these */
  guint next_open;
  const VgContext *context;
} Finder;

static void
pattern_free (VgPattern *pattern)
{
  if (pattern != NULL)
    g_clear_pointer (&pattern->offers, g_array_unref);
  g_free (pattern);
}

void
vg_blocks_free (VgBlocks *blocks)
{
  g_ptr_array_unref (blocks->patterns);
  vg_memory_free (blocks->blocks);
  g_free (blocks);
}

/* A pass is the step (0, 0); any other way of being stuck is a value. */
static void
describe_stuck (const Finder *finder, VgPattern *pattern)
{
  VgMove stuck = vg_move_make_stuck (vg_board_get_game (finder->board)->stuck,
                                     vg_state_make ((VgVec){ 0, 0 }, finder->sheet, finder->mover));
  if (vg_move_goes_on (&stuck))
    g_array_append_vals (pattern->offers, &(VgOffer){ stuck.step, .vectogram = -1 }, 1);
  else
    {
      pattern->kind = VG_PATTERN_FILL;
      pattern->fill = vg_cell_from_value (stuck.payoff);
    }
}

static void
describe_steps (const Finder *finder, VgPattern *pattern, VgVec node)
{
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  VgAllowance allowance;
  VgContext limited =
      vg_context_limit (finder->context, &allowance, (gint64) VG_MAX_FAMILY + MOST_STEPS);

  if (!vg_board_list_offers (finder->board, pattern->vectogram,
                             vg_state_make (node, finder->sheet, finder->mover), offers, &limited,
                             NULL)
      || offers->len > MOST_STEPS)
    return;

  pattern->kind = VG_PATTERN_FIXED;
  pattern->offers = g_steal_pointer (&offers);
  if (pattern->offers->len == 0)
    describe_stuck (finder, pattern);
  VG_FOR_EACH (const VgOffer, offer, pattern->offers)
    pattern->reach = vg_rect_union (pattern->reach, vg_step_get_span (offer->step));
}

static VgPattern *
meet_pattern (const Finder *finder, const VgRun *run)
{
  int index = vg_blocks_index_pattern (run, finder->mover);
  VgPattern *pattern = g_ptr_array_index (finder->found->patterns, index);
  if (pattern != NULL)
    return pattern;

  pattern = finder->found->patterns->pdata[index] = g_new (VgPattern, 1);
  *pattern = (VgPattern){ .fill = VG_CELL_BLOCKED,
                          .vectogram = run->vectogram[finder->mover],
                          .extent = VG_RECT_EMPTY };
  if (run->kind != VG_NODE_PLAYABLE)
    pattern->kind = VG_PATTERN_FILL;
  else if (vg_board_has_fixed_steps (finder->board, pattern->vectogram))
    describe_steps (finder, pattern, (VgVec){ finder->columns.x0, run->y0 });
  else if (!vg_board_has_repeats (finder->board, pattern->vectogram))
    pattern->kind = VG_PATTERN_FORMULA;
  return pattern;
}

/* Widens the block that has the same rows in the last columns, or starts one. */
static void
add_piece (Finder *finder, VgPattern *pattern, int64_t y0, int64_t y1)
{
  VgBlocks *found = finder->found;
  VgRect rect = { finder->columns.x0, finder->columns.x1, y0, y1 };
  guint index = found->n_blocks;

  if (y0 > y1)
    return;
  for (; found->blocks != NULL && finder->next_open < finder->open->len; finder->next_open++)
    {
      guint candidate = g_array_index (finder->open, guint, finder->next_open);
      const VgBlock *block = &found->blocks[candidate];
      if (block->rect.y0 == y0 && block->rect.y1 == y1 && block->pattern == pattern)
        index = candidate;
      if (block->rect.y0 >= y0)
        break;
    }

  if (index < found->n_blocks)
    found->blocks[index].rect.x1 = rect.x1;
  else if (found->n_blocks < vg_rect_size (finder->area) / NODES_PER_BLOCK + SPARE_BLOCKS
           && vg_memory_reserve (finder->context, &found->blocks, found->n_blocks + 1, NULL))
    found->blocks[found->n_blocks++] = (VgBlock){ rect, pattern };
  else
    return;
  g_array_append_val (finder->fresh, index);
  pattern->nodes += vg_rect_size (rect);
  pattern->extent = vg_rect_union (pattern->extent, rect);
}

static void
add_rows (Finder *finder, VgPattern *pattern, int64_t y0, int64_t y1)
{
  int64_t middle = MIN (y0 + vg_wrap (-y0, ALIGNMENT), y1 + 1);
  int64_t tail = MAX (y1 + 1 - vg_wrap (y1 + 1, ALIGNMENT), middle);
  add_piece (finder, pattern, y0, middle - 1);
  add_piece (finder, pattern, middle, tail - 1);
  add_piece (finder, pattern, tail, y1);
}

/* Adds the parts of @run from which every step lands in the area, far from the fence. */
static void
add_sheltered_rows (Finder *finder, VgPattern *pattern, const VgRun *run)
{
  VgRect reach = pattern->reach, area = finder->area;
  int64_t x = finder->columns.x0, last = MIN (run->y1, area.y1 - reach.y1);
  int64_t start = MAX (run->y0, area.y0 - reach.y0), y = start;

  if (x + reach.x0 < area.x0 || x + reach.x1 > area.x1)
    return;
  for (int64_t stride = last - y + 1; y <= last;)
    {
      int64_t count = MIN (stride, last - y + 1);
      if (vg_board_is_clear (
              finder->board,
              (VgRect){ x + reach.x0, x + reach.x1, y + reach.y0, y + count - 1 + reach.y1 },
              finder->sheet))
        {
          y += count;
          stride = 2 * count;
        }
      else if (count > 1)
        stride = count / 2;
      else
        {
          add_rows (finder, pattern, start, y - 1);
          start = ++y;
        }
    }
  add_rows (finder, pattern, start, y - 1);
}

/* Extends the column at hand over those that have the same @runs and the same surroundings. */
static void
gather_like_columns (Finder *finder, const GArray *runs)
{
  int64_t x = finder->columns.x0;
  VgRect like =
      vg_rect_intersect (vg_board_get_like_columns (finder->board, x, finder->sheet), finder->area);
  VgRect reach = { 0 };

  for (guint i = 0; i < runs->len; i++)
    reach = vg_rect_union (reach, meet_pattern (finder, &g_array_index (runs, VgRun, i))->reach);
  finder->columns.x1 = x + reach.x0 < like.x0 ? x : MAX (x, like.x1 - reach.x1);
}

VgBlocks *
vg_blocks_find (const VgBoard *board, VgPlayer mover, VgRect area, VgSheet sheet,
                const VgContext *context, GError **error)
{
  g_autoptr (VgBlocks) found = g_new0 (VgBlocks, 1);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (VgRun));
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) fresh = g_array_new (FALSE, FALSE, sizeof (guint));
  Finder finder = { board, mover, area, sheet, found, area, open, fresh, .context = context };

  found->patterns = g_ptr_array_new_with_free_func ((GDestroyNotify) pattern_free);
  g_ptr_array_set_size (found->patterns, (int) vg_board_get_game (board)->vectograms->len + 2);

  for (; finder.columns.x0 <= area.x1; finder.columns.x0 = finder.columns.x1 + 1)
    {
      if (vg_context_is_stopped (context, error)
          || !vg_board_list_runs (board, finder.columns.x0, area.y0, area.y1, sheet, runs, context,
                                  error))
        return NULL;
      gather_like_columns (&finder, runs);
      VG_FOR_EACH (const VgRun, run, runs)
        {
          VgPattern *pattern = meet_pattern (&finder, run);
          if (pattern->kind == VG_PATTERN_FIXED)
            add_sheltered_rows (&finder, pattern, run);
          else if (pattern->kind != VG_PATTERN_NONE)
            add_rows (&finder, pattern, run->y0, run->y1);
        }
      GArray *spent = g_array_set_size (finder.open, 0);
      finder.open = finder.fresh;
      finder.fresh = spent;
      finder.next_open = 0;
    }
  return g_steal_pointer (&found);
}
