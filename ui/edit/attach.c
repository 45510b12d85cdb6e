#include "ui/edit/attach.h"

void
vg_edit_attach (VgWindow *window)
{
}
