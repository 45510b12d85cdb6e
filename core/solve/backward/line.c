#include "core/solve/backward/line.h"

gboolean
vg_beam_line_init (VgBeamLine *line)
{
  const VgMesh *mesh = line->builder->mesh;
  const VgSolver *solver = mesh->solver;
  gsize longest = MAX (mesh->width, mesh->height);

  return vg_memory_reserve (solver->context, &line->fence, longest, solver->error)
         && vg_memory_reserve (solver->context, &line->stretches, longest, solver->error)
         && vg_memory_reserve (solver->context, &line->nearest, longest, solver->error);
}

void
vg_beam_line_clear (VgBeamLine *line)
{
  vg_memory_free (line->fence);
  vg_memory_free (line->stretches);
  vg_memory_free (line->nearest);
  vg_memory_free (line->outlets);
  vg_memory_free (line->tree);
}

static const VgSolver *
get_solver (const VgBeamLine *line)
{
  return line->builder->mesh->solver;
}

/* Whether a longer multiple flies over what stops a shorter one. */
static gboolean
flies (const VgBeamLine *line)
{
  return vg_solution_get_game (get_solver (line)->solution)->ending == VG_ENDING_LAND;
}

static VgStep
get_step (const VgBeamLine *line, int sign)
{
  VgVec unit = line->course->unit;
  VgStep step = vg_step_make ((VgVec){ sign * unit.x, sign * unit.y }, line->builder->ground.sheet);

  step.again = line->course->again;
  return step;
}

/* ---- Outlets ---- */

static gboolean
add_outlet (VgBeamLine *line, int64_t place, const VgMove *move)
{
  const VgSolver *solver = get_solver (line);
  VgBounds worth = vg_solution_weigh_exit (solver->solution, move, line->builder->mover);

  if (!vg_memory_reserve (solver->context, &line->outlets, line->n_outlets + 1, solver->error))
    return FALSE;
  line->outlets[line->n_outlets++] =
      (VgOutlet){ place, vg_score_charge (worth, line->course->cost) };
  return TRUE;
}

/* Adds the outlets from @end as far as *@reach, and brings that in to the one that stands for all
 * that follow, if there is such. */
static gboolean
look_beyond (VgBeamLine *line, int64_t end, int sign, int64_t *reach)
{
  const VgSolver *solver = get_solver (line);
  VgState state = vg_beam_line_get_state (line, end);
  VgStep step = get_step (line, sign);
  VgMove move;

  for (int64_t k = 1; k <= (*reach - end) * sign; k++)
    {
      if ((k % VG_METER_INTERVAL == 0 && !vg_solver_goes_on (solver))
          || !vg_board_judge_multiple (solver->solution->board, &state, &step, k, &move,
                                       solver->error))
        return FALSE;
      if (move.kind == VG_MOVE_WALL && flies (line))
        continue;
      if (vg_move_is_forbidden (&move))
        break;
      if (!add_outlet (line, end + sign * k, &move))
        return FALSE;
      if (move.kind == VG_MOVE_ENDS && !flies (line))
        *reach = end + sign * k;
    }
  return TRUE;
}

static gboolean
add_terminals (VgBeamLine *line)
{
  const VgSolver *solver = get_solver (line);

  for (int64_t place = 0; place < line->count; place++)
    if (line->fence[place] == VG_FENCE_TERMINAL)
      {
        VgState state = vg_beam_line_get_state (line, place);
        VgMove move = { .kind = VG_MOVE_ENDS };

        if (!vg_board_get_payoff (solver->solution->board, state.node, state.sheet, state.mover,
                                  &move.payoff, solver->error)
            || !add_outlet (line, place, &move))
          return FALSE;
      }
  return TRUE;
}

/* Lists, in rising order, those that the beams of @corridor have within @reach. */
static gboolean
list_outlets (VgBeamLine *line, VgSpan corridor, VgSpan *reach)
{
  const VgSolver *solver = get_solver (line);

  line->n_outlets = 0;
  if (!look_beyond (line, corridor.first, -1, &reach->first))
    return FALSE;
  for (gsize i = 0; i < line->n_outlets / 2; i++)
    {
      VgOutlet nearer = line->outlets[i];

      line->outlets[i] = line->outlets[line->n_outlets - 1 - i];
      line->outlets[line->n_outlets - 1 - i] = nearer;
    }
  if ((flies (line) && !add_terminals (line)) || !look_beyond (line, corridor.last, 1, &reach->last)
      || !vg_memory_reserve (solver->context, &line->tree, 2 * line->n_outlets, solver->error))
    return FALSE;

  gsize n = line->n_outlets;
  for (gsize i = 2 * n; i-- > 1;)
    line->tree[i] =
        i >= n ? line->outlets[i - n].worth
               : vg_score_choose (line->builder->mover, line->tree[2 * i], line->tree[2 * i + 1]);
  return TRUE;
}

/* Moves *@count on or back to the number of outlets before @place. It seldom has far to go. */
static void
count_outlets (const VgBeamLine *line, int64_t place, gsize *count)
{
  while (*count < line->n_outlets && line->outlets[*count].place < place)
    ++*count;
  while (*count > 0 && line->outlets[*count - 1].place >= place)
    --*count;
}

static VgBounds
choose_outlet (const VgBeamLine *line, gsize first, gsize end)
{
  VgPlayer mover = line->builder->mover;
  VgBounds best = line->outlets[first].worth;

  for (first += line->n_outlets + 1, end += line->n_outlets; first < end; first /= 2, end /= 2)
    {
      if (first % 2 == 1)
        best = vg_score_choose (mover, best, line->tree[first++]);
      if (end % 2 == 1)
        best = vg_score_choose (mover, best, line->tree[--end]);
    }
  return best;
}

/* ---- Stretches ---- */

/* The places that the beams of @corridor aim at, and its own. */
static VgSpan
find_reach (const VgBeamLine *line, VgSpan corridor)
{
  int32_t low = (int32_t) corridor.first, high = (int32_t) corridor.last;

  for (int64_t place = corridor.first; place <= corridor.last; place++)
    {
      VgStretch stretch = line->stretches[place];

      low = MIN (low, stretch.first <= stretch.last ? stretch.first : INT32_MAX);
      high = MAX (high, stretch.first <= stretch.last ? stretch.last : INT32_MIN);
    }
  return (VgSpan){ low, high };
}

static gboolean
add_exits (VgBeamLine *line, VgSpan corridor, guint32 vertex)
{
  VgSpan reach = find_reach (line, corridor);
  gsize first = 0, end = 0;

  if (!list_outlets (line, corridor, &reach))
    return FALSE;
  for (int64_t place = corridor.first; line->n_outlets > 0 && place <= corridor.last;
       place++, vertex += line->course->model.stride)
    {
      VgStretch stretch = line->stretches[place];

      if (stretch.first > stretch.last)
        continue;
      count_outlets (line, CLAMP (stretch.first, reach.first, reach.last), &first);
      count_outlets (line, CLAMP (stretch.last, reach.first, reach.last) + 1, &end);
      if (first < end
          && !vg_graph_add_exit (&line->builder->mesh->graph, vertex,
                                 choose_outlet (line, first, end)))
        return FALSE;
    }
  return TRUE;
}

/* Cuts the stretches of @corridor down so that they begin and end on its playable places. Returns
 * how many have any left. */
static gsize
trim_stretches (VgBeamLine *line, VgSpan corridor)
{
  VgStretch *stretches = line->stretches;
  int32_t low = (int32_t) corridor.first, high = (int32_t) corridor.last;
  guint32 count = 0;

  for (int64_t place = low; place <= high; place++)
    stretches[place] =
        (VgStretch){ MAX (stretches[place].first, low), MIN (stretches[place].last, high) };
  if (flies (line))
    for (int64_t place = low; place <= high; place++)
      if (stretches[place].first <= stretches[place].last)
        stretches[place] = (VgStretch){ line->nearest[stretches[place].first].first,
                                        line->nearest[stretches[place].last].last };
  for (int64_t place = low; place <= high; place++)
    count += stretches[place].first <= stretches[place].last;
  return count;
}

/* A corridor is as much of the line as its beams can land on. */
static gboolean
add_corridor (VgBeamLine *line, VgSpan corridor)
{
  VgBuilder *builder = line->builder;
  VgMesh *mesh = builder->mesh;
  VgCourse *course = line->course;
  VgPlane *plane = vg_mesh_get_plane (mesh, builder->ground.sheet,
                                      vg_step_get_next (get_step (line, 1), builder->mover));
  VgTrackLine ways = { line->stretches,
                       flies (line) ? line->fence : NULL,
                       { (int32_t) corridor.first, (int32_t) corridor.last },
                       vg_ruling_get_place (course->model.ruling, line->node),
                       vg_mesh_get_vertex (mesh, vg_beam_line_get_state (line, corridor.first)) };

  if (!add_exits (line, corridor, ways.vertex))
    return FALSE;

  gsize left = trim_stretches (line, corridor);
  for (VgTrack **track = course->tracks; left > 0 && track < course->tracks + VG_MOST_LAYERS;
       track++)
    {
      if (*track == NULL)
        *track = vg_mesh_add_track (mesh, plane, &course->model);
      if (*track == NULL)
        return FALSE;
      left -= vg_track_take (*track, &ways, mesh->graph.cells[0]);
    }
  for (int64_t place = corridor.first; left > 0 && place <= corridor.last; place++)
    if (line->stretches[place].first <= line->stretches[place].last
        && !vg_builder_add_by_rule (builder, vg_beam_line_get_state (line, place)))
      return FALSE;
  return TRUE;
}

/* It also takes the beams off the fence. */
static void
find_nearest (VgBeamLine *line)
{
  int32_t before = -1, after = (int32_t) line->count;

  for (int32_t place = 0, back = after - 1; place < line->count; place++, back--)
    {
      line->nearest[place].last = before = line->fence[place] == 0 ? place : before;
      line->nearest[back].first = after = line->fence[back] == 0 ? back : after;
      if (line->fence[place] != 0)
        line->stretches[place] = VG_NO_STRETCH;
    }
}

/* Whether the arrow from @place lands on the next, both being playable. */
static gboolean
is_linked (const VgBeamLine *line, VgGates *gates, int64_t place, gboolean *linked)
{
  const VgSolver *solver = get_solver (line);
  guint32 node = line->node + (guint32) place * line->course->model.ruling.spacing;
  guint8 fate;
  VgMove move = { .kind = VG_MOVE_WALL };

  vg_ground_try_arrows (&line->builder->ground, gates, node, 1, &fate);
  if (fate == VG_FENCE_TERMINAL
      && !vg_board_judge (solver->solution->board, vg_beam_line_get_state (line, place),
                          gates->step, &move, solver->error))
    return FALSE;
  *linked = fate == 0 || move.kind == VG_MOVE_LANDS;
  return TRUE;
}

gboolean
vg_beam_line_add (VgBeamLine *line)
{
  VgGates gates;

  if (flies (line))
    {
      find_nearest (line);
      return add_corridor (line, (VgSpan){ 0, line->count - 1 });
    }
  vg_ground_find_gates (&line->builder->ground, get_step (line, 1), &gates);
  for (int64_t first = 0, last; first < line->count; first = last + 1)
    {
      gboolean linked = line->fence[first] == 0;

      /* An arrow with one gate can be stopped only at its tip. */
      for (last = first; linked && last + 1 < line->count && line->fence[last + 1] == 0;
           last += linked)
        if (gates.count != 1 && !is_linked (line, &gates, last, &linked))
          return FALSE;
      if (line->fence[first] == 0 && !add_corridor (line, (VgSpan){ first, last }))
        return FALSE;
    }
  return TRUE;
}
