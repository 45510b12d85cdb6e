#pragma once

#include <stdint.h>

/* Solves Wythoff's game on 0..@n, and finds all its lengths, stages and Grundy values. It returns
 * the last stage, and exits on failure. */
int64_t vg_bench_count_wythoff (int n);
