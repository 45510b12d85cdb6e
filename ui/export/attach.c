#include "ui/export/attach.h"

void
vg_export_attach (VgWindow *window)
{
}
