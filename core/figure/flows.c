#include "core/figure/flows.h"

#include "core/figure/arrows.h"
#include "core/figure/forks.h"
#include "core/figure/line.h"

#include <glib/gi18n.h>

/* Nodes that are closer than this, in type sizes, have plain arrows for their branches. */
#define LEAST_FORK_PITCH 1.5

/* What stands for the chance of a branch that is taken @times a game. Most are taken seldom. */
static double
get_weight (double times)
{
  return sqrt (MIN (times, 1));
}

static gboolean
has_forks (const VgPainting *painting)
{
  return vg_painting_is_close (painting) && painting->pitch >= LEAST_FORK_PITCH * painting->em;
}

static VgPen
get_pen (const VgPainting *painting, VgPlayer mover, VgRole role)
{
  VgPen pen = vg_painting_get_move_pen (painting, mover, painting->behind != 0,
                                        painting->behind != 0 ? 0.6 : 0.75);

  pen.role = role != VG_ROLE_NONE ? role : pen.role;
  return pen;
}

static void
add_arrow (VgPainting *painting, const VgFlow *flow, guint family, VgPen pen)
{
  VgMove move = flow->move->move;

  /* It is not the one that was rolled, and has no mark of that. */
  move.chance.name = NULL;
  pen.width = vg_fork_get_width (pen, get_weight (flow->times));
  vg_arrows_add (painting, VG_LAYER_PATHS, family, flow->move->from, &move, pen);
}

/* The @count @flows are those of one state. */
static void
add_fork (VgPainting *painting, const VgFlow *flows, guint count, VgPen pen)
{
  g_autoptr (GArray) outcomes = g_array_new (FALSE, FALSE, sizeof (VgOutcome));

  for (guint i = 0; i < count; i++)
    {
      VgOutcome outcome = vg_outcome_of_move (&flows[i].move->move);

      outcome.probability = flows[i].times;
      g_array_append_val (outcomes, outcome);
    }
  vg_outcomes_merge (outcomes);
  if (vg_forks_add (painting, VG_LAYER_PATHS, flows->move->from, &flows->move->move.chance,
                    outcomes, pen, FALSE))
    g_array_index (painting->forks, VgPlannedFork, painting->forks->len - 1).style.weigh =
        get_weight;
}

void
vg_flows_plan (VgPainting *painting, const VgTrack *track, guint family, VgRole role)
{
  VgRect nodes = vg_viewport_get_nodes (painting->viewport, painting->clip);

  for (guint i = 0, count; i < track->n_flows; i += count)
    {
      const VgFlow *flows = &track->flows[i];
      VgState from = flows->move->from;
      gboolean here = vg_painting_is_on (painting, from.sheet), seen = FALSE;
      gboolean is_fork = has_forks (painting) && here && vg_move_is_outcome (&flows->move->move);
      VgPen pen = get_pen (painting, from.mover, role);

      for (count = 0; i + count < track->n_flows && vg_state_equal (flows[count].move->from, from);
           count++)
        {
          const VgMove *move = &flows[count].move->move;

          if (!vg_rect_meets (nodes, vg_rect_spanning (from.node, move->node))
              || !(here || vg_painting_is_on (painting, move->sheet)))
            continue;
          seen = TRUE;
          if (!vg_move_goes_on (move))
            vg_line_add_ending (painting, VG_LAYER_PATHS, flows[count].move);
          if (!is_fork)
            add_arrow (painting, &flows[count], family, pen);
        }
      if (is_fork && seen)
        add_fork (painting, flows, count, pen);
    }
}

void
vg_flows_explain (const VgPainting *painting, GArray *keys)
{
  double least = 0;

  for (guint i = 0; i < painting->workings->n_tracks; i++)
    least = MAX (least, painting->workings->tracks[i]->least_flow);
  vg_keys_add (keys,
               (VgKey){ VG_KEY_TWO_ARROWS,
                        { VG_ROLE_INK, 0.14 * painting->em },
                        .other = { VG_ROLE_INK, 0.035 * painting->em },
                        .token = 1 },
               _ ("best play: the heavier, the more often"));
  if (least > 0)
    /* Translators: the %s is a number such as 20. */
    vg_keys_add (keys, (VgKey){ VG_KEY_NONE },
                 _ ("not drawn: what stays put, or comes less than once in %s games"),
                 vg_label_number (llround (1 / least)).text);
}
