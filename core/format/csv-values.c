/* The table of values. Spelling it costs more than solving the game, so it is cut into tiles that
 * threads spell side by side and write in turn. */
#include "core/base/crew.h"
#include "core/format/csv.h"
#include "core/solve/optimal.h"
#include "core/text/field.h"

#include <pthread.h>

/* The text of a tile should stay in the processor's cache. */
#define TILE_NODES 4096
/* Where rows are long, a thread that holds this much waits for its turn to write. */
#define MOST_HELD ((gsize) 4 << 20)
#define POLL_NODES 16
/* More than these only wait for the one that writes. */
#define MOST_THREADS 16

typedef struct
{
  VgOutput *output;
  const VgSolution *solution;
  VgRayIndex *index;
  const VgCsvOptions *options;
  const VgContext *context;
  VgRect area;
  VgSheets sheets;
  int64_t n_nodes, n_tiles; /* a tile is so many nodes in the order of the rows */

  pthread_mutex_t lock; /* over all that follows */
  pthread_cond_t turned;
  int64_t next; /* the tile to hand out */
  int64_t turn; /* the tile that may be written */
  GError *error;
  VgCsvUnsettled unsettled;
} Table;

typedef struct
{
  Table *table;
  int64_t tile;
  GString *text;
  VgOptimalReader *reader;
  GError *error; /* to be passed on in its turn */
  VgCsvUnsettled unsettled;
} Speller;

/* Writes what @speller holds, once the tiles before its own are out. FALSE if the table has failed.
 */
static gboolean
write_in_turn (Speller *speller, gboolean ends_tile)
{
  Table *table = speller->table;
  pthread_mutex_lock (&table->lock);
  while (table->turn != speller->tile && table->error == NULL)
    pthread_cond_wait (&table->turned, &table->lock);
  gboolean going = table->error == NULL;
  pthread_mutex_unlock (&table->lock);
  if (!going)
    return FALSE;

  GError *error = g_steal_pointer (&speller->error);
  going = error == NULL && !vg_context_is_stopped (table->context, &error)
          && vg_output_write (table->output, speller->text->str, speller->text->len, &error);
  g_string_truncate (speller->text, 0);

  pthread_mutex_lock (&table->lock);
  table->error = error;
  table->turn += ends_tile;
  pthread_cond_broadcast (&table->turned);
  pthread_mutex_unlock (&table->lock);
  return going;
}

/* A cell that stands in several places. Copying all of `text` is quicker than measuring it. */
typedef struct
{
  char text[24];
  gsize length;
} Word;

static inline char *
put_word (char *at, const Word *word)
{
  memcpy (at, word->text, sizeof word->text);
  at[word->length] = ',';
  return at + word->length + 1;
}

static inline void
spell_coordinate (Word *word, int64_t coordinate)
{
  word->length = vg_put_integer (word->text, coordinate) - word->text;
}

static inline char *
put_bounds (char *at, const VgSolution *solution, VgState state, VgBounds value)
{
  Word word = { "" };

  if (vg_bounds_are_exact (value))
    word.length = vg_put_value (word.text, value.low, VG_ROUND_NEAREST) - word.text;
  at = put_word (at, &word);
  if (vg_bounds_are_exact (value) && !vg_solution_has_chance (solution))
    return put_word (put_word (at, &word), &word);

  VgBounds proof = vg_solution_get_proof (solution, state);
  word.length = vg_put_value (word.text, proof.low, VG_ROUND_DOWN) - word.text;
  at = put_word (at, &word);
  word.length = vg_put_value (word.text, proof.high, VG_ROUND_UP) - word.text;
  return put_word (at, &word);
}

/* Returns the end of @text, with room for @size more bytes and a terminator. */
static inline char *
make_room (GString *text, gsize size)
{
  gsize length = text->len;
  if (length + size >= text->allocated_len)
    g_string_truncate (g_string_set_size (text, length + size), length);
  return text->str + length;
}

static inline gboolean
spell_row (Speller *speller, const Word node[VG_MAX_COLUMNS], VgState state, VgBounds bounds)
{
  const VgCsvOptions *options = speller->table->options;
  GString *text = speller->text;
  guint count = 0;
  const VgOptimal *moves = vg_optimal_reader_read (speller->reader, state, &count, &speller->error);
  if (moves == NULL)
    return FALSE;

  gsize room = (VG_MAX_COLUMNS + 4) * sizeof (Word) + (gsize) count * VG_FIELD_SIZE;
  for (guint i = count; i > 0 && moves[i - 1].chance != NULL; i -= moves[i - 1].chance->count)
    room += strlen (moves[i - 1].chance->name);

  char *at = make_room (text, room);
  for (int i = 0; i < 2 + state.sheet.count; i++)
    at = put_word (at, &node[i]);
  *at++ = *vg_player_name (state.mover);
  *at++ = ',';
  at = put_bounds (at, speller->table->solution, state, bounds);

  gboolean proved = TRUE;
  for (guint i = 0; i < count; i += moves[i].chance != NULL ? moves[i].chance->count : 1)
    {
      VgVerdict verdict = moves[i].proved ? VG_VERDICT_YES : VG_VERDICT_MAYBE;

      if (i > 0)
        *at++ = ' ';
      at = moves[i].chance != NULL ? vg_put_chance (at, moves[i].chance, verdict)
                                   : vg_put_move (at, &moves[i].step, verdict);
      proved &= moves[i].proved;
    }
  speller->unsettled.values += !vg_bounds_are_exact (bounds);
  speller->unsettled.moves += !proved;
  *at = '\0';
  text->len = at - text->str;

  for (guint i = 0; i < options->n_columns; i++)
    {
      g_string_append_c (text, ',');
      options->columns[i].append (text, state, options->columns[i].data);
    }
  g_string_append_c (text, '\n');
  return TRUE;
}

static gboolean
spell_node (Speller *speller, VgState state, Word words[VG_MAX_COLUMNS])
{
  const Table *table = speller->table;
  const VgFilter *filter = table->options->filter;

  if (filter != NULL
      && !(vg_filter_has_node (filter, state.node) && vg_filter_has_sheet (filter, state.sheet)))
    return TRUE;
  spell_coordinate (&words[1], state.node.y);
  for (int i = 0; i < state.sheet.count; i++)
    spell_coordinate (&words[2 + i], state.sheet.at[i]);
  for (state.mover = VG_E; state.mover <= VG_P; state.mover++)
    {
      VgBounds bounds = vg_solution_get (table->solution, state);
      if (!vg_bounds_are_missing (bounds) && !spell_row (speller, words, state, bounds))
        return FALSE;
    }
  return TRUE;
}

static gboolean
spell_tile (Speller *speller)
{
  const Table *table = speller->table;
  int64_t first = speller->tile * TILE_NODES, n_sheets = (int64_t) vg_sheets_size (&table->sheets);
  int64_t place = first / n_sheets, height = vg_rect_height (table->area);
  VgSheet first_sheet = vg_sheets_get_first (&table->sheets);
  VgState state =
      vg_state_make ((VgVec){ table->area.x0 + place / height, table->area.y0 + place % height },
                     vg_sheets_get (&table->sheets, first % n_sheets), VG_E);
  Word words[VG_MAX_COLUMNS] = { { "" } };

  spell_coordinate (&words[0], state.node.x);
  for (int64_t i = 0; i < MIN (TILE_NODES, table->n_nodes - first); i++)
    {
      if (!spell_node (speller, state, words))
        return write_in_turn (speller, FALSE);
      gboolean pauses = speller->text->len > MOST_HELD
                        || (i % POLL_NODES == 0 && vg_context_is_stopped (table->context, NULL));
      if (pauses && !write_in_turn (speller, FALSE))
        return FALSE;

      if (n_sheets > 1)
        {
          state.sheet = vg_sheets_get_next (&table->sheets, state.sheet);
          if (state.sheet.count >= 0)
            continue;
          state.sheet = first_sheet;
        }
      if (state.node.y++ < table->area.y1)
        continue;
      state.node = (VgVec){ state.node.x + 1, table->area.y0 };
      spell_coordinate (&words[0], state.node.x);
    }
  return write_in_turn (speller, TRUE);
}

static gboolean
take_tile (Speller *speller)
{
  Table *table = speller->table;
  pthread_mutex_lock (&table->lock);
  speller->tile = table->next++;
  pthread_mutex_unlock (&table->lock);
  return speller->tile < table->n_tiles;
}

static void
spell_tiles (gpointer data, guint member)
{
  Table *table = data;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (VgOptimalReader) reader = vg_optimal_reader_new (table->solution, table->context);
  Speller speller = { .table = table, .text = text, .reader = reader };

  vg_optimal_reader_share (reader, table->index);
  while (take_tile (&speller) && spell_tile (&speller))
    if (member == 0)
      vg_context_report (table->context, (double) speller.tile / (double) table->n_tiles);
  g_clear_error (&speller.error);

  pthread_mutex_lock (&table->lock);
  table->unsettled.values += speller.unsettled.values;
  table->unsettled.moves += speller.unsettled.moves;
  pthread_mutex_unlock (&table->lock);
}

static void
write_header (const Table *table)
{
  g_autofree char *node =
      vg_game_dup_column_names (vg_solution_get_game (table->solution), "", ",");

  vg_output_printf (table->output, NULL, "%s,mover,value,low,high,optimal", node);
  for (guint i = 0; i < table->options->n_columns; i++)
    vg_output_printf (table->output, NULL, ",%s", table->options->columns[i].name);
  vg_output_printf (table->output, NULL, "\n");
}

gboolean
vg_csv_write_values (VgOutput *output, const VgSolution *solution, const VgCsvOptions *options,
                     VgCsvUnsettled *unsettled, const VgContext *context, GError **error)
{
  static const VgCsvOptions defaults = { 0 };
  options = options != NULL ? options : &defaults;
  VgRect area = options->area != NULL ? *options->area : vg_solution_get_game (solution)->lattice;
  g_autoptr (VgRayIndex) index = vg_ray_index_new (solution);
  Table table = {
    .output = output,
    .solution = solution,
    .index = index,
    .options = options,
    .context = context,
    .area = vg_filter_clip_rect (options->filter,
                                 vg_rect_intersect (area, vg_solution_get_area (solution))),
    .sheets = vg_filter_get_sheets (options->filter, vg_solution_get_game (solution), area),
    .lock = PTHREAD_MUTEX_INITIALIZER,
    .turned = PTHREAD_COND_INITIALIZER,
  };
  table.n_nodes = (int64_t) (vg_rect_size (table.area) * vg_sheets_size (&table.sheets));
  table.n_tiles = (table.n_nodes + TILE_NODES - 1) / TILE_NODES;
  write_header (&table);

  vg_crew_run ((guint) MIN (MIN (vg_context_count_threads (context), MOST_THREADS), table.n_tiles),
               spell_tiles, &table);
  pthread_cond_destroy (&table.turned);
  pthread_mutex_destroy (&table.lock);

  if (table.error != NULL)
    {
      g_propagate_error (error, table.error);
      return FALSE;
    }
  vg_context_report (context, 1);
  if (unsettled != NULL)
    *unsettled = table.unsettled;
  return TRUE;
}
