#include "core/format/examples.h"

#include "core/base/spelling.h"
#include "core/format/vgame.h"
#include "resources/examples/examples-resource.h"

#include <glib/gi18n.h>

static const char *const names[] = {
  "extinction", "even-battle", "standoff", "lanchester", "rebuild",  "squad-car",   "wythoff",
  "nim",        "maze",        "deadline", "truck",      "campaign", "three-heaps", "cat-and-mouse",
  "two-cops",   "volleys",     "risk",     "pig",        "slippery", NULL,
};

const char *const *
vg_example_list_names (void)
{
  return names;
}

GBytes *
vg_example_dup_bytes (const char *name, GError **error)
{
  if (!g_strv_contains (names, name))
    {
      const char *nearest = vg_spelling_nearest (name, names);

      if (nearest != NULL)
        g_set_error (error, VG_ERROR, VG_ERROR_REQUEST,
                     _ ("there is no example called “%s”; did you mean “%s”?"), name, nearest);
      else
        g_set_error (error, VG_ERROR, VG_ERROR_REQUEST, _ ("there is no example called “%s”"),
                     name);
      return NULL;
    }

  /* Naming the resource, instead of a registered path, links it into every user of the core. */
  g_autofree char *path = g_strdup_printf ("/org/vectogram/Vectogram/examples/%s.vgame", name);
  return g_resource_lookup_data (vg_examples_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                 error);
}

static void
translate (char **text)
{
  g_autofree char *english = *text;

  *text = g_strdup (_ (english));
}

VgGame *
vg_example_load (const char *name, VgView *view, GError **error)
{
  g_autoptr (GBytes) bytes = vg_example_dup_bytes (name, error);
  VgGame *game = bytes != NULL ? vg_vgame_read (bytes, view, error) : NULL;

  if (game != NULL)
    {
      translate (&game->title);
      translate (&game->about);
    }
  return game;
}
