#include "core/game/objective.h"

#include <glib/gi18n.h>

const VgObjective vg_objectives[VG_N_OBJECTIVES] = {
  {
      .name = "payoff",
      .pays = TRUE,
      .endless = 0,
      .unknown = { -VG_INFINITY, VG_INFINITY },
      .e_ahead_from = 1,
      .p_ahead_to = -1,
      .is_signed = TRUE,
      .wording = VG_WORDING_PAYOFF,
      .words = {
          .title = N_ ("The payoff: E high, P low"),
          .aim = N_ ("E wants the payoff high, and P wants it low."),
          .where_ahead = { N_ ("Where E is ahead:"), N_ ("Where P is ahead:") },
          .now_ahead = { N_ ("E now wins"), N_ ("P now wins") },
          .same_result = N_ ("The winner is the same everywhere."),
          .always_ends = N_ ("Optimal play always ends."),
          .may_not_end = N_ ("Optimal play does not always end."),
          .repeats = N_ ("The position has come back, and a game that never ends pays 0."),
          .endless_states = N_ ("States of endless play"),
          .undecided_endings = N_ ("Draws that end"),
      },
  },
  {
      .name = "time",
      .counts_turns = TRUE,
      .endless = VG_INFINITY,
      .unknown = { 0, VG_INFINITY },
      .e_ahead_from = VG_INFINITY,
      .p_ahead_to = VG_INFINITY - 1,
      .stuck_must_pass = TRUE,
      .wording = VG_WORDING_PURSUIT,
      .words = {
          .title = N_ ("Time: P pursues, E evades"),
          .aim = N_ ("P wants to capture E in as few turns as he can, and E to last as long."),
          .where_ahead = { N_ ("Where E escapes:"), N_ ("Where P captures:") },
          .now_ahead = { N_ ("E now escapes"), N_ ("E is now caught") },
          .same_result = N_ ("The escape region is the same."),
          .always_ends = N_ ("With optimal play every chase ends."),
          .may_not_end = N_ ("From some states E can evade for ever."),
          .repeats = N_ ("The position has come back: E is never caught."),
          .endless_states = N_ ("States of endless chase"),
          .undecided_endings = N_ ("Escapes that end"),
          .no_barrier = N_ ("A pursuit has no barrier. Its regions are where P captures and where E escapes."),
      },
  },
};
