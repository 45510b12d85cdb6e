#include "core/solve/backward/ground.h"

/* Above this many gates, it is quicker to ask first whether there is any fence near. */
#define FEW_GATES 16

/* The gates of a longer arrow are listed only when many arrows come near a fence. */
#define SHORT_ARROW 32

void
vg_ground_clear (VgGround *ground)
{
  vg_memory_free (ground->fence);
  vg_memory_free (ground->parcels[VG_E]);
  vg_memory_free (ground->parcels[VG_P]);
}

/* A parcel reaches over the fence that lies between its nodes. */
static gboolean
add_parcel (VgGround *ground, VgPlayer mover, VgParcel parcel, guint32 column)
{
  const VgSolver *solver = ground->mesh->solver;
  gsize count = ground->n_parcels[mover];
  VgParcel *last = count > 0 ? &ground->parcels[mover][count - 1] : NULL;

  if (last != NULL && last->node >= column && last->vectogram == parcel.vectogram)
    {
      last->count = parcel.node + parcel.count - last->node;
      return TRUE;
    }
  if (!vg_memory_reserve (solver->context, &ground->parcels[mover], count + 1, solver->error))
    return FALSE;
  ground->parcels[mover][ground->n_parcels[mover]++] = parcel;
  return TRUE;
}

static gboolean
load_column (VgGround *ground, int64_t x, const GArray *runs)
{
  guint32 column = vg_mesh_number_node (ground->mesh, (VgVec){ x, ground->mesh->area.y0 });

  VG_FOR_EACH (const VgRun, run, runs)
    {
      guint32 node = vg_mesh_number_node (ground->mesh, (VgVec){ x, run->y0 });
      guint32 count = (guint32) (run->y1 - run->y0 + 1);

      memset (ground->fence + node,
              run->kind == VG_NODE_PLAYABLE ? 0
              : run->kind == VG_NODE_WALL   ? VG_FENCE_WALL
                                            : VG_FENCE_TERMINAL,
              count);
      for (VgPlayer mover = VG_E; run->kind == VG_NODE_PLAYABLE && mover <= VG_P; mover++)
        if (!add_parcel (ground, mover, (VgParcel){ node, count, run->vectogram[mover] }, column))
          return FALSE;
    }
  return TRUE;
}

gboolean
vg_ground_load (VgGround *ground, VgSheet sheet)
{
  const VgSolver *solver = ground->mesh->solver;
  const VgBoard *board = solver->solution->board;
  VgRect area = ground->mesh->area;
  gboolean is_alike =
      ground->fence != NULL && vg_board_sheets_are_alike (board, ground->sheet, sheet);

  ground->sheet = sheet;
  if (is_alike)
    return TRUE;
  if (!vg_memory_reserve (solver->context, &ground->fence, vg_rect_size (area), solver->error))
    return FALSE;

  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (VgRun));
  ground->n_parcels[VG_E] = ground->n_parcels[VG_P] = 0;
  for (int64_t x = area.x0, like = x - 1; x <= area.x1; x++)
    {
      if (x > like
          && !vg_board_list_runs (board, x, area.y0, area.y1, sheet, runs, solver->context,
                                  solver->error))
        return FALSE;
      like = x > like ? vg_board_get_like_columns (board, x, sheet).x1 : like;
      if (!load_column (ground, x, runs) || !vg_solver_goes_on (solver))
        return FALSE;
    }
  return TRUE;
}

static int32_t
get_offset (const VgGround *ground, VgVec step)
{
  return (int32_t) (step.x * ground->mesh->height + step.y);
}

static gboolean
crosses (const VgGround *ground)
{
  return vg_solution_get_game (ground->mesh->solver->solution)->ending == VG_ENDING_CROSS;
}

/* Unless the arrow is longer than @longest. */
static void
list_gates (const VgGround *ground, VgGates *gates, int64_t longest)
{
  VgGate list[2 * VG_LONGEST_GATED];
  VgVec tip = vg_step_get_vec (gates->step);

  if (!crosses (ground))
    {
      list[0] = (VgGate){ tip, tip };
      gates->count = vg_step_keeps_sheet (gates->step);
    }
  else
    gates->count =
        MAX (ABS (tip.x), ABS (tip.y)) <= longest ? (int) vg_arrow_list_gates (tip, list) : -1;
  for (int i = 0; i < gates->count; i++)
    {
      gates->list[i].a = get_offset (ground, list[i].a);
      gates->list[i].b = get_offset (ground, list[i].b);
      gates->list[i].x = (int16_t) list[i].b.x;
      gates->list[i].y = (int16_t) list[i].b.y;
    }
}

void
vg_ground_find_gates (const VgGround *ground, VgStep step, VgGates *gates)
{
  gates->step = step;
  list_gates (ground, gates, SHORT_ARROW);
}

int64_t
vg_ground_count_clear (const VgGround *ground, const VgGates *gates, guint32 node)
{
  const guint8 *fence = ground->fence + node;
  VgVec start = vg_ground_get_node (ground, node);
  int i = 0;

  if (gates->count <= 0 || !crosses (ground))
    return 0;
  while (i + 1 < gates->count
         && vg_rect_contains (ground->mesh->area,
                              vg_vec_add (start, (VgVec){ gates->list[i].x, gates->list[i].y }))
         && (fence[gates->list[i].a] & fence[gates->list[i].b]) == 0)
    i++;
  return MAX (ABS (gates->list[i].x), ABS (gates->list[i].y)) - 1;
}

static void
try_gate (const guint8 *restrict a, const guint8 *restrict b, gsize count, guint8 *restrict fates)
{
  for (gsize i = 0; i < count; i++)
    fates[i] |= (a[i] & b[i]) != 0 ? a[i] | b[i] : 0;
}

static gboolean
is_clear (const VgGround *ground, VgStep step, guint32 node, guint count)
{
  VgVec first = vg_ground_get_node (ground, node);
  VgRect rect = vg_rect_shift (vg_step_get_span (step), first);

  rect.y1 += count - 1;
  return vg_board_is_clear (ground->mesh->solver->solution->board, rect, ground->sheet);
}

static void
try_gates (const VgGround *ground, VgGates *gates, guint32 node, guint count, guint8 *fates)
{
  const guint8 *fence = ground->fence + node;

  memset (fates, 0, count);
  if ((gates->count < 0 || gates->count > FEW_GATES) && is_clear (ground, gates->step, node, count))
    return;
  if (gates->count < 0)
    list_gates (ground, gates, MIN (8 * count, VG_LONGEST_GATED));
  if (gates->count < 0)
    memset (fates, VG_FENCE_TERMINAL, count);
  for (int i = 0; i < gates->count; i++)
    try_gate (fence + gates->list[i].a, fence + gates->list[i].b, count, fates);
}

VgRows
vg_ground_try_arrows (const VgGround *ground, VgGates *gates, guint32 node, guint count,
                      guint8 *restrict fates)
{
  const guint8 *restrict fence = ground->fence + node;
  VgRect area = ground->mesh->area;
  VgVec tip = vg_vec_add (vg_ground_get_node (ground, node), vg_step_get_vec (gates->step));
  guint first =
      tip.x < area.x0 || tip.x > area.x1 ? count : (guint) CLAMP (area.y0 - tip.y, 0, count);
  guint end = (guint) CLAMP (area.y1 + 1 - tip.y, first, count);

  memset (fates, VG_FENCE_TERMINAL, count);
  if (first < end)
    try_gates (ground, gates, node + first, end - first, fates + first);
  for (gsize i = 0; i < count; i++)
    fates[i] = fence[i] != 0 ? VG_FENCE_WALL : fates[i];
  return (VgRows){ first, end - first };
}
