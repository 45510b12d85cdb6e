#include "core/figure/givens.h"

#include "core/base/meter.h"
#include "core/game/move.h"

/* In a state's word, beside its needs. */
#define GIVEN (1 << 15)

/* A move between two states, in the list of those that lead to one state. Links count from 1. */
typedef struct
{
  guint32 from, next;
} Link;

typedef struct
{
  guint32 first_link, n_moves;
} Junction;

typedef struct
{
  const VgBoard *board;
  const VgGame *game;
  VgGivens *givens;
  gsize n_states, n_links;
  Junction *junctions;
  Link *links;
  guint32 *stack;
  GArray *steps;
  VgMeter meter;
} Search;

static void
clear_search (Search *search)
{
  vg_memory_free (search->junctions);
  vg_memory_free (search->links);
  vg_memory_free (search->stack);
  g_array_unref (search->steps);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

static int
compare_sheets (gconstpointer a, gconstpointer b)
{
  return vg_sheet_compare (*(const VgSheet *) a, *(const VgSheet *) b);
}

static gboolean
find_sheet (const VgGivens *givens, VgSheet sheet, guint *index)
{
  return g_array_binary_search (givens->sheets, &sheet, compare_sheets, index);
}

static guint32
get_index (const VgGivens *givens, VgState state)
{
  VgRect area = givens->area;
  guint sheet = 0;

  find_sheet (givens, state.sheet, &sheet);
  return (guint32) (2
                        * ((sheet * vg_rect_width (area) + state.node.x - area.x0)
                               * vg_rect_height (area)
                           + state.node.y - area.y0)
                    + state.mover);
}

/* Whether the arrow @step from @node is still within @area after @reach / @whole of its length. */
static gboolean
stays_within (VgRect area, VgVec node, VgVec step, int64_t reach, int64_t whole)
{
  VgRect scaled = { (area.x0 - node.x) * whole, (area.x1 - node.x) * whole,
                    (area.y0 - node.y) * whole, (area.y1 - node.y) * whole };

  return vg_rect_contains (scaled, (VgVec){ step.x * reach, step.y * reach });
}

/* The closed side on the sheet that forbids @step, or 0. An arrow that leaves the area on its way
 * there might meet the fence unseen, unless it flies. */
static VgSides
find_closed_side (const Search *search, VgVec node, VgVec step)
{
  VgRect area = search->givens->area, lattice = search->game->lattice;
  const struct
  {
    VgSides side;
    gboolean shown;
    int64_t room, length;
  } sides[] = {
    { VG_SIDE_LEFT, area.x0 == lattice.x0, node.x - area.x0, -step.x },
    { VG_SIDE_RIGHT, area.x1 == lattice.x1, area.x1 - node.x, step.x },
    { VG_SIDE_BOTTOM, area.y0 == lattice.y0, node.y - area.y0, -step.y },
    { VG_SIDE_TOP, area.y1 == lattice.y1, area.y1 - node.y, step.y },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (sides[i].shown && (search->game->open & sides[i].side) == 0
        && sides[i].length > sides[i].room
        && (search->game->ending == VG_ENDING_LAND
            || stays_within (area, node, step, sides[i].room, sides[i].length)))
      return sides[i].side;
  return 0;
}

/* Whether @move met the fence midway between its node and another, and which. */
static gboolean
find_rival (VgVec from, const VgMove *move, VgVec *rival)
{
  VgVec twice = { 2 * move->step.x * move->reach, 2 * move->step.y * move->reach };

  *rival = (VgVec){ 2 * from.x + twice.x / move->whole - move->node.x,
                    2 * from.y + twice.y / move->whole - move->node.y };
  return twice.x % move->whole == 0 && twice.y % move->whole == 0
         && !vg_vec_equal (*rival, move->node);
}

/* What the terminal @node pays @mover, if the sheet says so. A pursuit has one mark for an escape,
 * which does not tell whose move it must be. */
static gboolean
read_payoff (const Search *search, VgVec node, VgSheet sheet, VgPlayer mover, VgValue *payoff,
             guint16 *word)
{
  VgValue other;

  if (!vg_board_get_payoff (search->board, node, sheet, mover, payoff, search->meter.error)
      || !vg_board_get_payoff (search->board, node, sheet, vg_player_other (mover), &other,
                               search->meter.error))
    return FALSE;
  if (search->game->objective->pays)
    *word |= other != *payoff ? VG_NEED_TWO_PAYOFFS : 0;
  else if ((other > 0) != (*payoff > 0))
    *word &= ~GIVEN;
  return TRUE;
}

/* A pursuit's payoffs are not written, so a tie that they break between a capture and an escape
 * cannot be worked out. */
static gboolean
weigh_ending (const Search *search, VgState state, const VgMove *move, guint16 *word)
{
  gboolean pays = search->game->objective->pays;
  VgValue own, other;
  VgNodeKind kind;
  VgVec rival;

  *word |= VG_NEED_TERMINAL;
  if (!read_payoff (search, move->node, move->sheet, state.mover, &own, word))
    return FALSE;
  if (!find_rival (state.node, move, &rival))
    return TRUE;
  if (!vg_board_get_kind (search->board, rival, state.sheet, &kind, search->meter.error)
      || !read_payoff (search, rival, state.sheet, state.mover, &other, word))
    return FALSE;
  if (kind == VG_NODE_WALL || (pays && other != own))
    *word |= VG_NEED_HALFWAY;
  else if ((other > 0) != (own > 0))
    *word &= ~GIVEN;
  return TRUE;
}

static gboolean
link_states (Search *search, VgState from, VgState to)
{
  Junction *end = &search->junctions[get_index (search->givens, to)];

  if (!vg_memory_reserve (search->meter.context, &search->links, search->n_links + 1,
                          search->meter.error))
    return FALSE;
  search->links[search->n_links++] = (Link){ get_index (search->givens, from), end->first_link };
  end->first_link = (guint32) search->n_links;
  search->junctions[get_index (search->givens, from)].n_moves++;
  return TRUE;
}

/* Judges one arrow as a reader of the sheet would, into the state's @word and @move. */
static gboolean
follow_arrow (Search *search, VgState state, VgStep each, int64_t k, guint16 *word, VgMove *move)
{
  VgVec step = vg_step_get_vec (vg_step_multiply (each, k));

  if (!vg_meter_tick (&search->meter, 1, 0)
      || !vg_board_judge_multiple (search->board, &state, &each, k, move, search->meter.error))
    return FALSE;
  if (!stays_within (search->givens->area, state.node, step, move->reach, move->whole))
    {
      VgSides side = find_closed_side (search, state.node, step);

      *word = side != 0 ? *word | side : 0;
      move->kind = VG_MOVE_OUTSIDE;
      return TRUE;
    }
  if (move->kind != VG_MOVE_OUTSIDE && !find_sheet (search->givens, move->sheet, NULL))
    {
      search->givens->leaves_sheets = TRUE;
      *word = 0;
      return TRUE;
    }
  if (move->kind == VG_MOVE_ENDS)
    return weigh_ending (search, state, move, word);
  *word |= move->kind == VG_MOVE_WALL ? VG_NEED_WALL : 0;
  return move->kind != VG_MOVE_LANDS
         || link_states (search, state, vg_move_get_next (move, state.mover));
}

/* Marks @state as given unless it is at fault itself, and links it to the states that it needs. */
static gboolean
survey_state (Search *search, VgState state, int vectogram)
{
  guint16 *word = &search->givens->states[get_index (search->givens, state)];
  gboolean stuck = TRUE;

  g_array_set_size (search->steps, 0);
  if (vectogram >= 0
      && !vg_board_list_offers (search->board, vectogram, state, search->steps,
                                search->meter.context, search->meter.error))
    return FALSE;
  *word = GIVEN;
  VG_FOR_EACH (const VgOffer, each, search->steps)
    {
      gboolean repeats = each->repeat;
      int64_t k = 0;
      VgMove move;

      *word |= repeats ? VG_NEED_REPEAT : 0;
      do
        {
          if (!follow_arrow (search, state, each->step, ++k, word, &move))
            return FALSE;
          if ((*word & GIVEN) == 0)
            return TRUE;
          stuck = stuck && vg_move_is_forbidden (&move);
        }
      while (repeats && move.kind == VG_MOVE_LANDS);
    }
  *word |= stuck ? VG_NEED_STUCK : 0;
  return !stuck || search->game->stuck != VG_STUCK_PASS
         || link_states (search, state,
                         vg_state_make (state.node, state.sheet, vg_player_other (state.mover)));
}

static gboolean
survey_node (Search *search, VgVec node, VgSheet sheet)
{
  VgRun run;

  if (!vg_meter_tick (&search->meter, 1, 0)
      || !vg_board_get_node (search->board, node, sheet, &run, search->meter.error))
    return FALSE;
  if (run.kind != VG_NODE_PLAYABLE)
    {
      search->givens->needs |= VG_NEED_FENCE;
      return TRUE;
    }
  search->givens->playable += 2;
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    if (vg_move_text_covers (search->givens->text, &run, player)
        && !survey_state (search, vg_state_make (node, sheet, player), run.vectogram[player]))
      return FALSE;
  return TRUE;
}

/* Whether the state @index joins those that are being collected, now that one of its moves leads to
 * one of them. */
typedef gboolean (*JoinFunc) (Search *search, guint32 index);

/* Walks back along the moves from the @depth states on the stack, and counts all that join them. */
static gboolean
walk_back (Search *search, gsize depth, JoinFunc joins, gsize *count)
{
  for (*count = 0; depth > 0; ++*count)
    for (guint32 link = search->junctions[search->stack[--depth]].first_link; link != 0;
         link = search->links[link - 1].next)
      {
        if (!vg_meter_tick (&search->meter, 1, 0))
          return FALSE;
        if (joins (search, search->links[link - 1].from))
          search->stack[depth++] = search->links[link - 1].from;
      }
  return TRUE;
}

static gboolean
is_lost (Search *search, guint32 index)
{
  gboolean was_given = (search->givens->states[index] & GIVEN) != 0;

  search->givens->states[index] = 0;
  return was_given;
}

static gboolean
must_end (Search *search, guint32 index)
{
  return (search->givens->states[index] & GIVEN) != 0 && --search->junctions[index].n_moves == 0;
}

/* Takes away whatever can lead to a state that is not given. The rest has a cycle unless all of it
 * can be reached backward from the endings. */
static gboolean
close_up (Search *search)
{
  VgGivens *givens = search->givens;
  gsize depth = 0, lost = 0, ending = 0;

  for (guint32 i = 0; i < search->n_states; i++)
    if ((givens->states[i] & GIVEN) == 0)
      search->stack[depth++] = i;
  if (!walk_back (search, depth, is_lost, &lost))
    return FALSE;
  givens->count = search->n_states - lost;

  depth = 0;
  for (guint32 i = 0; i < search->n_states; i++)
    if ((givens->states[i] & GIVEN) != 0)
      {
        givens->needs |= givens->states[i] & ~GIVEN;
        if (search->junctions[i].n_moves == 0)
          search->stack[depth++] = i;
      }
  if (!walk_back (search, depth, must_end, &ending))
    return FALSE;
  givens->needs |= ending < givens->count ? VG_NEED_ENDLESS : 0;
  return TRUE;
}

VgGivens *
vg_givens_find (const VgBoard *board, VgRect area, GArray *sheets, const VgContext *context,
                GError **error)
{
  g_return_val_if_fail (vg_rect_size (area) * sheets->len <= VG_MAX_SHEET_NODES, NULL);

  g_autoptr (VgGivens) givens = g_new0 (VgGivens, 1);
  double count = 2 * vg_rect_size (area) * sheets->len;
  g_auto (Search) search = { board,
                             vg_board_get_game (board),
                             givens,
                             (gsize) count,
                             .steps = g_array_new (FALSE, FALSE, sizeof (VgOffer)),
                             .meter = { context, error } };

  givens->area = area;
  givens->sheets = g_array_ref (sheets);

  VgSheets span = vg_sheets_make_single (g_array_index (sheets, VgSheet, 0));
  VG_FOR_EACH (const VgSheet, sheet, sheets)
    vg_sheets_include (&span, *sheet);
  givens->text = vg_move_text_new (search.game, area, &span);
  if ((givens->states = vg_memory_alloc (context, count, sizeof (guint16), error)) == NULL
      || (search.junctions = vg_memory_alloc (context, count, sizeof (Junction), error)) == NULL
      || (search.stack = vg_memory_alloc (context, count, sizeof (guint32), error)) == NULL
      || !vg_memory_reserve (context, &search.links, 1, error))
    return NULL;
  VG_FOR_EACH (const VgSheet, sheet, sheets)
    VG_FOR_NODES (node, area)
      if (!survey_node (&search, node, *sheet))
        return NULL;
  return close_up (&search) ? g_steal_pointer (&givens) : NULL;
}

void
vg_givens_free (VgGivens *givens)
{
  vg_move_text_free (givens->text);
  g_array_unref (givens->sheets);
  vg_memory_free (givens->states);
  g_free (givens);
}

gboolean
vg_givens_has (const VgGivens *givens, VgState state)
{
  return (givens->states[get_index (givens, state)] & GIVEN) != 0;
}
