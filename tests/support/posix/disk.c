#include "support/disk.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/support.h"

static void limit_files(rlim_t bytes)
{
    struct rlimit limit;
    require(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    require(setrlimit(RLIMIT_FSIZE, &limit) == 0);
}

void disk_fill(size_t most_file_bytes)
{
    limit_files(most_file_bytes);
}

void disk_free_space(void)
{
    limit_files(RLIM_INFINITY);
}

#ifdef __linux__
#include <linux/capability.h>

int capget(cap_user_header_t header, cap_user_data_t data);
int capset(cap_user_header_t header, cap_user_data_t data);

// Becoming another user would not do, as that one may be unable to read the checkout.
static void heed_permissions(bool heed)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct sets[2];
    require(capget(&header, sets) == 0);
    sets[0].effective = sets[0].permitted & ~(heed ? 1U << CAP_DAC_OVERRIDE : 0);
    require(capset(&header, sets) == 0);
}
#else
static void heed_permissions(bool heed)
{
    require(!heed || geteuid() != 0);
}
#endif

static void set_modes(const char *path, mode_t mode)
{
    Error error;
    Listing names = {0};
    require(chmod(path, mode) == 0);
    require_ok(!path_is_folder(path) || folder_list(&names, path, &error), error);
    for (int i = 0; i < names.count; i++)
        set_modes(path_join(path, names.names[i]).text, mode);
    listing_free(&names);
}

void disk_protect(const char *folder, bool read_only)
{
    heed_permissions(read_only);
    set_modes(folder, read_only ? 0500 : 0700);
}
