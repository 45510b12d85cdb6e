#include "core/base/error.h"

typedef struct
{
  int line;
  int offset;
  gboolean has_node;
  VgVec node;
  VgSheet sheet;
} VgErrorPrivate;

static void
vg_error_private_init (VgErrorPrivate *place)
{
  *place = (VgErrorPrivate){ .offset = -1 };
}

static void
vg_error_private_copy (const VgErrorPrivate *from, VgErrorPrivate *to)
{
  *to = *from;
}

static void
vg_error_private_clear (VgErrorPrivate *place)
{
}

G_DEFINE_EXTENDED_ERROR (VgError, vg_error)

/* GLib registers the domain at its first use, with no lock, so that must not be left to threads. */
static void __attribute__ ((constructor)) register_domain (void) { vg_error_quark (); }

static VgErrorPrivate *
get_place (const GError *error)
{
  return error != NULL && error->domain == VG_ERROR ? vg_error_get_private (error) : NULL;
}

void
vg_error_set_line (GError **error, int line)
{
  VgErrorPrivate *place = get_place (error != NULL ? *error : NULL);
  if (place != NULL)
    place->line = line;
}

int
vg_error_get_line (const GError *error)
{
  const VgErrorPrivate *place = get_place (error);
  return place != NULL ? place->line : 0;
}

void
vg_error_set_offset (GError **error, int offset)
{
  VgErrorPrivate *place = get_place (error != NULL ? *error : NULL);
  if (place != NULL)
    place->offset = offset;
}

int
vg_error_get_offset (const GError *error)
{
  const VgErrorPrivate *place = get_place (error);
  return place != NULL ? place->offset : -1;
}

void
vg_error_set_node (GError **error, VgVec node, VgSheet sheet)
{
  VgErrorPrivate *place = get_place (error != NULL ? *error : NULL);
  if (place == NULL)
    return;
  place->has_node = TRUE;
  place->node = node;
  place->sheet = sheet;
}

gboolean
vg_error_get_node (const GError *error, VgVec *node, VgSheet *sheet)
{
  const VgErrorPrivate *place = get_place (error);
  if (place == NULL || !place->has_node)
    return FALSE;
  *node = place->node;
  *sheet = place->sheet;
  return TRUE;
}

gboolean
vg_fail (GError **error, VgErrorCode code, int line, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (VG_ERROR, (int) code, format, arguments));
  va_end (arguments);
  vg_error_set_line (error, line);
  return FALSE;
}
