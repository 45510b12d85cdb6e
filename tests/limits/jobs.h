/* The work that the program does on a game, to be run within limits. */
#pragma once

#include "core/base/context.h"
#include "core/game/game.h"

#define MIB ((guint64) 1 << 20)
#define PICK(random, list) ((list)[g_rand_int_range (random, 0, G_N_ELEMENTS (list))])

typedef gboolean (*Job) (const VgGame *game, const VgContext *context, GError **error);

gboolean check (const VgGame *game, const VgContext *context, GError **error);
gboolean tabulate (const VgGame *game, const VgContext *context, GError **error);
gboolean draw_all_layers (const VgGame *game, const VgContext *context, GError **error);

/* Returns the work that @job did, which gives all of its memory back. */
gint64 run_capped (Job job, const VgGame *game, guint64 bytes, gint64 work, GError **error);
