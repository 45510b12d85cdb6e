#include "core/draw/page.h"

#include "core/base/error.h"
#include "core/draw/raster.h"
#include "core/draw/recording.h"
#include "core/draw/tikz.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_FITTING_ROUNDS 10
#define TITLE_SCALE 1.25
#define TITLE_LEADING 1.3
#define MAX_TITLE_LINES 6
#define MAX_TITLE_LINE_BYTES 600

/* A legend or a title under a narrow drawing may widen a page of no set width to this many ems. */
#define MIN_TEXT_WIDTH 30

#define PRINT_DPI 300
#define USUAL_PNG_SIDE 5000

/* Pixels along an embedded image: with more, a noisy heat map would make a file of many MB. */
#define EMBEDDED_IMAGE_SIDE 1200
#define TIKZ_IMAGE_SIDE 80

typedef enum
{
  PART_TITLE,
  PART_DRAWING,
  PART_LEGEND,
  N_PARTS,
} PartKind;

typedef struct
{
  VgRecording *recording; /* may be NULL */
  VgPoint offset;
} Part;

struct VgPage
{
  VgPageOptions options;
  char *title, *name;
  double width, height;
  VgUnits units;
  Part parts[N_PARTS];
  GPtrArray *warnings; /* of char *, NULL-terminated */
};

static double
get_ink_width (const VgRecording *recording)
{
  VgBox ink = vg_recording_get_ink (recording);
  return ink.x1 - ink.x0;
}

static double
get_ink_height (const VgRecording *recording)
{
  VgBox ink = vg_recording_get_ink (recording);
  return ink.y1 - ink.y0;
}

static double
choose_resolution (const VgPageOptions *options, double side)
{
  if (options->format == VG_FORMAT_TIKZ)
    return TIKZ_IMAGE_SIDE / side;
  if (options->format == VG_FORMAT_PNG)
    return MIN ((options->dpi > 0 ? options->dpi : PRINT_DPI) / VG_POINTS_PER_INCH,
                USUAL_PNG_SIDE / side);
  return EMBEDDED_IMAGE_SIDE / side;
}

static VgRecording *
record_drawing (VgPage *page, const VgArtwork *artwork, const VgRoom *room,
                const VgContext *context)
{
  Part *part = &page->parts[PART_DRAWING];

  g_clear_pointer (&part->recording, vg_recording_free);
  part->recording = vg_recording_new (page->options.palette, context);
  page->units = (VgUnits){ 0 };
  artwork->paint (vg_recording_get_draw (part->recording), room, &page->units, artwork->data);
  return part->recording;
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
                  choose_resolution (&page->options, natural ? VG_USUAL_PAGE_WIDTH : width) };
  gboolean may_grow = !natural, measured = FALSE;

  for (int round = 0; round < MAX_FITTING_ROUNDS; round++)
    {
      if (vg_context_is_stopped (context, error))
        return FALSE;

      VgRecording *recording = record_drawing (page, artwork, &room, context);
      if (!vg_recording_check (recording, error))
        return FALSE;

      double ink_width = get_ink_width (recording), ink_height = get_ink_height (recording);
      double excess = MAX (ink_width / width, ink_height / height);
      double resolution = choose_resolution (&page->options, MAX (MAX (ink_width, ink_height), 1));

      if (!measured && room.resolution > 1.5 * resolution)
        room.resolution = resolution; /* A tall or large drawing would have too many pixels. */
      else if (excess > 1)
        {
          /* Each miss aims lower than the last, to get past a jump in the drawing's size. */
          double aim = 1 - 0.0005 * pow (3, MIN (round, 6));
          room.width = (room.width > 0 ? room.width : ink_width) / excess * aim;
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

/* The end of the longest start of @text that fits @width: at a space if there is one. */
static const char *
find_line_end (const char *text, VgFont font, double width)
{
  const char *end = text, *space = NULL;

  while (*end != '\0' && end - text < MAX_TITLE_LINE_BYTES)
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

static void
paint_title (VgPage *page, VgDraw *draw, double width)
{
  VgTextStyle style = { { TITLE_SCALE * page->options.type_size, .bold = TRUE },
                        VG_ROLE_INK,
                        VG_ALIGN_CENTRE };
  const char *rest = page->title;

  vg_draw_begin_group (draw, "title");
  for (int row = 0; *rest != '\0'; row++)
    {
      const char *end = find_line_end (rest, style.font, width);
      gboolean cut = row == MAX_TITLE_LINES - 1 && *end != '\0';
      g_autofree char *line =
          cut ? vg_font_shorten (style.font, rest, width) : g_strndup (rest, end - rest);

      vg_draw_text (draw, (VgPoint){ 0, row * TITLE_LEADING * style.font.size }, line, style);
      if (cut)
        {
          vg_page_warn (page, _ ("The title is too long for the page and was cut. Shorten it, or "
                                 "make the figure wider."));
          break;
        }
      rest = end + strspn (end, " ");
    }
  vg_draw_end_group (draw);
}

static VgDraw *
begin_part (VgPage *page, PartKind kind, const VgContext *context)
{
  page->parts[kind].recording = vg_recording_new (page->options.palette, context);
  return vg_recording_get_draw (page->parts[kind].recording);
}

static void
record_texts (VgPage *page, const VgArtwork *artwork, const VgContext *context)
{
  double em = page->options.type_size;
  double width = page->options.width > 0 ? page->options.width - 2 * VG_PAGE_MARGIN
                                         : MIN (MIN_TEXT_WIDTH * em, VG_USUAL_PAGE_WIDTH);

  /* The half em is for letters that overhang their line. */
  width = MAX (width, get_ink_width (page->parts[PART_DRAWING].recording)) - em / 2;
  if (*page->title != '\0')
    paint_title (page, begin_part (page, PART_TITLE, context), width);
  if (page->options.legend && artwork->paint_legend != NULL)
    artwork->paint_legend (begin_part (page, PART_LEGEND, context), width, artwork->data);
}

/* Centres the parts one under another, and sizes the page from their ink. */
static void
stack_parts (VgPage *page)
{
  double y = VG_PAGE_MARGIN, gap = 0;

  page->width = page->options.width;
  for (Part *part = page->parts; part < page->parts + N_PARTS; part++)
    if (part->recording != NULL)
      page->width = MAX (page->width, get_ink_width (part->recording) + 2 * VG_PAGE_MARGIN);

  for (Part *part = page->parts; part < page->parts + N_PARTS; part++)
    if (part->recording != NULL && get_ink_height (part->recording) > 0)
      {
        VgBox ink = vg_recording_get_ink (part->recording);

        part->offset = (VgPoint){ (page->width - ink.x0 - ink.x1) / 2, y + gap - ink.y0 };
        y = part->offset.y + ink.y1;
        gap = page->options.type_size;
      }
  page->height = y + VG_PAGE_MARGIN;
  page->units.origin.x += page->parts[PART_DRAWING].offset.x;
  page->units.origin.y += page->parts[PART_DRAWING].offset.y;
}

static gboolean
check_size (VgPage *page, GError **error)
{
  VgPageOptions *options = &page->options;
  double side = MAX (page->width, page->height);

  for (Part *part = page->parts; part < page->parts + N_PARTS; part++)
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
  page->warnings = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  if (!fit_drawing (page, artwork, context, error))
    return NULL;
  record_texts (page, artwork, context);
  stack_parts (page);
  if (!check_size (page, error))
    return NULL;
  if (options->format == VG_FORMAT_TIKZ && !vg_tikz_check (page, context, error))
    return NULL;
  return g_steal_pointer (&page);
}

void
vg_page_free (VgPage *page)
{
  for (Part *part = page->parts; part < page->parts + N_PARTS; part++)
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
  return vg_recording_count_marks (page->parts[PART_DRAWING].recording);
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
  for (const Part *part = page->parts; part < page->parts + N_PARTS; part++)
    if (part->recording != NULL
        && !vg_recording_replay (part->recording, part->offset, draw, context, error))
      return FALSE;
  return TRUE;
}
