/* A page of a fixed shape. The title is at the top, and the drawing takes all the room that the
 * texts leave it: they stand beside a tall drawing and under a wide one. */
#include "core/draw/page-private.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN_SHARE 0.02 /* of the width */

/* Shares of the body: the least, the usual and the most width of a column of texts, and the most
 * height that texts under the drawing may take. */
#define LEAST_COLUMN 0.24
#define USUAL_COLUMN 0.3
#define MOST_COLUMN 0.42
#define MOST_FOOT 0.25

#define MAX_FITTING_ROUNDS 8
#define MAX_SHRINKINGS 12
#define SHRINKING 0.88

typedef struct
{
  VgPage *page;
  const VgArtwork *artwork;
  VgBox body; /* under the title */
  const VgContext *context;
  GError **error;
} Slide;

/* Ink may overshoot its room, so each round takes the overshoot off. */
static gboolean
fit_drawing (const Slide *slide, double width, double height)
{
  const VgPageOptions *options = &slide->page->options;
  VgRoom room = { width, height, options->type_size,
                  vg_page_choose_resolution (options, MAX (width, height)) };

  for (int round = 0; round < MAX_FITTING_ROUNDS; round++)
    {
      if (!vg_page_record_drawing (slide->page, slide->artwork, &room, slide->context,
                                   slide->error))
        return FALSE;

      VgPoint ink = vg_page_measure_part (slide->page, VG_PAGE_DRAWING);
      double aim = 1 - 0.001 * pow (2, round);
      if (ink.x <= width && ink.y <= height)
        break;
      room.width *= ink.x > width ? aim * width / ink.x : 1;
      room.height *= ink.y > height ? aim * height / ink.y : 1;
    }
  return TRUE;
}

/* The size of the legend and the caption, one under the other. */
static VgPoint
record_texts (const Slide *slide, double width)
{
  double em = slide->page->options.type_size;

  vg_page_record_texts (slide->page, slide->artwork, width - em / 2, slide->context);

  VgPoint legend = vg_page_measure_part (slide->page, VG_PAGE_LEGEND);
  VgPoint caption = vg_page_measure_part (slide->page, VG_PAGE_CAPTION);
  return (VgPoint){ MAX (legend.x, caption.x),
                    legend.y + caption.y + (legend.y > 0 && caption.y > 0 ? em : 0) };
}

/* Centres the drawing and the texts in the body. FALSE if they do not fit it. */
static gboolean
place (const Slide *slide, VgPoint texts, gboolean beside)
{
  VgPage *page = slide->page;
  VgBox body = slide->body;
  VgPoint drawing = vg_page_measure_part (page, VG_PAGE_DRAWING);
  VgPoint middle = { (body.x0 + body.x1) / 2, (body.y0 + body.y1) / 2 };
  double gap = texts.y > 0 ? page->options.type_size : 0;
  VgPoint all = beside ? (VgPoint){ drawing.x + gap + texts.x, MAX (drawing.y, texts.y) }
                       : (VgPoint){ MAX (drawing.x, texts.x), drawing.y + gap + texts.y };
  VgPoint corner = { middle.x + all.x / 2 - texts.x, middle.y - texts.y / 2 };

  if (!beside)
    corner = (VgPoint){ middle.x - texts.x / 2, middle.y + all.y / 2 - texts.y };
  vg_page_place_part (page, VG_PAGE_DRAWING,
                      (VgPoint){ middle.x - (beside ? all.x : drawing.x) / 2,
                                 middle.y - (beside ? drawing.y : all.y) / 2 });
  vg_page_place_part (page, VG_PAGE_LEGEND, corner);
  corner.y += texts.y - vg_page_measure_part (page, VG_PAGE_CAPTION).y;
  vg_page_place_part (page, VG_PAGE_CAPTION, corner);
  return all.x <= body.x1 - body.x0 + 0.5 && all.y <= body.y1 - body.y0 + 0.5;
}

/* The texts follow the drawing as it was last painted, so they are recorded again after each fit.
 */
static gboolean
arrange (const Slide *slide, gboolean *fits)
{
  double width = slide->body.x1 - slide->body.x0, height = slide->body.y1 - slide->body.y0;
  double gap = slide->page->options.type_size;

  if (!fit_drawing (slide, width, height))
    return FALSE;

  double spare = width - vg_page_measure_part (slide->page, VG_PAGE_DRAWING).x - gap;
  double foot = record_texts (slide, width).y;
  double column = CLAMP (spare, LEAST_COLUMN * width, USUAL_COLUMN * width);

  if (foot == 0 || (spare < 0.8 * LEAST_COLUMN * width && foot <= MOST_FOOT * height))
    {
      if (foot > 0 && !fit_drawing (slide, width, height - foot - gap))
        return FALSE;
      *fits = place (slide, record_texts (slide, width), FALSE);
      return TRUE;
    }
  if (record_texts (slide, column).y > height)
    column = MOST_COLUMN * width;
  if (column > spare && !fit_drawing (slide, width - column - gap, height))
    return FALSE;
  /* The whole column counts, so that the drawing keeps its place from one slide to the next. */
  VgPoint texts = record_texts (slide, column);
  *fits = place (slide, (VgPoint){ MAX (texts.x, column), texts.y }, TRUE);
  return TRUE;
}

gboolean
vg_page_lay_out_slide (VgPage *page, const VgArtwork *artwork, const VgContext *context,
                       GError **error)
{
  double margin = MARGIN_SHARE * page->options.width, type_size = page->options.type_size;
  gboolean fits = FALSE;

  page->width = page->options.width;
  page->height = page->width / VG_SLIDE_ASPECT;
  /* The page cannot grow, so what is too much for it is set in smaller type. */
  for (int round = 0; !fits && round < MAX_SHRINKINGS; round++)
    {
      Slide slide = { page, artwork,
                      vg_box_grow ((VgBox){ 0, 0, page->width, page->height }, -margin), context,
                      error };

      page->options.type_size = MIN (type_size, page->height / 12) * pow (SHRINKING, round);
      vg_page_record_title (page, page->width - 2 * margin - page->options.type_size, context);

      VgPoint title = vg_page_measure_part (page, VG_PAGE_TITLE);
      vg_page_place_part (page, VG_PAGE_TITLE, (VgPoint){ (page->width - title.x) / 2, margin });
      slide.body.y0 += title.y > 0 ? title.y + page->options.type_size / 4 : 0;
      if (!arrange (&slide, &fits))
        return FALSE;
    }
  return fits
         || vg_fail (error, VG_ERROR_LIMIT, 0,
                     _ ("the figure does not fit a slide; choose a smaller area or fewer layers"));
}
