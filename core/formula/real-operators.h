/* What each term of a program does to real numbers. */
#pragma once

#include "core/formula/real.h"

/* A sum smaller than this share of its larger operand is 0. Comparing, rounding down and asking for
 * a whole number go by the same rule, so that floor(0.3 / 0.1) is 3. */
#define VG_CANCELLED 1e-12

static inline VgReal
vg_real_add (VgReal a, VgReal b)
{
  double sum = a.value + b.value, first = fabs (a.value), second = fabs (b.value);

  if (sum == 0 || fabs (sum) < VG_CANCELLED * MAX (first, second))
    return (VgReal){ 0 };
  if (a.error + b.error == 0)
    return (VgReal){ sum, sum - a.value != b.value || sum - b.value != a.value };
  return (VgReal){ sum, first / fabs (sum) * a.error + second / fabs (sum) * b.error + 1 };
}

static inline VgReal
vg_real_multiply (VgReal a, VgReal b)
{
  return (VgReal){ a.value * b.value, a.error + b.error + 1 };
}

/* One operator of one or two operands that are free of faults. With a fault of a table, *@result is
 * the index at fault. */
VgFault vg_term_apply_real (const VgTerm *term, VgReal a, VgReal b, VgReal *result);
