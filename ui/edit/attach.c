#include "ui/edit/attach.h"

#include "ui/edit/actions.h"
#include "ui/edit/field.h"
#include "ui/edit/game-page.h"
#include "ui/edit/handles.h"
#include "ui/edit/hints-button.h"
#include "ui/edit/moves-page.h"
#include "ui/edit/parameter-row.h"
#include "ui/edit/regions-page.h"
#include "ui/edit/splitting.h"
#include "ui/edit/tip-handles.h"
#include "ui/edit/tools.h"

#include <glib/gi18n.h>

static const struct
{
  const char *group, *title, *action, *accelerator;
} shortcuts[] = {
  { N_ ("Drawing"), N_ ("Brush"), "win.shape::brush", "b" },
  { N_ ("Drawing"), N_ ("Line"), "win.shape::line", "l" },
  { N_ ("Drawing"), N_ ("Rectangle"), "win.shape::rectangle", "r" },
  { N_ ("Drawing"), N_ ("Draw at the selected node"), NULL, "space" },
  { N_ ("Drawing"), N_ ("Begin a band of rows"), NULL, "<Shift>space" },
  { N_ ("Drawing"), N_ ("Begin a band of columns"), NULL, "<Control>space" },
  { N_ ("Drawing"), N_ ("Show the hints"), "win.hints", "h" },
  { N_ ("Vectograms"), N_ ("Go to the pad"), "win.focus-pad", "<Control>m" },
  { N_ ("Vectograms"), N_ ("Add a move at the cursor"), NULL, "space" },
  { N_ ("Vectograms"), N_ ("Move the selected tip"), NULL, "<Shift>Left <Shift>Right" },
  { N_ ("Vectograms"), N_ ("Select the next move"), NULL, "Page_Down" },
  { N_ ("Vectograms"), N_ ("Delete the selected move"), NULL, "Delete" },
  { N_ ("Vectograms"), N_ ("Rename the vectogram"), "win.rename-vectogram", "F2" },
  { N_ ("Vectograms"), N_ ("Duplicate the vectogram"), "win.duplicate-vectogram", "<Control>d" },
};

void
vg_edit_attach (VgWindow *window)
{
  VgEditor *editor = vg_editor_new (window);

  g_type_ensure (VG_TYPE_FIELD);
  g_type_ensure (VG_TYPE_PROBLEM);
  vg_edit_add_actions (editor);
  vg_edit_add_splitting (editor);
  vg_edit_add_tools (editor);
  vg_edit_add_handles (editor);
  vg_edit_add_tip_handles (editor);
  vg_window_add_page (window, "moves", _ ("Moves"), "vg-moves-symbolic", 10,
                      vg_moves_page_new (editor));
  vg_window_add_page (window, "regions", _ ("Regions"), "vg-regions-symbolic", 15,
                      vg_regions_page_new (editor));
  vg_window_add_page (window, "game", _ ("Game"), "vg-game-symbolic", 20,
                      vg_game_page_new (editor));
  vg_window_add_strip (window, vg_parameter_strip_new (editor));
  vg_window_add_status_widget (window, vg_hints_button_new (editor));
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    vg_window_add_shortcut (window, _ (shortcuts[i].group), _ (shortcuts[i].title),
                            shortcuts[i].action, shortcuts[i].accelerator);
}
