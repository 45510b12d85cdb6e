/* The values of an arena, in two ways. The first is the definition, and holds the second to it. */

#include "tests/reference/arena.h"

#include <float.h>
#include <math.h>

/* Steps to the next strategy of @player. After the last it is back at the first, and FALSE. */
static gboolean
try_next (const VgArena *arena, VgPlayer player, int *choices)
{
  for (int i = 0; i < arena->n_places; i++)
    if (arena->places[i].state.mover == player)
      {
        if (++choices[i] < arena->places[i].n_choices)
          return TRUE;
        choices[i] = 0;
      }
  return FALSE;
}

static void
keep_better (const VgArena *arena, VgPlayer player, gboolean is_first, VgWorth *best,
             const VgWorth *tried)
{
  for (int i = 0; i < arena->n_places; i++)
    if (is_first
        || (player == VG_E ? tried[i].value > best[i].value : tried[i].value < best[i].value))
      best[i] = tried[i];
}

VgWorth *
vg_arena_try_all (const VgArena *arena, double most)
{
  for (int i = 0; i < arena->n_places; i++)
    most /= arena->places[i].n_choices;
  if (most < 1)
    return NULL;

  g_autofree int *choices = g_new0 (int, arena->n_places);
  g_autofree VgWorth *tried = g_new0 (VgWorth, arena->n_places);
  g_autofree VgWorth *worst = g_new0 (VgWorth, arena->n_places);
  VgWorth *best = g_new0 (VgWorth, arena->n_places);

  for (int e = 0; e == 0 || try_next (arena, VG_E, choices); e++)
    {
      for (int p = 0; p == 0 || try_next (arena, VG_P, choices); p++)
        {
          vg_arena_follow (arena, choices, NULL, tried);
          keep_better (arena, VG_P, p == 0, worst, tried);
        }
      keep_better (arena, VG_E, e == 0, best, worst);
    }
  return best;
}

typedef struct
{
  const VgArena *arena;
  const int *fixed;
  int *choices;
  VgWorth *worths; /* of play by those */
} Search;

static gboolean
is_allowed (const Search *search, int place, int choice)
{
  return search->fixed == NULL || search->fixed[place] == VG_ARENA_FREE
         || search->fixed[place] == choice;
}

/* Whether @player likes @a better than @b, by more than rounding can account for. */
static gboolean
prefers (VgPlayer player, VgWorth a, VgWorth b)
{
  long double doubt = 64 * LDBL_EPSILON * (a.size + b.size);

  return player == VG_E ? a.value > b.value + doubt : a.value < b.value - doubt;
}

static gboolean
stays_within (const VgChoice *choice, const gboolean *set, gboolean may_end)
{
  for (int b = 0; b < choice->n_branches; b++)
    {
      const VgBranch *branch = &choice->branches[b];

      if (branch->next != VG_ARENA_END ? !set[branch->next] : !may_end || isinf (branch->gain))
        return FALSE;
    }
  return TRUE;
}

static gboolean
may_reach (const VgChoice *choice, const gboolean *set)
{
  for (int b = 0; b < choice->n_branches; b++)
    if (choice->branches[b].next == VG_ARENA_END || set[choice->branches[b].next])
      return TRUE;
  return FALSE;
}

/* Whether P can make sure that play from @index stays in @kept, and may end or reach @nearer. */
static gboolean
make_progress (Search *search, int index, const gboolean *kept, const gboolean *nearer)
{
  const VgPlace *place = &search->arena->places[index];
  gboolean any = FALSE, all = TRUE;

  for (int c = 0; c < place->n_choices; c++)
    if (!is_allowed (search, index, c))
      continue;
    else if (stays_within (&place->choices[c], kept, TRUE)
             && may_reach (&place->choices[c], nearer))
      {
        search->choices[index] = c;
        any = TRUE;
      }
    else
      all = FALSE;
  return place->state.mover == VG_P ? any : all;
}

/* Marks the places from which P cannot end the game with probability 1, and gives him a strategy
 * that does so from the others, whatever E does. */
static void
find_infinite (Search *search, gboolean *infinite)
{
  int n = search->arena->n_places;
  g_autofree gboolean *kept = g_new (gboolean, n);

  for (gboolean shrunk = TRUE; shrunk;)
    {
      g_autofree gboolean *nearer = g_new0 (gboolean, n);

      for (int i = 0; i < n; i++)
        kept[i] = !infinite[i];
      for (gboolean grown = TRUE; grown;)
        {
          grown = FALSE;
          for (int i = 0; i < n; i++)
            if (kept[i] && !nearer[i] && make_progress (search, i, kept, nearer))
              grown = nearer[i] = TRUE;
        }
      shrunk = FALSE;
      for (int i = 0; i < n; i++)
        if (kept[i] && !nearer[i])
          shrunk = infinite[i] = TRUE;
    }
}

/* Switches @player to the moves that are better than those he makes. */
static gboolean
take_better_moves (Search *search, VgPlayer player)
{
  gboolean changed = FALSE;

  for (int i = 0; i < search->arena->n_places; i++)
    {
      const VgPlace *place = &search->arena->places[i];
      VgWorth best = search->worths[i];

      for (int c = 0; c < place->n_choices && place->state.mover == player; c++)
        {
          VgWorth worth = vg_arena_weigh (&place->choices[c], search->worths);

          if (is_allowed (search, i, c) && !isinf (best.value) && prefers (player, worth, best))
            {
              best = worth;
              search->choices[i] = c;
              changed = TRUE;
            }
        }
    }
  return changed;
}

/* A choice by which @player keeps play from @index in @set, or -1. Only moves that keep the value
 * count, and of his opponent's only the present one unless he @replies. */
static int
find_stall (const Search *search, int index, VgPlayer player, gboolean replies, const gboolean *set)
{
  const VgPlace *place = &search->arena->places[index];
  gboolean is_his = place->state.mover == player;

  for (int c = 0; c < place->n_choices; c++)
    {
      VgWorth worth = vg_arena_weigh (&place->choices[c], search->worths);

      if (!is_allowed (search, index, c)
          || prefers (place->state.mover, search->worths[index], worth)
          || (!is_his && !replies && c != search->choices[index]))
        continue;
      if (stays_within (&place->choices[c], set, FALSE) == is_his)
        return is_his ? c : -1;
    }
  return is_his ? -1 : search->choices[index];
}

/* No single move shows the gain of going round for ever, where @player is losing. */
static gboolean
stall (Search *search, VgPlayer player, gboolean replies)
{
  int n = search->arena->n_places;
  g_autofree gboolean *set = g_new (gboolean, n);
  gboolean found = FALSE;

  for (int i = 0; i < n; i++)
    set[i] = prefers (player, (VgWorth){ 0 }, search->worths[i]);
  for (gboolean shrunk = TRUE; shrunk;)
    {
      shrunk = FALSE;
      for (int i = 0; i < n; i++)
        if (set[i] && find_stall (search, i, player, replies, set) < 0)
          {
            set[i] = FALSE;
            shrunk = TRUE;
          }
    }
  for (int i = 0; i < n; i++)
    if (set[i])
      {
        search->choices[i] = find_stall (search, i, player, replies, set);
        found = TRUE;
      }
  return found;
}

static gboolean
improve (Search *search, VgPlayer player, gboolean replies)
{
  return take_better_moves (search, player)
         || (!search->arena->must_end && stall (search, player, replies));
}

/* P improves only against E's best reply, so each of his strategies is better than the last. Where
 * he has to end the game, they all do. */
VgWorth *
vg_arena_improve (const VgArena *arena, const int *fixed)
{
  g_autofree int *choices = g_new0 (int, arena->n_places);
  g_autofree gboolean *infinite = g_new0 (gboolean, arena->n_places);
  Search search = { arena, fixed, choices, g_new0 (VgWorth, arena->n_places) };
  int rounds = 0;

  for (int i = 0; i < arena->n_places && fixed != NULL; i++)
    choices[i] = MAX (fixed[i], 0);
  if (arena->must_end)
    find_infinite (&search, infinite);
  do
    {
      g_assert_cmpint (rounds++, <, 10000);
      vg_arena_follow (arena, choices, infinite, search.worths);
    }
  while (improve (&search, VG_E, FALSE) || improve (&search, VG_P, TRUE));
  return search.worths;
}
