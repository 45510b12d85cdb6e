#include "core/format/refusals.h"

#include "core/base/parse.h"
#include "core/format/vgame.h"

#include <glib/gi18n.h>

gboolean
vg_refuse_foreign (GError **error, int line, const char *root)
{
  if (root == NULL)
    return vg_fail (error, VG_ERROR_INVALID, line,
                    _ ("this is not a game file, which is XML text that starts with <game>; "
                       "open a .vgame file"));
  if (g_str_equal (root, "svg"))
    return vg_fail (error, VG_ERROR_INVALID, line,
                    _ ("this is an SVG picture, not a game file, which starts with <game>; "
                       "open the .vgame file instead"));
  g_autofree char *name = vg_parse_excerpt (root);
  return vg_fail (error, VG_ERROR_INVALID, line,
                  _ ("this is not a game file: it starts with <%s>, and a .vgame file with <game>"),
                  name);
}

gboolean
vg_refuse_too_large (GError **error)
{
  return vg_fail (error, VG_ERROR_LIMIT, 0,
                  _ ("the file is too large for a game; the limit is %d MB"),
                  VG_MAX_FILE_SIZE / 1000000);
}

gboolean
vg_refuse_unless_room (GError **error, gsize bytes)
{
  g_autofree char *room = g_try_malloc (bytes + 1);
  if (room != NULL)
    return TRUE;
  g_autofree char *size = g_format_size_full (bytes, G_FORMAT_SIZE_IEC_UNITS);
  return vg_fail (error, VG_ERROR_MEMORY, 0,
                  _ ("reading this file needs about %s of memory, more than the system gives"),
                  size);
}

int
vg_count_line_breaks (const char *from, const char *to)
{
  int count = 0;
  for (; from < to; from++)
    count += *from == '\n';
  return count;
}
