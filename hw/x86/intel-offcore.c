/* SPDX-License-Identifier: MIT */
/* Intel SDM, "Off-core Response Performance Monitoring": how Linux counts LLC-loads and the like.
 */
#include "intel.h"

#define RESPONSE_ANY BIT(16)
#define RESPONSE_LLC_HIT (LOW_BITS(4) << 18)
#define RESPONSE_LOCAL_MEMORY BIT(26)

static const struct {
    uint64_t request;
    Signals all;
    Signals from_memory;
} requests[] = {
    {BIT(0), SIGNAL(L2_LOAD_MISSES), SIGNAL(LLC_LOAD_MISSES)},
    {BIT(1), SIGNAL(L2_STORE_MISSES), SIGNAL(LLC_STORE_MISSES)},
    {BIT(2), SIGNAL(L2_FETCH_MISSES), SIGNAL(LLC_FETCH_MISSES)},
    {BIT(4), SIGNAL(STREAM_FILLS), SIGNAL(STREAM_MEMORY_READS)},
    {BIT(10), SIGNAL(PREFETCH_L2_MISSES), SIGNAL(PREFETCH_MEMORY_READS)},
};

static Event compose(uint64_t selection)
{
    Event event = vpmu_events[EVENT_OFFCORE_RESPONSE];
    bool hits = selection & (RESPONSE_ANY | RESPONSE_LLC_HIT);
    bool misses = selection & (RESPONSE_ANY | RESPONSE_LOCAL_MEMORY);

    for (size_t i = 0; i < G_N_ELEMENTS(requests); i++) {
        if (selection & requests[i].request) {
            event.plus |= hits ? requests[i].all : misses ? requests[i].from_memory : 0;
            event.minus |= hits && !misses ? requests[i].from_memory : 0;
        }
    }
    return event;
}

static bool has_known_request(uint64_t selection)
{
    for (size_t i = 0; i < G_N_ELEMENTS(requests); i++) {
        if (selection & requests[i].request) {
            return true;
        }
    }
    return false;
}

/* Linux counts LLC-load-misses this way, so denying that name must stop it. */
static bool stands_for_denied_event(const VpmuModel *model, const Event *composed)
{
    for (size_t i = 0; !model->filter.allows && composed->plus && i < model->offer_count; i++) {
        const Offer *offer = &model->offers[i];

        if (offer->info.denied && offer->event->plus == composed->plus &&
            offer->event->minus == composed->minus) {
            return true;
        }
    }
    return false;
}

static void program(Vpmu *pmu)
{
    for (uint64_t slots = pmu->bank.running & LOW_BITS(MAX_GENERAL); slots;) {
        Counter *counter = &pmu->bank.counters[pop_bit(&slots)];

        if (counter->setup.event == &vpmu_events[EVENT_OFFCORE_RESPONSE]) {
            uint8_t select = (uint8_t)counter->setup.code;
            bool is_second = select == 0xbb || select == 0x2b;
            uint64_t selection = pmu->cells[CELL_OFFCORE_RESPONSES + is_second];

            if (selection && !has_known_request(selection)) {
                vpmu_warn_uncounted(pmu, counter->setup.code,
                                    "selects only requests that are not supported by");
            }
            counter->composed = compose(selection);
            if (stands_for_denied_event(pmu->model, &counter->composed)) {
                vpmu_warn_uncounted(pmu, counter->setup.code,
                                    "selects an event that is denied by pmu-deny in");
                counter->composed = compose(0);
            }
            counter->setup.event = &counter->composed;
        }
    }
}

static const Register registers[] = {
    {"MSR_OFFCORE_RSP", 0x1a6, ROW_FULL, 2, .cell = CELL_OFFCORE_RESPONSES, .saved = true},
    {0},
};

const Unit vpmu_intel_offcore = {VPMU_FEATURE_OFFCORE_RESPONSE, registers, 0, program, NULL};
