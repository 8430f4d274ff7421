#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"

void error_format(Error *error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(error->text, sizeof error->text, format, values);
    va_end(values);
    text_make_printable(error->text);
}

void error_prepend(Error *error, const char *format, ...)
{
    Error context;
    va_list values;
    va_start(values, format);
    vsnprintf(context.text, sizeof context.text, format, values);
    va_end(values);

    Error cause = *error;
    error_format(error, "%s%s", context.text, cause.text);
}
