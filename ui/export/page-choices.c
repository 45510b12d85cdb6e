#include "ui/export/page-choices.h"

#include "ui/common/preferences.h"

VgPageOptions
vg_page_choices_get_page (const VgPageChoices *choices)
{
  VgPageOptions page = choices->options;

  page.title = choices->no_title ? "" : page.title;
  return page;
}

void
vg_page_choices_set_page (VgPageChoices *choices, const VgPageOptions *page)
{
  choices->options = *page;
  choices->no_title = page->title != NULL && *page->title == '\0';
  choices->options.title = choices->no_title ? NULL : g_intern_string (page->title);
  choices->options.font = g_intern_string (page->font);
}

VgPageOptions
vg_page_choices_decide (const VgPageChoices *choices, const char *title)
{
  VgPageOptions page = vg_page_choices_get_page (choices);

  page.title = page.title != NULL ? page.title : title;
  page.font = page.format != VG_FORMAT_TIKZ ? page.font : NULL;
  return page;
}

/* A range in the schema would let NaN through. */
static double
load_number (const char *key, double least, double most, double otherwise)
{
  double number = g_settings_get_double (vg_preferences_get (), key);

  return number >= least && number <= most ? number : otherwise;
}

VgPageChoices
vg_page_choices_load (void)
{
  GSettings *settings = vg_preferences_get ();
  g_autofree char *format = g_settings_get_string (settings, "export-format");
  g_autofree char *font = g_settings_get_string (settings, "export-font");
  VgPageChoices choices = { .inches = g_settings_get_boolean (settings, "export-inches"),
                            .no_title = !g_settings_get_boolean (settings, "export-title") };
  VgPageOptions *options = &choices.options;

  vg_page_options_init (options);
  vg_format_parse (format, &options->format, NULL);
  if (!g_settings_get_boolean (settings, "export-colour"))
    options->palette = VG_PALETTE_BOOK;
  options->width =
      load_number ("export-width", VG_MIN_PAGE_WIDTH - 0.01, VG_MAX_PAGE_SIDE + 0.01, 0);
  options->type_size =
      load_number ("export-type-size", VG_MIN_TYPE_SIZE, VG_MAX_TYPE_SIZE, options->type_size);
  options->dpi = (int) load_number ("export-dpi", VG_MIN_DPI, VG_MAX_DPI, 0);
  options->font = *font != '\0' ? g_intern_string (font) : NULL;
  options->legend = g_settings_get_boolean (settings, "export-legend");
  options->fragment = g_settings_get_boolean (settings, "export-fragment");
  return choices;
}

/* Key by key, as a{sv}. */
static GVariant *
describe (const VgPageChoices *choices)
{
  const VgPageOptions *options = &choices->options;

  return g_variant_ref_sink (g_variant_new_parsed (
      "{'export-format': <%s>, 'export-colour': <%b>, 'export-width': <%d>, 'export-inches': <%b>,"
      " 'export-type-size': <%d>, 'export-dpi': <%d>, 'export-font': <%s>, 'export-title': <%b>,"
      " 'export-legend': <%b>, 'export-fragment': <%b>}",
      vg_format_get_suffix (options->format), options->palette != VG_PALETTE_BOOK, options->width,
      choices->inches, options->type_size, (double) options->dpi,
      options->font != NULL ? options->font : "", !choices->no_title, options->legend,
      options->fragment));
}

void
vg_page_choices_store (const VgPageChoices *choices, const VgPageChoices *before)
{
  g_autoptr (GVariant) now = describe (choices);
  g_autoptr (GVariant) then = describe (before);
  GVariantIter iter;
  const char *key;
  GVariant *value;

  g_variant_iter_init (&iter, now);
  while (g_variant_iter_loop (&iter, "{&sv}", &key, &value))
    {
      g_autoptr (GVariant) old = g_variant_lookup_value (then, key, NULL);

      if (!g_variant_equal (value, old))
        g_settings_set_value (vg_preferences_get (), key, value);
    }
}
