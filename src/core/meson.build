core = declare_dependency(
  link_with: static_library('core', 'bytes.c', 'error.c', 'fields.c', 'file.c', 'fixed.c',
    'portable.c', 'text.c',
    include_directories: sources_root),
  include_directories: sources_root)
