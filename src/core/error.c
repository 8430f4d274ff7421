#include "core/error.h"

#include "core/text/text.h"

void error_format(Error *error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    text_format_list(error->text, sizeof error->text, format, values);
    va_end(values);
    text_make_printable(error->text);
}

void error_prepend(Error *error, const char *format, ...)
{
    Error context;
    va_list values;
    va_start(values, format);
    text_format_list(context.text, sizeof context.text, format, values);
    va_end(values);

    Error cause = *error;
    error_format(error, "%s%s", context.text, cause.text);
}
