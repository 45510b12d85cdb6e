/* Pango lists only the first name of each font, which hides "DejaVu Sans Condensed". */
#include "core/draw/families.h"

#include "core/base/error.h"
#include "core/base/spelling.h"

#include <fontconfig/fontconfig.h>
#include <glib/gi18n.h>
#include <string.h>

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (*(const char *const *) a, *(const char *const *) b);
}

/* Pango would take a name with a comma for a list of names. */
static void
add_names (GHashTable *names, const FcPattern *font)
{
  FcChar8 *name;

  for (int i = 0; FcPatternGetString (font, FC_FAMILY, i, &name) == FcResultMatch; i++)
    if (g_utf8_validate ((const char *) name, -1, NULL) && !strchr ((const char *) name, ','))
      g_hash_table_add (names, (char *) g_intern_string ((const char *) name));
}

static gpointer
read_names (gpointer unused)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  FcPattern *pattern = FcPatternBuild (NULL, FC_OUTLINE, FcTypeBool, FcTrue, NULL);
  FcObjectSet *wanted = FcObjectSetBuild (FC_FAMILY, NULL);
  FcFontSet *fonts = FcFontList (NULL, pattern, wanted);
  guint count = 0;

  for (int i = 0; fonts != NULL && i < fonts->nfont; i++)
    add_names (names, fonts->fonts[i]);
  g_clear_pointer (&fonts, FcFontSetDestroy);
  FcObjectSetDestroy (wanted);
  FcPatternDestroy (pattern);

  gpointer *list = g_hash_table_get_keys_as_array (names, &count);
  qsort (list, count, sizeof *list, compare_names);
  return list;
}

const char *const *
vg_families_list (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_names, NULL);
}

static char *
fold (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  GString *bare = g_string_new (folded);

  g_string_replace (bare, " ", "", 0);
  return g_string_free (bare, FALSE);
}

/* The family that the system puts in the place of @name, interned; NULL if it has no fonts. */
static const char *
substitute (const char *name)
{
  FcPattern *pattern =
      FcPatternBuild (NULL, FC_FAMILY, FcTypeString, name, FC_LANG, FcTypeString, "en", NULL);
  const char *family = NULL;
  FcChar8 *found;
  FcResult result;

  FcConfigSubstitute (NULL, pattern, FcMatchPattern);
  FcDefaultSubstitute (pattern);
  FcPattern *font = FcFontMatch (NULL, pattern, &result);
  if (font != NULL && FcPatternGetString (font, FC_FAMILY, 0, &found) == FcResultMatch)
    family = g_intern_string ((const char *) found);
  g_clear_pointer (&font, FcPatternDestroy);
  FcPatternDestroy (pattern);
  return family;
}

/* A slip of the pen, or else a look-alike that the system knows of, as it does for Times. */
static const char *
suggest (const char *name)
{
  const char *nearest = vg_spelling_nearest (name, vg_families_list ());

  if (nearest != NULL)
    return nearest;
  nearest = substitute (name);
  return nearest != substitute ("sans-serif") ? nearest : NULL;
}

const char *
vg_families_find (const char *name, GError **error)
{
  static const char *const generic[] = { "serif", "sans", "sans-serif", "monospace", NULL };
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *wanted = fold (valid);
  const char *found = g_strv_contains (generic, wanted) ? substitute (wanted) : NULL;

  for (const char *const *each = vg_families_list (); found == NULL && *each != NULL; each++)
    {
      g_autofree char *folded = fold (*each);

      found = g_str_equal (folded, wanted) ? *each : NULL;
    }
  if (found != NULL || error == NULL)
    return found;

  const char *nearest = suggest (valid);
  if (nearest != NULL)
    vg_fail (error, VG_ERROR_REQUEST, 0,
             _ ("the font \"%s\" is not installed; did you mean \"%s\"?"), valid, nearest);
  else
    vg_fail (error, VG_ERROR_REQUEST, 0,
             _ ("the font \"%s\" is not installed; \"fc-list : family\" lists those that are"),
             valid);
  return NULL;
}
