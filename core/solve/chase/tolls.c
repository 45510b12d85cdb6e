#include "core/solve/chase/atlas.h"
#include "core/solve/queue.h"

/* Dijkstra's order for two players, as in graph-costs.c, over the positions before each leg.
 *
 * A key has a value in its upper half, and in the lower a length if those are wanted: P hurries
 * and E delays, just as they want the value low and high. */

#define REPORT_INTERVAL (1 << 18)

/* Until a position is settled, one of P keeps its best key so far, and one of E counts the links
 * that lead to settled ones. */
#define SETTLED ((guint64) 1 << 63)
#define BARRED ((guint64) 1 << 62) /* it is an exit, and takes no offers */

#define LENGTH_BITS 30
#define VALUE_OFFSET (VG_MAX_PAYOFF + 1)

typedef struct
{
  const VgAtlas *atlas;
  VgChaseOutput output;
  guint64 *slots[VG_MAX_LEGS]; /* by leg, and then by position */
  VgQueue queue;
  gsize settled;
} Spread;

/* A position, before some leg. */
typedef struct
{
  int leg;
  gsize row;
  guint32 node; /* of the first token */
} Place;

static guint64
make_key (VgValue value, guint64 length)
{
  return (guint64) (MIN (value, VG_MAX_PAYOFF + 1) + VALUE_OFFSET) << LENGTH_BITS | length;
}

static VgValue
get_value (guint64 key)
{
  return (VgValue) ((int64_t) ((key & (BARRED - 1)) >> LENGTH_BITS) - VALUE_OFFSET);
}

static guint64
get_length (guint64 key)
{
  return key & ((1U << LENGTH_BITS) - 1);
}

/* @key, to an arrow of @leg that costs @cost and leads there. */
static guint64
charge (const Spread *spread, const VgLeg *leg, guint64 key, int64_t cost)
{
  return make_key (get_value (key) + (VgValue) cost,
                   get_length (key) + (leg->is_first && spread->output.lengths != NULL));
}

static guint64 *
get_slot (const Spread *spread, Place place)
{
  return &spread->slots[place.leg][place.row * spread->atlas->inner->count + place.node];
}

/* The node of the token of @leg. */
static guint32
get_node (const VgLeg *leg, Place place)
{
  return leg->token == 0 ? place.node : vg_leg_get_node (leg, place.row);
}

/* With the token of @leg gone from the node @from to @to. */
static Place
move_token (const VgLeg *leg, Place place, guint32 from, guint32 to)
{
  place.row = place.row - from * leg->stride + to * leg->stride;
  place.node = leg->token == 0 ? to : place.node;
  return place;
}

static gboolean
push (Spread *spread, Place place, guint64 key)
{
  return vg_queue_push (&spread->queue, key,
                        (place.row * spread->atlas->inner->count + place.node) * VG_MAX_LEGS
                            + (gsize) place.leg);
}

/* The mover's later tokens still make their arrows, and pay for them. */
static guint64
weigh_ending (const Spread *spread, Place place, VgValue ending)
{
  const VgAtlas *atlas = spread->atlas;
  const VgLeg *own = &atlas->legs[place.leg];
  int64_t costs = 0;

  for (const VgLeg *leg = own + 1; leg < atlas->legs + atlas->n_legs && !leg->is_first; leg++)
    costs += leg->spots[get_node (leg, place)].cost;
  return charge (spread, own, make_key (ending, 0), costs);
}

/* For a position of E whose links all lead to settled ones. */
static gboolean
push_dearest (Spread *spread, Place place, guint32 node)
{
  const VgLeg *leg = &spread->atlas->legs[place.leg];
  VgValue ending = leg->spots[node].ending;
  guint64 dearest = ending != VG_NO_ENDING ? weigh_ending (spread, place, ending) : 0;
  Place next = { (place.leg + 1) % spread->atlas->n_legs, place.row, place.node };

  VG_FOR_LINKS (link, &leg->onward, node)
    {
      guint64 key = charge (
          spread, leg, *get_slot (spread, move_token (leg, next, node, link->node)), link->cost);

      dearest = MAX (dearest, key);
    }
  return push (spread, place, dearest);
}

/* To a position of P. */
static gboolean
offer (Spread *spread, Place place, guint64 key)
{
  guint64 *slot = get_slot (spread, place);

  if (*slot >= BARRED || (*slot != 0 && *slot <= key))
    return TRUE;
  *slot = key;
  return push (spread, place, key);
}

/* Tells a position of E, whose token is on @node, that so many @more of its links are settled. */
static gboolean
close_links (Spread *spread, Place place, guint32 node, guint more)
{
  const gsize *starts = spread->atlas->legs[place.leg].onward.starts;
  guint64 *slot = get_slot (spread, place);

  return *slot >= BARRED || (*slot += more) < starts[node + 1] - starts[node]
         || push_dearest (spread, place, node);
}

static void
write_state (const Spread *spread, Place place, guint64 key)
{
  const VgAtlas *atlas = spread->atlas;
  gsize cell = vg_atlas_get_row_cell (atlas, place.row, atlas->legs[place.leg].player)
               + atlas->inner->spots[place.node].cell;

  if (spread->output.cells != NULL)
    spread->output.cells[cell] = vg_cell_from_value (get_value (key));
  else
    spread->output.lengths[cell] = (VgCount) get_length (key);
}

static gboolean
settle (Spread *spread, VgWaiting entry)
{
  const VgAtlas *atlas = spread->atlas;
  gsize position = entry.vertex / VG_MAX_LEGS;
  Place place = { (int) (entry.vertex % VG_MAX_LEGS), position / atlas->inner->count,
                  (guint32) (position % atlas->inner->count) };
  guint64 *slot = get_slot (spread, place);

  if (*slot >= SETTLED)
    return TRUE;
  if (*slot < BARRED && atlas->legs[place.leg].is_first)
    write_state (spread, place, entry.key);
  *slot = SETTLED | entry.key;
  if (++spread->settled % REPORT_INTERVAL == 0 && spread->output.cells != NULL)
    vg_context_report (atlas->context,
                       (double) spread->settled
                           / ((double) atlas->rows * atlas->inner->count * atlas->n_legs));

  place.leg = (place.leg > 0 ? place.leg : atlas->n_legs) - 1;
  const VgLeg *leg = &atlas->legs[place.leg];
  guint32 node = get_node (leg, place);
  VG_FOR_LINKS (link, &leg->back, node)
    {
      Place from = move_token (leg, place, node, link->node);

      if (leg->player == VG_E ? !close_links (spread, from, link->node, 1)
                              : !offer (spread, from, charge (spread, leg, entry.key, link->cost)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
push_exits (Spread *spread)
{
  const VgAtlas *atlas = spread->atlas;

  for (const VgChaseExit *exit = atlas->exits; exit < atlas->exits + atlas->n_exits; exit++)
    VG_FOR_BITS (rest, exit->bits)
      {
        Place place = { atlas->first_legs[exit->mover], exit->row,
                        vg_word_get_node (exit->word, rest) };

        *get_slot (spread, place) = BARRED;
        if (!push (spread, place, make_key (exit->worth, 0)))
          return FALSE;
      }
  return TRUE;
}

static gboolean
push_endings (Spread *spread, int index)
{
  const VgAtlas *atlas = spread->atlas;
  const VgLeg *leg = &atlas->legs[index];

  for (Place place = { index }; place.row < atlas->rows; place.row++)
    {
      guint32 of_row = get_node (leg, place);

      for (place.node = 0; place.node < atlas->inner->count; place.node++)
        {
          guint32 node = leg == atlas->inner ? place.node : of_row;
          VgValue ending = leg->spots[node].ending;

          if (ending != VG_NO_ENDING
              && !(leg->player == VG_E
                       ? close_links (spread, place, node, 0)
                       : offer (spread, place, weigh_ending (spread, place, ending))))
            return FALSE;
        }
      if (vg_context_is_stopped (atlas->context, atlas->error))
        return FALSE;
    }
  return TRUE;
}

gboolean
vg_atlas_spread_tolls (const VgAtlas *atlas, VgChaseOutput output)
{
  Spread spread = { atlas, output, .queue = { atlas->context, atlas->error } };
  gsize positions = atlas->rows * atlas->inner->count;
  guint64 *slots = vg_memory_alloc (atlas->context, (double) positions * atlas->n_legs,
                                    sizeof *slots, atlas->error);

  if (slots == NULL)
    return FALSE;
  for (int i = 0; i < atlas->n_legs; i++)
    spread.slots[i] = slots + (gsize) i * positions;

  gboolean going = push_exits (&spread);
  for (int i = 0; going && i < atlas->n_legs; i++)
    going = push_endings (&spread, i);
  for (VgWaiting least; going && spread.queue.count > 0;)
    going = vg_queue_pop (&spread.queue, &least) && settle (&spread, least);
  vg_queue_clear (&spread.queue);
  vg_memory_free (slots);
  return going;
}
