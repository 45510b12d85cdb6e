#include "core/figure/selected-forks.h"

#include "core/figure/arrows.h"
#include "core/figure/forks.h"
#include "core/figure/tag-text.h"

#include <glib/gi18n.h>

#define MOST_ROWS 8

/* A less likely branch has a plate only if it is among the first few. */
#define LEAST_TOLD 0.005
#define FEW_BRANCHES 4

/* In type sizes. */
#define ROW_HEIGHT 1.25
#define PAD_ACROSS 0.28

/* A stack is tried in so many directions, at so many distances. */
#define N_WAYS 12
#define N_DISTANCES 7

/* Plates, one over another. */
typedef struct
{
  VgLabel rows[MOST_ROWS];
  gboolean solid[MOST_ROWS];
  guint count;
  double size;
  VgRole role;
} Stack;

static gboolean
is_lit (const VgPainting *painting, VgState state, const VgChance *chance)
{
  const VgFigure *figure = painting->figure;

  return figure->has_lit_move && vg_state_equal (figure->lit_from, state)
         && figure->lit_chance.name == chance->name && figure->lit_chance.k == chance->k;
}

static int
get_rank (const VgPainting *painting, VgState state, const VgOption *option)
{
  if (is_lit (painting, state, &option->move.chance))
    return 0;
  return option->optimal == VG_VERDICT_NO ? 3 : option->chosen ? 1 : 2;
}

/* Fills @firsts with the first entries of the chance moves, as far as there is room, those that
 * matter most coming first. Returns how many moves there are. */
static guint
list_moves (const VgPainting *painting, VgState state, guint firsts[MOST_ROWS])
{
  const GArray *options = painting->selection.options[state.mover];
  guint count = 0;

  for (int rank = 0; rank <= 3; rank++)
    for (guint i = 0; i < options->len; i += vg_forks_count_entries (options, i))
      {
        const VgOption *option = &g_array_index (options, VgOption, i);

        if (!vg_move_is_outcome (&option->move) || get_rank (painting, state, option) != rank)
          continue;
        if (count < MOST_ROWS)
          firsts[count] = i;
        count++;
      }
  return count;
}

void
vg_selected_forks_plan (VgPainting *painting, VgPlayer mover, gboolean judged)
{
  VgState state = vg_painting_get_state (painting, painting->view->selection, mover);
  const GArray *options = painting->selection.options[mover];
  guint firsts[MOST_ROWS], count = list_moves (painting, state, firsts);

  if (count == 0)
    return;

  const VgOption *option = &g_array_index (options, VgOption, firsts[0]);
  g_autoptr (GArray) outcomes = vg_forks_list_outcomes (options, firsts[0]);
  gboolean lit = is_lit (painting, state, &option->move.chance);
  gboolean strong = lit || !judged || option->optimal != VG_VERDICT_NO;

  if (vg_forks_add (painting, VG_PART_SELECTION, state, &option->move.chance, outcomes,
                    vg_painting_get_move_pen (painting, mover, !strong, strong ? 1.25 : 1), FALSE))
    g_array_index (painting->forks, VgPlannedFork, painting->forks->len - 1).lit = lit;
  /* Where neither has another move, one fork can speak for both. */
  if (mover == VG_P && options->len == option->move.chance.count
      && painting->selection.options[VG_E]->len == options->len)
    vg_forks_join_last (painting);
}

static VgFont
get_font (const Stack *stack, guint row)
{
  return (VgFont){ stack->size, stack->solid[row] };
}

static VgPoint
get_half (const Stack *stack)
{
  double width = 0;

  for (guint i = 0; i < stack->count; i++)
    width = fmax (width, vg_font_measure (get_font (stack, i), stack->rows[i].text));
  return (VgPoint){ width / 2 + PAD_ACROSS * stack->size,
                    stack->count * ROW_HEIGHT * stack->size / 2 };
}

/* What speaks against plates in @box; infinite if they cannot stand there. They may stand on the
 * end of the branch @own. */
static double
rate_place (const VgPainting *painting, VgBox box, const VgPoint *own)
{
  VgBox sight = painting->viewport->on_screen ? painting->viewport->window : painting->cells;
  VgBox room = vg_box_grow (box, 0.12 * painting->em);
  double cost = 0;

  sight.x1 -= painting->viewport->covered;
  if ((painting->viewport->on_screen || painting->figure->is_panel)
      && !(vg_box_contains (sight, (VgPoint){ box.x0, box.y0 })
           && vg_box_contains (sight, (VgPoint){ box.x1, box.y1 })))
    return INFINITY;
  /* The rulers and the vectograms are on two sides. */
  if (box.x0 < painting->cells.x0 || box.y1 > painting->cells.y1)
    cost += 12;
  if (box.x1 > painting->cells.x1 || box.y0 < painting->cells.y0)
    cost += 2;
  VG_FOR_EACH (const VgSign, sign, painting->signs)
    if (vg_box_overlaps (sign->box, room))
      cost += sign->owner == VG_PART_SELECTION ? INFINITY : 1;
  VG_FOR_EACH (const VgArrow, arrow, painting->arrows)
    {
      VgPoint from, to;

      if (arrow->owner == VG_PART_SELECTION && vg_arrows_get_stroke (painting, arrow, &from, &to)
          && vg_box_cut_line (room, from, to, &(double){ 0 }, &(double){ 1 }))
        cost += 8;
    }
  VG_FOR_EACH (const VgPlannedFork, planned, painting->forks)
    {
      VgFork fork;

      if (planned->owner != VG_PART_SELECTION || isinf (cost))
        continue;
      vg_forks_lay (planned, &fork);
      if (vg_box_overlaps (room, vg_box_around (fork.node, 0.5 * painting->unit))
          || vg_box_overlaps (room, vg_box_around (fork.hub, 4 * fork.pen.width)))
        return INFINITY;
      for (guint i = 0; i < fork.count; i++)
        {
          VgPoint end = vg_branch_get_end (&fork.branches[i]);

          if ((own == NULL || end.x != own->x || end.y != own->y)
              && vg_branch_touches (&fork.branches[i], room))
            cost += (1 + 8 * fork.branches[i].probability)
                    * (vg_box_contains (room, end) ? 2
                       : own != NULL               ? 0.3
                                                   : 1);
        }
    }
  return cost;
}

/* On @anchor if that is allowed, or else round it, at most @reach away. */
static void
add_stack (VgPainting *painting, const Stack *stack, VgPoint anchor, gboolean on_it, double reach)
{
  VgPoint half = get_half (stack);
  VgBox best = { 0 };
  double least = INFINITY;

  for (int i = on_it ? -1 : 0; i < N_WAYS * N_DISTANCES; i++)
    {
      int ring = i / N_WAYS;
      double angle = 2 * G_PI * i / N_WAYS, gap = reach * ring / (N_DISTANCES - 1);
      double longer = MAX (fabs (cos (angle)), fabs (sin (angle)));
      double out = i < 0 ? 0 : (on_it && ring == 0 ? 0.9 : 1) / longer;
      VgPoint at = { anchor.x + cos (angle) * (out * half.x + gap),
                     anchor.y + sin (angle) * (out * half.y + gap) };
      VgBox box = { at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y };
      double cost = i < 0 ? 0 : 1.5 + 1.5 * gap / painting->em + 0.3 * (1 - longer);

      if (cost < least)
        cost += rate_place (painting, box, on_it ? &anchor : NULL);
      best = cost < least ? box : best;
      least = MIN (least, cost);
    }
  for (guint i = 0; i < stack->count && !isinf (least); i++)
    {
      double top = best.y0 + i * ROW_HEIGHT * stack->size;
      VgSign sign = {
        VG_PART_SELECTION,
        stack->rows[i],
        { get_font (stack, i), stack->solid[i] ? VG_ROLE_PAPER : stack->role, VG_ALIGN_CENTRE },
        { (best.x0 + best.x1) / 2, top + (ROW_HEIGHT + VG_FONT_DIGIT_HEIGHT) * stack->size / 2 },
        { best.x0, top, best.x1, top + ROW_HEIGHT * stack->size },
        TRUE,
        stack->solid[i] ? stack->role : VG_ROLE_NONE
      };

      g_array_append_val (painting->signs, sign);
    }
}

static VgLabel
spell_worth (const VgPainting *painting, VgBounds worth)
{
  return vg_bounds_are_missing (worth) ? (VgLabel){ "" } : vg_painting_spell (painting, worth);
}

static Stack
make_stack (const VgPainting *painting, const VgPlannedFork *planned, double scale)
{
  return (Stack){ .size =
                      scale * CLAMP (painting->pitch / 4, 0.75 * painting->em, 1.05 * painting->em),
                  .role = planned->style.pen.role == VG_ROLE_INK
                              ? VG_ROLE_INK
                              : vg_role_of_player (planned->from.mover) };
}

/* A lone outcome with nothing more to tell has its chance over its worth. */
static Stack
describe_branch (const VgPainting *painting, const VgPlannedFork *planned, const VgBranch *branch)
{
  Stack stack = make_stack (painting, planned, 0.9);
  gboolean priced = !vg_outcomes_cost_alike (planned->outcomes);

  for (; stack.count < MIN (branch->count, MOST_ROWS); stack.count++)
    {
      const VgOutcome *outcome =
          &g_array_index (planned->outcomes, VgOutcome, branch->first + stack.count);
      VgLabel *row = &stack.rows[stack.count], worth = spell_worth (painting, outcome->worth);

      *row = vg_tag_spell_outcome (painting->game, outcome, priced);
      if (branch->count > 1)
        vg_tag_append (row, ": ", worth.text);
      else if (*worth.text != '\0')
        stack.rows[++stack.count] = worth;
    }
  if (branch->count > MOST_ROWS)
    stack.rows[MOST_ROWS - 1] = (VgLabel){ "…" };
  return stack;
}

static Stack
describe_moves (const VgPainting *painting, const VgPlannedFork *planned)
{
  VgState state = planned->from;
  const GArray *options = painting->selection.options[state.mover];
  Stack stack = make_stack (painting, planned, 1);
  guint firsts[MOST_ROWS], count = list_moves (painting, state, firsts);

  for (; stack.count < MIN (count, MOST_ROWS); stack.count++)
    {
      const VgOption *option = &g_array_index (options, VgOption, firsts[stack.count]);
      g_autoptr (GArray) outcomes = vg_forks_list_outcomes (options, firsts[stack.count]);
      VgLabel *row = &stack.rows[stack.count];
      g_autofree char *name =
          vg_font_shorten ((VgFont){ stack.size, TRUE },
                           vg_label_chance (&option->move.chance).text, 9 * stack.size);

      g_strlcpy (row->text, name, sizeof row->text);
      if (option->move.cost != 0 && vg_outcomes_cost_alike (outcomes))
        vg_tag_append (row, " ", vg_tag_spell_cost (option->move.cost).text);
      vg_tag_append (row, ": ", spell_worth (painting, option->outcome).text);
      stack.solid[stack.count] = option->optimal == VG_VERDICT_YES;
    }
  if (count > MOST_ROWS)
    {
      stack.rows[MOST_ROWS - 1] = (VgLabel){ "…" };
      stack.solid[MOST_ROWS - 1] = FALSE;
    }
  return stack;
}

/* The branches of @rank, from the likeliest at 0; or with -1 the list of moves. */
static void
add_plates (VgPainting *painting, const VgPlannedFork *planned, int rank)
{
  VgFork fork;

  vg_forks_lay (planned, &fork);
  if (rank < 0)
    {
      Stack stack = describe_moves (painting, planned);

      add_stack (painting, &stack, fork.hub, FALSE, 6 * painting->em);
      return;
    }

  const VgBranch *branch = &fork.branches[rank];
  if (rank >= (int) fork.count || (rank >= FEW_BRANCHES && branch->probability < LEAST_TOLD)
      || !vg_box_contains (painting->clip, vg_branch_get_anchor (branch)))
    return;

  Stack stack = describe_branch (painting, planned, branch);
  add_stack (painting, &stack, vg_branch_get_anchor (branch), branch->kind == VG_BRANCH_GOES,
             (branch->kind == VG_BRANCH_GOES ? 1.2 : 1.8) * painting->em);
}

void
vg_selected_forks_finish (VgPainting *painting)
{
  for (int rank = 0; rank <= VG_MOST_BRANCHES; rank++)
    VG_FOR_EACH (const VgPlannedFork, planned, painting->forks)
      if (planned->owner == VG_PART_SELECTION)
        add_plates (painting, planned, rank < VG_MOST_BRANCHES ? rank : -1);
}

void
vg_selected_forks_explain (const VgPainting *painting, GArray *keys)
{
  guint firsts[MOST_ROWS], most = 0;

  for (VgPlayer mover = VG_E; mover <= VG_P && painting->selection.options[mover] != NULL; mover++)
    {
      guint count = list_moves (
          painting, vg_painting_get_state (painting, painting->view->selection, mover), firsts);

      most = MAX (most, count);
    }
  if (most > 1 && vg_painting_is_close (painting))
    vg_keys_add (keys, (VgKey){ VG_KEY_NONE }, _ ("the fork is the first move of its list"));
}
