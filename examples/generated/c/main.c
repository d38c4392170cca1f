// The guard, in C. It also compiles as C++.
#include <stdio.h>

#define GUARD_CHECK_HOST // so that a missing sensor or action is a compile error
#include "guard_gen.h"

// The guard walks a corridor from its post at 0, and so does the thief.
struct guard_host {
    double at_m, thief_m;
    const char *activity;
};

static instinct_status walk(struct guard_host *g, const char *activity, double to_m, double speed_m_s) {
    double left_m = to_m - g->at_m; // a tick is 1 s
    g->activity = activity;
    g->at_m += left_m > speed_m_s ? speed_m_s : left_m < -speed_m_s ? -speed_m_s : left_m;
    return fabs(left_m) <= speed_m_s ? INSTINCT_SUCCESS : INSTINCT_RUNNING;
}

double guard_sense_self_at(struct guard_host *g) { return g->at_m; }
double guard_sense_thief_m(struct guard_host *g) { return fabs(g->thief_m - g->at_m); }

instinct_status guard_do_chase(struct guard_host *g, const char *node, bool started, double speed) { return walk(g, "chase", g->thief_m, speed); }
instinct_status guard_do_go_back(struct guard_host *g, const char *node, bool started) { return walk(g, "go_back", 0, 2); }

instinct_status guard_do_watch(struct guard_host *g, const char *node, bool started) {
    g->activity = "watch";
    return INSTINCT_RUNNING;
}

void guard_halt_chase(struct guard_host *g, const char *node) { puts("     lost him"); }
void guard_halt_go_back(struct guard_host *g, const char *node) {}
void guard_halt_watch(struct guard_host *g, const char *node) {}

#include "guard_gen.c"

int main(void) {
    const double thief_m[] = {20, 8, 9, 30, 30, 30};
    struct guard_host guard = {0, 0, ""};
    guard_brain brain;
    guard_init(&brain, 1);
    for (int second = 0; second < 6; second++) {
        guard.thief_m = thief_m[second];
        guard_tick(&brain, &guard, second * INT64_C(1000000));
        printf("%ds %s, at %g m\n", second, guard.activity, guard.at_m);
    }
    return 0;
}
