/* The flag --curve, of the commands that draw. */
#pragma once

#include "app/command.h"
#include "core/view/curve.h"

/* Reads @texts, which may be NULL and which it frees, into an array of VgKnownCurve. */
GPtrArray *vg_curve_flag_read (GStrv texts, GError **error);

/* Says in *@error that it concerns @curve. Returns FALSE. */
gboolean vg_curve_flag_blame (const VgKnownCurve *curve, GError **error);
