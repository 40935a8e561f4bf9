#include "base/text.h"

#include <float.h>
#include <stdbool.h>
#include <stdint.h>

/* Nine significant digits tell any two floats apart. */
enum { FLOAT_DIGITS = 9, SMALLEST_PLAIN_EXPONENT = -6, LARGEST_PLAIN_EXPONENT = 15 };

static void add_char(gait_text *text, char c)
{
    if (text->length + 1 < text->capacity) {
        text->buffer[text->length] = c;
        text->buffer[text->length + 1] = '\0';
    }
    text->length++;
}

static void add_string(gait_text *text, const char *string, size_t most)
{
    if (!string) string = "(null)";
    for (size_t i = 0; i < most && string[i]; i++) add_char(text, string[i]);
}

/* Writes the digits, most significant first, and returns how many. */
static int decimal_digits(uint64_t value, char digits[20])
{
    int count = 1;
    for (uint64_t rest = value / 10; rest; rest /= 10) count++;
    for (int i = count - 1; i >= 0; i--, value /= 10) digits[i] = (char)('0' + value % 10);
    return count;
}

static void add_unsigned(gait_text *text, uint64_t value)
{
    char digits[20] = {0};
    int count = decimal_digits(value, digits);
    for (int i = 0; i < count; i++) add_char(text, digits[i]);
}

static void add_signed(gait_text *text, int64_t value)
{
    if (value < 0) add_char(text, '-');
    add_unsigned(text, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

static double times_power_of_ten(double value, int exponent)
{
    for (; exponent > 22; exponent -= 22) value *= 1e22;
    for (; exponent < -22; exponent += 22) value /= 1e22;
    double power = 1;
    for (int i = 0; i < exponent || i < -exponent; i++) power *= 10;
    return exponent < 0 ? value / power : value * power;
}

/* `exponent` is that of the first digit. */
static void add_digits(gait_text *text, const char *digits, int count, int exponent)
{
    bool plain = exponent >= SMALLEST_PLAIN_EXPONENT && exponent <= LARGEST_PLAIN_EXPONENT;
    int point = plain ? exponent : 0;
    for (int i = point < 0 ? point : 0; i < count || i <= point; i++) {
        add_char(text, (char)(i >= 0 && i < count ? digits[i] : '0'));
        if (i == point && i + 1 < count) add_char(text, '.');
    }
    if (plain) return;
    add_char(text, 'e');
    add_signed(text, exponent);
}

static void add_fraction(gait_text *text, double value)
{
    int exponent = 0;
    while (times_power_of_ten(value, -exponent) >= 10) exponent++;
    while (times_power_of_ten(value, -exponent) < 1) exponent--;
    for (int wanted = 1;; wanted++) {
        int shift = wanted - 1 - exponent;
        double scaled = times_power_of_ten(value, shift) + 0.5;
        uint64_t rounded = (uint64_t)scaled;
        double back = times_power_of_ten((double)rounded, -shift);
        bool exact = back <= FLT_MAX && value <= FLT_MAX && (float)back == (float)value;
        if (!exact && wanted < FLOAT_DIGITS) continue;
        char digits[20] = {0};
        int count = decimal_digits(rounded, digits), first = count - 1 - shift;
        while (count > 1 && digits[count - 1] == '0') count--;
        add_digits(text, digits, count, first);
        return;
    }
}

static void add_number(gait_text *text, double value)
{
    if (value < 0) {
        add_char(text, '-');
        value = -value;
    }
    if (!(value <= DBL_MAX))
        add_string(text, value > 0 ? "infinity" : "NaN", SIZE_MAX);
    else if (value < 1e15 && value == (double)(uint64_t)value)
        add_unsigned(text, (uint64_t)value);
    else
        add_fraction(text, value);
}

void gait_text_add_list(gait_text *text, const char *format, va_list arguments)
{
    if (text->length < text->capacity) text->buffer[text->length] = '\0';
    for (const char *at = format; *at; at++) {
        if (*at != '%') {
            add_char(text, *at);
            continue;
        }
        switch (*++at) {
        case 's': add_string(text, va_arg(arguments, const char *), SIZE_MAX); break;
        case 'c': add_char(text, (char)va_arg(arguments, int)); break;
        case 'd': add_signed(text, va_arg(arguments, int)); break;
        case 'u': add_unsigned(text, va_arg(arguments, unsigned)); break;
        case 'g': add_number(text, va_arg(arguments, double)); break;
        case 'z':
            add_unsigned(text, va_arg(arguments, size_t));
            at += 1;
            break;
        case 'l':
            add_unsigned(text, va_arg(arguments, unsigned long long));
            at += 2;
            break;
        case '.': {
            int most = va_arg(arguments, int);
            add_string(text, va_arg(arguments, const char *), (size_t)most);
            at += 2;
            break;
        }
        default: add_char(text, '%');
        }
    }
}

void gait_text_add(gait_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    gait_text_add_list(text, format, arguments);
    va_end(arguments);
}
