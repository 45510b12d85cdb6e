/* The formulas that random games are made of. None fails at any node. An @ stands for one of the
 * coordinates besides x and y, or in a game that has none for the parameter `a`. */
#pragma once

static const char *const PAYOFFS[] = {
  "0",
  "1",
  "-1",
  "2",
  "-2",
  "3",
  "-3",
  "y",
  "-x",
  "x - y",
  "mover",
  "-mover",
  "a * mover",
  "(x + 2*y) % 5 - 2",
  "-y / 2",
  "if(x > y, a, -a)",
  "max(x, -y, 1) * mover",
  "1000000000",
};

static const char *const CONDITIONS[] = {
  "x + y >= a",
  "x == y",
  "x + y == a + 2",
  "(x + y) % 3 == 0",
  "x % 4 == 1 and y % 3 != 0",
  "abs(x - a) + abs(y - 2) &lt;= 2",
  "sqrt(x*x + y*y) == a + 1",
  "not (x &lt; 2 or y > a)",
  "y != 0 and x / y == 1",
  "x - 2*y",
};

/* Each is between 0 and 3 wherever it is asked. */
static const char *const STRIDES[] = {
  "x % 3",           "(x + y) % 4", "min(3, abs(y) / 2)",   "1 + mover",
  "if(x > y, 1, 2)", "a % 4",       "min(sqrt(abs(x)), 3)",
};

static const char *const COSTS[] = {
  "0", "0", "0", "1", "1", "2", "5", "abs(x)", "(x + y + @) % 3", "1 + mover", "abs(@)",
};

static const char *const REFUNDS[] = { "-1", "-3", "x - y", "2 * mover", "@" };

/* None is negative, for k and j from 0 to 3. */
static const char *const WEIGHTS[] = {
  "1",
  "2",
  "3",
  "0",
  "0.1",
  "0.8",
  "1/3",
  "0.001",
  "luck",
  "1 - luck",
  "1 - 0.7 - 0.3",
  "abs(x)",
  "abs(y) / 2",
  "1 + mover",
  "2^-abs(@)",
  "sqrt(a)",
  "exp(-abs(x - y))",
  "1.5 + sin(x)",
  "log(2 + abs(y))",
  "floor(abs(x) / 2)",
  "round(a / 4)",
};

static const char *const WEIGHTS_IN_J[] = {
  "j",
  "binomial(3, j) * luck^j * (1 - luck)^(3 - j)",
  "if(j == 1, 0.8, 0.1)",
  "1 / (1 + j)",
};

static const char *const WEIGHTS_IN_K[] = { "k", "1 - k / 3", "luck^k" };

static const char *const WEIGHTS_WITH_NAMES[] = { "few(x % 5)", "twice / 7", "near(x / 2, y)",
                                                  "abs(skew) * luck" };

/* In `shadow`, the argument stands in for the parameter that `near` uses. */
static const char DEFINITIONS[] =
    "  <!-- By row and column. -->\n"
    "  <table name=\"toll\">\n    3,  0, -2, 1\n    1;  4; 0;\t-1\n    0   2   2  -3\n  </table>\n"
    "  <table name=\"few\">2 0 3 1 1</table>\n"
    "  <define name=\"twice\" as=\"2 * a\"/>\n"
    "  <define name=\"skew\" as=\"x - y\"/>\n"
    "  <define name=\"near\" of=\"p, q\" as=\"abs(p - q) &lt;= a % 3\"/>\n"
    "  <define name=\"shadow\" of=\"a\" as=\"near(x, y)\"/>\n"
    "  <define name=\"turn\" of=\"q, p\" as=\"toll(p % 3, q % 4) + near(q, skew)\"/>\n";

/* Formulas for the games that have a feature. */
typedef struct
{
  const char *with_sheets[4], *with_names[6];
} Newer;

static const Newer NEWER_PAYOFFS = {
  { "@", "x - @", "y * @ % 5 - 2", "if(@ > 0, mover, @)" },
  { "turn(x, y)", "-2^(x % 3) + mover", "sign(skew) * twice", "gcd(x, y) - 2", "toll(@ % 3, x % 4)",
    "(-1)^abs(x + @) * 2^(y % 2)^2" },
};

static const Newer NEWER_CONDITIONS = {
  { "@ % 2 == 0 and x > 1", "x == @", "(x + y + @) % 4 == 0", "@ == 1" },
  { "near(x, @)", "shadow(y)", "xor(abs(x), abs(y), a) == 1", "binomial(x % 6, y) > 3",
    "x^2 + y^2 &lt; twice", "turn(@, x) > 1" },
};

static const Newer NEWER_STRIDES = {
  { "@ % 3", "(x + @) % 4", "@ > 0", "min(abs(@), 2)" },
  { "few(x % 5)", "few(0, @ % 5)", "xor(x % 4, y % 2)", "1 + sign(skew)", "binomial(3, y)",
    "(x % 2)^(y % 2)" },
};
