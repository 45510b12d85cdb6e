/* An exercise: a box for each value that the sheet gives enough to work out, and the text that goes
 * with them. The answer key is laid out just as the sheet is. Any thread. */
#pragma once

#include "core/figure/givens.h"
#include "core/figure/painting.h"

/* Everything is borrowed. The figure has a solution, answered or not. */
typedef struct
{
  const VgGivens *givens;
  const VgFigure *figure;
  gboolean answered;
} VgExercise;

/* The axes of the figure's view, or plain ones if those would hide a coordinate. */
VgAxes vg_exercise_choose_axes (const VgFigure *figure, VgRect area);

/* The pitch that leaves room for handwriting, and the least at which the boxes are drawn. */
double vg_exercise_get_easy_pitch (const VgExercise *exercise, const VgViewport *viewport);
double vg_exercise_get_least_pitch (const VgExercise *exercise, const VgViewport *viewport);

/* Those of @sheet, as the group "blanks", with the answers in a group "answers" after it. */
void vg_exercise_paint (const VgExercise *exercise, VgSheet sheet, const VgViewport *viewport,
                        VgDraw *draw);

/* As the group "instructions": from (0, 0) down, in rows within @width. */
void vg_exercise_paint_instructions (const VgExercise *exercise, const VgViewport *viewport,
                                     double width, VgDraw *draw);

/* Likewise the moves of @game alone, in words. */
void vg_rules_paint (const VgGame *game, const VgViewport *viewport, double width, VgDraw *draw);
