#include "core/base/crew.h"
#include "core/solve/chase/atlas.h"
#include "core/solve/chase/shifts.h"
#include "core/solve/score.h"

/* The exits' worths spread backward as in graph.h, but over sets of positions, 64 to a word.
 *
 * The keen player is he who would like the worth that is spreading. A position of his is decided
 * as soon as one arrow leads to a decided one, and one of the other player's when all do. Those
 * that were decided last are a leg's front. Each step takes the fronts back by one move of the
 * game, so its number is the length of the states that it decides, and their time of capture is
 * half of that. A row is worked out from other rows alone, so threads can share them out. */

/* Threads take so many rows at a time, and are worth starting for so many words each. */
#define CHUNK_ROWS 32
#define WORDS_PER_THREAD 16384

typedef struct
{
  guint64 bits;
  guint32 word;
} Word;

typedef struct
{
  Word *words;     /* each row has room for all of its own */
  guint32 *counts; /* by row */
  gsize *rows;     /* those that have any */
  gsize n_rows;
} Front;

typedef struct
{
  guint64 *open; /* by row and word: the positions that are not decided yet */
  guint64 *done; /* those that the present keen player has won */
  Front front;

  /* By node, as bits: whose ending is no worse for the keen player than the worth that is
   * spreading, or who has none; and those of them that have just become so. */
  guint64 *ripe, *fresh;
  gboolean has_fresh;
} Layer;

typedef struct
{
  const VgAtlas *atlas;
  VgChaseOutput output;
  Layer layers[VG_MAX_LEGS]; /* by leg: the positions before it */
  Front spare;
  guint8 *listed;        /* by row */
  GPtrArray *blocks;     /* all of the above */
  VgShifts onward, back; /* of the first token */
  VgPlayer keen;
  VgValue worth;
  VgCount length;
  _Atomic gsize decided; /* states */

  /* The leg being taken back: from the front of the next, to the rows listed in `target`. */
  const VgLeg *leg;
  Layer *layer;
  const Layer *next;
  Front *target;
  _Atomic gsize taken;
} Spread;

static gboolean
has_bit (const guint64 *bits, guint32 node)
{
  return (bits[node / VG_WORD_BITS] & vg_node_get_bit (node)) != 0;
}

/* ---- One row ---- */

static inline void
add_words (guint64 *set, const Word *first, const Word *end)
{
  for (const Word *each = first; each < end; each++)
    set[each->word] |= each->bits;
}

/* These two put the positions that are decided now in @found, which was empty. */

static void
take_back_within (const Spread *spread, gsize row, guint64 *found)
{
  gsize words = spread->atlas->words;
  const Layer *layer = spread->layer;
  const Word *front = spread->next->front.words + row * words;
  const guint64 *open = layer->open + row * words, *done = spread->next->done + row * words;

  if (layer->has_fresh)
    memcpy (found, layer->fresh, words * sizeof *found);
  for (const Word *each = front, *end = front + spread->next->front.counts[row]; each < end; each++)
    vg_shifts_follow (&spread->back, each->word, each->bits, found);
  for (guint32 word = 0; word < words && spread->leg->player != spread->keen; word++)
    if ((found[word] &= open[word] & layer->ripe[word]) != 0)
      found[word] &= ~vg_shifts_find_leaks (&spread->onward, word, done);
}

static void
take_back_across (const Spread *spread, gsize row, guint64 *found)
{
  gsize words = spread->atlas->words;
  const VgLeg *leg = spread->leg;
  const Front *front = &spread->next->front;
  const guint64 *open = spread->layer->open + row * words;
  guint32 node = vg_leg_get_node (leg, row);
  gsize base = row - node * leg->stride;
  gboolean is_keen = leg->player == spread->keen;

  if (!is_keen && !has_bit (spread->layer->ripe, node))
    return;
  if (has_bit (spread->layer->fresh, node))
    memcpy (found, open, words * sizeof *found);
  VG_FOR_LINKS (link, &leg->onward, node)
    {
      gsize other = base + link->node * leg->stride;

      add_words (found, front->words + other * words,
                 front->words + other * words + front->counts[other]);
    }
  if (!is_keen)
    VG_FOR_LINKS (link, &leg->onward, node)
      {
        const guint64 *done = spread->next->done + (base + link->node * leg->stride) * words;

        for (gsize word = 0; word < words; word++)
          found[word] &= done[word];
      }
}

/* Returns how many states there are in @row of the target. */
static gsize
write_row (const Spread *spread, gsize row)
{
  const VgAtlas *atlas = spread->atlas;
  const VgSpot *spots = atlas->inner->spots;
  const Word *first = spread->target->words + row * atlas->words;
  VgPlayer mover = spread->leg->player;
  int32_t turns = (spread->length + (mover == VG_P)) / 2;
  VgValue value = atlas->solution->objective->counts_turns ? turns : spread->worth;
  int32_t result = spread->output.cells != NULL ? vg_cell_from_value (value) : spread->length;
  int32_t *results = (spread->output.cells != NULL ? spread->output.cells : spread->output.lengths)
                     + vg_atlas_get_row_cell (atlas, row, mover);
  gsize count = 0;

  for (const Word *each = first, *end = first + spread->target->counts[row]; each < end; each++)
    VG_FOR_BITS (rest, each->bits)
      {
        results[spots[vg_word_get_node (each->word, rest)].cell] = result;
        count++;
      }
  return count;
}

/* Leaves @found empty again. */
static void
decide_row (const Spread *spread, gsize row, guint64 *found)
{
  gsize words = spread->atlas->words;
  guint64 *open = spread->layer->open + row * words, *done = spread->layer->done + row * words;
  Word *front = spread->target->words + row * words;
  guint32 count = 0;

  for (guint32 word = 0; word < words; word++)
    {
      guint64 bits = found[word] & open[word];

      front[count] = (Word){ bits, word };
      count += bits != 0;
      open[word] ^= bits;
      done[word] |= bits;
      found[word] = 0;
    }
  spread->target->counts[row] = count;
}

static void
take_rows (gpointer data, guint member)
{
  Spread *spread = data;
  const Front *target = spread->target;
  g_autofree guint64 *found = g_new0 (guint64, spread->atlas->words);
  gsize decided = 0;

  for (gsize first; (first = atomic_fetch_add (&spread->taken, CHUNK_ROWS)) < target->n_rows;)
    for (gsize i = first; i < MIN (first + CHUNK_ROWS, target->n_rows); i++)
      {
        gsize row = target->rows[i];

        (spread->leg == spread->atlas->inner ? take_back_within : take_back_across) (spread, row,
                                                                                     found);
        decide_row (spread, row, found);
        decided += spread->leg->is_first ? write_row (spread, row) : 0;
      }
  atomic_fetch_add (&spread->decided, decided);
}

/* ---- One leg ---- */

static void
list_row (Spread *spread, gsize row)
{
  if (!spread->listed[row])
    spread->target->rows[spread->target->n_rows++] = row;
  spread->listed[row] = TRUE;
}

/* Those in which something may be decided. */
static void
list_rows (Spread *spread)
{
  const VgLeg *leg = spread->leg;
  const Front *front = &spread->next->front;
  gboolean is_inner = leg == spread->atlas->inner;

  for (gsize row = 0; spread->layer->has_fresh && row < spread->atlas->rows; row++)
    if (is_inner || has_bit (spread->layer->fresh, vg_leg_get_node (leg, row)))
      list_row (spread, row);
  for (const gsize *row = front->rows; row < front->rows + front->n_rows; row++)
    if (is_inner)
      list_row (spread, *row);
    else
      {
        guint32 node = vg_leg_get_node (leg, *row);

        VG_FOR_LINKS (link, &leg->back, node)
          list_row (spread, *row - node * leg->stride + link->node * leg->stride);
      }
}

static void
empty_front (Front *front)
{
  while (front->n_rows > 0)
    front->counts[front->rows[--front->n_rows]] = 0;
}

static gsize
count_words (const VgLeg *leg)
{
  return leg->count / VG_WORD_BITS + 1;
}

/* Fills the empty @target, and uses up the front of the next leg. */
static void
take_back_leg (Spread *spread, int index, Front *target)
{
  const VgAtlas *atlas = spread->atlas;
  Layer *next = &spread->layers[(index + 1) % atlas->n_legs];
  gsize kept = 0;

  spread->leg = &atlas->legs[index];
  spread->layer = &spread->layers[index];
  spread->next = next;
  spread->target = target;
  spread->taken = 0;
  list_rows (spread);
  if (target->n_rows > 0)
    vg_crew_run ((guint) MIN (vg_context_count_threads (atlas->context),
                              target->n_rows * atlas->words / WORDS_PER_THREAD),
                 take_rows, spread);

  for (gsize i = 0; i < target->n_rows; i++)
    {
      gsize row = target->rows[kept] = target->rows[i];

      spread->listed[row] = FALSE;
      kept += target->counts[row] > 0;
    }
  target->n_rows = kept;
  empty_front (&next->front);
  if (spread->layer->has_fresh)
    memset (spread->layer->fresh, 0, count_words (spread->leg) * sizeof (guint64));
  spread->layer->has_fresh = FALSE;
}

/* ---- One worth ---- */

static void
take_back_turn (Spread *spread, VgPlayer player, Front *target)
{
  const VgAtlas *atlas = spread->atlas;

  for (int i = atlas->n_legs; i-- > 0;)
    if (atlas->legs[i].player == player)
      take_back_leg (spread, i, atlas->legs[i].is_first ? target : &spread->layers[i].front);
}

/* Only the other player asks what is done, so he goes first, and sees nothing of this step. */
static gboolean
take_back_all (Spread *spread)
{
  const VgAtlas *atlas = spread->atlas;
  VgPlayer other = vg_player_other (spread->keen);
  Front *of_keen = &spread->layers[atlas->first_legs[spread->keen]].front;
  Front *of_other = &spread->layers[atlas->first_legs[other]].front;
  double states = 2 * (double) atlas->rows * atlas->inner->count;

  spread->length = 0;
  do
    {
      spread->length++;
      take_back_turn (spread, other, &spread->spare);
      take_back_turn (spread, spread->keen, of_keen);

      Front used = *of_other;
      *of_other = spread->spare;
      spread->spare = used;
      if (vg_context_is_stopped (atlas->context, atlas->error))
        return FALSE;
      if (spread->output.cells != NULL)
        vg_context_report (atlas->context, (double) spread->decided / states);
    }
  while (of_keen->n_rows + of_other->n_rows > 0);
  return TRUE;
}

static void
sow (Spread *spread, const VgChaseExit *exit)
{
  gsize start = exit->row * spread->atlas->words;
  Layer *layer = &spread->layers[spread->atlas->first_legs[exit->mover]];
  Front *front = &layer->front;
  Word *words = front->words + start;
  guint32 *count = &front->counts[exit->row];

  if (*count == 0)
    front->rows[front->n_rows++] = exit->row;
  if (*count == 0 || words[*count - 1].word != exit->word)
    words[(*count)++] = (Word){ 0, exit->word };
  words[*count - 1].bits |= exit->bits;
  layer->done[start + exit->word] |= exit->bits;
}

/* An arrow that ends the game. */
typedef struct
{
  VgValue worth;
  int leg;
  guint32 node;
} Ending;

static int
compare_endings (const Ending *a, const Ending *b)
{
  return (a->worth > b->worth) - (a->worth < b->worth);
}

/* Makes all as it is before @keen has won anything, and lists the endings by rising worth. */
static GArray *
begin (Spread *spread, VgPlayer keen)
{
  const VgAtlas *atlas = spread->atlas;
  GArray *endings = g_array_new (FALSE, FALSE, sizeof (Ending));

  spread->keen = keen;
  for (int i = 0; i < atlas->n_legs; i++)
    {
      const VgLeg *leg = &atlas->legs[i];
      Layer *layer = &spread->layers[i];

      memset (layer->done, 0, atlas->rows * atlas->words * sizeof (guint64));
      memset (layer->ripe, 0, count_words (leg) * sizeof (guint64));
      for (guint32 node = 0; node < leg->count; node++)
        if (leg->spots[node].ending == VG_NO_ENDING)
          layer->ripe[node / VG_WORD_BITS] |= vg_node_get_bit (node);
        else
          g_array_append_vals (endings, &(Ending){ leg->spots[node].ending, i, node }, 1);
    }
  g_array_sort (endings, (GCompareFunc) compare_endings);
  return endings;
}

static void
ripen (Spread *spread, const Ending *ending)
{
  Layer *layer = &spread->layers[ending->leg];

  layer->ripe[ending->node / VG_WORD_BITS] |= vg_node_get_bit (ending->node);
  layer->fresh[ending->node / VG_WORD_BITS] |= vg_node_get_bit (ending->node);
  layer->has_fresh = TRUE;
}

/* Spreads the worths that @keen likes better than endless play, his favourite first. */
static gboolean
spread_wins (Spread *spread, VgPlayer keen)
{
  const VgAtlas *atlas = spread->atlas;
  g_autoptr (GArray) endings = begin (spread, keen);
  VgValue endless = atlas->solution->objective->endless;

  for (gsize x = 0, n = 0;;)
    {
      const VgChaseExit *exit =
          x < atlas->n_exits ? &atlas->exits[keen == VG_P ? x : atlas->n_exits - 1 - x] : NULL;
      const Ending *ending =
          n < endings->len
              ? &g_array_index (endings, Ending, keen == VG_P ? n : endings->len - 1 - n)
              : NULL;
      VgValue next =
          vg_score_choose (keen, vg_bounds_exactly (exit != NULL ? exit->worth : endless),
                           vg_bounds_exactly (ending != NULL ? ending->worth : endless))
              .low;

      if (x + n > 0 && next != spread->worth && !take_back_all (spread))
        return FALSE;
      if (keen == VG_E ? next <= endless : next >= endless)
        return TRUE;
      spread->worth = next;
      if (exit != NULL && exit->worth == next)
        {
          sow (spread, exit);
          x++;
        }
      else if (ending != NULL)
        {
          ripen (spread, ending);
          n++;
        }
    }
}

/* ---- Setting up ---- */

/* Zeroed room that goes with the spread. After one failure, all fail. */
static gpointer
allot (Spread *spread, gsize count, gsize size)
{
  GPtrArray *blocks = spread->blocks;
  gboolean has_failed = blocks->len > 0 && blocks->pdata[blocks->len - 1] == NULL;

  g_ptr_array_add (blocks, has_failed ? NULL
                                      : vg_memory_alloc (spread->atlas->context, (double) count,
                                                         size, spread->atlas->error));
  return blocks->pdata[blocks->len - 1];
}

static Front
allot_front (Spread *spread)
{
  gsize rows = spread->atlas->rows;
  Front front = { allot (spread, rows * spread->atlas->words, sizeof (Word)) };

  front.counts = allot (spread, rows, sizeof (guint32));
  front.rows = allot (spread, rows, sizeof (gsize));
  return front;
}

static gboolean
allot_all (Spread *spread)
{
  const VgAtlas *atlas = spread->atlas;

  for (int i = 0; i < atlas->n_legs; i++)
    {
      Layer *layer = &spread->layers[i];

      layer->open = allot (spread, atlas->rows * atlas->words, sizeof (guint64));
      layer->done = allot (spread, atlas->rows * atlas->words, sizeof (guint64));
      layer->ripe = allot (spread, count_words (&atlas->legs[i]), sizeof (guint64));
      layer->fresh = allot (spread, count_words (&atlas->legs[i]), sizeof (guint64));
      layer->front = allot_front (spread);
    }
  spread->spare = allot_front (spread);
  spread->listed = allot (spread, atlas->rows, sizeof (guint8));
  return spread->listed != NULL;
}

static void
open_all (Spread *spread)
{
  const VgAtlas *atlas = spread->atlas;
  guint64 last = (vg_node_get_bit (atlas->inner->count - 1) << 1) - 1;

  for (int i = 0; i < atlas->n_legs; i++)
    {
      memset (spread->layers[i].open, 0xFF, atlas->rows * atlas->words * sizeof (guint64));
      for (gsize row = 1; row <= atlas->rows; row++)
        spread->layers[i].open[row * atlas->words - 1] = last;
    }
  for (const VgChaseExit *exit = atlas->exits; exit < atlas->exits + atlas->n_exits; exit++)
    spread->layers[atlas->first_legs[exit->mover]].open[exit->row * atlas->words + exit->word] &=
        ~exit->bits;
}

gboolean
vg_atlas_spread_fronts (const VgAtlas *atlas, VgChaseOutput output)
{
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func (vg_memory_free);
  Spread spread = { atlas, output, .blocks = blocks };
  gboolean done = allot_all (&spread)
                  && vg_shifts_gather (&spread.onward, atlas, &atlas->inner->onward)
                  && vg_shifts_gather (&spread.back, atlas, &atlas->inner->back);

  if (done)
    open_all (&spread);
  done = done && spread_wins (&spread, VG_E) && spread_wins (&spread, VG_P);
  vg_shifts_clear (&spread.onward);
  vg_shifts_clear (&spread.back);
  return done;
}
