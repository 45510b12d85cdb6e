#include "core/document/slides.h"

#include "core/document/fitting.h"
#include "core/draw/pdf.h"
#include "core/view/spoilers.h"

#include <glib/gi18n.h>

struct VgSlides
{
  VgPdf *pdf;
  GPtrArray *warnings;  /* of char *, NULL-terminated */
  VgSolution *solution; /* the last that was needed */
  VgCache *cache;
};

VgDiagramOptions
vg_scene_get_diagram (const VgScene *scene, const VgGame *game, const VgView *file_view)
{
  VgDiagramOptions options = { vg_scene_get_view (scene, file_view),
                               vg_scene_get_area (scene, game), scene->blanks };

  if (scene->blanks != VG_BLANKS_NONE)
    vg_view_make_exercise (&options.view);
  vg_view_complete_overlay (&options.view, game);
  return options;
}

VgPageOptions
vg_scene_get_page (const VgScene *scene, const VgGame *game)
{
  VgPageOptions page = scene->page;

  page.title = page.title != NULL ? page.title : game->title;
  return page;
}

VgPageOptions
vg_scene_get_slide (const VgScene *scene)
{
  VgPageOptions page = scene->page;

  page.title = page.title != NULL && *page.title != '\0' ? page.title : scene->name;
  vg_page_options_make_slide (&page, 0);
  return page;
}

VgSlides *
vg_slides_new (const char *title)
{
  VgSlides *slides = g_new0 (VgSlides, 1);

  slides->pdf = vg_pdf_new (title);
  slides->warnings = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  return slides;
}

static void
drop_solution (VgSlides *slides)
{
  g_clear_pointer (&slides->cache, vg_cache_unref);
  g_clear_pointer (&slides->solution, vg_solution_unref);
}

void
vg_slides_free (VgSlides *slides)
{
  drop_solution (slides);
  vg_pdf_free (slides->pdf);
  g_ptr_array_unref (slides->warnings);
  g_free (slides);
}

/* The whole lattice is settled, as it is in the window, so the solution serves any scene. */
static gboolean
lend_solution (VgSlides *slides, VgDiagramRequest *request, const VgContext *context,
               GError **error)
{
  VgSolveOptions solve = request->solve != NULL ? *request->solve : (VgSolveOptions){ 0 };

  if (!vg_diagram_needs_solution (request->options))
    return TRUE;
  if (slides->solution == NULL
      || !vg_game_is_set_alike (vg_solution_get_game (slides->solution), request->game))
    {
      drop_solution (slides);
      solve.area = NULL;
      solve.goal = VG_GOAL_MOVES;
      slides->solution = vg_solve (request->game, &solve, context, error);
      if (slides->solution == NULL)
        return FALSE;
      slides->cache = vg_cache_new (slides->solution, &solve);
    }
  request->solution = slides->solution;
  request->cache = slides->cache;
  return TRUE;
}

gboolean
vg_slides_add (VgSlides *slides, const char *name, const VgDiagramRequest *request,
               const VgPageOptions *options, const VgContext *context, GError **error)
{
  VgDiagramRequest solved = *request;
  g_autoptr (VgDiagram) diagram = lend_solution (slides, &solved, context, error)
                                      ? vg_diagram_new (&solved, context, error)
                                      : NULL;
  g_autoptr (VgPage) page =
      diagram != NULL ? vg_diagram_lay_out (diagram, options, context, error) : NULL;

  if (page == NULL || !vg_pdf_add (slides->pdf, page, name, context, error))
    {
      g_prefix_error (error, _ ("in the scene “%s”, "), name);
      return FALSE;
    }
  for (const char *const *warning = vg_page_get_warnings (page); *warning != NULL; warning++)
    g_ptr_array_add (slides->warnings, g_strdup_printf (_ ("Scene “%s”: %s"), name, *warning));
  return TRUE;
}

const char *const *
vg_slides_get_warnings (const VgSlides *slides)
{
  return (const char *const *) slides->warnings->pdata;
}

gboolean
vg_slides_write (VgSlides *slides, VgOutput *output, GError **error)
{
  return vg_pdf_write (slides->pdf, output, error);
}
