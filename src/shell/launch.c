#include "shell/launch.h"

#include "platform/system.h"
#include "platform/workers.h"

#define PORTABLE_HOME "ironkeep-home"

enum { MOST_THREADS = 4 };

Path launch_home(const Launch *launch)
{
    if (launch->home)
        return path_of(launch->home);
    Path portable = path_join(system_program_folder().text, PORTABLE_HOME);
    Path found = path_is_folder(portable.text) ? portable : system_player_folder("ironkeep");
    return found.text[0] ? found : portable;
}

Look launch_look(const Launch *launch, const Assets *assets)
{
    return (Look)optional_or(launch->look, (int)view_default_look(assets));
}

Workers launch_workers(const Launch *launch)
{
    return workers_start(optional_or(launch->threads, min_int(system_core_count(), MOST_THREADS)));
}
