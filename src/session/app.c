#include "session/app.h"

void app_init(App *app, Chance chance, double now_ms) {
    app->tab = CLASSIC;
    for (House house = 0; house < HOUSES; house++)
        session_init(&app->sessions[house], house, chance, now_ms);
}

void app_advance(App *app, double now_ms) {
    for (House house = 0; house < HOUSES; house++)
        session_advance(&app->sessions[house], now_ms);
}

int app_next_deadline(const App *app) {
    // The hidden game's clock and countdown catch up when it is shown. Its computer cannot wait.
    int hidden =
        session_computer_deadline(&app->sessions[app->tab == CLASSIC ? HOT_SEAT : CLASSIC]);
    return sooner(session_next_deadline(&app->sessions[app->tab]), hidden);
}

const char *house_name(House house) {
    return house == CLASSIC ? "classic" : "hotseat";
}

void app_show_tab(App *app, const char *name) {
    for (House house = 0; house < HOUSES; house++)
        if (string_equal(name, house_name(house)))
            app->tab = house;
}
