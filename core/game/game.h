/* A game as its file states it.
 *
 * A game and its parts are reference-counted, and immutable from the moment they are shared. To
 * edit, copy the game, put new or copied parts in the copy's arrays, finish it and hand it on:
 * the parts left alone stay shared. A shared game may be read from any thread. */
#pragma once

#include "core/base/sheets.h"
#include "core/game/objective.h"
#include "core/game/parts.h"

typedef enum
{
  VG_ENDING_CROSS,
  VG_ENDING_LAND,
} VgEnding;

typedef enum
{
  VG_STUCK_PASS,
  VG_STUCK_LOSE,
  VG_STUCK_WIN,
} VgStuck;

typedef enum
{
  VG_SIDE_LEFT = 1 << 0,
  VG_SIDE_RIGHT = 1 << 1,
  VG_SIDE_BOTTOM = 1 << 2,
  VG_SIDE_TOP = 1 << 3,
} VgSides;

/* A coordinate besides x and y. Its range is among the game's sheets. */
typedef struct
{
  char *name;
  char *step_name; /* of a move's attribute: the name with a d before it */
  int line;
  char *comment;
} VgCoordinate;

/* One of two or three pieces, each with a node of its own. See tokens.h. */
typedef struct
{
  char *name;
  char *columns[2]; /* the name with .x and with .y */
  VgPlayer player;
  int line;
  char *comment;
} VgToken;

typedef struct
{
  char *title; /* never NULL */
  char *about; /* never NULL */
  VgEnding ending;
  VgStuck stuck;
  const VgObjective *objective;
  VgRect lattice;
  VgSides open;
  VgSheets sheets; /* with tokens, the lattice for each but the first */
  VgCoordinate coordinates[VG_MAX_MORE];
  VgEnds ends;  /* those of the lattice and the sheets that are formulas */
  int n_tokens; /* 0 if both players move the same one */
  VgToken tokens[VG_MAX_TOKENS];
  /* Each array drops the references that it holds. */
  GPtrArray *parameters;  /* of VgParameter */
  GPtrArray *definitions; /* of VgDefinition */
  GPtrArray *vectograms;  /* of VgVectogram */
  GPtrArray *regions;     /* of VgRegion, zones included; the later wins */
  GPtrArray *captures; /* of VgRegion: terminals that have only a `where` and a payoff; likewise */
  int rules_line, lattice_line;
  char *comment; /* the comments that belong to none of the parts */
} VgGame;

/* An untitled game with the default rules, closed sides and no parts. */
VgGame *vg_game_new (VgRect lattice);
VgGame *vg_game_copy (const VgGame *game);
VG_DECLARE_SHARED (VgGame, vg_game)

static inline const VgParameter *
vg_game_get_parameter (const VgGame *game, guint index)
{
  return g_ptr_array_index (game->parameters, index);
}

static inline const VgVectogram *
vg_game_get_vectogram (const VgGame *game, guint index)
{
  return g_ptr_array_index (game->vectograms, index);
}

static inline const VgRegion *
vg_game_get_region (const VgGame *game, guint index)
{
  return g_ptr_array_index (game->regions, index);
}

static inline const VgDefinition *
vg_game_get_definition (const VgGame *game, guint index)
{
  return g_ptr_array_index (game->definitions, index);
}

static inline const VgRegion *
vg_game_get_capture (const VgGame *game, guint index)
{
  return g_ptr_array_index (game->captures, index);
}

static inline gboolean
vg_game_has_tokens (const VgGame *game)
{
  return game->n_tokens > 0;
}

/* Besides x and y. */
static inline int
vg_game_count_coordinates (const VgGame *game)
{
  return vg_game_has_tokens (game) ? 0 : game->sheets.count;
}

/* The axes are x, y and then the other coordinates. The game and each region have a range on every
 * axis, and a move has a step along it. */
static inline int
vg_game_count_axes (const VgGame *game)
{
  return 2 + vg_game_count_coordinates (game);
}

/* The columns of a node are the axes, or with tokens x and y for each. */
static inline int
vg_game_count_columns (const VgGame *game)
{
  return 2 + game->sheets.count;
}

/* On the lattice of every sheet; a double, so that it cannot overflow. */
static inline double
vg_game_count_nodes (const VgGame *game)
{
  return vg_rect_size (game->lattice) * vg_sheets_size (&game->sheets);
}

const char *vg_game_get_axis_name (const VgGame *game, int axis);
const char *vg_game_get_column_name (const VgGame *game, int column);

/* "x,y,t" or "mouse.x,mouse.y,cat.x,cat.y": the names of the columns, with @prefix before each
 * axis and parted by @separator. The caller frees it. */
char *vg_game_dup_column_names (const VgGame *game, const char *prefix, const char *separator);

/* "t = 3, heading = 0", with real minus signs; empty if there are no such coordinates. The caller
 * frees it. */
char *vg_game_dup_sheet_name (const VgGame *game, VgSheet sheet);

static inline VgExtent
vg_game_get_extent (const VgGame *game, int column)
{
  return vg_extent_gather (&game->lattice, game->sheets.ranges, &game->ends, column);
}

static inline void
vg_game_set_extent (VgGame *game, int column, VgExtent extent)
{
  vg_extent_scatter (extent, &game->lattice, game->sheets.ranges, &game->ends, column);
}

/* Adds a coordinate with the range 0..0 to a game that nobody shares yet, and lends it. NULL with
 * an error, which carries @line, if there is no room for one more or the game has tokens. */
VgCoordinate *vg_game_add_coordinate (VgGame *game, const char *name, int line, GError **error);
void vg_coordinate_set_name (VgCoordinate *coordinate, const char *name);

/* Whether any game could have a coordinate called @name. */
gboolean vg_coordinate_check_name (const char *name, GError **error);

/* The attribute that holds @part of a move; NULL for the step in a coordinate that @game lacks. */
const char *vg_game_get_part_name (const VgGame *game, VgRulePart part);

/* Whether any move or outcome lets its player move again. */
gboolean vg_game_has_again (const VgGame *game);

/* The first chance move, or NULL. The time follows the number of moves. */
const VgMoveRule *vg_game_find_chance (const VgGame *game);

static inline gboolean
vg_game_has_chance (const VgGame *game)
{
  return vg_game_find_chance (game) != NULL;
}

/* For what does not apply with chance: fails with VG_ERROR_REQUEST and @message if @game has any.
 */
gboolean vg_game_check_certain (const VgGame *game, const char *message, GError **error);

/* Whether a chance move could be called @name. */
gboolean vg_move_check_name (const char *name, GError **error);

/* Fails with VG_ERROR_REQUEST, saying how a node of @game is written, unless @sheet has a number
 * for each column after the first two. */
gboolean vg_game_check_columns (const VgGame *game, VgSheet sheet, GError **error);

/* The index of the part called @name, or -1. */
int vg_game_find_parameter (const VgGame *game, const char *name);
int vg_game_find_definition (const VgGame *game, const char *name);
int vg_game_find_coordinate (const VgGame *game, const char *name); /* besides x and y */
int vg_game_find_vectogram (const VgGame *game, const char *name);

/* Whether two games that came from one have the same lattice and values, and so one solution. */
gboolean vg_game_is_set_alike (const VgGame *a, const VgGame *b);

/* What the parameter @name of @before is called in @after, which is an edit of it: the same, or the
 * new name in its place. NULL if it was removed. */
const char *vg_game_find_successor (const VgGame *before, const VgGame *after, const char *name);

/* Which coordinate of @before the coordinate @index of @after, which is an edit of it, was: that of
 * the same name, or the one that had its place. -1 if it is new. */
int vg_game_trace_coordinate (const VgGame *before, const VgGame *after, int index);

/* For compiling the formulas of @game, from which they borrow. */
VgNames *vg_game_dup_names (const VgGame *game);

/* The owner of each of @game's vectograms, by its name, which the table borrows. */
GHashTable *vg_game_index_owners (const VgGame *game);

/* The players that @region serves: none unless it is a zone. */
VgOwner vg_region_get_players (GHashTable *owners, const VgRegion *region);

/* The lattice, continued to VG_UNBOUNDED past its open sides. */
VgRect vg_game_get_world (const VgGame *game);

/* A new game whose lattice has grown to hold @area, closed sides moving out. Ends of @area that
 * are missing ask for nothing. */
VgGame *vg_game_with_area (const VgGame *game, VgRect area);

/* Fails with VG_ERROR_REQUEST, which suggests the nearest name, unless @game has that parameter. */
gboolean vg_game_check_parameter (const VgGame *game, const char *name, GError **error);

/* Sets a parameter of a game that nobody shares yet. It fails as the last does. After the last of
 * several, call vg_game_follow_values(). */
gboolean vg_game_set_value (VgGame *game, const char *name, VgNumber value, GError **error);

/* Brings a finished game that nobody shares yet into line with its new values. It fails if they
 * spoil a range, or if a fraction reaches a formula that needs whole numbers. */
gboolean vg_game_follow_values (VgGame *game, GError **error);

/* Both, on a new game. */
VgGame *vg_game_with_value (const VgGame *game, const char *name, VgNumber value, GError **error);

/* Works out the ranges of a game that nobody shares yet, and checks them and the limits on sheets.
 * The error carries the line. */
gboolean vg_game_resolve (VgGame *game, GError **error);

/* Resolves a game that nobody shares yet, and checks all that can be known without visiting nodes:
 * the limits, that names are legal, unique and defined, and that the rules fit together. The error
 * carries the line. Everything that takes a game expects one that has passed. */
gboolean vg_game_finish (VgGame *game, GError **error);

/* The first thing in @game that version 1 of the format lacks, as an error would name it, and its
 * line; or NULL. The caller frees it. */
char *vg_game_dup_newer_feature (const VgGame *game, int *line);

/* Whether every name in @formula means something in @game and @scope. The error carries the offset,
 * and suggests the nearest name. */
gboolean vg_game_check_formula (const VgGame *game, const VgFormula *formula, VgScope scope,
                                GError **error);

/* The same for a weight or a curve, which is worked out in real numbers. */
gboolean vg_game_check_real_formula (const VgGame *game, const VgFormula *formula, VgScope scope,
                                     GError **error);

/* The value of a checked @formula at @state, for a family's member @k. NULL counts as 0. This is
 * for single questions: it compiles the formula each time. */
gboolean vg_game_evaluate (const VgGame *game, const VgFormula *formula, VgState state, int64_t k,
                           int64_t *value, GError **error);
