#include "base/date.h"

enum { FIRST_YEAR = 1970, MONTHS = 12, THURSDAY = 3 };

static int days_in_month(int year, int month) {
    static const char DAYS[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS[month] + (month == 1 && leap);
}

// The length of the month that comes `months` after January 1970.
static int days_in(int months) {
    return days_in_month(FIRST_YEAR + months / MONTHS, months % MONTHS);
}

int day_of_week(Day day) {
    return (day % 7 + 7 + THURSDAY) % 7;
}

void day_write(Text *text, Day day) {
    int months = 0;
    while (day >= days_in(months))
        day -= days_in(months++);
    text_format(text, "%d-%02d-%02d", FIRST_YEAR + months / MONTHS, months % MONTHS + 1, day + 1);
}

static bool scan_digits(const char **cursor, int count, int *number) {
    for (*number = 0; count > 0 && **cursor >= '0' && **cursor <= '9'; count--)
        *number = *number * 10 + *(*cursor)++ - '0';
    return count == 0;
}

bool day_scan(const char **cursor, Day *day) {
    const char *rest = *cursor;
    int year, month, date;
    if (!scan_digits(&rest, 4, &year) || !string_skip(&rest, "-") ||
        !scan_digits(&rest, 2, &month) || !string_skip(&rest, "-") || !scan_digits(&rest, 2, &date))
        return false;
    if (year < FIRST_YEAR || month < 1 || month > MONTHS || date < 1 ||
        date > days_in_month(year, month - 1))
        return false;
    *day = date - 1;
    for (int months = (year - FIRST_YEAR) * MONTHS + month - 1; months > 0;)
        *day += days_in(--months);
    *cursor = rest;
    return true;
}
