// Dates of the Gregorian calendar, with no time of day and no zone.
#ifndef TTT_BASE_DATE_H
#define TTT_BASE_DATE_H

#include "base/text.h"

// Days since 1970-01-01.
typedef int Day;

#define MINUTE_MS 60000.0
#define DAY_MS (24 * 60 * MINUTE_MS)

// From 0 for Monday to 6 for Sunday.
int day_of_week(Day day);

// As YYYY-MM-DD. Scanning steps past it, or returns false if there is no such date from 1970 on.
void day_write(Text *text, Day day);
bool day_scan(const char **cursor, Day *day);

#endif
