#include "tests/export/sampler.h"

static void
paint_sampler (VgDraw *draw, const VgRoom *room, VgUnits *units, gpointer label)
{
  double unit = (room->width > 0 ? room->width : 400) / 10;
  VgTextStyle style = { { room->type_size }, VG_ROLE_INK, VG_ALIGN_RIGHT };
  guint32 pixels[] = { 0xFFCC3300, 0xFFCC3300, 0, 0xFF0033CC, 0xFF33CC00, 0xFF777777 };

  *units = (VgUnits){ { 0, 6 * unit }, unit };
  vg_draw_begin_group (draw, "shapes");
  vg_draw_image (draw, (VgBox){ 0, 0, 3 * unit, 2 * unit }, &(VgImage){ 3, 2, pixels });
  vg_draw_rect (draw, (VgBox){ 4 * unit, 0, 6 * unit, unit }, VG_ROLE_E_TINT,
                (VgPen){ VG_ROLE_E, 1 });
  vg_draw_polygon (draw, (VgPoint[]){ { 7 * unit, 0 }, { 9 * unit, 0 }, { 8 * unit, unit } }, 3,
                   VG_ROLE_WALL, VG_PEN_NONE);
  vg_draw_polyline (
      draw, (VgPoint[]){ { 0, 2.5 * unit }, { 5 * unit, 2.5 * unit }, { 5 * unit, 1.5 * unit } }, 3,
      (VgPen){ VG_ROLE_INK, 1.5, VG_DASH_DASH_DOT });
  for (int y = 1; y <= 3; y++)
    for (int x = 1; x <= 4; x++)
      vg_draw_circle (draw, (VgPoint){ x * unit, (6 - y) * unit }, 2, VG_ROLE_INK, VG_PEN_NONE);
  vg_draw_circle (draw, (VgPoint){ 7 * unit, 4 * unit }, unit / 2, VG_ROLE_NONE,
                  (VgPen){ VG_ROLE_INK, 2 });
  vg_draw_end_group (draw);

  vg_draw_begin_group (draw, "strays");
  vg_draw_arrow (draw, (VgPoint){ 8 * unit, 2 * unit }, (VgPoint){ 12 * unit, -unit },
                 (VgPen){ VG_ROLE_E, 2 });
  vg_draw_arrow (draw, (VgPoint){ 8 * unit, 3 * unit }, (VgPoint){ 9 * unit, 8 * unit },
                 (VgPen){ VG_ROLE_P, 2, VG_DASH_DASHED });
  vg_draw_text (draw, (VgPoint){ 0, 4 * unit }, "−999999999", style);
  style.align = VG_ALIGN_LEFT;
  if (label != NULL)
    vg_draw_text (draw, (VgPoint){ 0, 9 * unit }, label, style);
  vg_draw_end_group (draw);
}

static void
paint_legend (VgDraw *draw, double width, gpointer label)
{
  vg_draw_begin_group (draw, "legend");
  vg_draw_text (draw, (VgPoint){ 0, 9 }, "≥ 37 ∞", (VgTextStyle){ { 9, .bold = TRUE }, VG_ROLE_P });
  vg_draw_end_group (draw);
}

VgArtwork
get_sampler (const char *label)
{
  return (VgArtwork){ paint_sampler, paint_legend, (gpointer) label };
}

VgPage *
lay_out_sampler (const char *label, const VgPageOptions *options)
{
  g_autoptr (GError) error = NULL;
  VgArtwork sampler = get_sampler (label);
  VgPage *page = vg_page_new (&sampler, options, NULL, &error);

  g_assert_no_error (error);
  return page;
}
