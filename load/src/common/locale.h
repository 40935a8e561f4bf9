/* Files use a decimal point, whatever the locale of the program that reads them. */
#ifndef LOAD_COMMON_LOCALE_H
#define LOAD_COMMON_LOCALE_H

#include <locale.h>

/* Gives this thread the C locale, and returns the one to give back. */
static inline locale_t load_enter_c_locale(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    return plain ? uselocale(plain) : plain;
}

static inline void load_leave_c_locale(locale_t before)
{
    if (before) freelocale(uselocale(before));
}

#endif
