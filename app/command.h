/* What the commands share: options, loading the game, warnings, progress and the exit status.
 *
 * A command is a VgCommandSpec. It reports failure through its GError, and never prints one: an
 * error of G_OPTION_ERROR is a wrong call (status 2), any other a failure (status 1), shown as
 * FILE:LINE if it has a line. Ctrl-C and a closed pipe stop it quietly. */
#pragma once

#include "core/base/output.h"
#include "core/format/tables.h"
#include "core/format/vgame.h"
#include "core/solve/solve.h"

/* One call of a command. It owns all that it points to. */
typedef struct
{
  const char *operand; /* FILE as typed; NULL only with VG_COMMAND_NO_GAME */
  VgGame *game;        /* with --set applied, and its lattice grown to hold the area */
  VgContents *file;    /* as it was read */
  char **set;          /* each --set, lent; may be NULL */
  VgRect named_area;   /* --x and --y, with VG_UNBOUNDED for the ends that they leave out */
  VgRect area;         /* to report: --x and --y, or else the file's lattice */
  gboolean has_area;   /* whether --x or --y was given */
  char *output;        /* -o, or NULL */
  VgPlayer first;      /* --first, or E */
  gboolean has_first;
  GArray *from;         /* of VgState: each --from, with the first player */
  char **at;            /* each --at, lent; may be NULL */
  VgFilter *filter;     /* what they come to; NULL if there is none */
  VgSolveOptions solve; /* --margin, --tolerance, the area and the filter. Set the goal. */
  VgContext context;    /* --threads, Ctrl-C and progress on a terminal */
  char task[64];
} VgCommand;

typedef enum
{
  VG_COMMAND_FIRST = 1 << 0,    /* takes --first */
  VG_COMMAND_ONE_FROM = 1 << 1, /* needs --from, once */
  VG_COMMAND_ANY_FROM = 1 << 2, /* takes --from any number of times */
  VG_COMMAND_NO_GAME = 1 << 3,  /* reads no file: the operand is an optional NAME */
  VG_COMMAND_PAGE = 1 << 4,     /* takes the flags of app/page-flags.h */
  VG_COMMAND_AT = 1 << 5,       /* takes --at */
} VgCommandFlags;

typedef struct
{
  const char *name;
  const char *summary;                /* one line, for the list of commands */
  const char *description;            /* ends --help; may be NULL */
  void (*list_names) (GString *help); /* adds the names that its flags take; may be NULL */
  VgCommandFlags flags;
  /* Its own options, or NULL. Take text as G_OPTION_ARG_FILENAME or _FILENAME_ARRAY: the other
   * kinds refuse all but ASCII in the C locale. */
  const GOptionEntry *options;
  const GOptionEntry *(*get_more_options) (void); /* that come before them; may be NULL */
  /* Checks those options before the game is read; any error is a wrong call. May be NULL. */
  gboolean (*prepare) (VgCommand *command, GError **error);
  gboolean (*run) (VgCommand *command, GError **error);
} VgCommandSpec;

extern const VgCommandSpec vg_command_check;
extern const VgCommandSpec vg_command_solve;
extern const VgCommandSpec vg_command_paths;
extern const VgCommandSpec vg_command_odds;
extern const VgCommandSpec vg_command_barrier;
extern const VgCommandSpec vg_command_losing;
extern const VgCommandSpec vg_command_export;
extern const VgCommandSpec vg_command_sweep;
extern const VgCommandSpec vg_command_examples;

enum
{
  VG_STATUS_DONE,
  VG_STATUS_FAILED,
  VG_STATUS_WRONG_CALL,
};

/* Prints @text on standard output, and returns the exit status. */
int vg_command_print (const char *text);

/* Runs @spec on the arguments from its name on, and returns the exit status. */
int vg_command_main (const VgCommandSpec *spec, int argc, char **argv);

/* Sets @error to a wrong call that says @message. Returns FALSE. */
gboolean vg_command_refuse (GError **error, const char *message);

/* Makes *@error a wrong call that names @option, such as "--show". Returns FALSE. */
gboolean vg_command_blame_option (const char *option, GError **error);

/* Prints a warning about the game on standard error; @line is 0 if it has none. */
void vg_command_warn (const VgCommand *command, int line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Warns that @what, such as "3 columns are not settled", and adds why the margin of @solution was
 * not widened further. */
void vg_command_warn_unsettled (const VgCommand *command, const VgSolution *solution,
                                const char *what);

/* The table of a command that writes to @output. */
VgCsvTable vg_command_get_table (const VgCommand *command, VgOutput *output);

/* Names the step, such as "Writing", whose progress a terminal shows from now on; NULL shows none.
 * Solving names itself. */
void vg_command_set_task (VgCommand *command, const char *task);
