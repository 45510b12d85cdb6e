#include "core/analysis/cache-private.h"
#include "core/analysis/choices.h"
#include "core/solve/optimal.h"

#define MAX_NODES 1.1e6
#define MAX_MOVES 5e7

/* About how many moves a state of @area has; at least 1. */
static double
estimate_moves (const VgSolution *solution, VgRect area, VgSheet sheet, const VgContext *context)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  guint most = 1;

  for (int quarter = 1; quarter <= 3; quarter++)
    for (VgPlayer player = VG_E; player <= VG_P; player++)
      {
        VgVec node = { area.x0 + vg_rect_width (area) * quarter / 4,
                       area.y0 + vg_rect_height (area) * quarter / 4 };

        vg_solution_list_options (solution, vg_state_make (node, sheet, player), options, context,
                                  NULL);
        most = MAX (most, options->len);
      }
  return most;
}

static gpointer
make_map (const VgAttempt *attempt, GError **error)
{
  const VgSolution *solution = attempt->solution;
  VgRect area = attempt->area;
  VgSheet sheet = vg_sheets_get_first (&attempt->sheets);
  g_autoptr (VgOptimalReader) reader = vg_optimal_reader_new (solution, attempt->context);
  double most =
      MIN (MAX_NODES, MAX_MOVES / (2 * estimate_moves (solution, area, sheet, attempt->context)));
  int64_t stride = 0, columns, rows;
  VgChoiceMap *map;

  do
    {
      stride++;
      columns = (vg_rect_width (area) + stride - 1) / stride;
      rows = (vg_rect_height (area) + stride - 1) / stride;
    }
  while ((double) columns * (double) rows > MAX (most, 1));

  map = g_atomic_rc_box_alloc0 (sizeof *map + 2 * columns * rows);
  map->area = area;
  map->stride = stride;
  map->rows = rows;
  for (int64_t i = 0; i < 2 * columns * rows; i++)
    {
      VgState state = vg_state_make (
          (VgVec){ area.x0 + i / 2 / rows * stride, area.y0 + i / 2 % rows * stride }, sheet,
          (VgPlayer) (i % 2));
      const GArray *options = vg_optimal_reader_list (reader, state, FALSE, error);
      VgCountBounds count = vg_choices_count (options);

      if (options == NULL || (i % 256 == 0 && vg_context_is_stopped (attempt->context, error)))
        {
          g_atomic_rc_box_release (map);
          return NULL;
        }
      map->counts[i] = (guint8) CLAMP (count.low, 0, G_MAXUINT8);
    }
  return map;
}

VgChoiceMap *
vg_choice_map_find (VgCache *cache, const VgRect *area, VgSheet sheet, const VgContext *context,
                    GError **error)
{
  static const VgAnalysis analysis = { make_map, g_atomic_rc_box_release };
  return vg_cache_ask (cache, &analysis, vg_cache_pose_sheet (cache, area, sheet, 0), context,
                       error);
}

guint
vg_choice_map_get (const VgChoiceMap *map, VgState state)
{
  int64_t column = (state.node.x - map->area.x0) / map->stride,
          row = (state.node.y - map->area.y0) / map->stride;

  return vg_rect_contains (map->area, state.node)
             ? map->counts[2 * (column * map->rows + row) + state.mover]
             : 0;
}
