#include "ui/analysis/attach.h"

void
vg_analysis_attach (VgWindow *window)
{
}
