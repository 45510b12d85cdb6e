/* The strongly connected sets of a chain, by Tarjan's method with a stack of its own. */
#include "core/solve/chance/chain.h"

#define OPEN G_MAXUINT32
#define POLL_STATES 65536

typedef struct
{
  guint32 number, oldest; /* in the order of the visits, from 1 */
  guint32 parent;
  guint32 below; /* the state that was finished before it, and has no set yet */
  gsize next;
} Mark;

typedef struct
{
  const VgChain *chain;
  Mark *marks;
  guint32 *members, *sets;
  guint32 n_visited, n_placed, n_sets;
  guint32 top; /* of the finished states that have no set yet */
} Search;

static guint32
enter (Search *search, guint32 state, guint32 parent)
{
  search->n_visited++;
  search->marks[state] = (Mark){ search->n_visited, search->n_visited, parent,
                                 .next = vg_chain_get_first (search->chain, state) };
  search->sets[state] = OPEN;
  return state;
}

static void
close_set (Search *search, guint32 root)
{
  guint32 first = search->n_placed;

  for (; search->top != OPEN && search->marks[search->top].number >= search->marks[root].number;
       search->top = search->marks[search->top].below)
    {
      search->members[search->n_placed++] = search->top;
      search->sets[search->top] = search->n_sets;
    }
  for (guint32 last = search->n_placed - 1; first < last; first++, last--)
    {
      guint32 state = search->members[first];

      search->members[first] = search->members[last];
      search->members[last] = state;
    }
  search->n_sets++;
}

/* Takes one step from @state, and returns the state to go on from. */
static guint32
advance (Search *search, guint32 state)
{
  Mark *mark = &search->marks[state];

  for (; mark->next < search->chain->ends[state]; mark->next++)
    {
      guint32 target = search->chain->targets[mark->next];

      if (search->marks[target].number == 0)
        return enter (search, target, state);
      if (search->sets[target] == OPEN)
        mark->oldest = MIN (mark->oldest, search->marks[target].oldest);
    }
  mark->below = search->top;
  search->top = state;
  if (mark->oldest == mark->number)
    close_set (search, state);
  return mark->parent;
}

gboolean
vg_chain_find_sets (const VgChain *chain, guint32 *members, guint32 *sets, const VgContext *context,
                    GError **error)
{
  Search search = { chain, vg_memory_alloc (context, chain->n_states, sizeof (Mark), error),
                    members, sets, .top = OPEN };
  gboolean going = search.marks != NULL;
  gsize steps = 0;

  for (guint32 root = 0; going && root < chain->n_states; root++)
    if (search.marks[root].number == 0)
      for (guint32 state = enter (&search, root, OPEN); going && state != OPEN;
           state = advance (&search, state))
        going = ++steps % POLL_STATES != 0 || !vg_context_is_stopped (context, error);
  vg_memory_free (search.marks);
  return going;
}
