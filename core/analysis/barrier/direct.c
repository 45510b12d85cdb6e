/* The direct method, column by column, and how it compares with the exact barrier. */
#include "core/analysis/barrier/skip.h"
#include "core/analysis/cache-private.h"
#include "core/base/meter.h"

#include <glib/gi18n.h>

#define KEPT_PIECES 256

/* Past an open side the search starts at least this far beyond both the side and the last column's
 * barrier, and twice as far out whenever its very first node passes. */
#define LEAD 256
#define MAX_LEAD ((int64_t) 1 << 30)

/* The search further out than LEAD may do this much work, and this much more for each column, and
 * besides as much as has been done nearer in. */
#define FAR_WORK ((gint64) 1 << 20)
#define FAR_WORK_PER_COLUMN 2048

typedef struct
{
  VgBarrier *barrier;
  VgCourt court;
  VgSolveOptions options;
  const VgContext *context;
  VgContext near, far; /* the same, counting the work */
  VgAllowance near_work, far_work;
  int sign;
  int64_t first_rank, last_rank; /* of the lattice */
  int64_t overhang;              /* how far the last barrier node lay past the side */
  VgPiece pieces[KEPT_PIECES];   /* those of the last column, in the order met */
  VgFloor floor;                 /* only where moves are formulas */
  GArray *tests, *passing;
  int64_t n_unbuilt, first_unbuilt; /* columns in which a reply landed in one not built */
  char *cut_short;                  /* the first reason to stop short past the open side */
} Search;

typedef struct
{
  int64_t rank;             /* of the first node to pass, or VG_RANK_NONE */
  gboolean has_playable;    /* among the nodes tried on the lattice */
  int64_t next_skip, pause; /* where nothing can be skipped, it looks ever more seldom */
} Finding;

static gboolean
try_node (Search *search, VgVec node, Finding *finding, GError **error)
{
  if (!vg_court_try (&search->court, node, search->tests, error))
    return FALSE;
  finding->has_playable |= search->tests->len > 0 && node.y * search->sign >= search->first_rank;
  VG_FOR_EACH (const VgTest, test, search->tests)
    {
      VgSafeMove move = { test->move.step, VG_VERDICT_YES };
      if (!vg_test_passes (test))
        continue;
      finding->rank = node.y * search->sign;
      if (!vg_move_is_stuck (&test->move))
        g_array_append_val (search->passing, move);
    }

  return TRUE;
}

/* The first rank from @rank on that has to be tried. */
static int64_t
skip (Search *search, int64_t x, int64_t rank, Finding *finding)
{
  if (rank <= finding->next_skip)
    return rank;

  /* Only a trial tells whether the column has a playable node on the lattice. */
  int64_t last = finding->has_playable ? search->last_rank : search->first_rank - 1;
  int64_t skipped = vg_court_skip (&search->court, &search->floor, x, rank, last);
  finding->pause = skipped > 0 ? 1 : 2 * finding->pause;
  finding->next_skip = rank + skipped + finding->pause - 1;
  return rank + skipped;
}

static gboolean
scan (Search *search, int64_t x, int64_t rank, Finding *finding, GError **error)
{
  gboolean plain = search->options.method == VG_METHOD_PLAIN;

  *finding = (Finding){ VG_RANK_NONE, .next_skip = rank, .pause = 1 };
  g_array_set_size (search->passing, 0);
  for (guint i = 0; rank <= search->last_rank && finding->rank == VG_RANK_NONE;
       i = MIN (i + 1, KEPT_PIECES - 1))
    {
      VgPiece *piece = &search->pieces[i];
      VgVec node = { x, rank * search->sign };
      gboolean far = rank < search->first_rank - LEAD && !search->options.fixed_margin;

      search->court.context = far ? &search->far : &search->near;
      if (!vg_meter_charge (&(VgMeter){ search->court.context, error, 1 }, 0))
        return FALSE;
      if (!plain && (piece->moves == NULL || piece->first_rank != rank || piece->last_x < x)
          && !vg_piece_build (piece, &search->court, node, search->barrier->area, error))
        return FALSE;

      if (piece->alike)
        {
          finding->has_playable |= piece->playable && piece->last_rank >= search->first_rank;
          finding->rank = vg_piece_try (piece, &search->court, x, search->passing);
          rank = piece->last_rank;
        }
      else if (!try_node (search, node, finding, error))
        return FALSE;
      rank++;
      if (!piece->alike && search->floor.ranks != NULL && finding->rank == VG_RANK_NONE)
        rank = skip (search, x, rank, finding);
    }
  return TRUE;
}

/* Goes on from @failure in the search from further out than @last_lead. */
static gboolean
stop_short (Search *search, int64_t x, int64_t last_lead, const GError *failure, Finding *finding,
            GError **error)
{
  gboolean in_formula = failure->code == VG_ERROR_FORMULA;

  if (search->cut_short == NULL)
    search->cut_short =
        g_strdup (in_formula ? failure->message
                             : _ ("it would take too much work or memory to look further"));
  if (in_formula)
    return scan (search, x, search->first_rank - last_lead, finding, error);

  search->overhang = 0;
  if (last_lead == 0 && !scan (search, x, search->first_rank - LEAD, finding, error))
    return FALSE;
  /* The column is safe as far out as was tried. */
  if (last_lead > 0 || finding->rank == search->first_rank - LEAD)
    finding->rank = -VG_UNBOUNDED;
  return TRUE;
}

static gboolean
scan_from_open_side (Search *search, int64_t x, Finding *finding, GError **error)
{
  int64_t lead = LEAD, last_lead = 0;

  if (search->options.fixed_margin)
    return scan (search, x, search->first_rank - MAX (search->options.margin, 1), finding, error);

  search->far_work.left = MAX (search->far_work.left, 0) + FAR_WORK_PER_COLUMN
                          + (G_MAXINT64 - atomic_exchange (&search->near_work.left, G_MAXINT64));

  /* Powers of two, so that most columns start where the last did and can use its pieces. */
  while (lead < search->overhang + LEAD && lead < MAX_LEAD)
    lead *= 2;
  for (;; last_lead = lead, lead *= 2)
    {
      g_autoptr (GError) failure = NULL;
      if (!scan (search, x, search->first_rank - lead, finding, &failure))
        {
          if (g_error_matches (failure, VG_ERROR, VG_ERROR_FORMULA)
              || (failure->domain == VG_ERROR && search->court.context == &search->far))
            return stop_short (search, x, last_lead, failure, finding, error);
          g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }
      if (finding->rank != search->first_rank - lead)
        {
          if (finding->rank != VG_RANK_NONE)
            search->overhang = search->first_rank - finding->rank;
          return TRUE;
        }
      if (lead >= MAX_LEAD)
        {
          finding->rank = -VG_UNBOUNDED;
          return TRUE;
        }
    }
}

static gboolean
build_column (Search *search, int64_t x, GError **error)
{
  VgColumn column = { VG_COLUMN_FOUND };
  Finding finding;

  search->court.met_unbuilt = FALSE;
  if (!(vg_barrier_starts_open (vg_board_get_game (search->court.board), search->barrier->first)
            ? scan_from_open_side (search, x, &finding, error)
            : scan (search, x, search->first_rank, &finding, error)))
    return FALSE;
  if (search->court.met_unbuilt && search->n_unbuilt++ == 0)
    search->first_unbuilt = x;

  if (finding.rank == VG_RANK_NONE)
    column.kind = finding.has_playable ? VG_COLUMN_UNSAFE : VG_COLUMN_EMPTY;
  else if (finding.rank < search->first_rank)
    column = (VgColumn){ VG_COLUMN_BEYOND, finding.rank * search->sign };
  else
    column = (VgColumn){ VG_COLUMN_FOUND, finding.rank * search->sign,
                         (const VgSafeMove *) search->passing->data, search->passing->len };
  return vg_barrier_set_column (search->barrier, x, column, search->context, error);
}

static void
add_warnings (const Search *search)
{
  gulong unbuilt = (gulong) search->n_unbuilt;

  if (unbuilt > 0)
    vg_barrier_add_warning (
        search->barrier,
        g_strdup_printf (ngettext ("In %lu column (x = %" PRId64
                                   ") a reply lands in a column not yet built and counts as a "
                                   "defeat, so the direct barrier may be wrong.",
                                   "In %lu columns (first at x = %" PRId64
                                   ") a reply lands in a column not yet built and counts as a "
                                   "defeat, so the direct barrier may be wrong.",
                                   unbuilt),
                         unbuilt, search->first_unbuilt));
  if (search->cut_short != NULL)
    vg_barrier_add_warning (search->barrier,
                            g_strdup_printf (_ ("The search past the open side was cut short: %s."),
                                             search->cut_short));
  vg_barrier_warn_of_gaps (search->barrier, TRUE);
  vg_barrier_add_warning (
      search->barrier, g_strdup (_ ("A direct barrier rests on the assumption that a reply landing "
                                    "beyond it, or beyond the node being tried, is safe.")));
}

static gboolean
has_formula_moves (const VgBoard *board)
{
  for (int i = 0; i < (int) vg_board_get_game (board)->vectograms->len; i++)
    if (!vg_board_has_fixed_steps (board, i))
      return TRUE;
  return FALSE;
}

static gboolean
build_columns (Search *search, GError **error)
{
  VgRect area = search->barrier->area;

  if (search->options.method != VG_METHOD_PLAIN && has_formula_moves (search->court.board)
      && !vg_floor_init (&search->floor, area, search->context, error))
    return FALSE;
  for (int64_t x = area.x0; x <= area.x1; x++)
    {
      if (x % 64 == 0)
        vg_context_report (search->context, (double) (x - area.x0) / (double) vg_rect_width (area));
      if (!build_column (search, x, error))
        return FALSE;
      if (search->floor.ranks != NULL)
        vg_floor_add (&search->floor, search->barrier, x);
    }
  add_warnings (search);
  return !vg_context_is_stopped (search->context, error);
}

gboolean
vg_direct_check_game (const VgGame *game, GError **error)
{
  if (!vg_barrier_check_game (game, error)
      || !vg_game_check_certain (game,
                                 _ ("the direct method needs moves whose results are sure, and "
                                    "this game has chance; use the exact barrier"),
                                 error))
    return FALSE;
  if (game->sheets.count > 0)
    return vg_fail (error, VG_ERROR_REQUEST, game->coordinates[0].line,
                    _ ("the direct method works in the plane of x and y, and this game also has "
                       "“%s”; use the exact barrier"),
                    game->coordinates[0].name);
  return !vg_game_has_again (game)
         || vg_fail (error, VG_ERROR_REQUEST, 0,
                     _ ("the direct method needs a reply to every move, and here a player moves "
                        "again; use the exact barrier"));
}

VgBarrier *
vg_direct_build (const VgBoard *board, VgPlayer first, const VgSolveOptions *options,
                 const VgContext *context, GError **error)
{
  const VgGame *game = vg_board_get_game (board);
  Search search = { .context = context, .sign = vg_player_sign (first) };
  VgRect area = game->lattice;

  if (options != NULL)
    search.options = *options;
  if (search.options.area != NULL)
    area.x1 = MIN (area.x1, search.options.area->x1);
  if (!vg_direct_check_game (game, error))
    return NULL;
  search.barrier = vg_barrier_new (first, area, VG_FLAT, context, error);
  if (search.barrier == NULL)
    return NULL;

  search.near = vg_context_limit (context, &search.near_work, G_MAXINT64);
  search.far = vg_context_limit (context, &search.far_work, FAR_WORK);
  search.court = vg_court_make (search.barrier, board, context);
  search.first_rank = vg_barrier_get_start (area, first) * search.sign;
  search.last_rank = search.first_rank + vg_rect_height (area) - 1;
  search.tests = g_array_new (FALSE, FALSE, sizeof (VgTest));
  search.passing = g_array_new (FALSE, FALSE, sizeof (VgSafeMove));
  if (!build_columns (&search, error))
    g_clear_pointer (&search.barrier, vg_barrier_unref);

  for (guint i = 0; i < KEPT_PIECES; i++)
    vg_piece_clear (&search.pieces[i]);
  vg_court_clear (&search.court);
  g_array_unref (search.tests);
  g_array_unref (search.passing);
  vg_memory_free (search.floor.ranks);
  g_free (search.cut_short);
  return search.barrier;
}

static gpointer
build (const VgAttempt *attempt, GError **error)
{
  VgSolveOptions options = *attempt->options;

  options.area = &attempt->area;
  return vg_direct_build (vg_solution_get_board (attempt->solution), (VgPlayer) attempt->variant,
                          &options, attempt->context, error);
}

VgBarrier *
vg_direct_find (VgCache *cache, const VgRect *area, VgPlayer first, const VgContext *context,
                GError **error)
{
  static const VgAnalysis analysis = { build, (GDestroyNotify) vg_barrier_unref };
  return vg_cache_ask (cache, &analysis, vg_cache_pose (cache, area, NULL, (int) first), context,
                       error);
}

VgAgreement
vg_direct_compare (const VgBarrier *direct, const VgBarrier *exact)
{
  VgAgreement agreement = { .wrong = exact->regions.wrong };
  VgRect both = vg_rect_intersect (direct->area, exact->area);

  for (int64_t x = both.x0; x <= both.x1; x++)
    {
      VgColumn built = vg_barrier_get_column (direct, x), truth = vg_barrier_get_column (exact, x);
      if (truth.kind == VG_COLUMN_PENDING || truth.kind == VG_COLUMN_UNDECIDED
          || truth.kind == VG_COLUMN_EMPTY)
        continue;
      agreement.compared++;
      gboolean same = truth.kind == VG_COLUMN_FOUND
                          ? built.kind == VG_COLUMN_FOUND && built.y == truth.y
                          : built.kind != VG_COLUMN_FOUND;
      if (!same && agreement.differing++ == 0)
        agreement.first_x = x;
    }
  return agreement;
}

static char *
describe_column (const VgBarrier *barrier, int64_t x)
{
  VgColumn column = vg_barrier_get_column (barrier, x);
  return column.kind == VG_COLUMN_FOUND ? g_strdup_printf ("y = %" PRId64, column.y)
                                        : g_strdup (_ ("no node"));
}

char *
vg_direct_describe_agreement (const VgBarrier *direct, const VgBarrier *exact)
{
  VgAgreement agreement = vg_direct_compare (direct, exact);
  gulong compared = (gulong) agreement.compared, differing = (gulong) agreement.differing,
         wrong = (gulong) agreement.wrong;
  g_autofree char *built = describe_column (direct, agreement.first_x);
  g_autofree char *truth = describe_column (exact, agreement.first_x);
  GString *text = g_string_new (NULL);

  if (compared == 0)
    g_string_append (text,
                     _ ("The exact barrier decides no column, so the two cannot be compared."));
  else if (differing == 0)
    g_string_append_printf (
        text,
        ngettext ("The direct barrier agrees with the exact one in the %lu column compared.",
                  "The direct barrier agrees with the exact one in all %lu columns compared.",
                  compared),
        compared);
  else
    g_string_append_printf (
        text,
        ngettext (
            "The direct barrier differs from the exact one in %lu column: at x = %" PRId64
            " it has %s and the exact one %s.",
            "The direct barrier differs from the exact one in %lu columns, first at x = %" PRId64
            ", where it has %s and the exact one %s.",
            differing),
        differing, agreement.first_x, built, truth);
  if (wrong > 0)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (
          text,
          ngettext ("Against its assumption, %lu node beyond the exact barrier is not safe.",
                    "Against its assumption, %lu nodes beyond the exact barrier are not safe.",
                    wrong),
          wrong);
    }
  return g_string_free (text, FALSE);
}
