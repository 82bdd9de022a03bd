#include "event-rules.h"

static struct event_rule read_rule(JsonObject *rule)
{
    return (struct event_rule){
        .code = json_object_get_int_member(rule, "code"),
        .code_mask = json_object_get_int_member(rule, "code-mask"),
        .extra = json_object_get_int_member(rule, "extra"),
        .extra_mask = json_object_get_int_member(rule, "extra-mask"),
        .generic = (int32_t)json_object_get_int_member_with_default(rule, "generic", -1),
        .allows = json_object_get_boolean_member(rule, "countable"),
    };
}

void event_rules_send(struct link *link, Qemu *qemu, gboolean is_emulated)
{
    g_autoptr(JsonNode) answer = qemu_query(qemu, "query-pmu-rules", NULL, NULL);
    g_autoptr(GArray) rules = g_array_new(FALSE, FALSE, sizeof(struct event_rule));
    JsonArray *list = answer ? json_node_get_array(answer) : NULL;

    for (guint i = 0; list && i < json_array_get_length(list); i++) {
        struct event_rule rule = read_rule(json_array_get_object_element(list, i));

        g_array_append_val(rules, rule);
    }
    if (rules->len == 1 && g_array_index(rules, struct event_rule, 0).allows) {
        g_array_set_size(rules, 0);
    }
    link_send(link, (struct frame){FRAME_EVENT_RULES, 0, is_emulated,
                                   rules->len * sizeof(struct event_rule), rules->data});
}
