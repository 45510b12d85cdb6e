/* Edits of a vectogram's moves and their outcomes. The contract of game.h holds. A new move goes
 * last. */
#pragma once

#include "core/game/game.h"

/* A move of a game, or one of its outcomes, by their indices. */
typedef struct
{
  int vectogram, move;
  int outcome; /* -1 for the move itself */
} VgMovePath;

static inline VgMovePath
vg_move_path_get_parent (VgMovePath path)
{
  return (VgMovePath){ path.vectogram, path.move, -1 };
}

static inline gboolean
vg_move_path_equal (VgMovePath a, VgMovePath b)
{
  return a.vectogram == b.vectogram && a.move == b.move && a.outcome == b.outcome;
}

/* NULL if @game has none at @path. */
const VgMoveRule *vg_edit_get_move (const VgGame *game, VgMovePath path);

guint vg_edit_count_moves (const VgGame *game);

/* Whether all the moves of @vectogram, or with -1 of the game, have the same @part. *@shared is
 * lent that, and is NULL if it is 0 or they have not. The steps of a chance move are those of its
 * outcomes. */
gboolean vg_edit_find_shared (const VgGame *game, int vectogram, VgRulePart part,
                              const VgFormula **shared);

/* The move @step for @vectogram. In each other coordinate it takes the step that all its neighbours
 * share, or if it has none, all the moves of the game: so it keeps a clock running. */
VgMoveRule *vg_edit_new_move (const VgGame *game, guint vectogram, VgVec step);

/* Both take a reference to @rule. */
VgGame *vg_edit_add_move (const VgGame *game, guint vectogram, const VgMoveRule *rule,
                          GError **error);
VgGame *vg_edit_set_move (const VgGame *game, VgMovePath path, const VgMoveRule *rule,
                          GError **error);

/* A chance move goes with its last outcome. */
VgGame *vg_edit_remove_move (const VgGame *game, VgMovePath path, GError **error);

/* Moves a tip by @by, or all those of a chance move. A formula stays one: the number at its end
 * changes, or it gains one. */
VgGame *vg_edit_shift_move (const VgGame *game, VgMovePath path, VgVec by, GError **error);

/* Makes a move the family of its first three multiples, or a family its first member. That of an
 * outcome is in j. */
VgGame *vg_edit_set_family (const VgGame *game, VgMovePath path, gboolean family, GError **error);
