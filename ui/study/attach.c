#include "ui/study/attach.h"

void
vg_study_attach (VgWindow *window)
{
}
