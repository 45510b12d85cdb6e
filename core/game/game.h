/* A game as its file states it.
 *
 * A game and its parts are reference-counted, and immutable from the moment they are shared. To
 * edit, copy the game, put new or copied parts in the copy's arrays, validate it and hand it on:
 * the parts left alone stay shared. A shared game may be read from any thread.
 *
 * Every part owns its strings and its references. In each, `line` is where the file had it (0 if it
 * came from no file), and `comment` is the XML comment that stood before it, or NULL. */
#pragma once

#include "core/formula/formula.h"
#include "core/game/objective.h"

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

typedef enum
{
  VG_OWNER_E = 1 << VG_E,
  VG_OWNER_P = 1 << VG_P,
  VG_OWNER_BOTH = VG_OWNER_E | VG_OWNER_P,
} VgOwner;

static inline gboolean
vg_owner_includes (VgOwner owner, VgPlayer player)
{
  return (owner & (1U << player)) != 0;
}

typedef struct
{
  char *name;
  int64_t value;
  gboolean has_min, has_max; /* the ends of its slider; they do not bound the value */
  int64_t min, max;
  int line;
  char *comment;
} VgParameter;

typedef enum
{
  VG_REGION_TERMINAL,
  VG_REGION_WALL,
  VG_REGION_PLAYABLE,
  VG_REGION_ZONE,
} VgRegionKind;

typedef struct
{
  VgRegionKind kind;
  VgRect rect;       /* with VG_UNBOUNDED for the ends not given */
  VgFormula *where;  /* NULL: all of rect */
  VgFormula *payoff; /* of a terminal; NULL: 0 */
  char *vectogram;   /* of a zone: the name */
  int line;
  char *comment;
} VgRegion;

/* The formulas of a move, in the order that a file has them. */
typedef enum
{
  VG_RULE_DX, /* NULL: 0 */
  VG_RULE_DY,
  VG_RULE_FROM, /* both for a family, else both NULL */
  VG_RULE_TO,
  VG_RULE_WHERE, /* NULL: everywhere */
  VG_N_RULE_PARTS,
} VgRulePart;

/* The name of the attribute. */
const char *vg_rule_part_get_name (VgRulePart part);

static inline gboolean
vg_rule_part_is_step (VgRulePart part)
{
  return part < VG_RULE_FROM;
}

/* A `move` element: one move, a repeating move or a family. */
typedef struct
{
  VgFormula *formulas[VG_N_RULE_PARTS];
  gboolean repeat;
  int line;
  char *comment;
} VgMoveRule;

typedef struct
{
  char *name;
  VgOwner owner;
  GPtrArray *moves; /* of VgMoveRule; it drops their references */
  int line;
  char *comment;
} VgVectogram;

typedef struct
{
  char *title; /* never NULL */
  char *about; /* never NULL */
  VgEnding ending;
  VgStuck stuck;
  const VgObjective *objective;
  VgRect lattice;
  VgSides open;
  /* Each array drops the references that it holds. */
  GPtrArray *parameters; /* of VgParameter */
  GPtrArray *vectograms; /* of VgVectogram */
  GPtrArray *regions;    /* of VgRegion, zones included; the later wins */
  int rules_line, lattice_line;
  char *comment; /* the comments that belong to none of the parts */
} VgGame;

/* `new` and `copy` give a part that nobody shares yet, and so may still be changed. */
VgParameter *vg_parameter_new (const char *name, int64_t value);
VgParameter *vg_parameter_copy (const VgParameter *parameter);
VG_DECLARE_SHARED (VgParameter, vg_parameter)

VgRegion *vg_region_new (VgRegionKind kind, VgRect rect);
VgRegion *vg_region_copy (const VgRegion *region);
VG_DECLARE_SHARED (VgRegion, vg_region)

/* The plain move @step. */
VgMoveRule *vg_move_rule_new (VgVec step);
VgMoveRule *vg_move_rule_copy (const VgMoveRule *rule);
VG_DECLARE_SHARED (VgMoveRule, vg_move_rule)

/* The names that the formula @part of @rule may use. */
VgScope vg_move_rule_get_scope (const VgMoveRule *rule, VgRulePart part);

/* Whether any formula of @rule spells @name. */
gboolean vg_move_rule_uses (const VgMoveRule *rule, const char *name);

VgVectogram *vg_vectogram_new (const char *name, VgOwner owner);
VgVectogram *vg_vectogram_copy (const VgVectogram *vectogram);
VG_DECLARE_SHARED (VgVectogram, vg_vectogram)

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

static inline const VgMoveRule *
vg_vectogram_get_move (const VgVectogram *vectogram, guint index)
{
  return g_ptr_array_index (vectogram->moves, index);
}

/* The index of the part called @name, or -1. */
int vg_game_find_parameter (const VgGame *game, const char *name);
int vg_game_find_vectogram (const VgGame *game, const char *name);

/* Whether two games that came from one have the same lattice and values, and so one solution. */
gboolean vg_game_is_set_alike (const VgGame *a, const VgGame *b);

/* What the parameter @name of @before is called in @after, which is an edit of it: the same, or the
 * new name in its place. NULL if it was removed. */
const char *vg_game_find_successor (const VgGame *before, const VgGame *after, const char *name);

/* The value (int64_t) of each parameter by its name, for compiling formulas. It lends from @game.
 */
GHashTable *vg_game_index_values (const VgGame *game);

/* The owner of each of @game's vectograms, by its name, which the table borrows. */
GHashTable *vg_game_index_owners (const VgGame *game);

/* The players that @region serves: none unless it is a zone. */
VgOwner vg_region_get_players (GHashTable *owners, const VgRegion *region);

/* The lattice, continued to VG_UNBOUNDED past its open sides. */
VgRect vg_game_get_world (const VgGame *game);

/* A new game whose lattice has grown to hold @area, closed sides moving out. */
VgGame *vg_game_with_area (const VgGame *game, VgRect area);

/* A new game in which the parameter @name is @value. NULL with VG_ERROR_REQUEST if there is none.
 */
VgGame *vg_game_with_value (const VgGame *game, const char *name, int64_t value, GError **error);

/* Checks all that can be known without visiting nodes: the limits, that names are legal, unique and
 * defined, and that the rules fit together. The error carries the line. Everything that takes a
 * game expects one that has passed. */
gboolean vg_game_validate (const VgGame *game, GError **error);

/* Whether every name in @formula means something in @game and @scope. The error carries the offset,
 * and suggests the nearest name. */
gboolean vg_game_check_formula (const VgGame *game, const VgFormula *formula, VgScope scope,
                                GError **error);

/* The value of a checked @formula at @state, for a family's member @k. NULL counts as 0. This is
 * for single questions: it compiles the formula each time. */
gboolean vg_game_evaluate (const VgGame *game, const VgFormula *formula, VgState state, int64_t k,
                           int64_t *value, GError **error);
