#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rig/rig.h"

#define REPEAT_MARK "#gait-repeat-"

static int compare_nodes(const void *left, const void *right)
{
    const named_node *a = left, *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

static bool mark_repeat(cJSON *name, uint32_t index)
{
    char marked[256];
    (void)snprintf(marked, sizeof marked, "%.200s" REPEAT_MARK "%u", name->valuestring, index);
    return cJSON_SetValuestring(name, marked) != NULL;
}

bool gait_rig_mark_repeats(const cJSON *root, bool *changed, gait_error *error)
{
    const cJSON *nodes = cJSON_GetObjectItemCaseSensitive(root, "nodes"), *node;
    size_t most = (size_t)cJSON_GetArraySize(nodes) + 1;
    named_node *sorted = calloc(most, sizeof *sorted);
    cJSON **names = calloc(most, sizeof(cJSON *));
    bool done = sorted && names;
    uint32_t count = 0;
    for (node = done && nodes ? nodes->child : NULL; node; node = node->next) {
        names[count] = cJSON_GetObjectItemCaseSensitive(node, "name");
        if (!cJSON_IsString(names[count])) continue;
        sorted[count] = (named_node){names[count]->valuestring, count};
        count++;
    }
    if (count) qsort(sorted, count, sizeof *sorted, compare_nodes);
    /* Backwards, since marking a name frees the text that it was sorted by. */
    for (uint32_t i = count; done && i-- > 1;) {
        if (strcmp(sorted[i].name, sorted[i - 1].name) != 0) continue;
        done = mark_repeat(names[sorted[i].index], sorted[i].index);
        *changed = true;
    }
    free(sorted);
    free(names);
    return done || LOAD_FAIL_MEMORY(error);
}

void gait_rig_unmark_repeats(gait_model *model)
{
    for (uint32_t i = 0; i < model->node_count; i++) {
        char *mark = strstr(model->nodes[i].name, REPEAT_MARK);
        if (mark) *mark = '\0';
    }
}

named_node *gait_rig_index_nodes(const gait_model *model)
{
    named_node *index = calloc(model->node_count, sizeof *index);
    if (!index) return NULL;
    for (uint32_t i = 0; i < model->node_count; i++) index[i] = (named_node){model->nodes[i].name, i};
    qsort(index, model->node_count, sizeof *index, compare_nodes);
    return index;
}

int64_t gait_rig_find_node(const gait_model *model, const named_node *index, const char *name)
{
    uint32_t low = 0, high = model->node_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (strcmp(index[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < model->node_count && strcmp(index[low].name, name) == 0 ? (int64_t)index[low].index : -1;
}
