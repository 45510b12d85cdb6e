/* The making of a mesh, for the files that add the moves of one sheet and mover. FALSE means that
 * the game is not for this solver, whether or not the solver's error is set. */
#pragma once

#include "core/game/beam.h"
#include "core/game/sheaf.h"
#include "core/solve/backward/ground.h"

/* A vectogram's rules, sorted by their shapes. */
typedef struct
{
  GArray *fixed;   /* of VgFixedMove */
  GArray *varying; /* of VgVaryingRule */
  GArray *beams;   /* of VgBeam */
  gboolean has_rays;
} VgRepertoire;

typedef struct
{
  VgStep step;
  int32_t cost;
  gboolean repeats;
} VgFixedMove;

typedef struct
{
  guint index;
  gboolean repeats;
} VgVaryingRule;

typedef struct VgVolley VgVolley;

typedef struct
{
  VgMesh *mesh;
  VgGround ground;
  VgPlayer mover;
  GHashTable *repertoires; /* by vectogram, for the sheet and the mover at hand */
  VgSheaf *sheaf;
  GArray *moves;
  VgVolley *volleys; /* steps.c's cache */
  guint stamp;       /* of the sheet and the mover at hand */
} VgBuilder;

static inline VgState
vg_builder_get_state (const VgBuilder *builder, guint32 node)
{
  return vg_state_make (vg_ground_get_node (&builder->ground, node), builder->ground.sheet,
                        builder->mover);
}

/* As many as fit of the nodes of @parcel after the first @done. */
static inline VgLanes
vg_builder_get_lanes (const VgBuilder *builder, const VgParcel *parcel, guint32 done)
{
  return (VgLanes){ vg_builder_get_state (builder, parcel->node + done),
                    { 0, 1 },
                    MIN (parcel->count - done, VG_LANES) };
}

/* For a vectogram that vg_builder_add_steps() has met. */
static inline const VgRepertoire *
vg_builder_get_repertoire (const VgBuilder *builder, int vectogram)
{
  return g_hash_table_lookup (builder->repertoires, GINT_TO_POINTER (vectogram));
}

/* ---- steps.c ---- */

void vg_builder_init (VgBuilder *builder, VgMesh *mesh);
void vg_builder_clear (VgBuilder *builder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgBuilder, vg_builder_clear)

/* Turns to @mover on the ground that is loaded, and adds all his moves but the beams. */
gboolean vg_builder_add_steps (VgBuilder *builder, VgPlayer mover);

/* Adds every move at @state. Those that are there already do no harm. */
gboolean vg_builder_add_by_rule (VgBuilder *builder, VgState state);

/* Gives each state that has no move yet that of a stuck player. */
gboolean vg_builder_add_stuck (VgBuilder *builder);

/* ---- rays.c ---- */

/* Adds the repeating @move, which keeps its sheet, at @count nodes up from @state. */
gboolean vg_builder_add_rays (VgBuilder *builder, VgFixedMove move, VgState state, guint count);

/* ---- beams.c ---- */

gboolean vg_builder_add_beams (VgBuilder *builder);
