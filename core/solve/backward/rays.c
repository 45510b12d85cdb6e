/* Repeating moves. A ray goes on as it began, whatever the zones that it crosses, so its chain is
 * laid over the whole sheet, and the nodes that have the move then join it. */
#include "core/solve/backward/builder.h"

#include <string.h>

static void
mark_free (guint32 *restrict relays, guint32 flag, gsize count, const guint8 *restrict fates)
{
  for (gsize i = 0; i < count; i++)
    relays[i] |= fates[i] == 0 ? flag : 0;
}

/* Leaves the arrow from @node to the move rule. */
static gboolean
judge_link (VgBuilder *builder, const VgChain *chain, VgStep step, guint32 node)
{
  VgMesh *mesh = builder->mesh;
  const VgSolution *solution = mesh->solver->solution;
  VgState state = vg_builder_get_state (builder, node);
  guint32 vertex = vg_mesh_get_vertex (mesh, state) - chain->shift;
  VgMove move;

  if (!vg_board_judge (solution->board, state, step, &move, mesh->solver->error))
    return FALSE;
  if (vg_move_is_forbidden (&move))
    return TRUE;
  chain->relays[vertex] |= VG_RELAY_LEADS_ON << vg_chain_get_bit (chain);
  if (vg_solution_follows (solution, &move))
    {
      chain->relays[vertex + chain->stride] |= VG_RELAY_IS_LED_TO << vg_chain_get_bit (chain);
      return TRUE;
    }
  move.stands_for_more = move.kind == VG_MOVE_LANDS;
  return vg_graph_add_link_exit (
      &mesh->graph, chain->link, vertex,
      vg_score_charge (vg_solution_weigh_exit (solution, &move, state.mover), chain->cost));
}

/* At @count nodes of a column, up from @node. */
static gboolean
lay_links (VgBuilder *builder, const VgChain *chain, VgGates *gates, guint32 node, guint count)
{
  guint8 fates[VG_MOST_ROWS];
  VgRows rows = vg_ground_try_arrows (&builder->ground, gates, node, count, fates);
  guint32 first = vg_mesh_get_vertex (builder->mesh, vg_builder_get_state (builder, node))
                  - chain->shift + rows.first;
  guint bit = vg_chain_get_bit (chain);

  if (rows.count > 0)
    {
      mark_free (chain->relays + first, VG_RELAY_LEADS_ON << bit, rows.count, fates + rows.first);
      mark_free (chain->relays + (first + chain->stride), VG_RELAY_IS_LED_TO << bit, rows.count,
                 fates + rows.first);
    }
  for (guint i = 0; (i = vg_fates_find_doubt (fates, i, count)) < count; i++)
    if (!judge_link (builder, chain, gates->step, node + i))
      return FALSE;
  return vg_solver_goes_on (builder->mesh->solver);
}

static const VgChain *
find_chain (VgBuilder *builder, VgFixedMove move)
{
  VgMesh *mesh = builder->mesh;
  VgPlayer next = vg_step_get_next (move.step, builder->mover);
  VgPlane *plane = vg_mesh_get_plane (mesh, builder->ground.sheet, next);
  VgVec unit = vg_step_get_vec (move.step);
  VgGates gates;

  for (const VgChain *chain = plane->chains;
       chain != NULL && chain < plane->chains + plane->n_chains; chain++)
    if (vg_vec_equal (chain->unit, unit) && chain->mover == builder->mover
        && chain->cost == move.cost)
      return chain;

  const VgChain *chain = vg_mesh_add_chain (
      mesh, plane,
      (VgChain){ unit, builder->mover, move.cost, vg_mesh_get_stride (mesh, unit),
                 vg_mesh_get_shift (mesh, builder->mover, next) });
  vg_ground_find_gates (&builder->ground, move.step, &gates);
  for (guint32 column = 0; chain != NULL && column < mesh->width; column++)
    for (guint32 row = 0; row < mesh->height; row += VG_MOST_ROWS)
      if (!lay_links (builder, chain, &gates, column * mesh->height + row,
                      MIN (mesh->height - row, VG_MOST_ROWS)))
        return NULL;
  return chain;
}

/* A ray that is there already is one way, not two. */
static void
join_chain (VgCell *restrict cells, guint32 *restrict relays, guint bit, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      guint32 joins = (relays[i] / VG_RELAY_LEADS_ON & ~(relays[i] / VG_RELAY_IS_A_WAY)) >> bit & 1;

      relays[i] |= joins * VG_RELAY_IS_A_WAY << bit;
      cells[i] += (VgCell) joins * VG_VERTEX_WAY;
    }
}

gboolean
vg_builder_add_rays (VgBuilder *builder, VgFixedMove move, VgState state, guint count)
{
  const VgChain *chain = find_chain (builder, move);
  guint32 first = vg_mesh_get_vertex (builder->mesh, state);

  if (chain != NULL)
    join_chain (builder->mesh->graph.cells[0] + first, chain->relays + (first - chain->shift),
                vg_chain_get_bit (chain), count);
  return chain != NULL;
}
