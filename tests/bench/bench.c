/* The solver's speed and memory, as ratios in one run. Every job is a process of its own, timed
 * from start to exit; the best of a few rounds counts. docs/performance.md explains the figures. */
#include "core/format/vgame.h"
#include "core/solve/solve.h"
#include "tests/bench/baselines.h"
#include "tests/bench/counts.h"
#include "tests/bench/walls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum
{
  RETROGRADE,
  WAVE,
  FILL,
  EXTINCTION,
  ONE_THREAD,
  TENTH,
  RETROGRADE_LARGE,
  WAVE_LARGE,
  FILL_LARGE,
  LARGE,
  MIRRORED,
  TRANSPOSED,
  SLANTING,
  STANDOFF,
  WYTHOFF,
  LANCHESTER,
  SQUAD_CAR,
  CHASE,
  RETROGRADE_SMALL,
  KINGS,
  WALLS,
  TAKE_HALF,
  TAKE_WHERE,
  TAKE_ANY,
  QUEEN,
  QUEEN_WALLS,
  QUEENS,
  CLOCK,
  COSTS,
  THREE_HEAPS,
  MAZE,
  MAZE_BASELINE,
  MAZE_ONE_THREAD,
  TWO_COPS,
  COPS_COSTS,
  DUEL,
  DUEL_BASELINE,
  DUEL_TENTH,
  VOLLEYS,
  VOLLEYS_TENTH,
  PIG,
  PIG_BASELINE,
  WALK,
  COUNTS,
  COUNTS_TENTH,
  CSV,
  CSV_FORMULAS,
  N_JOBS,
} JobId;

typedef struct
{
  const char *name;
  int from, to; /* the range of x and of y */
  const char *game;
  int plain_size;     /* the side at which the plain solver is timed; 0: not at all */
  const char *option; /* of `solve` */
  int64_t (*baseline) (int n);
} Job;

#define EXAMPLE(name) VG_TESTS_DIR "/data/games/" name ".vgame"
#define OWN(name) VG_TESTS_DIR "/bench/games/" name ".vgame"
#define PAINTED(name) VG_BUILD_DIR "/" name "-walls.vgame"
#define N_WALLS 5000

static const Job jobs[N_JOBS] = {
  [RETROGRADE] = { "baseline: retrograde", 0, 4000, .baseline = vg_baseline_retrograde },
  [WAVE] = { "baseline: wave", 0, 4000, .baseline = vg_baseline_wave },
  [FILL] = { "baseline: fill", 0, 4000, .baseline = vg_baseline_fill },
  [EXTINCTION] = { "extinction", 0, 4000, EXAMPLE ("extinction"), 1000 },
  [ONE_THREAD] = { "extinction, one thread", 0, 4000, EXAMPLE ("extinction"), 0, "--threads=1" },
  [TENTH] = { "extinction", 0, 3162, EXAMPLE ("extinction") },
  [RETROGRADE_LARGE] = { "baseline: retrograde", 0, 10000, .baseline = vg_baseline_retrograde },
  [WAVE_LARGE] = { "baseline: wave", 0, 10000, .baseline = vg_baseline_wave },
  [FILL_LARGE] = { "baseline: fill", 0, 10000, .baseline = vg_baseline_fill },
  [LARGE] = { "extinction", 0, 10000, EXAMPLE ("extinction") },
  [MIRRORED] = { "extinction, mirrored", -4000, 0, OWN ("mirrored"), 1000 },
  [TRANSPOSED] = { "extinction, transposed", 0, 4000, OWN ("transposed"), 1000 },
  [SLANTING] = { "slanting flow, 4 moves", 0, 4000, OWN ("slanting"), 1000 },
  [STANDOFF] = { "stand-off", 0, 2000, EXAMPLE ("standoff"), 1000 },
  [WYTHOFF] = { "Wythoff", 0, 2000, EXAMPLE ("wythoff"), 150 },
  [LANCHESTER] = { "Lanchester", 0, 2000, EXAMPLE ("lanchester"), 1000 },
  [SQUAD_CAR] = { "squad car", -1000, 1000, EXAMPLE ("squad-car"), 1000 },
  [CHASE] = { "chase, nearly all caught", -1000, 1000, OWN ("chase"), 1000 },
  [RETROGRADE_SMALL] = { "baseline: retrograde", 0, 1000, .baseline = vg_baseline_retrograde },
  [KINGS] = { "eight moves each, cycles", 0, 1000, OWN ("kings"), 1000 },
  [WALLS] = { "5,000 walls, 16 moves", 0, 1000, PAINTED ("sixteen"), 300 },
  [TAKE_HALF] = { "take up to half, walls", 0, 1000, OWN ("take-half"), 100 },
  [TAKE_WHERE] = { "the same by a condition", 0, 1000, OWN ("take-where"), 100 },
  [TAKE_ANY] = { "take up to all, walls", 0, 1000, OWN ("take-any"), 100 },
  [QUEEN] = { "eight rays, cycles", 0, 1000, OWN ("queen") },
  [QUEEN_WALLS] = { "eight rays, 5,000 walls", 0, 1000, PAINTED ("queen") },
  [QUEENS] = { "eight rays each", 0, 1000, OWN ("queens"), 100 },
  [CLOCK] = { "a battle, 60 ticks", 0, 500, OWN ("clock"), 120 },
  [COSTS] = { "a battle with costs", 0, 4000, OWN ("costs"), 1000 },
  [THREE_HEAPS] = { "three heaps, z to 250", 0, 250, EXAMPLE ("three-heaps"), 150, "--set=n=250" },
  [MAZE_BASELINE] = { "baseline: maze", 0, 63, .baseline = vg_baseline_maze },
  [MAZE] = { "cat and mouse in a maze", 0, 63, EXAMPLE ("big-maze"), 20 },
  [MAZE_ONE_THREAD] = { "the maze, one thread", 0, 63, EXAMPLE ("big-maze"), 0, "--threads=1" },
  [TWO_COPS] = { "two cops and a robber", 1, 16, EXAMPLE ("two-cops") },
  [COPS_COSTS] = { "two cops, with costs", 1, 16, OWN ("patrol") },
  [DUEL] = { "a duel with chance", 0, 4000, EXAMPLE ("duel"), 0, "--set=n=4000" },
  [DUEL_BASELINE] = { "baseline: duel", 0, 4000, .baseline = vg_baseline_duel },
  [DUEL_TENTH] = { "a duel with chance", 0, 1265, EXAMPLE ("duel"), 0, "--set=n=1265" },
  [VOLLEYS] = { "volleys that always hit", 0, 215, OWN ("salvo") },
  [VOLLEYS_TENTH] = { "volleys that always hit", 0, 100, OWN ("salvo") },
  [PIG] = { "Pig", 0, 100, EXAMPLE ("pig"), 0, "--set=goal=100" },
  [PIG_BASELINE] = { "baseline: Pig", 0, 100, .baseline = vg_baseline_pig },
  [WALK] = { "a random walk with choices", 0, 101, OWN ("tug") },
  [COUNTS] = { "lengths, stages, Grundy", 0, 1000, .baseline = vg_bench_count_wythoff },
  [COUNTS_TENTH] = { "lengths, stages, Grundy", 0, 316, .baseline = vg_bench_count_wythoff },
  [CSV] = { "extinction as CSV", 0, 4000, EXAMPLE ("extinction") },
  [CSV_FORMULAS] = { "Lanchester as CSV", 0, 2000, EXAMPLE ("lanchester") },
};

typedef struct
{
  double seconds, bytes, written, states, exact;
  int64_t sum;
} Result;

static int
run_plain (const Job *job)
{
  g_autoptr (VgGame) small = vg_vgame_read_file (job->game, NULL, NULL, NULL);
  int64_t from = job->from * job->plain_size / (job->to - job->from), to = from + job->plain_size;
  g_autoptr (VgGame) game =
      small != NULL ? vg_game_with_area (small, (VgRect){ from, to, from, to }) : NULL;
  g_autoptr (VgSolution) solution =
      game != NULL ? vg_solve (game, &(VgSolveOptions){ .method = VG_METHOD_PLAIN }, NULL, NULL)
                   : NULL;

  if (solution == NULL)
    return EXIT_FAILURE;
  printf ("states: %" PRId64 "\n", vg_solution_summarize (solution, game->lattice, NULL).states);
  return EXIT_SUCCESS;
}

static int
run_child (const Job *job, gboolean plain)
{
  if (plain)
    return run_plain (job);
  if (job->baseline != NULL)
    {
      printf ("states: %" PRId64 "\nsum: %" PRId64 "\n", 2 * (int64_t) job->to * job->to,
              job->baseline (job->to));
      return EXIT_SUCCESS;
    }

  g_autofree char *x = g_strdup_printf ("--x=%d..%d", job->from, job->to);
  g_autofree char *y = g_strdup_printf ("--y=%d..%d", job->from, job->to);
  execl (VG_PROGRAM, "vectogram", "solve", job->game, x, y, job < &jobs[CSV] ? "--summary" : NULL,
         job->option, NULL);
  return EXIT_FAILURE;
}

static int64_t
read_field (const char *text, const char *key)
{
  const char *line = strstr (text, key);
  return line != NULL ? g_ascii_strtoll (line + strlen (key), NULL, 10) : 0;
}

static Result
run_once (const Job *job, gboolean plain)
{
  static char buffer[1 << 20];
  char head[256] = "";
  int ends[2], status = 0;
  struct rusage usage = { 0 };
  int64_t written = 0;
  Result result = { 0 };
  gint64 start = g_get_monotonic_time ();

  fflush (stdout);
  pid_t child = pipe (ends) == 0 ? fork () : -1;
  if (child == 0)
    exit (dup2 (ends[1], STDOUT_FILENO) < 0 ? EXIT_FAILURE : run_child (job, plain));
  if (child > 0 && close (ends[1]) == 0)
    for (ssize_t got; (got = read (ends[0], buffer, sizeof buffer)) > 0; written += got)
      if (written == 0)
        memcpy (head, buffer, MIN ((gsize) got, sizeof head - 1));
  if (child < 0 || close (ends[0]) != 0 || wait4 (child, &status, 0, &usage) < 0 || status != 0)
    {
      fprintf (stderr, "%s at %d..%d failed\n", job->name, job->from, job->to);
      exit (EXIT_FAILURE);
    }
  result.seconds = (double) (g_get_monotonic_time () - start) / 1e6;
  result.written = (double) written;
  result.bytes = 1024 * (double) usage.ru_maxrss;
  result.states = (double) read_field (head, "states: ");
  result.exact = (double) read_field (head, "exact: ");
  result.sum = read_field (head, "sum: ");
  return result;
}

/* A job that takes long is steady enough in one round. */
static Result
measure (const Job *job, gboolean plain)
{
  Result best = run_once (job, plain);
  for (int round = 1; round < 7 && round * best.seconds < 6; round++)
    {
      Result result = run_once (job, plain);
      best = result.seconds < best.seconds ? result : best;
    }
  return best;
}

static double
per_state (const Result *result)
{
  return result->seconds * 1e9 / result->states;
}

static void
print_job (const Job *job, const Result *result)
{
  g_autofree char *range = g_strdup_printf ("%d..%d", job->from, job->to);

  printf ("%-26s %-12s %8.3f", job->name, range, result->seconds);
  if (job >= &jobs[CSV])
    printf ("  %.0f MB a second", result->written / 1e6 / result->seconds);
  else
    printf (" %9.1f %12.1f", per_state (result), result->bytes / result->states);
  if (job->plain_size > 0)
    {
      Result plain = measure (job, TRUE);
      printf (" %9.0f (side %d)", per_state (&plain), job->plain_size);
    }
  printf ("\n");
}

static void
print_target (const char *what, const char *name, double figure, const char *relation, double bound)
{
  g_autofree char *label = g_strdup_printf ("%s%s", what, name);
  gboolean met = *relation == '<' ? figure <= bound : figure >= bound;
  printf ("%-70s %7.3f  %s %-5g %s\n", label, figure, relation, bound, met ? "met" : "MISSED");
}

/* The games with no flow, with much fence or with long families. */
static void
print_backward_targets (const Result *r)
{
  static const struct
  {
    JobId job;
    double time, bytes;
  } targets[] = {
    { KINGS, 2, 16 }, { WALLS, 4, 40 },  { TAKE_HALF, 4 },        { TAKE_WHERE, 4 },
    { TAKE_ANY, 4 },  { QUEEN, 8, 100 }, { QUEEN_WALLS, 8, 100 }, { QUEENS, 8, 100 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      JobId j = targets[i].job;

      print_target ("time per state, over retrograde's at 0..1000: ", jobs[j].name,
                    per_state (&r[j]) / per_state (&r[RETROGRADE_SMALL]), "<=", targets[i].time);
      if (targets[i].bytes > 0)
        print_target ("bytes a state at the peak: ", jobs[j].name, r[j].bytes / r[j].states,
                      "<=", targets[i].bytes);
    }
}

static void
print_targets (const Result *r)
{
  printf ("\n%-70s %7s  target\n", "ratio", "figure");
  print_target ("times as fast as retrograde: ", "0..4000",
                r[RETROGRADE].seconds / r[EXTINCTION].seconds, ">=", 8);
  print_target ("times as fast as retrograde: ", "0..10000",
                r[RETROGRADE_LARGE].seconds / r[LARGE].seconds, ">=", 8);
  print_target ("times as fast as the wave baseline: ", "0..4000",
                r[WAVE].seconds / r[EXTINCTION].seconds, ">=", 1);
  print_target ("times as fast as the wave baseline: ", "0..10000",
                r[WAVE_LARGE].seconds / r[LARGE].seconds, ">=", 1);
  for (JobId j = MIRRORED; j <= SLANTING; j++)
    print_target ("time per state, over extinction's: ", jobs[j].name,
                  per_state (&r[j]) / per_state (&r[EXTINCTION]), "<=", 2);
  for (JobId j = EXTINCTION; j <= SLANTING; j = j == EXTINCTION ? MIRRORED : j + 1)
    print_target ("bytes a state at the peak: ", jobs[j].name, r[j].bytes / r[j].states, "<=", 6);
  for (JobId j = STANDOFF; j <= CHASE; j++)
    print_target ("time per state, over retrograde's: ", jobs[j].name,
                  per_state (&r[j]) / per_state (&r[RETROGRADE]), "<=", j <= WYTHOFF ? 1 : 2);
  print_backward_targets (r);
  for (JobId j = CLOCK; j <= THREE_HEAPS; j++)
    {
      print_target ("time per state, over retrograde's: ", jobs[j].name,
                    per_state (&r[j]) / per_state (&r[RETROGRADE]),
                    "<=", j == THREE_HEAPS ? 0.25 : 0.125);
      print_target ("bytes a state at the peak: ", jobs[j].name, r[j].bytes / r[j].states, "<=", 8);
    }
  print_target ("times as fast as its baseline: ", jobs[MAZE].name,
                r[MAZE_BASELINE].seconds / r[MAZE].seconds, ">=", 1);
  print_target ("MB at the peak: ", jobs[MAZE].name, r[MAZE].bytes / 1e6, "<=", 250);
  print_target ("time, over its baseline's: ", jobs[DUEL].name,
                r[DUEL].seconds / r[DUEL_BASELINE].seconds, "<=", 3);
  print_target ("time, over its baseline's: ", jobs[PIG].name,
                r[PIG].seconds / r[PIG_BASELINE].seconds, "<=", 5);
  print_target ("time, over the baseline's for Pig: ", jobs[WALK].name,
                r[WALK].seconds / r[PIG_BASELINE].seconds, "<=", 15);
  for (JobId j = DUEL; j <= VOLLEYS; j += VOLLEYS - DUEL)
    print_target ("time for ten times the outcomes: ", jobs[j].name,
                  r[j].seconds / r[j == DUEL ? DUEL_TENTH : VOLLEYS_TENTH].seconds, "<=", 12);
  print_target ("time for ten times Wythoff's states: ", jobs[COUNTS].name,
                r[COUNTS].seconds / r[COUNTS_TENTH].seconds, "<=", 15);
  print_target ("ten times the states: ", "time", r[LARGE].seconds / r[TENTH].seconds, "<=", 12);
  print_target ("ten times the states: ", "memory", r[LARGE].bytes / r[TENTH].bytes, "<=", 12);
}

/* A fast answer counts only if it is proved, and is the one that the baselines get. */
static gboolean
results_agree (const Result *r)
{
  static const JobId twins[][2] = { { EXTINCTION, RETROGRADE },        { WAVE, RETROGRADE },
                                    { ONE_THREAD, RETROGRADE },        { MIRRORED, RETROGRADE },
                                    { TRANSPOSED, RETROGRADE },        { LARGE, RETROGRADE_LARGE },
                                    { WAVE_LARGE, RETROGRADE_LARGE },  { MAZE, MAZE_BASELINE },
                                    { MAZE_ONE_THREAD, MAZE_BASELINE } };
  /* The duel's sum is printed to 12 digits. Pig's chance is that of Neller and Presser (2004). */
  gboolean agree =
      ABS (r[DUEL].sum - r[DUEL_BASELINE].sum) <= 1 && r[PIG_BASELINE].sum / 100000 == 5305;
  for (gsize i = 0; i < G_N_ELEMENTS (twins); i++)
    agree &= r[twins[i][0]].sum == r[twins[i][1]].sum;
  for (JobId j = 0; j < CSV; j++)
    agree &= jobs[j].baseline != NULL || r[j].exact == r[j].states;
  return agree;
}

int
main (void)
{
  Result results[N_JOBS];

  if (!vg_bench_paint_walls (OWN ("sixteen"), N_WALLS, jobs[WALLS].to, jobs[WALLS].game)
      || !vg_bench_paint_walls (OWN ("queen"), N_WALLS, jobs[QUEEN].to, jobs[QUEEN_WALLS].game))
    {
      fprintf (stderr, "The games with walls cannot be written in %s.\n", VG_BUILD_DIR);
      return EXIT_FAILURE;
    }
  printf ("%-26s %-12s %8s %9s %12s %9s\n", "job", "x and y", "seconds", "ns/state", "bytes/state",
          "plain solver, ns/state");
  for (JobId j = 0; j < N_JOBS; j++)
    {
      results[j] = measure (&jobs[j], FALSE);
      /* These baselines do not count their states, which are those of the job before. */
      if (j == MAZE_BASELINE || j == PIG_BASELINE)
        results[j].states = results[j - 1].states;
      print_job (&jobs[j], &results[j]);
    }
  print_targets (results);
  if (results_agree (results))
    return EXIT_SUCCESS;
  fprintf (stderr, "The results are not all proved, or differ from the baselines'.\n");
  return EXIT_FAILURE;
}
