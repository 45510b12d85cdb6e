"""No click or drag is lost, however late the display answers or the picture comes."""

import os
import subprocess

from harness import WindowTest, xdotool

BARE = '<game version="1"><lattice x="0..16" y="0..14"/></game>'

DENSE = """<game version="1"><lattice x="0..200" y="0..200" open=""/><terminal x="0" payoff="5"/>
<vectogram name="v" player="both"><move dx="-1"/><move dx="-1" dy="1"/><move dx="-2" dy="-1"/>
</vectogram><zone vectogram="v"/><view show="regions moves"/></game>"""

# Delays GTK's question of where the pointer is, as a busy machine does now and then.
DELAY = """
#include <X11/extensions/XInput2.h>
#include <dlfcn.h>
#include <unistd.h>

Bool XIQueryPointer (Display *display, int device, Window window, Window *root, Window *child,
                     double *root_x, double *root_y, double *x, double *y, XIButtonState *buttons,
                     XIModifierState *modifiers, XIGroupState *group)
{
  __typeof__ (XIQueryPointer) *ask = dlsym (dlopen ("libXi.so.6", RTLD_NOW), "XIQueryPointer");
  if (access ("busy", F_OK) == 0)
    usleep (80000);
  return ask (display, device, window, root, child, root_x, root_y, x, y, buttons, modifiers,
              group);
}
"""


class Clicks(WindowTest):
    def test_a_tap_selects_on_a_busy_machine(self):
        library = self.folder / "delay.so"
        subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-", "-o", library], input=DELAY,
                       text=True, check=True)
        app = self.start(self.game("bare", BARE), LD_PRELOAD=str(library),
                         ASAN_OPTIONS=os.environ["ASAN_OPTIONS"] + ":verify_asan_link_order=0")
        (self.folder / "busy").touch()
        for x in range(3, 7):
            app.move_to(app.node(x, 5))
            # The slip makes GTK ask, and the button is up by the time that it has the answer.
            xdotool("sleep", 0.3, "mousedown", 1, "sleep", 0.03, "mousemove_relative", 2, 0,
                    "sleep", 0.04, "mouseup", 1)
            app.wait_text(f"Node ({x}, 5)", app.inspector())

    def test_a_dense_picture_is_whole_once_the_pointer_rests(self):
        app = self.start(self.game("dense", DENSE))
        x, y = app.node(100, 100)
        app.move_to((x, y))
        while app.viewport()[2] < 26:
            xdotool("click", 4)
        top, before = app.box(app.find("Lattice"))[1], app.viewport()
        app.drag((x, y), (x, y + 20), (x, y + 60), release=False)
        app.wait("the picture to follow", lambda: app.viewport()[1] > before[1] + 59)
        app.wait("its edge to be painted", lambda: min(app.pixel((x, top + 10))) < 250)
        xdotool("mouseup", 1)
