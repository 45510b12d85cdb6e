/* An order of elimination: always the state with the fewest neighbours. An eliminated state stays
 * in the graph as a clique of its neighbours, so no list grows, and degrees are only estimated (P.
 * Amestoy, T. Davis and I. Duff, 1996). */
#include "core/solve/chance/chain.h"

#define NONE G_MAXUINT32

/* Steps count here in both directions, which overrates the work. */
#define LENIENCE 4

typedef enum
{
  KIND_STATE,
  KIND_CLIQUE,
  KIND_GONE, /* a clique within a later one, or a state that is put last */
} Kind;

typedef struct
{
  gsize first; /* in the pool: a state's neighbours and cliques, or a clique's states */
  guint32 count;
  guint32 degree;         /* of a clique: its states outside the newest one */
  guint32 next, previous; /* among the states of that degree */
  guint32 seen;           /* the last turn to have met it */
  Kind kind;
} Vertex;

typedef struct
{
  Vertex *vertices;
  guint32 *heads; /* by degree */
  guint32 least;  /* no state has a smaller degree */
  guint32 *pool;
  gsize used;
  guint32 n_states, turn;
  double work;
} Graph;

static void
link_vertex (Graph *graph, guint32 index, gsize degree)
{
  Vertex *vertex = &graph->vertices[index];

  vertex->degree = (guint32) MIN (degree, graph->n_states - 1);
  vertex->previous = NONE;
  vertex->next = graph->heads[vertex->degree];
  if (vertex->next != NONE)
    graph->vertices[vertex->next].previous = index;
  graph->heads[vertex->degree] = index;
  graph->least = MIN (graph->least, vertex->degree);
}

static void
unlink_vertex (Graph *graph, const Vertex *vertex)
{
  if (vertex->next != NONE)
    graph->vertices[vertex->next].previous = vertex->previous;
  *(vertex->previous != NONE ? &graph->vertices[vertex->previous].next
                             : &graph->heads[vertex->degree]) = vertex->next;
}

static void
add_neighbour (Graph *graph, guint32 state, guint32 neighbour)
{
  Vertex *vertex = &graph->vertices[state];
  graph->pool[vertex->first + vertex->count++] = neighbour;
}

static void
list_neighbours (Graph *graph, const VgChain *chain)
{
  for (gsize i = 0; i < chain->n_steps; i++)
    graph->vertices[chain->targets[i]].degree++;
  for (guint32 state = 0; state < chain->n_states; state++)
    {
      graph->vertices[state].first = graph->used;
      graph->used +=
          graph->vertices[state].degree + chain->ends[state] - vg_chain_get_first (chain, state);
      graph->heads[state] = NONE;
    }
  for (guint32 state = 0; state < chain->n_states; state++)
    for (gsize i = vg_chain_get_first (chain, state); i < chain->ends[state]; i++)
      {
        add_neighbour (graph, state, chain->targets[i]);
        add_neighbour (graph, chain->targets[i], state);
      }
  for (guint32 state = 0; state < chain->n_states; state++)
    {
      Vertex *vertex = &graph->vertices[state];
      guint32 count = vertex->count;

      vertex->seen = ++graph->turn;
      vertex->count = 0;
      for (const guint32 *each = graph->pool + vertex->first; count-- > 0; each++)
        if (graph->vertices[*each].seen != graph->turn)
          {
            graph->vertices[*each].seen = graph->turn;
            add_neighbour (graph, state, *each);
          }
    }
}

/* Adds @state to the clique at the end of the pool, unless it is there. */
static void
gather (Graph *graph, guint32 state)
{
  Vertex *vertex = &graph->vertices[state];

  if (vertex->kind == KIND_STATE && vertex->seen != graph->turn)
    {
      vertex->seen = graph->turn;
      graph->pool[graph->used++] = state;
    }
}

static void
make_clique (Graph *graph, Vertex *pivot)
{
  gsize first = graph->used;

  pivot->seen = ++graph->turn;
  for (gsize i = pivot->first; i < pivot->first + pivot->count; i++)
    {
      Vertex *other = &graph->vertices[graph->pool[i]];

      gather (graph, graph->pool[i]);
      for (guint32 n = 0; other->kind == KIND_CLIQUE && n < other->count; n++)
        gather (graph, graph->pool[other->first + n]);
      other->kind = other->kind == KIND_CLIQUE ? KIND_GONE : other->kind;
    }
  pivot->first = first;
  pivot->count = (guint32) (graph->used - first);
  pivot->kind = KIND_CLIQUE;
}

static void
count_outsiders (Graph *graph, const Vertex *member, const Vertex *pivot)
{
  for (gsize i = member->first; i < member->first + member->count; i++)
    {
      Vertex *clique = &graph->vertices[graph->pool[i]];

      if (clique->kind != KIND_CLIQUE || clique == pivot)
        continue;
      clique->degree = (clique->seen == graph->turn ? clique->degree : clique->count) - 1;
      clique->seen = graph->turn;
    }
  graph->work += member->count;
}

/* @member knew the pivot, or one of the cliques that the pivot's replaces; so there is room. */
static void
join_clique (Graph *graph, guint32 member, guint32 pivot)
{
  Vertex *vertex = &graph->vertices[member];
  gsize degree = graph->vertices[pivot].count - 1, end = vertex->first + vertex->count;

  vertex->count = 0;
  for (gsize i = vertex->first; i < end; i++)
    {
      Vertex *other = &graph->vertices[graph->pool[i]];

      if (graph->pool[i] == pivot || (other->kind == KIND_STATE && other->seen == graph->turn))
        continue;
      if (other->kind == KIND_CLIQUE && other->degree == 0)
        other->kind = KIND_GONE;
      if (other->kind == KIND_GONE)
        continue;
      degree += other->kind == KIND_CLIQUE ? other->degree : 1;
      add_neighbour (graph, member, graph->pool[i]);
    }
  add_neighbour (graph, member, pivot);
  unlink_vertex (graph, vertex);
  link_vertex (graph, member, degree);
}

/* Returns the state that it took. */
static guint32
eliminate_least (Graph *graph)
{
  while (graph->heads[graph->least] == NONE)
    graph->least++;

  guint32 index = graph->heads[graph->least];
  Vertex *pivot = &graph->vertices[index];
  unlink_vertex (graph, pivot);
  make_clique (graph, pivot);
  for (guint32 i = 0; i < pivot->count; i++)
    count_outsiders (graph, &graph->vertices[graph->pool[pivot->first + i]], pivot);
  for (guint32 i = 0; i < pivot->count; i++)
    join_clique (graph, graph->pool[pivot->first + i], index);
  return index;
}

gboolean
vg_chain_find_order (const VgChain *chain, double limit, guint32 *order, double *work,
                     const VgContext *context)
{
  guint32 count = chain->n_states;
  Graph graph = { vg_memory_alloc (context, count, sizeof (Vertex), NULL),
                  vg_memory_alloc (context, count, sizeof (guint32), NULL), .n_states = count };
  gboolean going = graph.vertices != NULL && graph.heads != NULL
                   && vg_memory_reserve (context, &graph.pool, 2 * chain->n_steps + 1, NULL);
  double foreseen = 0, crowded = 16 + 10 * sqrt (count);

  if (going)
    list_neighbours (&graph, chain);
  /* A state that most others lead to would be looked over at every turn, and so is put last. */
  for (guint32 state = count; going && state-- > 0;)
    if (graph.vertices[state].count > crowded)
      graph.vertices[order[--count] = state].kind = KIND_GONE;
    else
      link_vertex (&graph, state, graph.vertices[state].count);
  for (guint32 i = 0; going && i < count; i++)
    {
      going = foreseen + graph.work <= LENIENCE * limit && !vg_context_is_stopped (context, NULL)
              && vg_memory_reserve (context, &graph.pool, graph.used + graph.n_states, NULL);
      if (going)
        {
          order[i] = eliminate_least (&graph);
          double size = graph.vertices[order[i]].count;
          foreseen += size * size;
        }
    }
  *work += 8 * (graph.work + (double) chain->n_steps);
  vg_memory_free (graph.vertices);
  vg_memory_free (graph.heads);
  vg_memory_free (graph.pool);
  return going;
}
