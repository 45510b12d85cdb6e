/* The parts of a game. Like the game, they are reference-counted and immutable once shared; `new`
 * and `copy` give one that nobody shares yet, and so may still be changed.
 *
 * Every part owns its strings and its references. In each, `line` is where the file had it (0 if it
 * came from no file), and `comment` is the XML comment that stood before it, or NULL. */
#pragma once

#include "core/base/number.h"
#include "core/game/extent.h"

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
  VgNumber value;
  gboolean has_min, has_max; /* the ends of its slider; they do not bound the value */
  VgNumber min, max;
  VgNumber step; /* of its slider; 0 if it has none */
  int line;
  char *comment;
} VgParameter;

/* A named formula, or a table. */
typedef struct
{
  char *name;
  GStrv arguments;    /* never NULL */
  VgFormula *formula; /* one of these two */
  VgTable *table;
  int line;
  char *comment;
} VgDefinition;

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
  VgRect rect;               /* with VG_UNBOUNDED for the ends not given */
  VgRange more[VG_MAX_MORE]; /* the same for the other coordinates */
  VgEnds ends;               /* those of all these that are formulas */
  VgFormula *where;          /* NULL: all of rect */
  VgFormula *payoff;         /* of a terminal; NULL: 0 */
  char *vectogram;           /* of a zone: the name */
  char *token;               /* the name of the one that it applies to; NULL: all */
  int line;
  char *comment;
} VgRegion;

/* The formulas of a move, in the order that a file has them. */
typedef enum
{
  VG_RULE_DX, /* NULL: 0 */
  VG_RULE_DY,
  VG_RULE_MORE, /* the step in the first coordinate besides x and y, and then in the others */
  VG_RULE_FROM = VG_RULE_MORE + VG_MAX_MORE, /* both for a family, else both NULL */
  VG_RULE_TO,
  VG_RULE_WHERE,  /* NULL: everywhere */
  VG_RULE_COST,   /* NULL: 0 */
  VG_RULE_WEIGHT, /* only of an outcome, and a real formula; NULL: 1 */
  VG_N_RULE_PARTS,
} VgRulePart;

static inline gboolean
vg_rule_part_is_step (VgRulePart part)
{
  return part < VG_RULE_FROM;
}

/* A `move` element: one move, a repeating move or a family. Or an `outcome` element of one.
 *
 * A chance move has a name and at least one outcome, and no step, `repeat` or `again`. An outcome
 * does not repeat, and is a family in j. */
typedef struct
{
  VgFormula *formulas[VG_N_RULE_PARTS];
  gboolean repeat, again;
  char *name;          /* both NULL unless it is a chance move */
  GPtrArray *outcomes; /* of VgMoveRule; it drops their references */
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

VgParameter *vg_parameter_new (const char *name, VgNumber value);
VgParameter *vg_parameter_copy (const VgParameter *parameter);
VG_DECLARE_SHARED (VgParameter, vg_parameter)

/* It takes references to @formula and @table, one of which is NULL, and has no arguments. */
VgDefinition *vg_definition_new (const char *name, const VgFormula *formula, const VgTable *table);
VgDefinition *vg_definition_copy (const VgDefinition *definition);
VG_DECLARE_SHARED (VgDefinition, vg_definition)

/* On every sheet. */
VgRegion *vg_region_new (VgRegionKind kind, VgRect rect);
VgRegion *vg_region_copy (const VgRegion *region);
VG_DECLARE_SHARED (VgRegion, vg_region)

static inline VgExtent
vg_region_get_extent (const VgRegion *region, int column)
{
  return vg_extent_gather (&region->rect, region->more, &region->ends, column);
}

static inline void
vg_region_set_extent (VgRegion *region, int column, VgExtent extent)
{
  vg_extent_scatter (extent, &region->rect, region->more, &region->ends, column);
}

/* Whether the ranges of @region take in @sheet. */
gboolean vg_region_is_on (const VgRegion *region, VgSheet sheet);

/* The plain move @step. */
VgMoveRule *vg_move_rule_new (VgVec step);
VgMoveRule *vg_move_rule_copy (const VgMoveRule *rule);
VG_DECLARE_SHARED (VgMoveRule, vg_move_rule)

/* Makes @rule, which nobody shares yet, a chance move if it is none, and gives it @outcome. */
void vg_move_rule_take_outcome (VgMoveRule *rule, VgMoveRule *outcome);

static inline guint
vg_move_rule_count_outcomes (const VgMoveRule *rule)
{
  return rule->outcomes != NULL ? rule->outcomes->len : 0;
}

static inline const VgMoveRule *
vg_move_rule_get_outcome (const VgMoveRule *rule, guint index)
{
  return g_ptr_array_index (rule->outcomes, index);
}

/* The names that the formula @part of @rule may use. @parent is NULL, or the chance move of which
 * @rule is an outcome. */
VgScope vg_move_rule_get_scope (const VgMoveRule *rule, const VgMoveRule *parent, VgRulePart part);

/* Whether any formula of @rule or of its outcomes spells @name. */
gboolean vg_move_rule_uses (const VgMoveRule *rule, const char *name);

VgVectogram *vg_vectogram_new (const char *name, VgOwner owner);
VgVectogram *vg_vectogram_copy (const VgVectogram *vectogram);
VG_DECLARE_SHARED (VgVectogram, vg_vectogram)

static inline const VgMoveRule *
vg_vectogram_get_move (const VgVectogram *vectogram, guint index)
{
  return g_ptr_array_index (vectogram->moves, index);
}

/* A new array, with the same way of dropping, that shares the parts. */
GPtrArray *vg_parts_share (GPtrArray *parts);
