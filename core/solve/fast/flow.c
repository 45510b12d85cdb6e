#include "core/solve/fast/flow.h"
#include "core/game/reach.h"

#define MOST_SKEW 8
/* Leads are tried for this many of E's patterns, the largest first. */
#define MOST_LEADS 64
/* Starting a line costs about as much as solving this many states in one. */
#define LINE_COST 500
/* And a state that goes against the flow as much as this many that go with it. */
#define STRAY_COST 200
/* Reading values by column is slower where the lines are not columns. */
#define TURN_COST 0.25

typedef struct
{
  const VgPattern *pattern;
  GArray *offers; /* of VgOffer: the fixed ones, or some around those of the formulas */
  int64_t ahead;  /* the most lines that a move goes ahead in the frame at hand */
} Zone;

static int
compare_zones (const Zone *a, const Zone *b)
{
  return (a->pattern->nodes < b->pattern->nodes) - (a->pattern->nodes > b->pattern->nodes);
}

static void
zone_clear (Zone *zone)
{
  g_array_unref (zone->offers);
}

static GArray *
list_zones (const VgBoard *board, VgSheet sheet, const VgBlocks *blocks, double *nodes)
{
  GArray *zones = g_array_new (FALSE, FALSE, sizeof (Zone));
  g_array_set_clear_func (zones, (GDestroyNotify) zone_clear);
  for (guint i = 0; i < blocks->patterns->len; i++)
    {
      Zone zone = { g_ptr_array_index (blocks->patterns, i) };
      if (zone.pattern == NULL || zone.pattern->nodes == 0 || zone.pattern->kind == VG_PATTERN_FILL)
        continue;
      zone.offers = zone.pattern->offers != NULL
                        ? g_array_ref (zone.pattern->offers)
                        : vg_board_estimate_offers (board, zone.pattern->vectogram,
                                                    zone.pattern->extent, sheet);
      *nodes += zone.pattern->nodes;
      g_array_append_val (zones, zone);
    }
  g_array_sort (zones, (GCompareFunc) compare_zones);
  return zones;
}

static int64_t
measure_zone (const VgFrame *frame, const Zone *zone)
{
  int64_t most = -VG_UNBOUNDED;
  VG_FOR_EACH (const VgOffer, offer, zone->offers)
    {
      int64_t ahead = vg_flow_measure (frame, offer->step);
      if (!vg_step_keeps_sheet (offer->step))
        continue;
      if ((offer->repeat || offer->step.again) && ahead >= 0)
        return VG_UNBOUNDED;
      most = offer->step.again ? most : MAX (most, ahead);
    }
  return most;
}

static double
count_within (const GArray *zones, int64_t most_ahead)
{
  double nodes = 0;
  for (guint i = 0; i < zones->len; i++)
    if (g_array_index (zones, Zone, i).ahead <= most_ahead)
      nodes += g_array_index (zones, Zone, i).pattern->nodes;
  return nodes;
}

/* The share is left as a number of states. */
static VgFlow
try_frame (VgFrame frame, GArray *const zones[2])
{
  VgFlow flow = { frame, 0, -1 };
  VgSpan lines = vg_frame_get_lines (&frame, frame.area);

  for (int p = 0; p < 2; p++)
    for (guint i = 0; i < zones[p]->len; i++)
      g_array_index (zones[p], Zone, i).ahead =
          measure_zone (&frame, &g_array_index (zones[p], Zone, i));
  for (guint i = 0; i <= MIN (zones[VG_E]->len, MOST_LEADS); i++)
    {
      int64_t lead = i > 0 ? g_array_index (zones[VG_E], Zone, i - 1).ahead : 0;
      /* Where E's moves set no lead, P's may. */
      if (lead == -VG_UNBOUNDED && zones[VG_P]->len > 0)
        lead = -1 - g_array_index (zones[VG_P], Zone, 0).ahead;
      double states = count_within (zones[VG_E], lead) + count_within (zones[VG_P], -lead - 1);
      if (ABS (lead) <= lines.last - lines.first && states > flow.share)
        flow = (VgFlow){ frame, lead, states };
    }
  return flow;
}

VgFlow
vg_flow_find (const VgBoard *board, VgRect area, VgSheet sheet, VgBlocks *const blocks[2],
              const VgFrame *frame)
{
  double states = 0, least_cost = G_MAXDOUBLE;
  g_autoptr (GArray) e_zones = list_zones (board, sheet, blocks[VG_E], &states);
  g_autoptr (GArray) p_zones = list_zones (board, sheet, blocks[VG_P], &states);
  GArray *const zones[] = { e_zones, p_zones };
  VgFlow best = frame != NULL ? try_frame (*frame, zones) : (VgFlow){ 0 };

  for (int skew = -MOST_SKEW; frame == NULL && skew <= MOST_SKEW; skew++)
    for (int way = 0; way < 4; way++)
      {
        VgFlow flow = try_frame (vg_frame_make (area, way / 2, skew, way % 2 ? -1 : 1), zones);
        VgSpan lines = vg_frame_get_lines (&flow.frame, area);
        double cost = STRAY_COST * (states - flow.share)
                      + LINE_COST * (double) (lines.last - lines.first)
                      + (skew != 0 || flow.frame.transposed ? TURN_COST * states : 0);
        if (cost < least_cost)
          {
            least_cost = cost;
            best = flow;
          }
      }
  best.share = states > 0 ? best.share / states : 1;
  return best;
}
