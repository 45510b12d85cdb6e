/* Single arrows, added a column at a time. */
#include "core/solve/backward/builder.h"

#define N_VOLLEYS 256

/* All that the arrows with one step and one cost have in common. */
struct VgVolley
{
  guint stamp;
  int32_t cost;
  VgGates gates;
  VgPlane *plane; /* that they lead to; NULL if there is no such sheet */
  guint32 shift;
  gboolean is_open; /* it has its arrows */
  VgArrows arrows;
};

static void
free_repertoire (VgRepertoire *repertoire)
{
  g_array_unref (repertoire->fixed);
  g_array_unref (repertoire->varying);
  g_array_unref (repertoire->beams);
  g_free (repertoire);
}

void
vg_builder_init (VgBuilder *builder, VgMesh *mesh)
{
  *builder = (VgBuilder){ mesh, { mesh } };
  builder->repertoires = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) free_repertoire);
  builder->sheaf = vg_sheaf_new ();
  builder->moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  builder->volleys = g_new0 (VgVolley, N_VOLLEYS);
}

void
vg_builder_clear (VgBuilder *builder)
{
  vg_ground_clear (&builder->ground);
  g_hash_table_unref (builder->repertoires);
  vg_sheaf_free (builder->sheaf);
  g_array_unref (builder->moves);
  g_free (builder->volleys);
}

static const VgBoard *
get_board (const VgBuilder *builder)
{
  return builder->mesh->solver->solution->board;
}

gboolean
vg_builder_add_by_rule (VgBuilder *builder, VgState state)
{
  const VgSolver *solver = builder->mesh->solver;

  if (!vg_board_list_moves (get_board (builder), state, builder->mesh->area, builder->moves,
                            solver->context, solver->error))
    return FALSE;
  VG_FOR_EACH (const VgMove, move, builder->moves)
    if (move->cost < 0 || !vg_mesh_add_move (builder->mesh, state, move))
      return FALSE;
  return vg_solver_goes_on (solver);
}

static VgVolley *
find_volley (VgBuilder *builder, VgFixedMove move)
{
  const VgMesh *mesh = builder->mesh;
  VgStep step = move.step;
  guint hash =
      (guint) (step.x * 17 + step.y + (int64_t) step.more.at[0] * 101) + (guint) move.cost * 59;
  VgVolley *volley = &builder->volleys[hash % N_VOLLEYS];

  if (volley->stamp == builder->stamp && volley->cost == move.cost
      && vg_step_equal (volley->gates.step, step))
    return volley;

  VgState from = vg_builder_get_state (builder, 0), to = from;
  volley->stamp = builder->stamp;
  volley->cost = move.cost;
  volley->plane = NULL;
  volley->is_open = FALSE;
  vg_ground_find_gates (&builder->ground, step, &volley->gates);
  if (!vg_sheets_move (&mesh->solver->solution->sheets, &to.sheet, step.more))
    return volley;
  to.mover = vg_step_get_next (step, builder->mover);
  volley->plane = vg_mesh_get_plane (mesh, to.sheet, to.mover);
  volley->shift = vg_mesh_get_vertex (mesh, from) - vg_mesh_get_vertex (mesh, to)
                  - vg_mesh_get_stride (mesh, vg_step_get_vec (step));
  return volley;
}

/* Leaves the arrow from @state to the move rule. */
static gboolean
judge_arrow (VgBuilder *builder, const VgVolley *volley, VgState state)
{
  int64_t clear = vg_ground_count_clear (&builder->ground, &volley->gates,
                                         vg_mesh_number_node (builder->mesh, state.node));
  VgMove move;

  if (!vg_board_judge_rest (get_board (builder), &state, &volley->gates.step, 1, clear, &move,
                            builder->mesh->solver->error))
    return FALSE;
  move.cost = volley->cost;
  return vg_move_is_forbidden (&move) || vg_mesh_add_move (builder->mesh, state, &move);
}

/* Adds those of @count arrows, from the vertex @first on, whose @fates are 0. */
static gboolean
add_free_arrows (VgMesh *mesh, VgVolley *volley, guint32 first, guint count, guint8 *fates)
{
  if (!vg_step_keeps_sheet (volley->gates.step))
    {
      const VgCell *tips = mesh->graph.cells[0] + (first - volley->shift);

      for (guint i = 0; i < count; i++)
        fates[i] = fates[i] == 0 && tips[i] == VG_VERTEX_ABSENT ? VG_FENCE_TERMINAL : fates[i];
    }
  volley->is_open =
      volley->is_open
      || vg_mesh_open_arrows (mesh, volley->plane, (VgInlet){ volley->shift, volley->cost },
                              &volley->arrows);
  return volley->is_open && vg_mesh_add_arrows (mesh, &volley->arrows, first, count, fates);
}

/* From those that are playable of @count nodes, at most VG_MOST_ROWS, up from @state. */
static gboolean
add_volley (VgBuilder *builder, VgFixedMove move, VgState state, guint count)
{
  VgMesh *mesh = builder->mesh;
  guint8 fates[VG_MOST_ROWS];
  int64_t y = state.node.y;

  if (move.cost < 0)
    return FALSE;
  if (move.repeats && (move.step.x != 0 || move.step.y != 0))
    return vg_builder_add_rays (builder, move, state, count);

  VgVolley *volley = find_volley (builder, move);
  VgRows rows = vg_ground_try_arrows (&builder->ground, &volley->gates,
                                      vg_mesh_number_node (mesh, state.node), count, fates);
  if (rows.count > 0 && volley->plane != NULL
      && !add_free_arrows (mesh, volley, vg_mesh_get_vertex (mesh, state) + rows.first, rows.count,
                           fates + rows.first))
    return FALSE;
  for (guint i = 0; (i = vg_fates_find_doubt (fates, i, count)) < count; i++)
    {
      state.node.y = y + i;
      if (!judge_arrow (builder, volley, state))
        return FALSE;
    }
  return TRUE;
}

static VgFixedMove
get_move (VgVaryingRule rule, const VgSheafMove *move, guint lane)
{
  VgFixedMove fixed = { move->rest, move->has_cost ? move->costs[lane] : 0, rule.repeats };

  fixed.step.x = move->dx[lane];
  fixed.step.y = move->dy[lane];
  return fixed;
}

/* Where formulas give each node a step of its own, the inlets are soon used up. Such an arrow is
 * then stored at once if it plainly lands, in room that has been made. FALSE if it is not. */
static gboolean
store_stray (VgBuilder *builder, VgFixedMove move, VgState state)
{
  VgMesh *mesh = builder->mesh;
  VgPlayer next = vg_step_get_next (move.step, state.mover);
  VgVec tip = vg_vec_add (state.node, vg_step_get_vec (move.step));

  if (move.repeats || move.cost < 0 || !vg_step_keeps_sheet (move.step)
      || !vg_plane_is_full (vg_mesh_get_plane (mesh, state.sheet, next))
      || !vg_rect_contains (mesh->area, tip)
      || builder->ground.fence[vg_mesh_number_node (mesh, state.node)] != 0
      || builder->ground.fence[vg_mesh_number_node (mesh, tip)] != 0
      || (vg_board_get_game (get_board (builder))->ending == VG_ENDING_CROSS
          && !vg_board_is_clear (get_board (builder), vg_rect_spanning (state.node, tip),
                                 state.sheet)))
    return FALSE;

  guint32 from = vg_mesh_get_vertex (mesh, state);
  vg_graph_add_edge (&mesh->graph, from,
                     from - vg_mesh_get_shift (mesh, state.mover, next)
                         + vg_mesh_get_stride (mesh, vg_step_get_vec (move.step)));
  if (mesh->graph.has_costs)
    vg_graph_set_cost (&mesh->graph, move.cost);
  return TRUE;
}

/* Neighbours that have the same step and cost are one volley. */
static gboolean
add_sheaf_move (VgBuilder *builder, VgVaryingRule rule, const VgSheafMove *move,
                const VgLanes *lanes)
{
  VgGraph *graph = &builder->mesh->graph;
  gboolean may_store = graph->n_edges > 0;

  if (may_store && !vg_graph_make_room (graph, lanes->count))
    return FALSE;
  for (guint first = 0, end; first < lanes->count; first = end)
    {
      end = first + 1;
      if (!move->lands[first])
        continue;
      while (end < lanes->count && move->lands[end] && move->dx[end] == move->dx[first]
             && move->dy[end] == move->dy[first]
             && (!move->has_cost || move->costs[end] == move->costs[first]))
        end++;

      VgFixedMove fixed = get_move (rule, move, first);
      VgState state = vg_lanes_get_state (lanes, first);
      if (!(may_store && end == first + 1 && store_stray (builder, fixed, state))
          && !add_volley (builder, fixed, state, end - first))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_varying (VgBuilder *builder, const VgParcel *parcel, const GArray *rules, guint32 done)
{
  VgLanes lanes = vg_builder_get_lanes (builder, parcel, done);
  const VgSheaf *sheaf = builder->sheaf;
  guint8 doubts[VG_LANES] = { 0 };

  VG_FOR_EACH (const VgVaryingRule, rule, rules)
    {
      vg_sheaf_fill_rule (builder->sheaf, get_board (builder), parcel->vectogram, rule->index,
                          &lanes);
      for (guint i = 0; i < lanes.count; i++)
        doubts[i] |= !sheaf->simple[i];
      for (guint m = 0; m < sheaf->moves->len; m++)
        if (!add_sheaf_move (builder, *rule, vg_sheaf_get_move (sheaf, m), &lanes))
          return FALSE;
    }
  for (guint i = 0; i < lanes.count; i++)
    if (doubts[i] && !vg_builder_add_by_rule (builder, vg_lanes_get_state (&lanes, i)))
      return FALSE;
  return vg_solver_goes_on (builder->mesh->solver);
}

/* FALSE if only the move rule can tell. */
static gboolean
list_fixed (VgBuilder *builder, int vectogram, VgVaryingRule rule, VgState state, GArray *fixed)
{
  const VgSheaf *sheaf = builder->sheaf;

  vg_sheaf_fill_rule (builder->sheaf, get_board (builder), vectogram, rule.index,
                      &(VgLanes){ state, { 0, 1 }, 1 });
  for (guint m = 0; sheaf->simple[0] && m < sheaf->moves->len; m++)
    if (vg_sheaf_get_move (sheaf, m)->lands[0])
      {
        VgFixedMove move = get_move (rule, vg_sheaf_get_move (sheaf, m), 0);
        g_array_append_val (fixed, move);
      }
  return sheaf->simple[0];
}

/* NULL if a rule is tangled. */
static const VgRepertoire *
meet_vectogram (VgBuilder *builder, int vectogram, VgState state)
{
  const VgBoard *board = get_board (builder);

  if (vg_builder_get_repertoire (builder, vectogram) != NULL)
    return vg_builder_get_repertoire (builder, vectogram);

  VgRepertoire *repertoire = g_new (VgRepertoire, 1);
  *repertoire = (VgRepertoire){ g_array_new (FALSE, FALSE, sizeof (VgFixedMove)),
                                g_array_new (FALSE, FALSE, sizeof (VgVaryingRule)),
                                g_array_new (FALSE, FALSE, sizeof (VgBeam)) };
  g_hash_table_insert (builder->repertoires, GINT_TO_POINTER (vectogram), repertoire);
  for (guint rule = 0;
       vectogram >= 0
       && rule < vg_game_get_vectogram (vg_board_get_game (board), (guint) vectogram)->moves->len;
       rule++)
    {
      VgRuleShape shape = vg_board_shape_rule (board, vectogram, rule, builder->mesh->area, state);
      VgBeam beam = { vectogram, rule, shape };
      VgVaryingRule varying = { rule, shape.repeats };

      if (shape.shape == VG_SHAPE_TANGLED)
        return NULL;
      if (shape.shape == VG_SHAPE_STRETCH)
        g_array_append_val (repertoire->beams, beam);
      else if (shape.shape == VG_SHAPE_VARYING
               || !list_fixed (builder, vectogram, varying, state, repertoire->fixed))
        g_array_append_val (repertoire->varying, varying);
      repertoire->has_rays |= shape.repeats;
    }
  return repertoire;
}

static void
count_effort (const VgBuilder *builder, const VgParcel *parcel, const VgRepertoire *repertoire)
{
  const guint8 *fence = builder->ground.fence + parcel->node;
  guint32 playable = 0;

  for (gsize i = 0; i < parcel->count; i++)
    playable += fence[i] == 0;
  builder->mesh->solver->solution->effort
      .states[repertoire->beams->len > 0 || repertoire->has_rays ? VG_ENGINE_BACKWARD_BEAMS
              : repertoire->varying->len > 0                     ? VG_ENGINE_BACKWARD_FORMULAS
                                             : VG_ENGINE_BACKWARD_FIXED] += playable;
}

static gboolean
add_parcel (VgBuilder *builder, const VgParcel *parcel)
{
  const VgRepertoire *repertoire =
      meet_vectogram (builder, parcel->vectogram, vg_builder_get_state (builder, parcel->node));

  if (repertoire == NULL)
    return FALSE;
  count_effort (builder, parcel, repertoire);
  for (guint32 done = 0; done < parcel->count; done += VG_MOST_ROWS)
    {
      VgState state = vg_builder_get_state (builder, parcel->node + done);

      VG_FOR_EACH (const VgFixedMove, move, repertoire->fixed)
        if (!add_volley (builder, *move, state, MIN (parcel->count - done, VG_MOST_ROWS))
            || !vg_solver_goes_on (builder->mesh->solver))
          return FALSE;
    }
  for (guint32 done = 0; repertoire->varying->len > 0 && done < parcel->count; done += VG_LANES)
    if (!add_varying (builder, parcel, repertoire->varying, done))
      return FALSE;
  return TRUE;
}

gboolean
vg_builder_add_steps (VgBuilder *builder, VgPlayer mover)
{
  builder->mover = mover;
  builder->stamp++;
  g_hash_table_remove_all (builder->repertoires);
  for (gsize i = 0; i < builder->ground.n_parcels[mover]; i++)
    if (!add_parcel (builder, &builder->ground.parcels[mover][i]))
      return FALSE;
  return TRUE;
}

static gboolean
add_stuck_run (VgBuilder *builder, VgState state, guint count)
{
  VgMesh *mesh = builder->mesh;
  const VgSolution *solution = mesh->solver->solution;
  VgMove stuck = vg_move_make_stuck (vg_solution_get_game (solution)->stuck, state);
  guint32 first = vg_mesh_get_vertex (mesh, state);

  if (vg_move_goes_on (&stuck))
    return add_volley (builder, (VgFixedMove){ stuck.step }, state, count);
  for (guint i = 0; i < count; i++)
    if (!vg_graph_add_exit (&mesh->graph, first + i,
                            vg_score_ending (solution->objective, stuck.payoff)))
      return FALSE;
  return TRUE;
}

gboolean
vg_builder_add_stuck (VgBuilder *builder)
{
  for (gsize p = 0; p < builder->ground.n_parcels[builder->mover]; p++)
    {
      const VgParcel *parcel = &builder->ground.parcels[builder->mover][p];
      const VgCell *cells =
          builder->mesh->graph.cells[0]
          + vg_mesh_get_vertex (builder->mesh, vg_builder_get_state (builder, parcel->node));

      for (guint32 first = 0, end; first < parcel->count; first = MAX (end, first + 1))
        {
          end = first;
          while (end < parcel->count && cells[end] < VG_VERTEX_WAY && end - first < VG_MOST_ROWS)
            end++;
          if (end > first
              && !add_stuck_run (builder, vg_builder_get_state (builder, parcel->node + first),
                                 end - first))
            return FALSE;
        }
    }
  return vg_solver_goes_on (builder->mesh->solver);
}
