/* Edits of the captures of a game with tokens. The contract of game.h holds.
 *
 * A file has only formulas. A capture in plain words is one whose formula is spelt as these
 * functions would spell it, for every evader against every pursuer. */
#pragma once

#include "core/game/game.h"

typedef enum
{
  VG_CAPTURE_SAME_NODE,
  VG_CAPTURE_WITHIN,
  VG_CAPTURE_FORMULA,
} VgCaptureKind;

typedef enum
{
  VG_METRIC_STEPS, /* along rows and columns */
  VG_METRIC_KING,
  VG_METRIC_STRAIGHT,
  VG_N_METRICS,
} VgMetric;

typedef struct
{
  VgCaptureKind kind;
  VgMetric metric;     /* these two only for VG_CAPTURE_WITHIN */
  VgFormula *distance; /* owned: a number, or a formula in the parameters */
} VgCaptureWords;

static inline void
vg_capture_words_clear (VgCaptureWords *words)
{
  g_clear_pointer (&words->distance, vg_formula_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgCaptureWords, vg_capture_words_clear)

/* The capture at @index in the plainest words that fit. The caller clears them. */
VgCaptureWords vg_edit_read_capture (const VgGame *game, guint index);

/* A last capture, on the same node. Where the sign of a payoff says who wins, P does. */
VgGame *vg_edit_add_capture (const VgGame *game, GError **error);
VgGame *vg_edit_remove_capture (const VgGame *game, guint index, GError **error);

/* A NULL @where is the same node, and a NULL @payoff is 0. */
VgGame *vg_edit_set_capture_where (const VgGame *game, guint index, const VgFormula *where,
                                   GError **error);
VgGame *vg_edit_set_capture_payoff (const VgGame *game, guint index, const VgFormula *payoff,
                                    GError **error);
VgGame *vg_edit_set_capture_within (const VgGame *game, guint index, VgMetric metric,
                                    const VgFormula *distance, GError **error);

/* Spells out again, for the tokens of @edited, the captures that @game has in plain words. @edited
 * is a copy of it that nobody shares yet. */
gboolean vg_edit_respell_captures (VgGame *edited, const VgGame *game, GError **error);
