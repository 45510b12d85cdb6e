#include "ui/export/source.h"

struct VgSource
{
  VgArtwork artwork; /* `paint` is NULL for a document */
  GDestroyNotify free;
  VgGame *game;
  GError *fault; /* of the scene's values */
  VgSolution *solution, *reference;
  VgCache *cache;
  VgWorkings *workings;
  GArray *overlays;
  GPtrArray *notes, *curves;
  /* The last diagram is kept, so that a new width or style costs no analysis. */
  VgDiagram *diagram;
  VgDiagramOptions options;
};

VgSource *
vg_source_new_for_document (VgDocument *document, const VgScene *scene)
{
  VgSource *source = g_atomic_rc_box_new0 (VgSource);
  g_auto (VgContents) contents = vg_document_dup_contents (document);
  const VgGame *shown = vg_document_get_game (document);
  const VgWorkings *workings = vg_document_get_workings (document);
  GArray *overlays = scene == NULL ? vg_document_get_overlays (document) : NULL;

  source->game = scene != NULL ? vg_scene_dup_game (scene, contents.game, &source->fault) : NULL;
  if (source->game == NULL)
    source->game = vg_game_ref (shown);
  source->notes = vg_lecture_dup_notes (contents.lecture,
                                        scene != NULL ? scene : vg_document_get_scene (document));
  source->curves = vg_lecture_dup_curves (contents.lecture,
                                          scene != NULL ? scene : vg_document_get_scene (document));
  source->reference = vg_solution_ref (vg_document_get_reference (document));
  source->overlays = overlays != NULL ? g_array_ref (overlays) : NULL;
  if (!vg_game_is_set_alike (source->game, shown))
    return source;
  source->solution = vg_solution_ref (vg_document_get_solution (document));
  source->cache = vg_cache_ref (vg_document_get_cache (document));
  source->workings = workings != NULL ? vg_workings_ref (workings) : NULL;
  return source;
}

VgDiagramOptions
vg_source_get_screen (VgDocument *document)
{
  const VgGame *game = vg_document_get_game (document);
  const VgScene *scene = vg_document_get_scene (document);

  return (VgDiagramOptions){ vg_document_get_shown_view (document),
                             scene != NULL ? vg_scene_get_area (scene, game) : game->lattice };
}

const VgGame *
vg_source_get_game (const VgSource *source)
{
  return source->game;
}

gboolean
vg_source_awaits_overlay (VgDocument *document)
{
  return vg_view_shows (vg_document_get_view (document), VG_LAYER_OVERLAY)
         && vg_document_get_overlays (document) == NULL
         && (vg_document_get_solve_state (document) == VG_SOLVE_RUNNING
             || vg_document_get_activity (document) != NULL);
}

VgSource *
vg_source_new_for_artwork (const VgArtwork *artwork, GDestroyNotify free)
{
  VgSource *source = g_atomic_rc_box_new0 (VgSource);

  source->artwork = *artwork;
  source->free = free;
  return source;
}

static void
clear_source (VgSource *source)
{
  if (source->free != NULL)
    source->free (source->artwork.data);
  g_clear_pointer (&source->diagram, vg_diagram_free);
  g_clear_pointer (&source->notes, g_ptr_array_unref);
  g_clear_pointer (&source->curves, g_ptr_array_unref);
  g_clear_pointer (&source->overlays, g_array_unref);
  g_clear_pointer (&source->workings, vg_workings_unref);
  g_clear_pointer (&source->reference, vg_solution_unref);
  g_clear_pointer (&source->cache, vg_cache_unref);
  g_clear_pointer (&source->solution, vg_solution_unref);
  g_clear_error (&source->fault);
  g_clear_pointer (&source->game, vg_game_unref);
}

VG_DEFINE_SHARED (VgSource, vg_source, clear_source)

static gboolean
update_diagram (VgSource *source, const VgDiagramOptions *options, const VgContext *context,
                GError **error)
{
  if (source->diagram != NULL && vg_view_equal (&options->view, &source->options.view)
      && vg_rect_equal (options->area, source->options.area)
      && options->blanks == source->options.blanks)
    return TRUE;

  g_autoptr (VgGame) game = vg_game_with_area (source->game, options->area);
  gboolean grown = !vg_rect_equal (game->lattice, source->game->lattice);
  VgDiagramRequest request = {
    .game = game,
    .options = options,
    .solution = grown ? NULL : source->solution,
    .cache = source->cache,
    .reference = source->reference,
    .overlays = source->overlays,
    .previous = source->workings,
    .notes = source->notes,
    .curves = source->curves,
  };

  g_clear_pointer (&source->diagram, vg_diagram_free);
  source->options = *options;
  source->diagram = vg_diagram_new (&request, context, error);
  if (source->diagram == NULL)
    return FALSE;
  if (!grown && vg_diagram_get_workings (source->diagram) != NULL)
    {
      g_clear_pointer (&source->workings, vg_workings_unref);
      source->workings = vg_workings_ref (vg_diagram_get_workings (source->diagram));
    }
  return TRUE;
}

VgPage *
vg_source_lay_out (VgSource *source, const VgDiagramOptions *diagram, const VgPageOptions *page,
                   const VgContext *context, GError **error)
{
  if (source->artwork.paint != NULL)
    return vg_page_new (&source->artwork, page, context, error);
  if (source->fault != NULL)
    {
      g_propagate_error (error, g_error_copy (source->fault));
      return NULL;
    }
  if (!update_diagram (source, diagram, context, error))
    return NULL;
  return vg_diagram_lay_out (source->diagram, page, context, error);
}
