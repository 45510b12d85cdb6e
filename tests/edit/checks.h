/* What the tests of edits assert of a result. */
#pragma once

#include "tests/support/support.h"

/* That the file of @game holds @part. */
static inline void
vg_assert_saved (const VgGame *game, const char *part)
{
  g_assert_nonnull (game);
  g_autoptr (GBytes) bytes = vg_vgame_write (game, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  vg_test_assert_contains (text, part);
}

/* That the edit gave no @game, and an error that holds @part. It clears the error. */
static inline void
vg_assert_refused (VgGame *game, GError **error, const char *part)
{
  g_assert_null (game);
  vg_test_assert_contains ((*error)->message, part);
  g_clear_error (error);
}
