/* Running a program in real numbers. Every number carries a bound on what rounding has done to it.
 * Any thread. */
#pragma once

#include "core/formula/program.h"

/* The most that one rounding changes a number, as a share of it. */
#define VG_ROUNDING 0x1p-53

typedef struct
{
  double value;
  double error; /* as a share of the value, in units of VG_ROUNDING */
} VgReal;

/* @program is one of vg_program_new_real(). It fails as vg_program_run() does. */
gboolean vg_program_run_real (const VgProgram *program, VgState state, VgMember member,
                              VgReal *result, GError **error);

/* The value at any point of the plane, on @sheet and with E to move; NAN where it fails. */
double vg_program_run_at (const VgProgram *program, double x, double y, VgSheet sheet);

/* Gives the results of vg_program_run_real(), but NAN for the lanes that meet a fault, even in an
 * operand that is not needed. */
void vg_program_run_real_lanes (const VgProgram *program, const VgLanes *lanes, VgMember member,
                                double *values, double *errors);
