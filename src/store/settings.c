#include "store/settings.h"

#include "store/fields.h"

typedef struct {
    char text[SETTING_NAME_BYTES];
} FullName;

static FullName full_name(const char *tab, const char *name) {
    FullName full;
    Text text = TEXT_OVER(full.text);
    text_format(&text, "%s.%s", tab, name);
    return full;
}

const char *store_tab_setting(const Store *store, const char *tab, const char *name) {
    return store_setting(store, full_name(tab, name).text);
}

void store_set_for_tab(Store *store, const char *tab, const char *name, const char *value,
                       Stamp changed) {
    store_set(store, full_name(tab, name).text, value, changed);
}

bool is_tab_setting(const char *full, const char *name, char tab[TAB_NAME_BYTES]) {
    Text text = text_over(tab, TAB_NAME_BYTES);
    while (*full && *full != '.')
        text_add_char(&text, *full++);
    return string_skip(&full, ".") && string_equal(full, name);
}

bool reset_scan(const Setting *setting, Stamp *since) {
    return stamp_scan(setting->value.text, since) && *since <= setting->changed;
}

bool setting_is_readable(const Setting *setting) {
    char tab[TAB_NAME_BYTES];
    bool is_stamp = is_tab_setting(setting->name, TAB_SETTING_RESET, tab) ||
                    is_tab_setting(setting->name, TAB_SETTING_EARLIER_RESET, tab);
    return !is_stamp || reset_scan(setting, &(Stamp){0});
}

Score store_score(const Store *store, const char *tab) {
    Score score = {tab, &store->games, 0};
    stamp_scan(store_tab_setting(store, tab, TAB_SETTING_RESET), &score.since);
    return score;
}

void store_reset_score(Store *store, const char *tab, Stamp now) {
    store_set_for_tab(store, tab, TAB_SETTING_EARLIER_RESET,
                      store_tab_setting(store, tab, TAB_SETTING_RESET), now);
    store_set_for_tab(store, tab, TAB_SETTING_RESET, stamp_digits(now).text, now);
}

void store_undo_reset(Store *store, const char *tab, Stamp now) {
    store_set_for_tab(store, tab, TAB_SETTING_RESET,
                      store_tab_setting(store, tab, TAB_SETTING_EARLIER_RESET), now);
    store_set_for_tab(store, tab, TAB_SETTING_EARLIER_RESET, "", now);
}
