// The release that this is, such as "1.2.0". The build takes it from meson.build.
#pragma once

extern const char ironkeep_version[];
