#pragma once

#include <glib.h>

/* Writes to @path the game in the file @source, with @count short walls painted at seeded places on
 * 0..@side each way. */
gboolean vg_bench_paint_walls (const char *source, int count, int side, const char *path);
