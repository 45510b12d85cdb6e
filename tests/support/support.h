/* What the test programs share. Whatever goes wrong in here fails the test. The caller frees every
 * result. */
#pragma once

#include "core/base/memory.h"
#include "core/format/vgame.h"
#include "core/solve/solve.h"

/* The game in the text of a whole file, or in the children of a <game>. */
VgGame *vg_test_read_game (const char *xml);

/* @options may be NULL. */
VgSolution *vg_test_solve (const VgGame *game, const VgSolveOptions *options);
VgSolution *vg_test_solve_text (const char *xml, const VgSolveOptions *options);

/* tests/data/games/@name.vgame: the game, its path and its text. */
VgGame *vg_test_load_game (const char *name);
char *vg_test_dup_game_path (const char *name);
char *vg_test_dup_game_text (const char *name);

/* The states (of VgState) of @area on every sheet of @game, playable or not: sheet by sheet, and up
 * each column. */
GArray *vg_test_list_states (const VgGame *game, VgRect area);

/* "3,4,0": the columns of the node, as a command takes them. */
char *vg_test_dup_node_name (VgState state);

/* The path of @name, such as "docs/format.md", in the checkout. */
char *vg_test_dup_source_path (const char *name);

char *vg_test_read_file (const char *path);

/* The text of tests/data/expected/@name. */
char *vg_test_dup_expected (const char *name);

/* Both show the first line that differs. */
void vg_test_assert_same_text (const char *text, const char *expected);
void vg_test_assert_expected (const char *text, const char *name);

void vg_test_assert_contains (const char *text, const char *part);

/* The path of @name in a folder that is removed when the test program ends. */
char *vg_test_dup_scratch_path (const char *name);

/* Writes @text there, and returns the path. */
char *vg_test_write_scratch (const char *name, const char *text);

typedef struct
{
  int status; /* 128 and the signal's number, if one ended it */
  char *out, *err;
} VgTestRun;

void vg_test_run_free (VgTestRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgTestRun, vg_test_run_free)

/* Lends the path of vectogram. */
const char *vg_test_get_program (void);

/* Runs vectogram in the scratch folder, with no display and no session bus. */
VgTestRun *vg_test_run (const char *argument, ...) G_GNUC_NULL_TERMINATED;

/* The same with a game on standard input, given as for vg_test_read_game(). */
VgTestRun *vg_test_run_on (const char *xml, const char *argument, ...) G_GNUC_NULL_TERMINATED;

/* The same for a bash script, in which `vectogram` is the program, $VECTOGRAM its path and $GAMES
 * the folder tests/data/games. */
VgTestRun *vg_test_run_script (const char *script);

/* That @run, which it frees, succeeded with no warning and printed @expected. */
void vg_test_assert_prints (VgTestRun *run, const char *expected);

/* That @script prints nothing, says @words and ends with @status. */
void vg_test_assert_fails (const char *script, int status, const char *words);

/* @quick; four times that under VG_TEST_FULL, and many times that with -m thorough. */
guint32 vg_test_count_seeds (guint32 quick);

/* A context with a budget of its own, for as long as the block that names it lasts. */
#define VG_TEST_BUDGET(bytes) (&(VgContext){ .budget = &(VgBudget){ bytes } })
