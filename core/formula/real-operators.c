#include "core/formula/real-operators.h"

/* The last row of Pascal's triangle that doubles can hold. */
#define LAST_ROW 1029

/* What the C library may lose in one of its functions. */
#define LIBRARY_ERROR 4

static VgReal
subtract (VgReal a, VgReal b)
{
  return vg_real_add (a, (VgReal){ -b.value, b.error });
}

static gboolean
is_whole (double value)
{
  return vg_value_is_whole (value)
         || fabs (value - round (value)) < VG_CANCELLED * MIN (fabs (value), 1e6);
}

static double
round_down (double value)
{
  return is_whole (value) ? round (value) : floor (value);
}

static VgReal
make_whole (double value)
{
  return (VgReal){ value, fabs (value) > 0x1p53 };
}

/* From a table, so that a family of n outcomes takes time in proportion to n. */
static VgReal
choose (double n, double k)
{
  static double halves[LAST_ROW + 1][LAST_ROW / 2 + 1];
  static gsize is_filled;
  double count = 1;

  if (k < 0 || k > n)
    return (VgReal){ 0 };
  k = MIN (k, n - k);
  if (n > LAST_ROW)
    {
      for (int i = 1; i <= (int) MIN (k, LAST_ROW + 1) && isfinite (count); i++)
        count *= (n - k + i) / i;
      return (VgReal){ count, 3 * k };
    }
  if (g_once_init_enter (&is_filled))
    {
      for (int row = 0; row <= LAST_ROW; row++)
        for (int i = 0; i <= row / 2; i++)
          halves[row][i] =
              i == 0 ? 1 : halves[row - 1][i - 1] + halves[row - 1][MIN (i, row - 1 - i)];
      g_once_init_leave (&is_filled, 1);
    }
  count = halves[(int) n][(int) k];
  return (VgReal){ count, count <= 0x1p53 ? 0 : n };
}

/* A whole exponent takes only products, which come out the same on every machine. */
static VgFault
raise_to (VgReal base, VgReal exponent, VgReal *result)
{
  double power = 1, square = base.value;

  if (base.value == 0 && exponent.value < 0)
    return VG_FAULT_DIVISION;
  if (!is_whole (exponent.value) || fabs (exponent.value) > 0x1p53)
    {
      power = pow (base.value, exponent.value);
      *result = (VgReal){ power, LIBRARY_ERROR };
      if (power != 0)
        result->error +=
            fabs (exponent.value) * base.error + fabs (log (fabs (power))) * exponent.error;
      return isnan (power) ? VG_FAULT_BASE : VG_FAULT_NONE;
    }

  int64_t times = (int64_t) (fabs (exponent.value) + 0.5);
  for (int64_t rest = times; rest > 0; rest /= 2)
    {
      power *= rest % 2 == 1 ? square : 1;
      square *= square;
    }
  *result =
      (VgReal){ exponent.value < 0 ? 1 / power : power,
                fabs (base.value) == 1 && base.error == 0 ? 0 : (double) times * (base.error + 1) };
  return VG_FAULT_NONE;
}

/* The result has the sign of @b, as with whole numbers. */
static VgReal
take_modulo (VgReal a, VgReal b)
{
  return subtract (a, vg_real_multiply (b, make_whole (round_down (a.value / b.value))));
}

/* @result is the sine or the cosine of @angle. That of pi is 0, like a sum that cancels. */
static VgReal
take_circular (double result, VgReal angle)
{
  if (result == 0 || fabs (result) < VG_CANCELLED * MIN (fabs (angle.value), 1e3))
    return (VgReal){ 0 };
  return (VgReal){ result, fabs (angle.value / result) * angle.error + LIBRARY_ERROR };
}

static VgFault
apply_to_whole (const VgTerm *term, VgReal a, VgReal b, VgReal *result)
{
  int64_t whole = 0;

  if (!is_whole (a.value) || !is_whole (b.value))
    return VG_FAULT_FRACTION;
  if (term->op == VG_OP_BINOMIAL)
    {
      *result = choose (round (a.value), round (b.value));
      return VG_FAULT_NONE;
    }
  if (MAX (fabs (a.value), fabs (b.value)) >= 0x1p63)
    return VG_FAULT_OVERFLOW;

  VgFault fault = vg_term_apply (term, llround (a.value), llround (b.value), &whole);
  *result = make_whole (fault == VG_FAULT_NONE ? (double) whole
                                               : round (fault == VG_FAULT_ROW ? a.value : b.value));
  return fault;
}

static VgFault
apply_unary (VgOp op, VgReal a, VgReal *result)
{
  double value = a.value;

  if ((op == VG_OP_SQRT && value < 0) || (op == VG_OP_LOG && value <= 0))
    return op == VG_OP_SQRT ? VG_FAULT_ROOT : VG_FAULT_LOGARITHM;
  if (op >= VG_OP_FLOOR && fabs (value) > 0x1p52)
    *result = a;
  else if (op == VG_OP_NEGATE || op == VG_OP_ABS)
    *result = (VgReal){ op == VG_OP_ABS ? fabs (value) : -value, a.error };
  else if (op == VG_OP_NOT || op == VG_OP_SIGN)
    *result = (VgReal){ op == VG_OP_NOT ? value == 0 : (value > 0) - (value < 0) };
  else if (op == VG_OP_SQRT)
    *result = (VgReal){ sqrt (value), a.error / 2 + 1 };
  else if (op == VG_OP_EXP)
    *result = (VgReal){ exp (value), fabs (value) * a.error + LIBRARY_ERROR };
  else if (op == VG_OP_LOG)
    *result = subtract (a, (VgReal){ 1 }).value == 0
                  ? (VgReal){ 0 }
                  : (VgReal){ log (value), a.error / fabs (log (value)) + LIBRARY_ERROR };
  else if (op == VG_OP_SIN || op == VG_OP_COS)
    *result = take_circular (op == VG_OP_SIN ? sin (value) : cos (value), a);
  else if (op == VG_OP_FLOOR)
    *result = make_whole (round_down (value));
  else if (op == VG_OP_ROUND)
    *result = make_whole (is_whole (2 * value) ? round (round (2 * value) / 2) : round (value));
  return VG_FAULT_NONE;
}

static VgFault
apply_binary (const VgTerm *term, VgReal a, VgReal b, VgReal *result)
{
  VgOp op = term->op;
  int64_t truth = 0;

  if ((op == VG_OP_DIVIDE || op == VG_OP_MODULO) && b.value == 0)
    return VG_FAULT_DIVISION;
  if (op == VG_OP_ADD || op == VG_OP_SUBTRACT)
    *result = op == VG_OP_ADD ? vg_real_add (a, b) : subtract (a, b);
  else if (op == VG_OP_MULTIPLY)
    *result = vg_real_multiply (a, b);
  else if (op == VG_OP_DIVIDE)
    *result = (VgReal){ a.value / b.value, a.error + b.error + 1 };
  else if (op == VG_OP_MODULO)
    *result = take_modulo (a, b);
  else if (op == VG_OP_POWER)
    return raise_to (a, b, result);
  else if (op == VG_OP_MIN || op == VG_OP_MAX)
    *result = (a.value < b.value) == (op == VG_OP_MIN) ? a : b;
  else if (op == VG_OP_OR || op == VG_OP_AND)
    *result =
        (VgReal){ op == VG_OP_OR ? a.value != 0 || b.value != 0 : a.value != 0 && b.value != 0 };
  else if (op <= VG_OP_AT_LEAST)
    {
      double difference = subtract (a, b).value;

      vg_op_apply (op, (difference > 0) - (difference < 0), 0, &truth);
      *result = (VgReal){ (double) truth };
    }
  else
    return apply_to_whole (term, a, b, result);
  return VG_FAULT_NONE;
}

VgFault
vg_term_apply_real (const VgTerm *term, VgReal a, VgReal b, VgReal *result)
{
  VgFault fault = vg_op_count_operands (term->op) == 1 ? apply_unary (term->op, a, result)
                                                       : apply_binary (term, a, b, result);

  return fault == VG_FAULT_NONE && !isfinite (result->value) ? VG_FAULT_REAL_OVERFLOW : fault;
}
