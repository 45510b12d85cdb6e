#include "core/formula/operators.h"

VgFault
vg_op_power (int64_t base, int64_t exponent, int64_t *result)
{
  int64_t power = 1;

  if (exponent < 0)
    return VG_FAULT_EXPONENT;
  for (; exponent > 0; exponent /= 2)
    if ((exponent % 2 == 1 && __builtin_mul_overflow (power, base, &power))
        || (exponent > 1 && __builtin_mul_overflow (base, base, &base)))
      return VG_FAULT_OVERFLOW;
  *result = power;
  return VG_FAULT_NONE;
}

static uint64_t
find_divisor (uint64_t a, uint64_t b)
{
  while (b != 0)
    {
      uint64_t rest = a % b;
      a = b;
      b = rest;
    }
  return a;
}

VgFault
vg_op_gcd (int64_t a, int64_t b, int64_t *result)
{
  uint64_t divisor =
      find_divisor (a < 0 ? -(uint64_t) a : (uint64_t) a, b < 0 ? -(uint64_t) b : (uint64_t) b);

  if (divisor > INT64_MAX)
    return VG_FAULT_OVERFLOW;
  *result = (int64_t) divisor;
  return VG_FAULT_NONE;
}

/* Each step is a smaller coefficient, at least twice the last. Dividing first keeps it from
 * overflowing unless the result does. */
VgFault
vg_op_binomial (int64_t n, int64_t k, int64_t *result)
{
  int64_t count = k >= 0 && k <= n, fewer = count == 1 ? MIN (k, n - k) : 0;

  for (int64_t i = 1; i <= fewer; i++)
    {
      int64_t common = (int64_t) find_divisor ((uint64_t) count, (uint64_t) i);
      if (__builtin_mul_overflow (count / common, (n - fewer + i) / (i / common), &count))
        return VG_FAULT_OVERFLOW;
    }
  *result = count;
  return VG_FAULT_NONE;
}
