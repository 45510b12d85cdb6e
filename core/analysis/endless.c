/* At a 0 both players delay, and the optimal moves are those that lead to another 0. So a state is
 * endless exactly if such moves can take it to a cycle or a haven. A search in depth that meets its
 * own path, or an endless state, has proved its whole path endless and stops there. */
#include "core/analysis/endless.h"

#include "core/base/meter.h"
#include "core/solve/optimal.h"
#include "core/solve/state-map.h"

#include <math.h>

/* The states that are looked at, the zeros among them, and the moves that may be followed. */
#define MAX_STATES 8.1e6
#define MAX_ZEROS 6e5
#define MAX_WORK 5000000
#define MAX_TOKEN_NODES 4e5
/* The moves that may be looked at to find those. */
#define MAX_LISTING ((gint64) 4 * MAX_WORK)

/* Along each side, to guess how many zeros there are. */
#define SAMPLES 199
#define CHUNK 512

typedef enum
{
  UNSEEN,
  ON_PATH,
  ENDS,
  ENDLESS,
} Mark;

struct VgEndless
{
  VgStateMap numbering; /* it has no entries */
  guint8 *marks;        /* four to a byte */
  VgRect area;
  VgSheets sheets;
  int64_t stride;
  gboolean whole;
};

typedef struct
{
  VgEndless *endless;
  const VgSolution *solution;
  const VgContext *context;
  VgOptimalReader *reader;
  int64_t *stack; /* the number of a state to visit, or the complement of one on the path */
  gsize depth, work;
  gboolean found;
} Search;

static void
clear_endless (VgEndless *endless)
{
  vg_memory_free (endless->marks);
}

VG_DEFINE_SHARED (VgEndless, vg_endless, clear_endless)

static Mark
get_mark (const VgEndless *endless, int64_t number)
{
  return (Mark) (endless->marks[(guint64) number / 4] >> (2 * ((guint64) number % 4)) & 3);
}

static void
set_mark (VgEndless *endless, int64_t number, Mark mark)
{
  endless->marks[(guint64) number / 4] ^= (get_mark (endless, number) ^ mark)
                                          << (2 * ((guint64) number % 4));
}

static gboolean
is_zero (VgBounds value)
{
  return value.low == 0 && value.high == 0;
}

/* Whatever is on the path leads to what was met. */
static void
mark_path (Search *search)
{
  for (; search->depth > 0; search->depth--)
    if (search->stack[search->depth - 1] < 0)
      set_mark (search->endless, ~search->stack[search->depth - 1], ENDLESS);
  search->found = TRUE;
}

/* Puts the unseen state @number on the path. FALSE if the search must be given up. */
static gboolean
enter (Search *search, int64_t number)
{
  VgEndless *endless = search->endless;
  VgState state = vg_state_map_get_state (&endless->numbering, number);
  const GArray *options = vg_optimal_reader_list (search->reader, state, TRUE, NULL);

  if (options == NULL)
    return FALSE;
  search->work += 1 + options->len;
  if (search->work > MAX_WORK || vg_context_is_stopped (search->context, NULL)
      || !vg_memory_reserve (search->context, &search->stack, search->depth + 1 + options->len,
                             NULL))
    return FALSE;
  set_mark (endless, number, ON_PATH);
  search->stack[search->depth++] = ~number;
  if (vg_solution_never_ends (search->solution, state))
    {
      mark_path (search);
      return TRUE;
    }
  VG_FOR_EACH (const VgOption, option, options)
    {
      if (!vg_move_goes_on (&option->move) || !is_zero (option->outcome))
        continue;

      VgState after = vg_move_get_next (&option->move, state.mover);
      int64_t next = vg_state_map_number (&endless->numbering, after);
      Mark mark = next >= 0                                          ? get_mark (endless, next)
                  : vg_solution_never_ends (search->solution, after) ? ENDLESS
                                                                     : ENDS;
      if (mark == UNSEEN)
        search->stack[search->depth++] = next;
      else if (mark != ENDS)
        {
          mark_path (search);
          break;
        }
    }
  return TRUE;
}

static gboolean
test_state (Search *search, VgState state)
{
  VgEndless *endless = search->endless;
  int64_t root = vg_state_map_number (&endless->numbering, state);

  if (endless->marks == NULL)
    endless->marks = vg_memory_alloc (
        search->context, floor (vg_state_map_count (&endless->numbering) / 4) + 1, 1, NULL);
  if (endless->marks == NULL || (get_mark (endless, root) == UNSEEN && !enter (search, root)))
    return FALSE;
  while (search->depth > 0)
    {
      int64_t number = search->stack[--search->depth];

      if (number < 0)
        set_mark (endless, ~number, ENDS);
      else if (get_mark (endless, number) == UNSEEN && !enter (search, number))
        return FALSE;
    }
  return TRUE;
}

static gboolean
test_column (Search *search, int64_t x, VgSheet sheet, VgPlayer mover)
{
  VgRect area = search->endless->area;
  int64_t stride = search->endless->stride;
  VgBounds values[CHUNK];

  for (int64_t y = area.y0; y <= area.y1; y += CHUNK * stride)
    {
      int64_t count = MIN (CHUNK, (area.y1 - y) / stride + 1);

      vg_solution_read_column (search->solution, vg_state_make ((VgVec){ x, y }, sheet, mover),
                               stride, count, values);
      for (int64_t i = 0; i < count; i++)
        if (is_zero (values[i])
            && !test_state (search, vg_state_make ((VgVec){ x, y + i * stride }, sheet, mover)))
          return FALSE;
    }
  return !vg_context_is_stopped (search->context, NULL);
}

static int64_t
choose_stride (const VgSolution *solution, VgRect area, VgSheet sheet)
{
  double zeros = 0;

  if (2 * vg_rect_size (area) <= MAX_ZEROS)
    return 1;
  for (int64_t i = 0; i < SAMPLES; i++)
    for (int64_t j = 0; j < SAMPLES; j++)
      {
        VgVec node = { area.x0 + vg_rect_width (area) * i / SAMPLES,
                       area.y0 + vg_rect_height (area) * j / SAMPLES };

        zeros += is_zero (vg_solution_get (solution, vg_state_make (node, sheet, VG_E)))
                 + is_zero (vg_solution_get (solution, vg_state_make (node, sheet, VG_P)));
      }
  zeros *= vg_rect_size (area) / (SAMPLES * SAMPLES);
  /* An odd one sees both colours of a chessboard. */
  return (int64_t) ceil (sqrt (MAX (zeros / MAX_ZEROS, 2 * vg_rect_size (area) / MAX_STATES))) | 1;
}

VgEndless *
vg_endless_find (const VgSolution *solution, VgRect area, VgSheet sheet, const VgContext *context)
{
  const VgGame *game = vg_solution_get_game (solution);
  VgBounds range = vg_solution_summarize (solution, game->lattice, NULL).range;

  gboolean has_tokens = vg_game_has_tokens (game);

  area = has_tokens ? game->lattice : vg_rect_intersect (area, game->lattice);
  if (game->objective->endless != 0 || vg_solution_has_chance (solution) || range.low > 0
      || range.high < 0 || vg_rect_is_empty (area)
      || (has_tokens ? vg_game_count_nodes (game) > MAX_TOKEN_NODES
                     : !vg_sheets_contain (&game->sheets, sheet)))
    return NULL;

  g_autoptr (VgEndless) endless = g_atomic_rc_box_new0 (VgEndless);
  VgAllowance allowance;
  VgContext limited = vg_context_limit (context, &allowance, MAX_LISTING);
  g_autoptr (VgOptimalReader) reader = vg_optimal_reader_new (solution, &limited);
  Search search = { endless, solution, context, reader };
  gboolean going = TRUE;

  endless->numbering = vg_state_map_make (solution);
  endless->sheets = has_tokens ? game->sheets : vg_sheets_make_single (sheet);
  endless->area = area;
  endless->stride = choose_stride (solution, area, sheet);
  VG_FOR_SHEETS (each, &endless->sheets)
    for (int64_t x = area.x0; x <= area.x1 && going; x += endless->stride)
      going = test_column (&search, x, each, VG_E) && test_column (&search, x, each, VG_P);
  endless->whole = going && endless->stride == 1;
  vg_memory_free (search.stack);
  return search.found && !vg_context_is_stopped (context, NULL) ? g_steal_pointer (&endless) : NULL;
}

int64_t
vg_endless_get_stride (const VgEndless *endless)
{
  return endless->stride;
}

gboolean
vg_endless_is_whole (const VgEndless *endless)
{
  return endless->whole;
}

gboolean
vg_endless_get (const VgEndless *endless, VgState state)
{
  if (!vg_rect_contains (endless->area, state.node)
      || !vg_sheets_contain (&endless->sheets, state.sheet))
    return FALSE;
  state.node.x -= (state.node.x - endless->area.x0) % endless->stride;
  state.node.y -= (state.node.y - endless->area.y0) % endless->stride;
  return get_mark (endless, vg_state_map_number (&endless->numbering, state)) == ENDLESS;
}
