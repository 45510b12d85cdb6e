#include "ui/lecture/attach.h"

#include "ui/lecture/curves-panel.h"
#include "ui/lecture/note-editor.h"
#include "ui/lecture/presenter.h"
#include "ui/lecture/scenes-popover.h"

void
vg_lecture_attach (VgWindow *window)
{
  vg_presenter_attach (window);
  vg_scenes_popover_attach (window);
  vg_note_editor_attach (window);
  vg_curves_panel_attach (window);
}
