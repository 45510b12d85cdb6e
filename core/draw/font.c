#include "core/draw/font.h"

#include <string.h>

/* In ems: how far a slanted or accented letter of the usual family may stick out of its advance. */
#define OVERHANG 0.1

static const gunichar characters[] = { '0',    '1', '2', '3',    '4',    '5',    '6',
                                       '7',    '8', '9', 0x2212, 0x221e, 0x2265, 0x2264,
                                       0x2026, ' ', '?', '+',    '.',    '<',    '>' };
#define N_CHARACTERS G_N_ELEMENTS (characters)

struct VgNumerals
{
  cairo_font_face_t *face;
  cairo_matrix_t matrix;              /* for an em of 1; it slants a face that has no italic */
  unsigned long glyphs[N_CHARACTERS]; /* 0 where the face has none */
  double advances[N_CHARACTERS];
  VgBox overshoot; /* at the layout size: any glyph's ink, less its advance on the right */
};

struct VgTypeface
{
  char *families;         /* as Pango lists them */
  VgNumerals numerals[4]; /* plain, bold, italic and both */
  gsize loaded[4];
};

static VgTypeface usual = { (char *) VG_FONT_FAMILY ",Sans" };
static _Thread_local VgTypeface *in_use = &usual;

VgTypeface *
vg_typeface_get (const char *family)
{
  static GMutex mutex;
  static GData *typefaces;

  if (family == NULL || g_str_equal (family, VG_FONT_FAMILY))
    return &usual;

  g_mutex_lock (&mutex);
  VgTypeface *typeface = g_datalist_get_data (&typefaces, family);
  if (typeface == NULL)
    {
      typeface = g_new0 (VgTypeface, 1);
      typeface->families = g_strjoin (",", family, usual.families, NULL);
      g_datalist_set_data (&typefaces, family, typeface);
    }
  g_mutex_unlock (&mutex);
  return typeface;
}

VgTypefaceScope
vg_typeface_use (VgTypeface *typeface)
{
  VgTypefaceScope scope = { in_use };

  in_use = typeface;
  return scope;
}

void
vg_typeface_scope_clear (VgTypefaceScope *scope)
{
  in_use = scope->outer;
}

static PangoContext *
get_context (void)
{
  static GPrivate key = G_PRIVATE_INIT (g_object_unref);
  PangoContext *context = g_private_get (&key);

  if (context == NULL)
    {
      cairo_font_options_t *options = cairo_font_options_create ();

      cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
      cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
      cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
      context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
      pango_cairo_context_set_font_options (context, options);
      pango_context_set_round_glyph_positions (context, FALSE);
      /* The locale must not choose the glyphs. */
      pango_context_set_language (context, pango_language_from_string ("en"));
      cairo_font_options_destroy (options);
      g_private_set (&key, context);
    }
  return context;
}

static PangoFontDescription *
describe (VgFont font)
{
  PangoFontDescription *description = pango_font_description_new ();

  pango_font_description_set_family_static (description, in_use->families);
  pango_font_description_set_weight (description,
                                     font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style (description,
                                    font.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size (description, VG_FONT_LAYOUT_SIZE * PANGO_SCALE);
  return description;
}

PangoLayout *
vg_font_lay_out (VgFont font, const char *text)
{
  PangoLayout *layout = pango_layout_new (get_context ());
  PangoFontDescription *description = describe (font);

  pango_layout_set_font_description (layout, description);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);
  pango_font_description_free (description);
  return layout;
}

static void
load_numerals (VgNumerals *numerals, VgFont font)
{
  PangoFontDescription *description = describe (font);
  g_autoptr (PangoFont) loaded = pango_context_load_font (get_context (), description);
  cairo_scaled_font_t *scaled =
      loaded != NULL ? pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (loaded)) : NULL;

  pango_font_description_free (description);
  if (scaled == NULL)
    return;
  numerals->face = cairo_font_face_reference (cairo_scaled_font_get_font_face (scaled));
  cairo_scaled_font_get_font_matrix (scaled, &numerals->matrix);
  cairo_matrix_scale (&numerals->matrix, 1 / VG_FONT_LAYOUT_SIZE, 1 / VG_FONT_LAYOUT_SIZE);
  for (guint i = 0; i < N_CHARACTERS; i++)
    {
      char utf8[6];
      cairo_glyph_t *glyphs = NULL;
      cairo_text_extents_t extents;
      int count = 0;

      cairo_scaled_font_text_to_glyphs (scaled, 0, 0, utf8, g_unichar_to_utf8 (characters[i], utf8),
                                        &glyphs, &count, NULL, NULL, NULL);
      if (count == 1)
        {
          cairo_scaled_font_glyph_extents (scaled, glyphs, 1, &extents);
          numerals->glyphs[i] = glyphs[0].index;
          numerals->advances[i] = extents.x_advance / VG_FONT_LAYOUT_SIZE;
          numerals->overshoot = vg_box_union (
              numerals->overshoot, (VgBox){ extents.x_bearing, extents.y_bearing,
                                            extents.x_bearing + extents.width - extents.x_advance,
                                            extents.y_bearing + extents.height });
        }
      cairo_glyph_free (glyphs);
    }
}

const VgNumerals *
vg_numerals_get (VgFont font)
{
  VgNumerals *faces = in_use->numerals;
  gsize *loaded = in_use->loaded;
  int index = (font.bold ? 1 : 0) + (font.italic ? 2 : 0);

  if (g_once_init_enter (&loaded[index]))
    {
      load_numerals (&faces[index], font);
      g_once_init_leave (&loaded[index], 1);
    }
  return &faces[index];
}

void
vg_numerals_select (const VgNumerals *numerals, cairo_t *cr, double size)
{
  cairo_matrix_t matrix = numerals->matrix;

  cairo_matrix_scale (&matrix, size, size);
  cairo_set_font_face (cr, numerals->face);
  cairo_set_font_matrix (cr, &matrix);
}

guint
vg_numerals_shape (const VgNumerals *numerals, const char *text,
                   cairo_glyph_t glyphs[VG_MAX_NUMERALS], double *width)
{
  guint count = 0;

  *width = 0;
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      guint i = 0;

      while (i < N_CHARACTERS && characters[i] != character)
        i++;
      if (i == N_CHARACTERS || numerals->glyphs[i] == 0 || count == VG_MAX_NUMERALS)
        return 0;
      glyphs[count++] = (cairo_glyph_t){ numerals->glyphs[i], *width, 0 };
      *width += numerals->advances[i];
    }
  return count;
}

double
vg_font_measure (VgFont font, const char *text)
{
  cairo_glyph_t glyphs[VG_MAX_NUMERALS];
  g_autoptr (PangoLayout) layout = NULL;
  double ems;
  int width;

  if (vg_numerals_shape (vg_numerals_get (font), text, glyphs, &ems) > 0)
    return ems * font.size;
  layout = vg_font_lay_out (font, text);
  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width) / VG_FONT_LAYOUT_SIZE * font.size;
}

/* At the layout size. */
static VgBox
find_ink (VgFont font, const char *text)
{
  const VgNumerals *numerals = vg_numerals_get (font);
  cairo_glyph_t glyphs[VG_MAX_NUMERALS];
  VgBox box = numerals->overshoot;
  PangoRectangle ink;
  double ems;

  if (vg_numerals_shape (numerals, text, glyphs, &ems) > 0)
    return (VgBox){ box.x0, box.y0, box.x1 + ems * VG_FONT_LAYOUT_SIZE, box.y1 };

  g_autoptr (PangoLayout) layout = vg_font_lay_out (font, text);
  pango_layout_line_get_pixel_extents (pango_layout_get_line_readonly (layout, 0), &ink, NULL);
  return (VgBox){ ink.x, ink.y, ink.x + ink.width, ink.y + ink.height };
}

VgBox
vg_font_get_ink (VgFont font, const char *text)
{
  double em = font.size, scale = em / VG_FONT_LAYOUT_SIZE;
  VgBox box = { -OVERHANG * em, -VG_FONT_ASCENT * em, vg_font_measure (font, text) + OVERHANG * em,
                VG_FONT_DESCENT * em };

  if (in_use == &usual)
    return box;

  VgBox ink = find_ink (font, text);
  return vg_box_union (box,
                       (VgBox){ ink.x0 * scale, ink.y0 * scale, ink.x1 * scale, ink.y1 * scale });
}

/* More than any line of a figure holds, and few enough for Pango's integer widths. */
#define MAX_LINE 500

static char *
cut (const char *text, glong length)
{
  g_autofree char *start = g_utf8_substring (text, 0, length);

  return g_strconcat (g_strchomp (start), "…", NULL);
}

char *
vg_font_shorten (VgFont font, const char *text, double width)
{
  g_autofree char *line = g_strdelimit (g_strdup (text), "\t\n\r", ' ');
  glong fits = 0, too_long = MIN (g_utf8_strlen (line, -1), MAX_LINE);

  if (too_long < MAX_LINE && vg_font_measure (font, line) <= width)
    return g_steal_pointer (&line);
  while (too_long - fits > 1)
    {
      glong middle = (fits + too_long) / 2;
      g_autofree char *shorter = cut (line, middle);

      if (vg_font_measure (font, shorter) <= width)
        fits = middle;
      else
        too_long = middle;
    }
  return cut (line, fits);
}

/* The end of the longest start of @text that fits @width: at a space if there is one. */
static const char *
find_line_end (VgFont font, const char *text, double width)
{
  const char *end = text, *space = NULL;

  for (int length = 0; *end != '\0' && length < MAX_LINE; length++)
    {
      const char *next = g_utf8_next_char (end);
      g_autofree char *start = g_strndup (text, next - text);

      if (*end == ' ' && end > text)
        space = end;
      if (end > text && vg_font_measure (font, start) > width)
        return space != NULL ? space : end;
      end = next;
    }
  return end;
}

GStrv
vg_font_wrap (VgFont font, const char *text, double width, guint most)
{
  GPtrArray *lines = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const char *rest = text; *rest != '\0';)
    {
      const char *end = lines->len < most ? find_line_end (font, rest, width) : strchr (rest, '\0');

      g_ptr_array_add (lines, g_strndup (rest, end - rest));
      rest = end + strspn (end, " ");
    }
  return (GStrv) g_ptr_array_free (lines, FALSE);
}
