// The melee workload of mob_test.go, in C. The generated code is included, so that the leaves are inlined.
#define _POSIX_C_SOURCE 199309L
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "melee_gen.c"

enum { DIE, FLEE, RESET, USE_CONDITIONAL, USE_WEIGHTED, CHASE, ALERT, NOOP, ACQUIRE, PATROL, IDLE, ACTIONS };
enum { SIZE = 10000, TICKS = 2000 };

typedef struct { long ticked[ACTIONS], halted[ACTIONS]; double stop_distances_m; } tally;

typedef struct bench_host {
    double hp, spawn_m, target_m, enemy_m, leash_m, attack_m, aggro_m;
    bool has_target, conditional_ready;
    signed char running; // for the hand-written code; -1 for none
    const char *patrol_type;
    tally *tally;
} mob;

typedef struct { mob mobs[SIZE]; melee_brain brains[SIZE]; melee_params params; tally tally; uint64_t random; double ns[TICKS]; } herd;

static instinct_status act(mob *m, int action, instinct_status result) { m->tally->ticked[action]++; return result; }

double bench_sense_self_hp(mob *m) { return m->hp; }
double bench_sense_self_hp_percent(mob *m) { return m->hp; }
double bench_sense_distance_to_spawn(mob *m) { return m->spawn_m; }
double bench_sense_distance_to_target(mob *m) { return m->target_m; }
double bench_sense_self_leash_range(mob *m) { return m->leash_m; }
double bench_sense_self_attack_range(mob *m) { return m->attack_m; }
double bench_sense_self_aggro_range(mob *m) { return m->aggro_m; }
const char *bench_sense_self_patrol_type(mob *m) { return m->patrol_type; }
bool bench_sense_has_valid_target(mob *m) { return m->has_target; }
bool bench_sense_has_ready_conditional_ability(mob *m) { return m->conditional_ready; }
bool bench_sense_enemy_in_range(mob *m, double range_m) { return m->enemy_m <= range_m; }

#define ACTION(name, action, result) \
    instinct_status bench_do_##name(mob *m, const char *node, bool started) { (void)node; (void)started; return act(m, action, result); }
#define HALT(name, action) void bench_halt_##name(mob *m, const char *node) { (void)node; m->tally->halted[action]++; }
ACTION(die, DIE, INSTINCT_SUCCESS)
ACTION(flee_from_target, FLEE, INSTINCT_RUNNING) HALT(flee_from_target, FLEE)
ACTION(reset_to_spawn, RESET, INSTINCT_SUCCESS)
ACTION(use_conditional_ability, USE_CONDITIONAL, INSTINCT_SUCCESS) HALT(use_conditional_ability, USE_CONDITIONAL)
ACTION(use_weighted_ability, USE_WEIGHTED, INSTINCT_RUNNING) HALT(use_weighted_ability, USE_WEIGHTED)
ACTION(alert_nearby_allies, ALERT, INSTINCT_SUCCESS)
ACTION(noop, NOOP, INSTINCT_SUCCESS)
ACTION(set_target_nearest_enemy, ACQUIRE, INSTINCT_SUCCESS)
ACTION(patrol, PATROL, INSTINCT_RUNNING) HALT(patrol, PATROL)
ACTION(idle, IDLE, INSTINCT_RUNNING) HALT(idle, IDLE)
HALT(move_to_target, CHASE)

instinct_status bench_do_move_to_target(mob *m, const char *node, bool started, double stop_m) {
    (void)node; (void)started;
    m->tally->stop_distances_m += stop_m;
    return act(m, CHASE, INSTINCT_RUNNING);
}

// The tree as a C programmer would write it. It returns the action that runs on, or -1.
static int decide(mob *m, const melee_params *p) {
    if (m->hp <= 0) return act(m, DIE, INSTINCT_SUCCESS), -1;
    if (p->flee_at_hp_percent > 0 && m->has_target && m->hp <= p->flee_at_hp_percent) return act(m, FLEE, INSTINCT_RUNNING), FLEE;
    if (m->spawn_m > m->leash_m) return act(m, RESET, INSTINCT_SUCCESS), -1;
    if (m->has_target) {
        if (m->conditional_ready) return act(m, USE_CONDITIONAL, INSTINCT_SUCCESS), -1;
        if (m->target_m <= m->attack_m) return act(m, USE_WEIGHTED, INSTINCT_RUNNING), USE_WEIGHTED;
        return bench_do_move_to_target(m, "", false, m->attack_m * 0.8), CHASE;
    }
    if (p->aggro_on_sight && m->enemy_m <= m->aggro_m) {
        act(m, p->call_for_help ? ALERT : NOOP, INSTINCT_SUCCESS);
        return act(m, ACQUIRE, INSTINCT_SUCCESS), -1;
    }
    if (strcmp(m->patrol_type, "stationary") != 0) return act(m, PATROL, INSTINCT_RUNNING), PATROL;
    return act(m, IDLE, INSTINCT_RUNNING), IDLE;
}

static void by_hand(herd *h, int64_t now) {
    (void)now;
    for (mob *m = h->mobs; m < h->mobs + SIZE; m++) {
        int action = decide(m, &h->params);
        if (m->running >= 0 && m->running != action) m->tally->halted[m->running]++;
        m->running = (signed char)action;
    }
}

static void with_constants(herd *h, int64_t now) { for (int i = 0; i < SIZE; i++) melee_tick(&h->brains[i], &h->mobs[i], now); }
static void with_params(herd *h, int64_t now) { for (int i = 0; i < SIZE; i++) melee_tick_tuned(&h->brains[i], &h->mobs[i], now, &h->params); }

static void become(mob *m, double roll) {
    m->hp = roll < 0.99 ? 100 : 0;
    m->spawn_m = roll >= 0.98 && roll < 0.99 ? 50 : 5;
    m->enemy_m = roll < 0.01 ? 10 : 1e9;
    m->patrol_type = roll >= 0.01 && roll < 0.15 ? "wander" : "stationary";
    m->has_target = roll >= 0.70 && roll < 0.98;
    m->target_m = !m->has_target ? 1e9 : roll < 0.90 ? 12 : 2;
    m->conditional_ready = roll >= 0.90 && roll < 0.91;
}

static double clock_ns(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return (double)t.tv_sec * 1e9 + (double)t.tv_nsec;
}

static int ascending(const void *a, const void *b) { return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b); }

int main(void) {
    static herd herds[3];
    void (*const ways[3])(herd *, int64_t) = {by_hand, with_constants, with_params};
    for (herd *h = herds; h < herds + 3; h++) {
        h->params = melee_default_params();
        for (int i = 0; i < SIZE; i++) {
            h->mobs[i] = (mob){.running = -1, .leash_m = 40, .attack_m = 3, .aggro_m = 15, .tally = &h->tally};
            become(&h->mobs[i], instinct_random(&h->random));
            melee_init(&h->brains[i], (uint64_t)i);
        }
    }
    for (int tick = 0; tick < TICKS; tick++) {
        for (herd *h = herds; h < herds + 3; h++) {
            for (int i = 0; i < SIZE / 20; i++) {
                mob *m = &h->mobs[(int)(instinct_random(&h->random) * SIZE)];
                become(m, instinct_random(&h->random));
            }
            double start = clock_ns();
            ways[h - herds](h, tick * 100000);
            h->ns[tick] = clock_ns() - start;
        }
    }
    for (herd *h = herds; h < herds + 3; h++) {
        if (memcmp(&h->tally, &herds[0].tally, sizeof h->tally) != 0 || h->tally.halted[IDLE] == 0) return puts("the herds differ"), 1;
        qsort(h->ns, TICKS, sizeof(double), ascending);
    }
    double hand = herds[0].ns[TICKS / 2];
    printf("%g ns/handwritten\n%g constants\n%g params\n", hand / SIZE, herds[1].ns[TICKS / 2] / hand, herds[2].ns[TICKS / 2] / hand);
    printf("%zu B/brain\n", sizeof(melee_brain));
    return 0;
}
