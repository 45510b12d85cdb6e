/* A line of play: moves in the order in which they are made, by the solver or by anybody. It is
 * immutable and reference-counted. Any thread. */
#pragma once

#include "core/analysis/paths.h"

/* A line keeps the extent of every so many moves, so that a long one is drawn at the cost of what
 * is in sight. */
#define VG_LINE_STRETCH 256

#define VG_LINE_MOST_ROLLED 10000

typedef struct
{
  const VgObjective *objective;
  VgState start;
  /* Passes are among them, and so is the ending of a stuck player. Only the solver's have a
   * `length` and a `best`. */
  VgPathMove *moves;
  gsize n_moves;
  VgRect *stretches;
  VgRect extent;      /* holds the start, every landing and the terminal reached */
  gsize cycle;        /* the last so many moves repeat for ever; 0 if none do */
  gboolean runs_off;  /* it stops where it has left the lattice, and need never end */
  gboolean is_rolled; /* the solver's, and only one of the ways that chance could have gone */
  char *warning;      /* why it stops short, or what is not proved; or NULL */
} VgLine;

VG_DECLARE_SHARED (VgLine, vg_line)

/* What the solver plays against itself from the start of @paths, until the game ends, a state comes
 * round again, or no move is proved optimal. It fails as a meter does.
 *
 * Chance is rolled from a fixed seed. A state that comes round again then ends the line only if
 * nothing was rolled on the way, and VG_LINE_MOST_ROLLED moves do in any case. */
VgLine *vg_line_find (const VgPaths *paths, const VgContext *context, GError **error);

/* Makes the @steps (of VgDeed) from @start, with the passes that fall between them. It stops with a
 * warning at one that is not allowed. It fails if @start is not playable, or as a meter does. */
VgLine *vg_line_replay (const VgBoard *board, VgState start, const GArray *steps,
                        const VgContext *context, GError **error);

/* For whoever builds a line: it must not be shared before the last move is in. */
VgLine *vg_line_new (const VgObjective *objective, VgState start);
gboolean vg_line_append (VgLine *line, const VgPathMove *move, const VgContext *context,
                         GError **error);

/* The steps (of VgDeed) from which vg_line_replay() makes @line again. */
GArray *vg_line_dup_steps (const VgLine *line);

/* Its moves as lengths count them: a pass is one, and the ending of a stuck player is not. */
gsize vg_line_count_moves (const VgLine *line);

/* "moves 3 to 6 repeat for ever", or that it runs off; NULL if neither. The caller frees it. */
char *vg_line_describe_cycle (const VgLine *line);
