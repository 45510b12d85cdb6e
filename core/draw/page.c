#include "core/draw/page-private.h"

#include "core/base/error.h"
#include "core/draw/families.h"
#include "core/draw/font.h"
#include "core/draw/raster.h"
#include "core/draw/tikz.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_FITTING_ROUNDS 10
#define TITLE_SCALE 1.25
#define TITLE_LEADING 1.3
#define MAX_TITLE_LINES 6
#define SLIDE_TITLE_SCALE 1.5
#define MAX_SLIDE_TITLE_LINES 2

/* A legend or a title under a narrow drawing may widen a page of no set width to this many ems. */
#define MIN_TEXT_WIDTH 30

#define PRINT_DPI 300
#define USUAL_PNG_SIDE 5000

/* Pixels along an embedded image: with more, a noisy heat map would make a file of many MB. */
#define EMBEDDED_IMAGE_SIDE 1200
#define TIKZ_IMAGE_SIDE 80

double
vg_page_choose_resolution (const VgPageOptions *options, double side)
{
  if (options->format == VG_FORMAT_TIKZ)
    return TIKZ_IMAGE_SIDE / side;
  if (options->format == VG_FORMAT_PNG)
    return MIN ((options->dpi > 0 ? options->dpi : PRINT_DPI) / VG_POINTS_PER_INCH,
                USUAL_PNG_SIDE / side);
  return EMBEDDED_IMAGE_SIDE / side;
}

static void
paint_title (VgPage *page, VgDraw *draw, double width)
{
  gboolean slide = page->options.slide;
  VgTextStyle style = { { (slide ? SLIDE_TITLE_SCALE : TITLE_SCALE) * page->options.type_size,
                          .bold = TRUE },
                        VG_ROLE_INK,
                        VG_ALIGN_CENTRE };
  guint last = (slide ? MAX_SLIDE_TITLE_LINES : MAX_TITLE_LINES) - 1;
  g_auto (GStrv) lines = vg_font_wrap (style.font, page->title, width, last);

  vg_draw_begin_group (draw, "title");
  for (guint row = 0; lines[row] != NULL; row++)
    {
      g_autofree char *line =
          row == last ? vg_font_shorten (style.font, lines[row], width) : g_strdup (lines[row]);

      vg_draw_text (draw, (VgPoint){ 0, row * TITLE_LEADING * style.font.size }, line, style);
      page->title_is_cut = !g_str_equal (line, lines[row]);
    }
  vg_draw_end_group (draw);
}

static VgDraw *
begin_part (VgPage *page, VgPagePart part, const VgContext *context)
{
  g_clear_pointer (&page->parts[part].recording, vg_recording_free);
  page->parts[part].recording = vg_recording_new (page->options.palette, context);
  return vg_recording_get_draw (page->parts[part].recording);
}

VgPoint
vg_page_measure_part (const VgPage *page, VgPagePart part)
{
  const VgRecording *recording = page->parts[part].recording;
  VgBox ink = recording != NULL ? vg_recording_get_ink (recording) : (VgBox){ 0 };

  return (VgPoint){ ink.x1 - ink.x0, ink.y1 - ink.y0 };
}

void
vg_page_place_part (VgPage *page, VgPagePart part, VgPoint corner)
{
  if (page->parts[part].recording == NULL)
    return;

  VgBox ink = vg_recording_get_ink (page->parts[part].recording);
  page->parts[part].offset = (VgPoint){ corner.x - ink.x0, corner.y - ink.y0 };
}

gboolean
vg_page_record_drawing (VgPage *page, const VgArtwork *artwork, const VgRoom *room,
                        const VgContext *context, GError **error)
{
  if (vg_context_is_stopped (context, error))
    return FALSE;
  page->units = (VgUnits){ 0 };
  artwork->paint (begin_part (page, VG_PAGE_DRAWING, context), room, &page->units, artwork->data);
  return vg_recording_check (page->parts[VG_PAGE_DRAWING].recording, error);
}

void
vg_page_record_title (VgPage *page, double width, const VgContext *context)
{
  if (*page->title != '\0')
    paint_title (page, begin_part (page, VG_PAGE_TITLE, context), width);
}

void
vg_page_record_texts (VgPage *page, const VgArtwork *artwork, double width,
                      const VgContext *context)
{
  if (page->options.legend && artwork->paint_legend != NULL)
    artwork->paint_legend (begin_part (page, VG_PAGE_LEGEND, context), width, artwork->data);
  if (artwork->paint_caption != NULL)
    artwork->paint_caption (begin_part (page, VG_PAGE_CAPTION, context), width, artwork->data);
}

/* Type and margins keep their size as a drawing shrinks, so its ink is not in proportion to the
 * room: close in on the room that makes the ink fill the page. */
static gboolean
fit_drawing (VgPage *page, const VgArtwork *artwork, const VgContext *context, GError **error)
{
  gboolean natural = page->options.width <= 0;
  double width = (natural ? VG_MAX_PAGE_SIDE : page->options.width) - 2 * VG_PAGE_MARGIN;
  double height = VG_MAX_PAGE_SIDE - 40 * page->options.type_size;
  VgRoom room = { natural ? 0 : width, height, page->options.type_size,
                  vg_page_choose_resolution (&page->options,
                                             natural ? VG_USUAL_PAGE_WIDTH : width) };
  gboolean may_grow = !natural, measured = FALSE;

  for (int round = 0; round < MAX_FITTING_ROUNDS; round++)
    {
      if (!vg_page_record_drawing (page, artwork, &room, context, error))
        return FALSE;

      VgPoint ink = vg_page_measure_part (page, VG_PAGE_DRAWING);
      double excess = MAX (ink.x / width, ink.y / height);
      double resolution = vg_page_choose_resolution (&page->options, MAX (MAX (ink.x, ink.y), 1));

      if (!measured && room.resolution > 1.5 * resolution)
        room.resolution = resolution; /* A tall or large drawing would have too many pixels. */
      else if (excess > 1)
        {
          /* Each miss aims lower than the last, to get past a jump in the drawing's size. */
          double aim = 1 - 0.0005 * pow (3, MIN (round, 6));
          room.width = (room.width > 0 ? room.width : ink.x) / excess * aim;
          may_grow = FALSE;
        }
      else if (may_grow && round < 2 && excess < 0.995 && excess > 0.5)
        room.width += 0.98 * (1 - excess) * width;
      else
        break;
      measured = TRUE;
    }
  return TRUE;
}

/* Centres the parts one under another, and sizes the page from their ink. */
static void
stack_parts (VgPage *page)
{
  double y = VG_PAGE_MARGIN, gap = 0;

  page->width = page->options.width;
  for (VgPagePart part = 0; part < VG_N_PAGE_PARTS; part++)
    page->width = MAX (page->width, vg_page_measure_part (page, part).x + 2 * VG_PAGE_MARGIN);

  for (VgPagePart part = 0; part < VG_N_PAGE_PARTS; part++)
    {
      VgPoint size = vg_page_measure_part (page, part);

      if (size.y <= 0)
        continue;
      vg_page_place_part (page, part, (VgPoint){ (page->width - size.x) / 2, y + gap });
      y += gap + size.y;
      gap = page->options.type_size;
    }
  page->height = y + VG_PAGE_MARGIN;
}

static gboolean
lay_out_figure (VgPage *page, const VgArtwork *artwork, const VgContext *context, GError **error)
{
  double em = page->options.type_size;
  double width = page->options.width > 0 ? page->options.width - 2 * VG_PAGE_MARGIN
                                         : MIN (MIN_TEXT_WIDTH * em, VG_USUAL_PAGE_WIDTH);

  if (!fit_drawing (page, artwork, context, error))
    return FALSE;
  /* The half em is for letters that overhang their line. */
  width = MAX (width, vg_page_measure_part (page, VG_PAGE_DRAWING).x) - em / 2;
  vg_page_record_title (page, width, context);
  vg_page_record_texts (page, artwork, width, context);
  stack_parts (page);
  return TRUE;
}

static void
warn_of_text (VgPage *page, const char *font)
{
  g_autofree char *name = font != NULL ? g_utf8_make_valid (font, -1) : NULL;

  if (name != NULL && page->options.format == VG_FORMAT_TIKZ)
    vg_page_warn (page, _ ("TikZ takes the font of its document, so \"%s\" is not used."), name);
  else if (name != NULL && vg_families_find (name, NULL) == NULL)
    vg_page_warn (page, _ ("The font \"%s\" is not installed, so the figure is set in %s."), name,
                  VG_FONT_FAMILY);
  if (page->title_is_cut)
    vg_page_warn (page, _ ("The title is too long for the page and was cut. Shorten it, or "
                           "make the figure wider."));
}

static gboolean
check_size (VgPage *page, GError **error)
{
  VgPageOptions *options = &page->options;
  double side = MAX (page->width, page->height);

  for (VgPlacedPart *part = page->parts; part < page->parts + VG_N_PAGE_PARTS; part++)
    if (part->recording != NULL && !vg_recording_check (part->recording, error))
      return FALSE;
  if (!(side <= VG_MAX_PAGE_SIDE + 1))
    return vg_fail (
        error, VG_ERROR_LIMIT, 0,
        _ ("the figure does not fit a page of %.0f mm; choose a smaller area or smaller type"),
        VG_MAX_PAGE_SIDE / VG_POINTS_PER_MM);
  if (options->width > 0 && page->width > options->width + 0.5)
    vg_page_warn (
        page,
        _ ("The figure cannot be narrower than %.0f mm. Choose smaller type or fewer layers."),
        ceil (page->width / VG_POINTS_PER_MM));

  if (options->dpi == 0)
    options->dpi = (int) MIN (PRINT_DPI, USUAL_PNG_SIDE * VG_POINTS_PER_INCH / side);
  return options->format != VG_FORMAT_PNG
         || vg_raster_check_size (page->width, page->height, options->dpi / VG_POINTS_PER_INCH,
                                  error);
}

static char *
dup_line (const char *text)
{
  char *line = g_utf8_make_valid (text != NULL ? text : "", -1);

  g_strstrip (g_strdelimit (line, "\t\n\r", ' '));
  return line;
}

VgPage *
vg_page_new (const VgArtwork *artwork, const VgPageOptions *options, const VgContext *context,
             GError **error)
{
  g_autoptr (VgPage) page = g_new0 (VgPage, 1);

  page->title = dup_line (options->title);
  page->name = dup_line (*page->title != '\0' ? page->title : artwork->name);
  page->options = *options;
  page->options.title = page->title;
  page->options.font = vg_page_options_find_font (options);
  page->warnings = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  g_auto (VgTypefaceScope) scope = vg_typeface_use (vg_typeface_get (page->options.font));
  if (!(options->slide ? vg_page_lay_out_slide : lay_out_figure) (page, artwork, context, error))
    return NULL;
  page->units.origin.x += page->parts[VG_PAGE_DRAWING].offset.x;
  page->units.origin.y += page->parts[VG_PAGE_DRAWING].offset.y;
  warn_of_text (page, options->font);
  if (!check_size (page, error))
    return NULL;
  if (options->format == VG_FORMAT_TIKZ && !vg_tikz_check (page, context, error))
    return NULL;
  return g_steal_pointer (&page);
}

void
vg_page_free (VgPage *page)
{
  for (VgPlacedPart *part = page->parts; part < page->parts + VG_N_PAGE_PARTS; part++)
    g_clear_pointer (&part->recording, vg_recording_free);
  g_ptr_array_unref (page->warnings);
  g_free (page->title);
  g_free (page->name);
  g_free (page);
}

const VgPageOptions *
vg_page_get_options (const VgPage *page)
{
  return &page->options;
}

const char *
vg_page_get_name (const VgPage *page)
{
  return page->name;
}

gsize
vg_page_count_marks (const VgPage *page)
{
  return vg_recording_count_marks (page->parts[VG_PAGE_DRAWING].recording);
}

double
vg_page_get_width (const VgPage *page)
{
  return page->width;
}

double
vg_page_get_height (const VgPage *page)
{
  return page->height;
}

VgUnits
vg_page_get_units (const VgPage *page)
{
  return page->units;
}

const char *const *
vg_page_get_warnings (const VgPage *page)
{
  return (const char *const *) page->warnings->pdata;
}

void
vg_page_warn (VgPage *page, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (page->warnings, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

gboolean
vg_page_paint (const VgPage *page, VgDraw *draw, const VgContext *context, GError **error)
{
  g_auto (VgTypefaceScope) scope = vg_typeface_use (vg_typeface_get (page->options.font));

  for (const VgPlacedPart *part = page->parts; part < page->parts + VG_N_PAGE_PARTS; part++)
    if (part->recording != NULL
        && !vg_recording_replay (part->recording, part->offset, draw, context, error))
      return FALSE;
  return TRUE;
}
