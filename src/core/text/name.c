#include "core/text/name.h"

#include <ctype.h>
#include <string.h>

#include "core/file.h"
#include "core/text/text.h"

Name name_of(const char *text)
{
    Name name = {{0}};
    text_copy(name.text, sizeof name.text, text);
    text_make_printable(name.text);
    return name;
}

Name name_of_file(const char *path)
{
    Path stem = path_of(path_name(path));
    char *dot = strrchr(stem.text, '.');
    if (dot && dot != stem.text)
        *dot = '\0';
    return name_of(stem.text);
}

Name name_for_reading(const char *name)
{
    Name out = name_of(name);
    out.text[0] = (char)toupper((unsigned char)out.text[0]);
    text_replace(out.text, '-', ' ');
    return out;
}

Name name_in_sentence(const char *name)
{
    Name words = name_for_reading(name);
    if (name[0] >= 'a' && name[0] <= 'z')
        words.text[0] = name[0];
    return words;
}
